//! Putting a record right, and typing one up from paper.

pub mod arrange;
pub mod keypad;
pub mod reading;
pub mod repair;

use crate::{
    context::FullCx,
    shared::{RepairTask, Route},
};
use scoresheet_sheet::Verdict;

pub(crate) fn mend_first_fault(cx: &mut FullCx) {
    // With a noted board, the list of the ways to it is short and sure.
    let has_noted_board = cx.game.entries.iter().any(|entry| entry.noted_board().is_some());
    if cx.game.is_paper() && cx.verdicts().fixable().is_some() && !has_noted_board {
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
