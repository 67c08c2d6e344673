use crate::Dragged;
use scoresheet_rules::{Bitboard, Color, Placement, Position, Role, Setup};

/// The board between two entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The rules can judge the next move.
    Valid(Position),
    /// Illegal moves have left what no game reaches, such as a captured king.
    Impossible(Setup),
}

impl Board {
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Valid(position) => Some(position),
            Self::Impossible(_) => None,
        }
    }

    pub fn placement(&self) -> &Placement {
        match self {
            Self::Valid(position) => position.placement(),
            Self::Impossible(setup) => &setup.placement,
        }
    }

    fn setup(&self) -> Setup {
        match self {
            Self::Valid(position) => position.setup(),
            Self::Impossible(setup) => *setup,
        }
    }

    /// The board after a move that stood although the rules do not give it.
    pub(crate) fn after_unchecked(&self, dragged: Dragged) -> Self {
        let mut setup = self.setup();
        let captures = setup.placement.side(!dragged.piece.color).contains(dragged.to);
        dragged.shift(&mut setup.placement);
        setup.castling_rooks &= !(Bitboard::of(dragged.from) | Bitboard::of(dragged.to));
        if dragged.piece.role == Role::King {
            setup.castling_rooks &= !Bitboard::rank(dragged.piece.color.rank(0));
        }
        setup.en_passant = None;
        let resets_clock = captures || dragged.piece.role == Role::Pawn;
        setup.halfmove_clock =
            if resets_clock { 0 } else { setup.halfmove_clock.saturating_add(1) };
        setup.move_number = setup.move_number.saturating_add(u32::from(setup.turn == Color::Black));
        setup.turn = !setup.turn;
        setup.validate().map_or(Self::Impossible(setup), Self::Valid)
    }
}
