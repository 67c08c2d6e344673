//! The squares that each piece attacks (Laws 3.2 to 3.8).

use crate::{Bitboard, Color, Piece, Role, Square, line_hash, lines};

static KNIGHT: [u64; 64] = at_squared_distance(5, 5);
static KING: [u64; 64] = at_squared_distance(1, 2);

pub(crate) const TABLE_BYTES: usize = size_of_val(&KNIGHT) + size_of_val(&KING);

const fn at_squared_distance(least: usize, most: usize) -> [u64; 64] {
    let mut table = [0; 64];
    let mut pair: usize = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let distance = (from % 8).abs_diff(to % 8).pow(2) + (from / 8).abs_diff(to / 8).pow(2);
        if least <= distance && distance <= most {
            table[from] |= 1 << to;
        }
        pair += 1;
    }
    table
}

#[inline]
pub(crate) fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(0)).shift(color.forward() - 1)
        | (pawns & !Bitboard::file(7)).shift(color.forward() + 1)
}

#[inline]
pub(crate) fn pawn(color: Color, from: Square) -> Bitboard {
    pawns(color, Bitboard::of(from))
}

#[inline]
pub(crate) fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline]
pub(crate) fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline]
pub(crate) fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    line_hash::across(lines::diagonal(from), from, occupied)
        | line_hash::across(lines::antidiagonal(from), from, occupied)
}

#[inline]
pub(crate) fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    line_hash::across(Bitboard::rank(from.rank()), from, occupied)
        | line_hash::along_file(from, occupied)
}

impl Piece {
    /// The squares this piece attacks from a square, blockers of either side included.
    #[inline(always)]
    pub fn attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        match self.role {
            Role::Pawn => pawn(self.color, from),
            Role::Knight => knight(from),
            Role::Bishop => bishop(from, occupied),
            Role::Rook => rook(from, occupied),
            Role::Queen => bishop(from, occupied) | rook(from, occupied),
            Role::King => king(from),
        }
    }
}
