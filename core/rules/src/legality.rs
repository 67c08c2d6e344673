//! Whether one move is legal, decided without listing the others.

use crate::{Bitboard, Color, Move, Position, Role, Square, Wing, attacks};

impl Position {
    /// The legal move from one square to another, if there is one.
    ///
    /// Castling is the king going onto its rook. A pawn that reaches the last rank needs a
    /// promotion, and no other move may have one.
    #[inline]
    pub fn legal_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        let (placement, us) = (self.placement(), self.turn());
        let role = placement.piece_at(from).filter(|piece| piece.color == us)?.role;
        let promotes = role == Role::Pawn && Bitboard::BACK_RANKS.contains(to);
        if !promotion.map_or(!promotes, |new| promotes && Role::PROMOTIONS.contains(&new)) {
            return None;
        }
        if placement.side(us).contains(to) {
            let has_right = role == Role::King && self.castling_rooks().contains(to);
            return (has_right && self.can_castle_with(from, to))
                .then_some(Move::Castle { king: from, rook: to });
        }
        if role == Role::Pawn && self.en_passant() == Some(to) {
            let captures = self.en_passant_capturers().contains(from);
            return captures.then_some(Move::EnPassant { from, to });
        }
        (self.reaching(role, to).contains(from) && self.keeps_king_safe(from, to, to))
            .then_some(Move::Normal { role, from, to, promotion })
    }

    /// The squares from which a piece of one kind can legally go to a square, castling aside.
    #[inline]
    pub fn legal_origins(&self, role: Role, to: Square) -> Bitboard {
        if self.placement().side(self.turn()).contains(to) {
            return Bitboard::EMPTY;
        }
        if role == Role::Pawn && self.en_passant() == Some(to) {
            return self.en_passant_capturers();
        }
        self.reaching(role, to)
            .into_iter()
            .filter(|&from| self.keeps_king_safe(from, to, to))
            .collect()
    }

    /// The pieces of one kind that could go to a square if their king did not matter.
    #[inline]
    fn reaching(&self, role: Role, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn(), self.placement().occupied());
        let origins = if role == Role::Pawn && !occupied.contains(to) {
            let one_behind = Bitboard::of(to).shift(-us.forward());
            let two_behind = (one_behind & !occupied).shift(-us.forward());
            one_behind | (two_behind & Bitboard::rank(us.rank(1)))
        } else {
            // A piece attacks a square if its opposite number, standing there, would attack it.
            role.of(!us).attacks(to, occupied)
        };
        origins & self.placement().squares_of(role.of(us))
    }

    /// The pawns that can legally capture en passant.
    #[inline]
    pub(crate) fn en_passant_capturers(&self) -> Bitboard {
        let Some(to) = self.en_passant() else { return Bitboard::EMPTY };
        let us = self.turn();
        let beside = attacks::pawn(!us, to) & self.placement().squares_of(Role::Pawn.of(us));
        let captured = to.offset(-us.forward());
        beside.into_iter().filter(|&from| self.keeps_king_safe(from, to, captured)).collect()
    }

    /// Laws 3.9.2. `captured` differs from `to` for en passant alone.
    #[inline]
    fn keeps_king_safe(&self, from: Square, to: Square, captured: Square) -> bool {
        let (placement, us) = (self.placement(), self.turn());
        let king = if from == self.king(us) { to } else { self.king(us) };
        let gone = Bitboard::of(from) | Bitboard::of(captured);
        let occupied = (placement.occupied() & !gone) | Bitboard::of(to);
        (placement.attackers(king, !us, occupied) & !gone).is_empty()
    }
}

impl Position {
    /// The rook with which a side still has the right to castle on a wing.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let own = self.castling_rooks() & self.placement().side(color);
        (own & wing.beside(self.king(color))).first()
    }

    /// Whether the side to move can castle now with a rook that has the right.
    #[inline]
    pub(crate) fn can_castle_with(&self, king: Square, rook: Square) -> bool {
        let (us, wing) = (self.turn(), Wing::of(king, rook));
        let path = |from: Square, to: Square| Bitboard::span(from, to);
        let king_path = path(king, wing.king_target(us));
        let rook_path = path(rook, wing.rook_target(us));
        // The rook is lifted too: in Chess960 it may be all that shields the king's target.
        let others = self.placement().occupied() ^ Bitboard::of(king) ^ Bitboard::of(rook);
        (others & (king_path | rook_path)).is_empty()
            && king_path
                .into_iter()
                .all(|square| self.placement().attackers(square, !us, others).is_empty())
    }
}
