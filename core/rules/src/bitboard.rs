use crate::Square;
use core::{fmt, ops};

/// A set of squares, one bit each. It iterates from a1 to h8.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const FULL: Self = Self(!0);
    /// The light squares, h1 among them (Laws 2.1).
    pub const LIGHT: Self = Self(0x55aa_55aa_55aa_55aa);

    pub(crate) const A_FILE: Self = Self(0x0101_0101_0101_0101);
    pub(crate) const BACK_RANKS: Self = Self(0xff00_0000_0000_00ff);

    /// The set that holds one square.
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// Two squares, and all that come between them in the order of squares.
    #[inline]
    pub(crate) const fn span(a: Square, b: Square) -> Self {
        Self(((!0 << a.index()) ^ (!0 << b.index())) | Self::of(a).0 | Self::of(b).0)
    }

    /// A file, 0 to 7.
    pub const fn file(file: u8) -> Self {
        Self(Self::A_FILE.0 << (file & 7))
    }

    /// A rank, 0 to 7.
    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * (rank & 7)))
    }

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds two squares or more.
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Its square, if it has just one.
    #[inline]
    pub fn single(self) -> Option<Square> {
        if self.has_several() { None } else { self.first() }
    }

    /// The square nearest to a1 in the order of squares.
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::wrapping(self.0.trailing_zeros() as u8)) }
    }

    /// The square nearest to h8 in the order of squares.
    pub const fn last(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::wrapping(self.0.ilog2() as u8)) }
    }

    /// Adds `step` to each square's index. The caller first removes squares that would wrap.
    pub(crate) const fn shift(self, step: i8) -> Self {
        Self(if step >= 0 { self.0 << step } else { self.0 >> -step })
    }
}

macro_rules! set_operator {
    ($op:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl ops::$op for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(ops::$op::$method(self.0, other.0))
            }
        }

        impl ops::$assign for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                ops::$assign::$assign_method(&mut self.0, other.0);
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl FromIterator<Square> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
