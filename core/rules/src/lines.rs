//! Ranks, files and diagonals on an empty board.

use crate::{Bitboard, Square};

static DIAGONALS: [u64; 15] = diagonals(false);
static ANTIDIAGONALS: [u64; 15] = diagonals(true);

pub(crate) const TABLE_BYTES: usize = size_of_val(&DIAGONALS) + size_of_val(&ANTIDIAGONALS);

const fn diagonals(anti: bool) -> [u64; 15] {
    let mut table = [0; 15];
    let mut index = 0;
    while index < 64 {
        let (file, rank) = (index % 8, index / 8);
        table[if anti { file + rank } else { 7 + file - rank }] |= 1 << index;
        index += 1;
    }
    table
}

/// The line through a square that runs like a1–h8.
#[inline]
pub(crate) fn diagonal(square: Square) -> Bitboard {
    Bitboard(DIAGONALS[usize::from(7 + square.file() - square.rank())])
}

/// The line through a square that runs like h1–a8.
#[inline]
pub(crate) fn antidiagonal(square: Square) -> Bitboard {
    Bitboard(ANTIDIAGONALS[usize::from(square.file() + square.rank())])
}

/// Both diagonals through a square.
#[inline]
pub(crate) fn slanting(square: Square) -> Bitboard {
    diagonal(square) | antidiagonal(square)
}

/// The rank and the file through a square.
#[inline]
pub(crate) fn straight(square: Square) -> Bitboard {
    Bitboard::rank(square.rank()) | Bitboard::file(square.file())
}

/// The whole line that holds both squares, or nothing.
#[inline]
pub(crate) fn through(a: Square, b: Square) -> Bitboard {
    [Bitboard::rank(a.rank()), Bitboard::file(a.file()), diagonal(a), antidiagonal(a)]
        .into_iter()
        .find(|line| line.contains(b))
        .unwrap_or_default()
}

/// The squares strictly between two that share a line, or nothing.
#[inline]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    through(a, b) & Bitboard::span(a, b) & !Bitboard::of(a) & !Bitboard::of(b)
}
