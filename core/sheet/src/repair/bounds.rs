//! What cannot happen within a few plies. Each bound errs toward "it may", so it loses no way.

use super::{distance::moves_of, record::Cell};
use crate::{Mark, notation::written::Pattern};
use scoresheet_rules::{Bitboard, Mobility, Position, Role};

/// Whether an entry may be legal after exactly so many plies.
pub(super) fn may_play(position: &Position, cell: &Cell, plies: usize) -> bool {
    let side = if plies.is_multiple_of(2) { position.turn() } else { !position.turn() };
    if matches!(cell.mark, Mark::Dragged(dragged) if dragged.piece.color != side) {
        return false;
    }
    cell.patterns.iter().any(|pattern| match *pattern {
        Pattern::Piece { role: Some(role), to, .. } if role != Role::King => {
            let moves = moves_of(side, position, plies) + 1;
            Mobility::future(position.placement(), role.of(side), moves) & to != Bitboard::EMPTY
        }
        _ => true,
    })
}
