//! Castling (Laws 3.8.2), stated so that it also covers Chess960 (Guidelines II.3).

use crate::{Bitboard, Color, Square};

/// The side of the king on which a castling rook stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Toward the h-file: `O-O`.
    King,
    /// Toward the a-file: `O-O-O`.
    Queen,
}

impl Wing {
    /// Kingside, then queenside, as FEN lists them.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// The wing on which a rook stands, seen from its king.
    pub const fn of(king: Square, rook: Square) -> Self {
        if rook.file() > king.file() { Self::King } else { Self::Queen }
    }

    /// Where the king ends up: on the g-file or the c-file.
    pub const fn king_target(self, color: Color) -> Square {
        Square::at(if matches!(self, Self::King) { 6 } else { 2 }, color.rank(0))
    }

    /// Where the rook ends up: on the f-file or the d-file.
    pub const fn rook_target(self, color: Color) -> Square {
        Square::at(if matches!(self, Self::King) { 5 } else { 3 }, color.rank(0))
    }

    /// The squares of the king's rank on this side of it.
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let later = Bitboard(!1 << king.index());
        let side = if self == Self::King { later } else { !later & !Bitboard::of(king) };
        side & Bitboard::rank(king.rank())
    }
}
