//! The board that refuses illegal moves, and the line that says what the rules have found.

use crate::shared::{
    BoardView, Checked, Effect, Effects, Gesture, Landing, Notice, Pulse, Route, Task, Touch,
    Written, by_shape, intended,
};
use scoresheet_rules::{Bitboard, Ending, Square};
use scoresheet_sheet::{Dragged, Edit, Finding, Mark};

#[derive(Default)]
pub(crate) struct Model {
    gesture: Gesture,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The app never ends a game by itself.
    AcceptResult,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Mate or stalemate on the board, until it is entered.
    pub proposal: Option<Ending>,
    pub fault: Option<Finding>,
    /// The fault is one of a move, or one that can be dismissed.
    pub can_fix: bool,
}

pub(crate) fn update(message: Message, game: &Written, checked: &Checked) -> Effects {
    let Message::AcceptResult = message;
    let result =
        |ending: Ending| Edit::Result { points: Some(ending.into()), reason: Some(ending.into()) };
    Vec::from_iter(view(game, checked).proposal.map(result).map(Effect::from))
}

pub(crate) fn view(game: &Written, checked: &Checked) -> View {
    View {
        proposal: checked.proposal().filter(|_| game.is_editable()),
        fault: checked.main_fault().cloned(),
        can_fix: checked.fixable().is_some() || checked.sheet.has_text_faults(),
    }
}

pub(crate) fn touch(model: &mut Model, touch: Touch, game: &Written) -> Effects {
    let (pieces, turn) = (game.replay.end().placement(), game.replay.next_slot().color);
    let is_aim = |from: Square, to: Square| match pieces.piece_at(from).zip(pieces.piece_at(to)) {
        Some((held, other)) if held.color != other.color => held.color == turn,
        _ => meant(game, from, to).is_some(),
    };
    let (from, to) = match model.gesture.follow(touch, pieces, is_aim) {
        Some(Landing::On { from, to }) => (from, to),
        Some(Landing::Promoted(dragged)) => return vec![take(game, dragged)],
        Some(Landing::Off { .. }) | None => return Vec::new(),
    };
    let Some(piece) = pieces.piece_at(from) else { return Vec::new() };
    let as_dropped =
        by_shape(pieces, from, to).unwrap_or(Dragged { piece, from, to, promotion: None });
    let refusal = match meant(game, from, to) {
        _ if piece.color != turn => Notice::WrongTurn(as_dropped),
        Some(dragged) => return play(model, dragged, game),
        None => Notice::IllegalMove(as_dropped),
    };
    vec![Effect::Buzz(Pulse::Refused), refusal.into()]
}

/// Takes a move, legal or not, once any promotion has been chosen.
pub(crate) fn play(model: &mut Model, dragged: Dragged, game: &Written) -> Effects {
    Vec::from_iter(model.gesture.settle(dragged).map(|dragged| take(game, dragged)))
}

pub(crate) fn board(
    model: &Model,
    board: BoardView,
    game: &Written,
    checked: &Checked,
    shows_dots: bool,
) -> BoardView {
    let selected = model.gesture.selected().filter(|_| shows_dots);
    let targets = selected.zip(game.replay.end().position()).map(|(from, position)| {
        // After a gap, only the capture itself tells that en passant is possible.
        let is_next_to = |to: &Square| {
            to.file().abs_diff(from.file()) == 1 && to.rank().abs_diff(from.rank()) == 1
        };
        let beside: Bitboard = Square::all()
            .filter(is_next_to)
            .filter(|&to| meant(game, from, to).is_some())
            .collect();
        checked.mobility.legal_targets(position, from) | beside
    });
    model.gesture.drawn_on(BoardView { targets: targets.unwrap_or_default(), ..board })
}

/// The move that a drop stands for. After a gap or a fault, only its shape can tell.
fn meant(game: &Written, from: Square, to: Square) -> Option<Dragged> {
    let shaped = by_shape(game.replay.end().placement(), from, to);
    match game.replay.position_for(&shaped.map_or(Mark::Missing, Mark::Dragged)) {
        Some(position) => {
            intended(&position, from, to).map(|legal| Dragged::of(position.turn(), legal))
        }
        None => shaped,
    }
}

fn take(game: &Written, dragged: Dragged) -> Effect {
    match game.replay.position_for(&Mark::Dragged(dragged)) {
        Some(now) if dragged.legal_in(&now).is_none() => {
            Route::Repair(Task::Played(dragged)).into()
        }
        _ => game.adding(dragged),
    }
}
