use crate::session::Link;
use scoresheet_rules::Color;
use scoresheet_sheet::Score;
use scoresheet_state::{App, Snapshot};
use scoresheet_ui::{self as ui, ExportState, GameState, MainWindow, Player};
use slint::ComponentHandle;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<GameState>();
    state.on_undo(link.call(App::undo));
    state.on_redo(link.call(App::redo));
    state.on_flip(link.call(|app| app.change_settings(|settings| settings.flipped ^= true)));
    state.on_toggle_dots(
        link.call(|app| app.change_settings(|settings| settings.hide_dots ^= true)),
    );
    state.on_step(link.pass(|app, plies: i32| app.step(plies as isize)));
    state.on_go_to_end(link.call(|app| app.view(usize::MAX)));
    state.on_set_result(link.pass(|app, score| app.set_result(chosen_score(score))));
    state.on_new_game(link.call(App::new_game));

    let export = window.global::<ExportState>();
    export.on_share_pgn(link.call(App::share_pgn));
    export.on_save_pgn(link.call(App::save_pgn));
    export.on_copy_pgn(link.call(App::copy_pgn));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<GameState>();
    let Snapshot { sheet, replay } = &**app.recorded();
    let is_playing =
        sheet.score() == Score::Unfinished && app.viewing().is_none() && app.proposal().is_none();
    let player = |color: Color| Player {
        name: sheet.tags().get(&color.to_string()).into(),
        rating: sheet.tags().get(&format!("{color}Elo")).into(),
        to_move: is_playing && replay.next_slot().color == color,
    };
    state.set_white(player(Color::White));
    state.set_black(player(Color::Black));
    state.set_score(shown_score(sheet.score()));
    state.set_proposal(shown_score(app.proposal().map(Score::from).unwrap_or_default()));
    let viewed = app.viewing().and_then(|entries| replay.plies().get(entries.checked_sub(1)?));
    state.set_viewed_move(
        viewed.map(|ply| slint::format!("{} {}", ply.slot, ply.text)).unwrap_or_default(),
    );
    window.global::<ExportState>().set_can_share(app.can_share());
    state.set_can_undo(app.can_undo());
    state.set_can_redo(app.can_redo());
    state.set_shows_dots(!app.settings().hide_dots);
}

pub(crate) fn shown_score(score: Score) -> ui::Score {
    match score {
        Score::Unfinished => ui::Score::Unfinished,
        Score::WhiteWins => ui::Score::WhiteWins,
        Score::BlackWins => ui::Score::BlackWins,
        Score::Draw => ui::Score::Draw,
    }
}

fn chosen_score(score: ui::Score) -> Score {
    match score {
        ui::Score::Unfinished => Score::Unfinished,
        ui::Score::WhiteWins => Score::WhiteWins,
        ui::Score::BlackWins => Score::BlackWins,
        ui::Score::Draw => Score::Draw,
    }
}
