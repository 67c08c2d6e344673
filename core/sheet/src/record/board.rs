use crate::{
    Dragged, Entry, Mark,
    notation::written::{self, Pattern, Resolution},
};
use scoresheet_rules::{Bitboard, Color, Move, Placement, Position, Role, Setup};

/// The board between two entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The rules can judge the next move.
    Valid(Position),
    /// Illegal moves have left what no game reaches, such as a captured king.
    Impossible(Setup),
    /// A move is missing or could not be followed. The pieces are where they were last known to be.
    Unknown(Setup),
}

/// What the rules say of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Legal(Move),
    Illegal,
    /// It fits more than one legal move.
    Ambiguous,
    /// It is not a move at all.
    Unreadable,
    Missing,
    /// It is legal, but the board that was noted after it is another.
    Displaced,
    /// The board before it was not one that the rules can judge.
    Unchecked,
}

impl Verdict {
    pub fn legal(self) -> Option<Move> {
        if let Self::Legal(legal) = self { Some(legal) } else { None }
    }

    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Legal(_) | Self::Unchecked)
    }
}

/// One entry, followed from the board before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub verdict: Verdict,
    /// How the pieces moved, where that is known.
    pub dragged: Option<Dragged>,
    pub after: Board,
}

impl Step {
    #[inline]
    fn legal(before: &Position, legal: Move) -> Self {
        Self {
            verdict: Verdict::Legal(legal),
            dragged: Some(Dragged::of(before.turn(), legal)),
            after: Board::Valid(before.after(legal)),
        }
    }
}

impl Board {
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Valid(position) => Some(position),
            Self::Impossible(_) | Self::Unknown(_) => None,
        }
    }

    pub fn placement(&self) -> &Placement {
        match self {
            Self::Valid(position) => position.placement(),
            Self::Impossible(setup) | Self::Unknown(setup) => &setup.placement,
        }
    }

    fn setup(&self) -> Setup {
        match self {
            Self::Valid(position) => position.setup(),
            Self::Impossible(setup) | Self::Unknown(setup) => *setup,
        }
    }

    /// Makes a [step](Board::step), and then takes up any board that was noted on the entry.
    pub fn follow(&self, entry: &Entry) -> Step {
        let step = self.step(&entry.mark);
        match (entry.noted_board(), step.verdict) {
            (Some(noted), Verdict::Legal(_)) if noted == *step.after.placement() => step,
            (Some(noted), Verdict::Legal(_)) => {
                Step { verdict: Verdict::Displaced, after: step.after.noted(noted), ..step }
            }
            (Some(noted), _) => Step { after: step.after.noted(noted), ..step },
            (None, _) => step,
        }
    }

    /// The board with the pieces put where they really stand. A castling right survives where king
    /// and rook have not visibly moved.
    pub(crate) fn noted(&self, placement: Placement) -> Self {
        let before = self.setup();
        let mut kept = before.castling_rooks & !before.placement.difference(&placement);
        for king in Color::ALL.map(|color| Role::King.of(color)) {
            if placement.squares_of(king) != before.placement.squares_of(king) {
                kept &= !Bitboard::rank(king.color.rank(0));
            }
        }
        let setup = Setup {
            placement,
            castling_rooks: kept,
            en_passant: None,
            halfmove_clock: 0,
            ..before
        };
        setup.validate().map_or(Self::Impossible(setup), Self::Valid)
    }

    /// This board as an unknown one, so that no move is judged on it.
    pub(crate) fn unknown(&self) -> Self {
        Self::Unknown(self.setup())
    }

    /// Judges a move, and follows it as far as it can be followed.
    pub fn step(&self, mark: &Mark) -> Step {
        let (verdict, dragged) = match mark {
            Mark::Dragged(dragged) => match self.position() {
                Some(position) => (
                    dragged.legal_in(position).map_or(Verdict::Illegal, Verdict::Legal),
                    Some(*dragged),
                ),
                None => (Verdict::Unchecked, Some(*dragged)),
            },
            Mark::Written(text) => {
                if let (Some(position), Some(only)) = (self.position(), Pattern::parse(text))
                    && let Resolution::One(legal) = written::resolve(&[only], position)
                {
                    return Step::legal(position, legal);
                }
                let patterns = written::patterns(text);
                let verdict =
                    match self.position().map(|position| written::resolve(&patterns, position)) {
                        _ if patterns.is_empty() => Verdict::Unreadable,
                        Some(Resolution::One(legal)) => Verdict::Legal(legal),
                        Some(Resolution::None) => Verdict::Illegal,
                        Some(Resolution::Several) => Verdict::Ambiguous,
                        None => Verdict::Unchecked,
                    };
                match verdict {
                    Verdict::Illegal | Verdict::Unchecked => {
                        (verdict, patterns[0].shape(&self.setup()))
                    }
                    _ => (verdict, None),
                }
            }
            Mark::Missing => (Verdict::Missing, None),
        };
        match (self, verdict) {
            (Self::Valid(position), Verdict::Legal(legal)) => Step::legal(position, legal),
            _ => Step { verdict, dragged, after: self.after_unchecked(dragged) },
        }
    }

    /// The board after a move that stood although the rules do not give it.
    fn after_unchecked(&self, dragged: Option<Dragged>) -> Self {
        let mut setup = self.setup();
        setup.en_passant = None;
        setup.halfmove_clock = setup.halfmove_clock.saturating_add(1);
        setup.move_number = setup.move_number.saturating_add(u32::from(setup.turn == Color::Black));
        setup.turn = !setup.turn;
        let Some(dragged) = dragged.and_then(|dragged| dragged.as_possible_on(&setup.placement))
        else {
            return Self::Unknown(setup);
        };

        if dragged.piece.role == Role::Pawn
            || setup.placement.side(!dragged.piece.color).contains(dragged.to)
        {
            setup.halfmove_clock = 0;
        }
        dragged.shift(&mut setup.placement);
        setup.castling_rooks &= !(Bitboard::of(dragged.from) | Bitboard::of(dragged.to));
        if dragged.piece.role == Role::King {
            setup.castling_rooks &= !Bitboard::rank(dragged.piece.color.rank(0));
        }
        match self {
            Self::Unknown(_) => Self::Unknown(setup),
            _ => setup.validate().map_or(Self::Impossible(setup), Self::Valid),
        }
    }
}
