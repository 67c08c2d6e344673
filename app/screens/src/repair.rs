use crate::{
    models::{index, int, updated},
    session::Link,
};
use scoresheet_sheet::{
    Mark, Verdict, bare,
    repair::{Candidate, MAX_MISSING_PLIES, Slip},
};
use scoresheet_state::{App, Repair, SHORT_LIST, Task};
use scoresheet_ui::{self as ui, CandidateRow, MainWindow, RepairState};
use slint::{ComponentHandle, Model};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<RepairState>();
    state.on_mend(link.call(|app| {
        app.mendable().into_iter().for_each(|index| app.begin_repair(Task::Fault(index)));
    }));
    state.on_mend_entry(link.call(|app| app.begin_repair(Task::Fault(app.hand().index))));
    state.on_by_hand(link.pass_two(|app, at, overwrites| {
        let at = if at < 0 { app.hand().index } else { index(at) };
        app.begin_repair(Task::ByHand { at, overwrites });
    }));
    state.on_was_played(link.call(App::insist));
    state.on_choose(link.pass(|app, choice| app.change_repair(|it| it.choose(index(choice)))));
    state.on_step(link.pass(|app, plies: i32| app.change_repair(|it| it.step(plies as isize))));
    state.on_show_more(link.call(|app| app.change_repair(|it| it.listed += 5 * SHORT_LIST)));
    state.on_forget(link.call(|app| app.change_repair(Repair::forget)));
    state.on_prefer_gap(link.call(|app| app.change_repair(|it| it.keeps_gap = true)));
    state.on_keep_gap(link.call(App::keep_gap));
    state.on_record_anyway(link.call(App::record_anyway));
    state.on_apply(link.call(App::apply_repair));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let (state, letters) = (window.global::<RepairState>(), app.settings().letters);
    state.set_can_mend(app.mendable().is_some());
    let Some(repair) = app.repair() else { return state.set_rows(Default::default()) };
    let (plies, found) = (repair.replay.plies(), &repair.found);
    let (task, subject) = match repair.task {
        Task::Fault(at) if plies[at].verdict == Verdict::Missing => (ui::RepairTask::Gap, at),
        Task::Fault(at) => (ui::RepairTask::Slip, at),
        Task::Played(_) => (ui::RepairTask::Played, plies.len() - 1),
        Task::CatchUp(_) => (ui::RepairTask::CatchUp, plies.len()),
        Task::ByHand { at, overwrites: true } => (ui::RepairTask::Change, at),
        Task::ByHand { at, overwrites: false } => (ui::RepairTask::Insert, at),
    };
    let name = |replay: &scoresheet_sheet::Replay, ply: usize| match ply {
        0 => Default::default(),
        _ => letters.translate(&replay.name_of(ply)).replace(' ', "\u{a0}").into(),
    };
    state.set_task(task);
    state.set_subject(if subject < plies.len() {
        name(&repair.replay, subject + 1)
    } else {
        "".into()
    });
    state.set_progress(repair.progress().unwrap_or(-1.0));
    state.set_count(int(found.candidates.len()));
    state.set_is_long(found.candidates.len() > SHORT_LIST);
    state.set_is_complete(found.is_complete);
    state.set_longest_gap(int(MAX_MISSING_PLIES));
    state.set_only_order(found.differ_only_in_order());
    state.set_chosen(repair.chosen.map_or(-1, int));
    state.set_can_apply(repair.can_apply());
    state.set_keeps_gap(repair.kept_board().is_some());
    state.set_faults_left(int(repair.faults_left()));
    state.set_shown_move(name(repair.in_view(), repair.shown));
    state.set_can_step_on(repair.shown < repair.in_view().plies().len());
    let dragged = repair.dragged.iter().map(|&dragged| bare(&Mark::Dragged(dragged)));
    state.set_dragged(letters.translate(&dragged.collect::<Vec<_>>().join(", ")).into());

    // Each row replays the game, so they are made only when the list has changed.
    let listed = &found.candidates[..found.candidates.len().min(repair.listed)];
    if state.get_rows().row_count() != listed.len() {
        let row = |candidate: &Candidate| {
            let mended = repair.mended(candidate);
            let (old, new) = candidate.in_words(&repair.replay, &mended);
            CandidateRow {
                old: letters.translate(&old).into(),
                new: letters.translate(&new).into(),
                slip: shown_slip(candidate.slip),
                next_fault: candidate
                    .next_fault
                    .map(|at| name(&mended, at + 1))
                    .unwrap_or_default(),
                is_reordering: candidate.is_reordering,
            }
        };
        state.set_rows(updated(state.get_rows(), listed.iter().map(row).collect()));
    }
}

fn shown_slip(slip: Slip) -> ui::Slip {
    match slip {
        Slip::Missed => ui::Slip::Missed,
        Slip::Ambiguous => ui::Slip::Ambiguous,
        Slip::Repeated => ui::Slip::Repeated,
        Slip::Twin => ui::Slip::Twin,
        Slip::Neighbour => ui::Slip::Neighbour,
        Slip::Mirrored => ui::Slip::Mirrored,
        Slip::Letter => ui::Slip::Letter,
        Slip::TakenBack | Slip::Stray => ui::Slip::NotPlayed,
        Slip::SkippedPair | Slip::SkippedPly => ui::Slip::Skipped,
        _ => ui::Slip::Other,
    }
}
