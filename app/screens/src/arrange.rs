use crate::{
    board::piece_number,
    models::{index, int, updated},
    session::Link,
};
use scoresheet_rules::{Color, Role, Wing};
use scoresheet_state::{App, Arrangement, Refusal};
use scoresheet_ui::{self as ui, ArrangeState, Castling, MainWindow};
use slint::{ComponentHandle, SharedString, ToSharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<ArrangeState>();
    state.on_set_brush(link.pass(|app, number| {
        let mut pieces =
            Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
        app.cancel_gesture();
        app.arrange(|draft| draft.brush = pieces.find(|&piece| piece_number(piece) == number));
    }));
    state.on_set_turn(link.pass(|app, is_white| {
        app.arrange(|draft| draft.set_turn(if is_white { Color::White } else { Color::Black }))
    }));
    state.on_step_number(link.pass(|app, step| {
        app.arrange(|draft| {
            draft.setup.move_number = draft.setup.move_number.saturating_add_signed(step).max(1)
        });
    }));
    state.on_toggle_castling(
        link.pass(|app, choice| app.arrange(|draft| draft.toggle_castling(index(choice)))),
    );
    state.on_load(link.pass(|app, text: SharedString| app.arrange(|draft| draft.load(&text))));
    state.on_clear(link.call(|app| app.arrange(Arrangement::clear)));
    state.on_finish(link.call(App::finish_arranging));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let Some(draft) = app.draft() else { return };
    let state = window.global::<ArrangeState>();
    let journey = app.journey();
    state.set_has_touched(journey.is_some());
    let legs = journey.into_iter().flatten().rev().map(|index| ui::Leg {
        index: int(index),
        name: app.settings().letters.translate(&app.recorded().replay.name_of(index + 1)).into(),
    });
    state.set_journey(updated(state.get_journey(), legs.collect()));
    state.set_is_gap(draft.is_gap);
    state.set_brush(draft.brush.map_or(0, piece_number));
    state.set_white_to_move(draft.setup.turn == Color::White);
    state.set_move_number(int(draft.setup.move_number));
    let castlings = draft.possible_castlings().map(|(color, wing, rook)| Castling {
        is_white: color == Color::White,
        is_short: wing == Wing::King,
        allowed: draft.setup.castling_rooks.contains(rook),
    });
    state.set_castlings(updated(state.get_castlings(), castlings.collect()));
    let (refusal, reason) = match draft.refusal {
        None => (ui::Refusal::None, SharedString::new()),
        Some(Refusal::Fen(error)) => (ui::Refusal::Impossible, error.to_shared_string()),
        Some(Refusal::Impossible(reason)) => (ui::Refusal::Impossible, reason.to_shared_string()),
        Some(Refusal::Number) => (ui::Refusal::Number, SharedString::new()),
        Some(Refusal::Slot) => (ui::Refusal::Slot, SharedString::new()),
    };
    state.set_refusal(refusal);
    state.set_reason(reason);
}
