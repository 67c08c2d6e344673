use crate::shared::{Link, Wording, drawing, outcome};
use scoresheet_state::features::game::signing::{Message, View};
use scoresheet_ui::SigningState;

pub(crate) fn wire(state: &SigningState<'_>, link: &Link) {
    state.on_clear(link.on(Message::Clear));
    state.on_remove(link.on(Message::Remove));
    state.on_sign(link.on(Message::Sign));
    let link = link.clone();
    state.on_draw(move |x, y, begins_stroke| {
        link.send(Message::Draw {
            point: [x.clamp(0, 1000) as u16, y.clamp(0, 400) as u16],
            begins_stroke,
        });
    });
}

pub(crate) fn show(state: &SigningState<'_>, view: &View, wording: Wording) {
    state.set_outcome(outcome(&view.game, wording.words));
    state.set_signer(wording.words.signer(view.signer).into());
    state.set_has_signed(view.has_signed);
    state.set_pad(drawing(&view.strokes));
}
