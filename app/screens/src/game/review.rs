use crate::shared::{Link, Wording, drawing, mirror, outcome, updated};
use scoresheet_sheet::Signer;
use scoresheet_state::features::game::review::{Message, View};
use scoresheet_ui::{self as ui, ReviewState, SignatureRow};

mirror!(chosen_signer: ui::Signer => Signer { White, Black, Arbiter });
mirror!(shown_signer: Signer => ui::Signer { White, Black, Arbiter });

pub(crate) fn wire(state: &ReviewState<'_>, link: &Link) {
    state.on_sign(link.with(|signer| Message::Sign(chosen_signer(signer))));
}

pub(crate) fn show(state: &ReviewState<'_>, view: &View, wording: Wording) {
    let signatures = view.signatures.iter().map(|(signer, last)| SignatureRow {
        signer: shown_signer(*signer),
        name: wording.words.signer(*signer).into(),
        drawing: last.as_ref().map(|last| drawing(&last.strokes)).unwrap_or_default(),
        is_void: last.as_ref().is_some_and(|last| !last.holds),
    });
    state.set_outcome(outcome(&view.game, wording.words));
    state.set_signatures(updated(state.get_signatures(), signatures));
}
