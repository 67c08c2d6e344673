use crate::{Bitboard, Color, Placement, Role, Square, Wing, lines};
use core::fmt;

/// A draft of a position: all that a FEN says, not yet checked. It parses from FEN and displays
/// as X-FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Where the pieces stand.
    pub placement: Placement,
    /// The side to move.
    pub turn: Color,
    /// The rooks, of both sides, that keep the right to castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move about to be made, from 1.
    pub move_number: u32,
}

/// Why no game could reach a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// A side has no king, or several.
    Kings(Color),
    /// A pawn stands on the first or the eighth rank.
    PawnOnBackRank(Square),
    /// A side has more pieces than promoting its missing pawns could give.
    TooMuchMaterial(Color),
    /// A castling right has no king and rook to go with it.
    Castling(Color),
    /// No pawn can just have passed over the en passant square.
    EnPassant(Square),
    /// The side that has just moved is in check.
    WrongSideInCheck(Color),
    /// No single move could have given this check.
    Check,
}

impl Setup {
    /// Move 1, with no castling rights and no en passant square.
    pub fn new(placement: Placement, turn: Color) -> Self {
        Self {
            placement,
            turn,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
    }

    pub(crate) fn check_material(&self, color: Color) -> Result<(), Impossible> {
        let squares = |role: Role| self.placement.squares_of(role.of(color));
        if squares(Role::King).len() != 1 {
            return Err(Impossible::Kings(color));
        }
        if let Some(square) = (squares(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(Impossible::PawnOnBackRank(square));
        }
        let promoted = squares(Role::Queen).len().saturating_sub(1)
            + squares(Role::Rook).len().saturating_sub(2)
            + squares(Role::Knight).len().saturating_sub(2)
            + (squares(Role::Bishop) & Bitboard::LIGHT).len().saturating_sub(1)
            + (squares(Role::Bishop) & !Bitboard::LIGHT).len().saturating_sub(1);
        if promoted + squares(Role::Pawn).len() > 8 {
            return Err(Impossible::TooMuchMaterial(color));
        }
        Ok(())
    }

    pub(crate) fn check_castling(&self, color: Color) -> Result<(), Impossible> {
        // Each side answers for its half of the board, so that no stray right goes unchecked.
        let half: Bitboard = Square::all().filter(|square| color.rank(square.rank()) < 4).collect();
        let claimed = self.castling_rooks & half;
        let at_home =
            |role: Role| self.placement.squares_of(role.of(color)) & Bitboard::rank(color.rank(0));
        let one_rook_a_wing = |king: Square| {
            (claimed & !at_home(Role::Rook)).is_empty()
                && Wing::ALL.iter().all(|wing| !(claimed & wing.beside(king)).has_several())
        };
        if claimed.is_empty() || at_home(Role::King).first().is_some_and(one_rook_a_wing) {
            Ok(())
        } else {
            Err(Impossible::Castling(color))
        }
    }

    pub(crate) fn check_en_passant(&self) -> Result<(), Impossible> {
        let Some(passed) = self.en_passant else { return Ok(()) };
        let mover = !self.turn;
        let (origin, pawn) = (passed.offset(-mover.forward()), passed.offset(mover.forward()));
        let could_have_passed = passed.rank() == mover.rank(2)
            && self.placement.piece_at(pawn) == Some(Role::Pawn.of(mover))
            && [origin, passed].iter().all(|&square| self.placement.piece_at(square).is_none());
        if could_have_passed { Ok(()) } else { Err(Impossible::EnPassant(passed)) }
    }

    pub(crate) fn one_move_could_give(&self, checkers: Bitboard, king: Square) -> bool {
        let mover = !self.turn;
        if let Some(passed) = self.en_passant {
            // The last move is known: it checks by the pawn, or through the square the pawn left.
            let (origin, pawn) = (passed.offset(-mover.forward()), passed.offset(mover.forward()));
            let explained = |by: Square| by == pawn || lines::between(king, by).contains(origin);
            return !checkers.has_several() && checkers.into_iter().all(explained);
        }
        match (checkers.len(), checkers.first(), checkers.last()) {
            (0 | 1, ..) => true,
            // A double check uncovers a slider, and never on the line of the other checker.
            (2, Some(a), Some(b)) => {
                checkers != self.placement.steppers_attacking(king, mover)
                    && !lines::through(a, b).contains(king)
            }
            _ => false,
        }
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kings(color) => write!(f, "{color} must have exactly one king"),
            Self::PawnOnBackRank(square) => write!(f, "a pawn cannot stand on {square}"),
            Self::TooMuchMaterial(color) => {
                write!(f, "{color} has more pieces than promotions could give")
            }
            Self::Castling(color) => {
                write!(f, "{color}'s castling rights do not match the king and rooks")
            }
            Self::EnPassant(square) => {
                write!(f, "no pawn can just have passed the en passant square {square}")
            }
            Self::WrongSideInCheck(color) => write!(f, "{color} is in check but not to move"),
            Self::Check => f.write_str("no move could have given this check"),
        }
    }
}

impl core::error::Error for Impossible {}
