//! What the board shows, and what a drop on it means.

use scoresheet_rules::{Bitboard, Color, Move, Placement, Position, Role, Square, Wing};
use scoresheet_sheet::{Dragged, Replay};

/// The board, ready to be drawn by a widget that knows no rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardView {
    pub placement: Placement,
    pub last_move: Bitboard,
    pub check: Option<Square>,
    pub selected: Option<Square>,
    /// The selected piece is under the finger.
    pub is_held: bool,
    pub targets: Bitboard,
    /// Where a pawn waits for its new piece, and whose it is.
    pub promotion: Option<(Square, Color)>,
    /// It is an earlier position of a game that takes moves.
    pub is_past: bool,
    /// A move was refused, and has yet to be dealt with.
    pub is_stopped: bool,
    /// It takes swipes, and no moves.
    pub is_viewer: bool,
}

impl BoardView {
    /// The square of the piece that is under the finger.
    pub fn held(&self) -> Option<Square> {
        if self.is_held { self.selected } else { None }
    }

    pub(crate) fn of(placement: Placement) -> Self {
        Self { placement, ..Self::default() }
    }

    /// A game's board after so many entries.
    pub(crate) fn after(replay: &Replay, entries: usize) -> Self {
        let board = replay.board_after(entries);
        let squares = replay.plies()[..entries].last().and_then(|ply| ply.squares);
        Self {
            last_move: squares.into_iter().flat_map(<[Square; 2]>::from).collect(),
            check: board.position().filter(|now| now.is_check()).map(|now| now.king(now.turn())),
            ..Self::of(*board.placement())
        }
    }
}

/// The legal move that taking a piece from one square to another stands for. A promotion comes
/// back as a queen's, for the user to settle.
pub(crate) fn intended(position: &Position, from: Square, to: Square) -> Option<Move> {
    let castling = || {
        let us = position.turn();
        let wing = Wing::of(from, to);
        // In Chess960 one step to the king's target is a plain king move.
        let is_leap = to == wing.king_target(us) && from.file().abs_diff(to.file()) >= 2;
        if !is_leap || from != position.king(us) {
            return None;
        }
        position.legal_move(from, position.castling_rook(us, wing)?, None)
    };
    (position.legal_move(from, to, None))
        .or_else(|| position.legal_move(from, to, Some(Role::Queen)))
        .or_else(castling)
}

/// The move that a drop stands for with no rules: any piece goes anywhere but onto its own side's.
/// Castling and promotion are told by their shape.
pub(crate) fn by_shape(placement: &Placement, from: Square, to: Square) -> Option<Dragged> {
    let piece = placement.piece_at(from)?;
    let promotes = piece.role == Role::Pawn && to.rank() == piece.color.rank(7);
    let dragged = Dragged { piece, from, to, promotion: promotes.then_some(Role::Queen) };
    if placement.side(piece.color).contains(to) {
        return dragged.castling_wing(placement).map(|_| dragged);
    }
    let wing = Wing::of(from, to);
    let is_leap = to == wing.king_target(piece.color) && from.file().abs_diff(to.file()) >= 2;
    let onto_rooks = placement
        .squares_of(Role::Rook.of(piece.color))
        .into_iter()
        .map(|to| Dragged { to, ..dragged });
    let castlings =
        onto_rooks.filter(|castling| is_leap && castling.castling_wing(placement) == Some(wing));
    Some(
        castlings
            .max_by_key(|castling| castling.to.file().abs_diff(from.file()))
            .unwrap_or(dragged),
    )
}
