use crate::{Role, Square};

/// A move, as a [`Position`](crate::Position) found it to be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Move {
    /// One piece goes to a square and captures whatever stands there.
    Normal { role: Role, from: Square, to: Square, promotion: Option<Role> },
    /// A pawn goes to the square that the captured pawn passed over.
    EnPassant { from: Square, to: Square },
    /// Castling, by where king and rook stand before it, which is unambiguous in Chess960 too.
    Castle { king: Square, rook: Square },
}

impl Move {
    /// The piece that moves: the king, in castling.
    pub const fn role(self) -> Role {
        match self {
            Self::Normal { role, .. } => role,
            Self::EnPassant { .. } => Role::Pawn,
            Self::Castle { .. } => Role::King,
        }
    }

    /// Where that piece starts.
    pub const fn from(self) -> Square {
        match self {
            Self::Normal { from, .. } | Self::EnPassant { from, .. } => from,
            Self::Castle { king, .. } => king,
        }
    }

    /// Where it goes. Castling is written as the king going onto its rook.
    pub const fn to(self) -> Square {
        match self {
            Self::Normal { to, .. } | Self::EnPassant { to, .. } => to,
            Self::Castle { rook, .. } => rook,
        }
    }

    /// What a pawn becomes.
    pub const fn promotion(self) -> Option<Role> {
        match self {
            Self::Normal { promotion, .. } => promotion,
            Self::EnPassant { .. } | Self::Castle { .. } => None,
        }
    }
}
