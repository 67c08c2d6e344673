use crate::{Board, Entry, Mark, Sheet, notation};
use scoresheet_rules::{Color, Ending, Move, Position, Square};
use std::fmt;

/// A cell of the paper sheet: a move number and a side. It displays as `12.` or `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub number: u32,
    pub color: Color,
}

impl Slot {
    /// The cell of the move about to be made in a position.
    pub fn of(position: &Position) -> Self {
        Self { number: position.move_number(), color: position.turn() }
    }

    #[must_use]
    pub fn next(self) -> Self {
        let number = self.number.saturating_add(u32::from(self.color == Color::Black));
        Self { number, color: !self.color }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.color == Color::White { "." } else { "..." })
    }
}

/// What the rules say of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Legal(Move),
    Illegal,
    /// The board before it was not one that the rules can judge.
    Unchecked,
}

/// An entry in its place in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub slot: Slot,
    pub verdict: Verdict,
    /// SAN for a legal move, and both squares for any other.
    pub text: String,
    /// Where the piece came from and went to.
    pub squares: Option<(Square, Square)>,
    pub after: Board,
}

impl Ply {
    fn new(before: &Board, slot: Slot, entry: &Entry) -> Self {
        let Mark::Dragged(dragged) = entry.mark;
        let wing = dragged.castling_wing(before.placement());
        let landing = wing.map_or(dragged.to, |wing| wing.king_target(dragged.piece.color));
        let squares = Some((dragged.from, landing));
        let position = before.position();
        match position.and_then(|position| Some((position, dragged.legal_in(position)?))) {
            Some((position, legal)) => Self {
                slot,
                verdict: Verdict::Legal(legal),
                text: notation::san(position, legal),
                squares,
                after: Board::Valid(position.after(legal)),
            },
            None => Self {
                slot,
                verdict: if position.is_some() { Verdict::Illegal } else { Verdict::Unchecked },
                text: notation::long(before.placement(), dragged),
                squares,
                after: before.after_unchecked(dragged),
            },
        }
    }
}

/// A sheet played through: one [`Ply`] for each entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    start: Board,
    plies: Vec<Ply>,
    next_slot: Slot,
}

impl Replay {
    pub fn of(sheet: &Sheet) -> Self {
        let position = sheet.start().position;
        let mut replay = Self {
            start: Board::Valid(position),
            plies: Vec::with_capacity(sheet.entries().len()),
            next_slot: Slot::of(&position),
        };
        for entry in sheet.entries() {
            replay.plies.push(Ply::new(replay.end(), replay.next_slot, entry));
            replay.next_slot = replay.next_slot.next();
        }
        replay
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The board after that many entries, or after all if there are fewer.
    pub fn board_after(&self, entries: usize) -> &Board {
        self.plies[..entries.min(self.plies.len())].last().map_or(&self.start, |ply| &ply.after)
    }

    /// The board after the last entry.
    pub fn end(&self) -> &Board {
        self.board_after(self.plies.len())
    }

    /// Where the next entry goes.
    pub fn next_slot(&self) -> Slot {
        self.next_slot
    }

    /// How many entries are legal before the first that is not.
    pub fn legal_plies(&self) -> usize {
        self.plies.iter().take_while(|ply| matches!(ply.verdict, Verdict::Legal(_))).count()
    }

    /// Mate or stalemate on the last board.
    pub fn ending(&self) -> Option<Ending> {
        self.end().position()?.ending()
    }
}
