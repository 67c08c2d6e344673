use crate::{
    models::{fresh, index, int},
    session::Link,
};
use scoresheet_club::PaperSize;
use scoresheet_sheet::Language;
use scoresheet_state::{App, Me};
use scoresheet_ui::{MainWindow, SettingsState};
use slint::{ComponentHandle, SharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<SettingsState>();
    state.set_version(env!("CARGO_PKG_VERSION").into());
    state.set_letters(fresh(
        Language::ALL.iter().map(|language| language.translate("K Q R B N").into()),
    ));
    state.on_set_me(link.pass_two(|app, name: SharedString, rating: SharedString| {
        let me = Me { name: name.trim().into(), rating: rating.trim().into() };
        app.change_settings(|settings| settings.me = Some(me));
    }));
    state.on_set_address(link.pass(|app, address: SharedString| {
        app.change_settings(|settings| settings.address = address.trim().into());
    }));
    state.on_set_letter_paper(link.pass(|app, is_letter| {
        let paper = if is_letter { PaperSize::Letter } else { PaperSize::A4 };
        app.change_settings(|settings| settings.paper = paper);
    }));
    state.on_toggle_dots(
        link.call(|app| app.change_settings(|settings| settings.hide_dots ^= true)),
    );
    state.on_set_notation(link.pass(|app, choice| {
        let letters = Language::ALL.get(index(choice)).copied();
        app.change_settings(|settings| {
            (settings.letters, settings.figurines) =
                (letters.unwrap_or_default(), letters.is_none())
        });
    }));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let (state, settings) = (window.global::<SettingsState>(), app.settings());
    let me = settings.me.clone().unwrap_or_default();
    state.set_name(me.name.into());
    state.set_rating(me.rating.into());
    state.set_address(settings.address.as_str().into());
    state.set_is_bad_address(!settings.address.is_empty() && app.address().is_none());
    state.set_has_letter_paper(settings.paper == PaperSize::Letter);
    state.set_shows_dots(!settings.hide_dots);
    let chosen = Language::ALL.iter().position(|&language| language == settings.letters);
    state.set_notation(chosen.filter(|_| !settings.figurines).map_or(-1, int));
}
