use crate::shared::{Link, Wording};
use scoresheet_rules::Ending;
use scoresheet_sheet::Points;
use scoresheet_state::features::checked::{Message, View};
use scoresheet_ui::CheckedState;
use scoresheet_words::figures;

pub(super) fn wire(state: &CheckedState<'_>, link: &Link) {
    state.on_accept_result(link.on(Message::AcceptResult));
}

pub(super) fn show(state: &CheckedState<'_>, view: &View, wording: Wording) {
    state.set_proposal(figures(view.proposal.map(Points::from)).into());
    state.set_is_stalemate(view.proposal == Some(Ending::Stalemate));
    state.set_fault(view.fault.as_ref().map(|fault| wording.finding(fault)).unwrap_or_default());
    state.set_can_fix(view.can_fix);
}
