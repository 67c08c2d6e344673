use crate::{models::int, moves, result, session::Link};
use scoresheet_rules::Color;
use scoresheet_sheet::{Entry, Mode, Score};
use scoresheet_state::{App, Panel, Snapshot, Wrapped};
use scoresheet_ui::{self as ui, ExportState, GameState, MainWindow, Player};
use slint::ComponentHandle;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<GameState>();
    state.on_undo(link.call(App::undo));
    state.on_redo(link.call(App::redo));
    state.on_flip(link.call(|app| app.change_settings(|settings| settings.flipped ^= true)));
    state.on_swap_colours(link.call(App::swap_colours));
    state.on_next_round(link.call(App::next_round));
    state.on_next_sheet(link.call(App::next_sheet));
    state.on_step(link.pass(|app, plies: i32| app.step(plies as isize)));
    state.on_go_to_end(link.call(|app| app.view(usize::MAX)));
    state.on_accept_proposal(link.call(App::accept_proposal));
    state.on_toggle_silence(link.call(App::toggle_silence));
    state.on_toggle_draw_offer(link.call(|app| {
        app.entry_in_view().into_iter().for_each(|index| app.toggle_draw_offer(index))
    }));
    state.on_read_clock(link.call(|app| app.take_up_entry(None, Panel::Clock)));
    state.on_set_up(link.call(App::begin_set_up));
    state.on_new_game(link.call(App::new_game));

    let export = window.global::<ExportState>();
    export.on_share(link.call(App::share_export));
    export.on_save(link.call(App::save_export));
    export.on_signed_sheet(link.call(App::offer_signed_sheet));
    export.on_paper(link.call(App::offer_paper));
    export.on_copy(link.call(App::copy_export));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<GameState>();
    let Snapshot { sheet, replay, findings } = &**app.recorded();
    let is_playing = !sheet.is_final() && app.viewing().is_none() && app.proposal().is_none();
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
        viewed
            .map(|ply| {
                slint::format!("{} {}", ply.slot, moves::in_letters(ply, app.settings().letters))
            })
            .unwrap_or_default(),
    );
    state.set_can_undo(app.can_undo());
    state.set_can_redo(app.can_redo());
    state.set_is_final(sheet.is_final());
    state.set_reason(sheet.reason().map_or(-1, result::reason_number));
    state.set_blind(sheet.is_blind());
    state.set_sealed(app.is_sealed());
    state.set_may_go_silent(sheet.mode() == Mode::Checked && !sheet.is_final());
    let counts = app.counts();
    state.set_take_backs(int(counts.take_backs));
    state.set_corrections(int(counts.corrections));
    state.set_absences(int(counts.absences));
    state.set_low_battery(app.low_battery().map_or(-1, i32::from));
    let in_view = app.entry_in_view().and_then(|index| sheet.entries().get(index));
    state.set_offers_draw(in_view.is_some_and(Entry::offers_draw));
    state.set_is_in_event(!sheet.tags().get("Event").is_empty());
    let mut faults = findings.iter().filter(|finding| finding.kind.is_fault());
    let mendable = app.mendable().and_then(|index| faults.clone().find(|it| it.ply == index + 1));
    let fault = mendable.or(faults.next());
    state.set_fault(fault.map(|fault| fault.message.as_str().into()).unwrap_or_default());

    let export = window.global::<ExportState>();
    export.set_can_share(app.can_share());
    let holds = app.parcel().map(|parcel| parcel.holds);
    export.set_games(if let Some(Wrapped::Games(count)) = holds { int(count) } else { 0 });
    export.set_holds(match holds {
        None => ui::Wrapped::OpenGame,
        Some(Wrapped::Games(_)) => ui::Wrapped::Games,
        Some(Wrapped::Linked) => ui::Wrapped::Linked,
        Some(Wrapped::Backup) => ui::Wrapped::Backup,
        Some(Wrapped::SignedSheet) => ui::Wrapped::SignedSheet,
        Some(Wrapped::Pdf) => ui::Wrapped::Pdf,
        Some(Wrapped::Site) => ui::Wrapped::Site,
    });
}

pub(crate) fn shown_score(score: Score) -> ui::Score {
    match score {
        Score::Unfinished => ui::Score::Unfinished,
        Score::WhiteWins => ui::Score::WhiteWins,
        Score::BlackWins => ui::Score::BlackWins,
        Score::Draw => ui::Score::Draw,
        Score::BothLose => ui::Score::BothLose,
    }
}

pub(crate) fn chosen_score(score: ui::Score) -> Score {
    match score {
        ui::Score::Unfinished => Score::Unfinished,
        ui::Score::WhiteWins => Score::WhiteWins,
        ui::Score::BlackWins => Score::BlackWins,
        ui::Score::Draw => Score::Draw,
        ui::Score::BothLose => Score::BothLose,
    }
}
