use crate::{game::shown_score, models::int, session::Link};
use scoresheet_library::GameId;
use scoresheet_state::{App, Page, Shelved};
use scoresheet_ui::{GameRow, GamesState, MainWindow};
use slint::{ComponentHandle, Model, ModelRc, ModelTracker, SharedString};
use std::{collections::HashSet, rc::Rc};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<GamesState>();
    state.on_choose(link.pass(|app, id: SharedString| {
        GameId::try_from(id.to_string()).into_iter().for_each(|id| app.choose_game(id));
    }));
    state.on_search(link.pass(|app, query: SharedString| app.search(query.into())));
    state.on_select(link.call(|app| app.set_selecting(true)));
    state.on_toggle_all(link.call(App::toggle_all));
    state.on_export_selected(link.call(App::export_selected));
    state.on_move_selected(link.call(App::move_selected));
    state.on_import_file(link.call(App::import_file));
    state.on_import_clipboard(link.call(App::import_clipboard));
    state.on_back_up(link.call(App::back_up));
}

#[derive(Default)]
pub(crate) struct Adapter {
    listed: Option<Rc<Rows>>,
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, app: &App) {
        if !matches!(app.page(), Page::Games | Page::Bin) {
            self.listed = None;
            return;
        }
        let (state, shelf) = (window.global::<GamesState>(), app.shelf());
        let is_current = |rows: &Rc<Rows>| {
            Rc::ptr_eq(&rows.games, shelf.found()) && rows.selection.as_ref() == shelf.selection()
        };
        if !self.listed.as_ref().is_some_and(is_current) {
            let unreadable = shelf
                .unreadable()
                .iter()
                .filter(|_| app.page() == Page::Games && shelf.query().is_empty());
            let rows = Rc::new(Rows {
                unreadable: unreadable.map(|(id, _)| id.clone()).collect(),
                games: shelf.found().clone(),
                selection: shelf.selection().cloned(),
                open: app.game_id().clone(),
            });
            state.set_rows(ModelRc::from(rows.clone()));
            self.listed = Some(rows);
        }
        state.set_query(shelf.query().into());
        state.set_selecting(shelf.selection().is_some());
        state.set_selected(int(shelf.selection().map_or(0, HashSet::len)));
        state.set_loading(app.is_listing());
    }
}

/// Makes a row only when it scrolls into view.
struct Rows {
    unreadable: Vec<GameId>,
    games: Rc<[Rc<Shelved>]>,
    selection: Option<HashSet<GameId>>,
    open: GameId,
}

impl Model for Rows {
    type Data = GameRow;

    fn row_count(&self) -> usize {
        self.unreadable.len() + self.games.len()
    }

    fn row_data(&self, row: usize) -> Option<GameRow> {
        if let Some(id) = self.unreadable.get(row) {
            return Some(GameRow {
                id: id.as_str().into(),
                unreadable: true,
                ..GameRow::default()
            });
        }
        let Shelved { id, summary: game, .. } = &**self.games.get(row - self.unreadable.len())?;
        let occasion = [game.date.trim_end_matches(['?', '.']), &game.event]
            .into_iter()
            .filter(|part| !part.is_empty());
        Some(GameRow {
            id: id.as_str().into(),
            white: game.white.as_str().into(),
            black: game.black.as_str().into(),
            occasion: occasion.collect::<Vec<_>>().join(" · ").into(),
            moves: int(game.plies.div_ceil(2)),
            score: shown_score(game.score),
            is_open: *id == self.open,
            is_faulty: game.is_faulty,
            is_final: game.is_final,
            is_selected: self.selection.as_ref().is_some_and(|selection| selection.contains(id)),
            unreadable: false,
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }
}
