use crate::shared::{Link, Wording, due, index, int, mirror, piece_number, slot, updated};
use scoresheet_rules::{Color, Role};
use scoresheet_state::{
    features::fix::arrange::{Message, View},
    shared::Purpose,
};
use scoresheet_ui::{self as ui, ArrangeState, Leg};
use slint::SharedString;

mirror!(purpose: Purpose => ui::Purpose { SetUp, RealBoard, LastBoard; Purpose::NotedBoard(_) => ui::Purpose::NotedBoard });

pub(crate) fn wire(state: &ArrangeState<'_>, link: &Link) {
    state.on_set_brush(link.with(|number| {
        let mut pieces =
            Color::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
        Message::Brush(pieces.find(|&piece| piece_number(piece) == number))
    }));
    state.on_state_due(link.with(|due| Message::Due(slot(due))));
    state.on_type(link.with(|text: SharedString| Message::Type(text.into())));
    state.on_change_move(link.with(|at| Message::ChangeMove(index(at))));
    state.on_finish(link.on(Message::Finish));
}

pub(crate) fn show(state: &ArrangeState<'_>, view: &View, wording: Wording) {
    let legs = view
        .journey
        .iter()
        .flatten()
        .map(|(at, name)| Leg { index: int(*at), name: wording.name(name).into() });
    state.set_purpose(purpose(view.purpose));
    state.set_catches_up(view.catches_up);
    state.set_brush(view.brush.map_or(0, piece_number));
    state.set_due(due(view.due));
    state.set_typed(view.typed.as_str().into());
    state.set_has_touched(view.journey.is_some());
    state.set_journey(updated(state.get_journey(), legs));
    state.set_refusal(wording.refusal(view.refusal).into());
}
