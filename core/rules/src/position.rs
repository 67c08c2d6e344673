use crate::{Bitboard, Color, Impossible, Move, Placement, Role, Setup, Square};
use core::fmt;

/// A valid position. It comes from [`Setup::validate`], or from a legal move in another one.
///
/// It displays as X-FEN, with an en passant square only where the capture is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(Setup);

/// The two ways in which the side to move can have no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Laws 5.1.1.
    Checkmate {
        /// The side that gave it.
        winner: Color,
    },
    /// Laws 5.2.1.
    Stalemate,
}

impl Setup {
    /// Checks the draft. It looks no more than one move back, so a position that passes may still
    /// be one that no game reaches.
    pub fn validate(self) -> Result<Position, Impossible> {
        for color in Color::ALL {
            self.check_material(color)?;
            self.check_castling(color)?;
        }
        self.check_en_passant()?;
        let position = Position::trusting(self);
        let (waiting, occupied) = (!self.turn, self.placement.occupied());
        if !self.placement.attackers(position.king(waiting), self.turn, occupied).is_empty() {
            return Err(Impossible::WrongSideInCheck(waiting));
        }
        if !self.one_move_could_give(position.checkers(), position.king(self.turn)) {
            return Err(Impossible::Check);
        }
        Ok(position)
    }
}

impl Position {
    /// The start of an ordinary game (Laws 2.3).
    pub fn initial() -> Self {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Self::with_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }

    pub(crate) fn with_back_rank(roles: [Role; 8]) -> Self {
        let setup = Setup::new(Placement::with_back_rank(roles), Color::White);
        let rooks = |color: Color| setup.placement.squares_of(Role::Rook.of(color));
        Self(Setup { castling_rooks: rooks(Color::White) | rooks(Color::Black), ..setup })
    }

    /// Wraps a setup known to be valid, and forgets an en passant square that is of no use.
    pub(crate) fn trusting(setup: Setup) -> Self {
        let mut position = Self(setup);
        position.forget_useless_en_passant();
        position
    }

    #[inline]
    fn forget_useless_en_passant(&mut self) {
        if self.0.en_passant.is_some() && self.en_passant_capturers().is_empty() {
            self.0.en_passant = None;
        }
    }

    /// This position as a draft that can be changed.
    pub fn setup(&self) -> Setup {
        self.0
    }

    /// Where the pieces stand.
    pub fn placement(&self) -> &Placement {
        &self.0.placement
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.0.turn
    }

    /// The rooks, of both sides, that keep the right to castle.
    pub fn castling_rooks(&self) -> Bitboard {
        self.0.castling_rooks
    }

    /// The square on which an en passant capture is legal now.
    pub fn en_passant(&self) -> Option<Square> {
        self.0.en_passant
    }

    /// Plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.0.halfmove_clock
    }

    /// The number of the move about to be made, from 1.
    pub fn move_number(&self) -> u32 {
        self.0.move_number
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        let kings = self.placement().squares_of(Role::King.of(color));
        Square::wrapping(kings.0.trailing_zeros() as u8)
    }

    /// The pieces that give check.
    #[inline]
    pub(crate) fn checkers(&self) -> Bitboard {
        let placement = self.placement();
        placement.attackers(self.king(self.turn()), !self.turn(), placement.occupied())
    }

    /// Whether the side to move is in check (Laws 3.9).
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Mate or stalemate, if it is either.
    pub fn ending(&self) -> Option<Ending> {
        (self.count_legal_moves() == 0).then(|| match self.is_check() {
            true => Ending::Checkmate { winner: !self.turn() },
            false => Ending::Stalemate,
        })
    }

    /// The position after a move that this position gave as legal.
    ///
    /// Any other move gives a meaningless position.
    #[inline]
    #[must_use]
    pub fn after(&self, played: Move) -> Self {
        let mut position = *self;
        position.play(played);
        position
    }

    /// Makes a legal move in place. [`Position::after`] leaves the position as it is.
    #[inline]
    pub fn play(&mut self, played: Move) {
        let (us, from, to) = (self.turn(), played.from(), played.to());
        let is_pawn = played.role() == Role::Pawn;
        let is_capture = self.placement().side(!us).contains(to);

        let next = &mut self.0;
        next.placement.play(us, played);
        next.turn = !us;
        next.castling_rooks &= !(Bitboard::of(from) | Bitboard::of(to));
        if played.role() == Role::King {
            next.castling_rooks &= !Bitboard::rank(us.rank(0));
        }
        let is_double_step = is_pawn && from.rank().abs_diff(to.rank()) == 2;
        next.en_passant = is_double_step.then(|| from.offset(us.forward()));
        next.halfmove_clock =
            if is_pawn || is_capture { 0 } else { next.halfmove_clock.saturating_add(1) };
        next.move_number = next.move_number.saturating_add(u32::from(us == Color::Black));
        self.forget_useless_en_passant();
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
