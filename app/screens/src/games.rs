use crate::{
    game::shown_score,
    models::{int, updated},
    session::Link,
};
use scoresheet_library::GameId;
use scoresheet_state::{App, Page};
use scoresheet_ui::{GameRow, GamesState, MainWindow};
use slint::{ComponentHandle, SharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    window.global::<GamesState>().on_open(link.pass(|app, id: SharedString| {
        if let Ok(id) = GameId::try_from(id.to_string()) {
            app.open_game(id);
        }
    }));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    if app.page() != Page::Games {
        return;
    }
    let (state, shelf) = (window.global::<GamesState>(), app.shelf());
    let unreadable = shelf.unreadable().iter().map(|(id, _)| GameRow {
        id: id.as_str().into(),
        unreadable: true,
        ..GameRow::default()
    });
    let games = shelf.games().iter().map(|(id, game)| {
        let occasion =
            [game.date.as_str(), &game.event].into_iter().filter(|part| !part.is_empty());
        GameRow {
            id: id.as_str().into(),
            white: game.white.as_str().into(),
            black: game.black.as_str().into(),
            occasion: occasion.collect::<Vec<_>>().join(" · ").into(),
            moves: int(game.plies.div_ceil(2)),
            score: shown_score(game.score),
            is_open: id == app.game_id(),
            unreadable: false,
        }
    });
    state.set_rows(updated(state.get_rows(), unreadable.chain(games).collect()));
    state.set_loading(shelf.is_loading());
}
