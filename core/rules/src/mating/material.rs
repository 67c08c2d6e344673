//! Whether the pieces left could give mate anywhere at all.

use crate::{Bitboard, Color, Position, Role};

impl Position {
    pub(super) fn lacks_material(&self, color: Color) -> bool {
        let placement = self.placement();
        let ours = |role: Role| placement.squares_of(role.of(color));
        let theirs = |role: Role| placement.squares_of(role.of(!color));
        let pieces = placement.side(color) & !ours(Role::King);
        if pieces == ours(Role::Knight) && !pieces.is_empty() {
            // One knight mates a king that its own pieces hem in. Queens alone cannot: one of them
            // could always capture the knight.
            let hemming = placement.side(!color) & !theirs(Role::King) & !theirs(Role::Queen);
            return !pieces.has_several() && hemming.is_empty();
        }
        // Bishops of one colour need the other colour's flight squares blocked by pieces that can
        // neither capture nor step into the check. A rook or a queen always could.
        let blockers = theirs(Role::Pawn) | theirs(Role::Knight);
        let bishops = ours(Role::Bishop) | theirs(Role::Bishop);
        let is_one_colour =
            (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty();
        pieces.is_empty() || pieces == ours(Role::Bishop) && is_one_colour && blockers.is_empty()
    }
}
