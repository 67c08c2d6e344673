//! Putting a record right, and typing one up from paper.

pub mod arrange;
pub mod keypad;
pub(crate) mod menu;
pub mod reading;
pub mod repair;

use crate::{
    context::FullCx,
    shared::{Purpose, RepairTask, Route},
};
use scoresheet_sheet::{Mark, Verdict};

pub(crate) fn mend_first_fault(cx: &mut FullCx) {
    // With a noted board, the list of the ways to it is short and sure.
    let has_noted_board = cx.game.entries.iter().any(|entry| entry.noted_board().is_some());
    // Nothing but the board can tell what dashes at the end stand for.
    let is_behind =
        |index: usize| cx.game.entries[index..].iter().all(|entry| entry.mark == Mark::Missing);
    let fixable = cx.verdicts().fixable().filter(|_| !has_noted_board);
    if fixable.is_some_and(is_behind) && !cx.game.is_paper() {
        cx.go(Route::Arrange(Purpose::RealBoard));
    } else if fixable.is_some() && cx.game.is_paper() {
        cx.go(Route::Reading(None));
    } else {
        list_corrections(cx);
    }
}

/// Asking for them is the choice to correct a finished game.
pub(crate) fn list_corrections(cx: &mut FullCx) {
    let Some(index) = cx.verdicts().fixable() else { return cx.go(Route::Review) };
    cx.make_editable();
    if cx.game.replay.plies()[index].verdict == Verdict::Displaced {
        cx.go(Route::Entry(index));
    } else {
        cx.go(Route::Repair(RepairTask::Fault(index)));
    }
}
