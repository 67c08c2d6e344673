use crate::session::Link;
use scoresheet_state::{App, Page, Panel};
use scoresheet_ui::{self as ui, MainWindow, Navigation};
use slint::{CloseRequestResponse, ComponentHandle};

const PAGES: [(Page, ui::Page); 16] = [
    (Page::Game, ui::Page::Game),
    (Page::Details, ui::Page::Details),
    (Page::Games, ui::Page::Games),
    (Page::List, ui::Page::List),
    (Page::Arrange, ui::Page::Arrange),
    (Page::Repair, ui::Page::Repair),
    (Page::About, ui::Page::About),
    (Page::Code, ui::Page::Code),
    (Page::Pairings, ui::Page::Pairings),
    (Page::Club, ui::Page::Club),
    (Page::Sheet, ui::Page::Sheet),
    (Page::Signing, ui::Page::Signing),
    (Page::History, ui::Page::History),
    (Page::Bin, ui::Page::Bin),
    (Page::Report, ui::Page::Report),
    (Page::Settings, ui::Page::Settings),
];

const PANELS: [(Panel, ui::Panel); 12] = [
    (Panel::Menu, ui::Panel::Menu),
    (Panel::Result, ui::Panel::Result),
    (Panel::Reason, ui::Panel::Reason),
    (Panel::Question, ui::Panel::Question),
    (Panel::Entry, ui::Panel::Entry),
    (Panel::Clock, ui::Panel::Clock),
    (Panel::Gap, ui::Panel::Gap),
    (Panel::Export, ui::Panel::Export),
    (Panel::Import, ui::Panel::TakeIn),
    (Panel::Library, ui::Panel::Library),
    (Panel::Club, ui::Panel::Club),
    (Panel::Quit, ui::Panel::Quit),
];

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<Navigation>();
    state.on_show_page(link.pass(|app, chosen| {
        if let Some(&(page, _)) = PAGES.iter().find(|&&(_, shown)| shown == chosen) {
            app.show_page(page);
        }
    }));
    state.on_show_panel(link.pass(|app, chosen| {
        if let Some(&(panel, _)) = PANELS.iter().find(|&&(_, shown)| shown == chosen) {
            app.show_panel(panel);
        }
    }));
    state.on_back(link.call(App::back));
    state.on_quit(|| drop(slint::quit_event_loop()));

    let asked = link.clone();
    state.on_may_quit(move || asked.act(App::may_quit).unwrap_or(true));
    let link = link.clone();
    window.window().on_close_requested(move || match link.act(App::may_quit) {
        Some(false) => CloseRequestResponse::KeepWindowShown,
        _ => CloseRequestResponse::HideWindow,
    });
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<Navigation>();
    let page = PAGES.iter().find(|&&(page, _)| page == app.page());
    state.set_page(page.map_or(ui::Page::Game, |&(_, shown)| shown));
    let panel = PANELS.iter().find(|&&(panel, _)| Some(panel) == app.panel());
    state.set_panel(panel.map_or(ui::Panel::None, |&(_, shown)| shown));
    state.set_can_go_back(app.can_go_back());
}
