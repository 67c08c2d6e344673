//! What a sheet says of its moves, in a form that needs no board.

use crate::{
    Mark, Replay, Sheet, Verdict,
    notation::written::{self, Pattern},
};
use scoresheet_rules::{Bitboard, Move, Wing};

/// What one entry says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordedMove {
    Legal(Move),
    /// On a board that was not known.
    Unchecked(Pattern),
    Faulty(Pattern),
    Unreadable,
    Missing,
}

impl RecordedMove {
    fn of(sheet: &Sheet, replay: &Replay, index: usize) -> Self {
        let verdict = replay.plies()[index].verdict;
        let pattern = match (verdict, &sheet.entries()[index].mark) {
            (Verdict::Legal(legal), _) => return Self::Legal(legal),
            (_, Mark::Missing) => return Self::Missing,
            (_, Mark::Dragged(dragged)) => {
                Some(Pattern::of(*dragged, replay.board_after(index).placement()))
            }
            (_, Mark::Written(text)) => written::patterns(text).first().copied(),
        };
        let recorded = if verdict == Verdict::Unchecked { Self::Unchecked } else { Self::Faulty };
        pattern.map_or(Self::Unreadable, recorded)
    }

    pub(super) fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Legal(Move::Castle { king, rook }) => Some(Pattern::Castle(Wing::of(king, rook))),
            Self::Legal(legal) => Some(Pattern::Piece {
                role: Some(legal.role()),
                from: Bitboard::of(legal.from()),
                to: Bitboard::of(legal.to()),
                promotion: legal.promotion(),
            }),
            Self::Unchecked(pattern) | Self::Faulty(pattern) => Some(pattern),
            Self::Unreadable | Self::Missing => None,
        }
    }

    /// Equal for entries that take the same kind of piece to the same square.
    pub(super) fn code(self) -> u16 {
        match self.pattern() {
            Some(Pattern::Piece { role, to, .. }) => {
                role.map_or(0, |role| role as u16) << 6
                    | to.first().map_or(0, |to| to.index() as u16)
            }
            Some(Pattern::Castle(wing)) => 0x200 + wing as u16,
            None => u16::MAX,
        }
    }
}

/// What each entry says. A season's sheets are all in memory, so the legal start is kept small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RecordedMoves {
    legal: Box<[Move]>,
    rest: Box<[RecordedMove]>,
}

impl RecordedMoves {
    pub(super) fn of(sheet: &Sheet, replay: &Replay) -> Self {
        let legal: Box<[Move]> =
            replay.plies().iter().map_while(|ply| ply.verdict.legal()).collect();
        let rest =
            (legal.len()..replay.plies().len()).map(|it| RecordedMove::of(sheet, replay, it));
        Self { rest: rest.collect(), legal }
    }

    pub(super) fn len(&self) -> usize {
        self.legal.len() + self.rest.len()
    }

    pub(super) fn at(&self, index: usize) -> RecordedMove {
        let legal = self.legal.get(index);
        legal.map_or_else(
            || self.rest[index - self.legal.len()],
            |&legal| RecordedMove::Legal(legal),
        )
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = RecordedMove> {
        self.legal.iter().copied().map(RecordedMove::Legal).chain(self.rest.iter().copied())
    }

    /// Whether an entry is against the rules. A gap is not.
    pub(super) fn has_illegal(&self) -> bool {
        self.rest
            .iter()
            .any(|recorded| matches!(recorded, RecordedMove::Faulty(_) | RecordedMove::Unreadable))
    }
}
