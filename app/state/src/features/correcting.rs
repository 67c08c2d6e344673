//! A finished game that is open for changes: what changed, and whether its signatures hold.

use crate::shared::{Checked, Effect, Effects};
use scoresheet_sheet::{Action, Entry, Points, Sheet, Slot};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The first and the last of the moves that have changed.
    pub moves: Option<(Slot, Slot)>,
    /// The result that it had, if that has changed.
    pub old_result: Option<Option<Points>>,
    /// With no signature, nothing.
    pub signatures_hold: Option<bool>,
    pub can_fix: bool,
}

pub(crate) fn update(message: Message) -> Effects {
    let Message::Done = message;
    vec![Effect::Record(Action::Correcting { on: false })]
}

pub(crate) fn view(checked: &Checked) -> View {
    let (new, old) = (&checked.sheet, checked.uncorrected.as_ref().unwrap_or(&checked.sheet));
    View {
        moves: changed(old, new),
        old_result: Some(old.points()).filter(|&points| points != new.points()),
        signatures_hold: (!new.signatures().is_empty()).then_some(checked.void_signers.is_empty()),
        can_fix: checked.fixable().is_some(),
    }
}

fn changed(old: &Sheet, new: &Sheet) -> Option<(Slot, Slot)> {
    let (before, after) = (old.entries(), new.entries());
    let is_same = |(old, new): &(&Entry, &Entry)| old.mark == new.mark;
    let first = before.iter().zip(after).take_while(is_same).count();
    let tail =
        before[first..].iter().rev().zip(after[first..].iter().rev()).take_while(is_same).count();
    let end = before.len().max(after.len()) - tail;
    (first < end).then(|| (new.slot_of(first), new.slot_of(end - 1)))
}
