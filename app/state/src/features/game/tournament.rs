//! The board that takes any move.

use super::{board, typing::MoveField};
use crate::{
    context::GameCx,
    shared::{BoardView, Gesture, Landing, Touch, by_shape},
};
use scoresheet_rules::Square;

#[derive(Default)]
pub(crate) struct TournamentBoard {
    gesture: Gesture,
    pub(crate) typing: MoveField,
}

impl TournamentBoard {
    pub(crate) fn touch(&mut self, touch: Touch, cx: &mut GameCx) {
        take_any_move(&mut self.gesture, touch, cx);
    }

    pub(crate) fn view(&self, cx: &GameCx) -> (board::View, BoardView) {
        let (view, board) = board::plain_view(cx.game.entries.len(), cx);
        (view, self.gesture.drawn_on(board))
    }
}

pub(super) fn take_any_move(gesture: &mut Gesture, touch: Touch, cx: &mut GameCx) {
    let pieces = cx.game.replay.end().placement();
    let turn = cx.game.replay.next_slot().color;
    let is_aim = |from: Square, to: Square| match pieces.piece_at(from).zip(pieces.piece_at(to)) {
        Some((held, other)) if held.color != other.color => held.color == turn,
        _ => by_shape(pieces, from, to).is_some(),
    };
    let dragged = match gesture.follow(touch, pieces, is_aim) {
        Some(Landing::On { from, to }) => {
            by_shape(pieces, from, to).and_then(|dragged| gesture.settle(dragged))
        }
        Some(Landing::Promoted(dragged)) => Some(dragged),
        Some(Landing::Off { .. }) | None => None,
    };
    if let Some(dragged) = dragged {
        cx.record_move(dragged);
    }
}
