//! A sheet with its text parsed once, so that it can be followed a million times.

use crate::{
    Board, Dragged, Entry, Mark, Replay, Sheet, Verdict,
    notation::written::{self, Pattern, Resolution},
};
use scoresheet_rules::{Bitboard, Move, Placement, Position, Role};
use std::ops::Range;

pub(super) struct Cell {
    pub(super) mark: Mark,
    pub(super) patterns: Vec<Pattern>,
    pub(super) noted: Option<Box<Placement>>,
    /// The board that the user saw before it.
    pub(super) before: Board,
    pub(super) verdict: Verdict,
}

impl Cell {
    fn new(entry: &Entry, before: Board, verdict: Verdict) -> Self {
        let patterns = match &entry.mark {
            Mark::Written(text) => written::patterns(text),
            Mark::Dragged(dragged) => vec![Pattern::of(*dragged, before.placement())],
            Mark::Missing => Vec::new(),
        };
        let noted = entry.noted_board().map(Box::new);
        Self { mark: entry.mark.clone(), patterns, noted, before, verdict }
    }

    /// The move that it was on the board that the user saw.
    pub(super) fn legal(&self) -> Option<Move> {
        match (self.verdict, self.before.position()) {
            (Verdict::Legal(legal), _) => Some(legal),
            (Verdict::Displaced, Some(position)) => self.resolve(position),
            _ => None,
        }
    }

    /// The move that it is in a position that a correction has changed.
    #[inline]
    pub(super) fn resolve(&self, position: &Position) -> Option<Move> {
        match &self.mark {
            Mark::Dragged(dragged) => (dragged.legal_in(position))
                .or_else(|| from_twin(*dragged, self.before.placement(), position)),
            _ => match written::resolve(&self.patterns, position) {
                Resolution::One(legal) => Some(legal),
                Resolution::None | Resolution::Several => None,
            },
        }
    }

    pub(super) fn allows(&self, after: &Position) -> bool {
        self.noted.as_ref().is_none_or(|noted| **noted == *after.placement())
    }

    fn has_sign(&self, signs: &[char]) -> bool {
        matches!(&self.mark, Mark::Written(text) if text.contains(signs))
    }
}

/// The user could drag only what the screen showed. If a correction has left a piece of the same
/// kind elsewhere, and that one alone can make the move, it is the one that was meant.
pub(super) fn from_twin(dragged: Dragged, seen: &Placement, position: &Position) -> Option<Move> {
    let Dragged { piece, from, to, promotion } = dragged;
    let mut twins = position.placement().squares_of(piece) & !seen.squares_of(piece);
    if piece.role == Role::Pawn {
        let file = Bitboard::file(to.file());
        twins &= if from.file() == to.file() { file } else { !file };
    }
    if twins.is_empty() || piece.color != position.turn() {
        return None;
    }
    twins &= position.legal_origins(piece.role, to);
    position.legal_move(twins.single()?, to, promotion)
}

const CAPTURE: &[char] = &['x'];
const CHECK: &[char] = &['+', '#'];

pub(super) struct Record {
    pub(super) cells: Vec<Cell>,
    end: Board,
    pub(super) legal_plies: usize,
    /// Whether its writer marks captures at all, and checks.
    uses_signs: [bool; 2],
    /// For each index, how many signs before it disagree with the moves as they stand.
    pub(super) clashes_before: Vec<u32>,
}

impl Record {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let replay = Replay::of(sheet);
        let cells: Vec<Cell> = (sheet.entries().iter().zip(replay.plies()).enumerate())
            .map(|(index, (entry, ply))| Cell::new(entry, *replay.board_after(index), ply.verdict))
            .collect();
        let mut record = Self {
            uses_signs: [CAPTURE, CHECK].map(|signs| cells.iter().any(|cell| cell.has_sign(signs))),
            cells,
            end: *replay.end(),
            legal_plies: replay.legal_plies(),
            clashes_before: vec![0],
        };
        for (index, cell) in record.cells.iter().enumerate() {
            let played = cell.before.position().zip(cell.legal());
            let clashes = played.map_or(0, |(before, legal)| record.clashes(index, before, legal));
            record.clashes_before.push(record.clashes_before[index] + clashes);
        }
        record
    }

    pub(super) fn position_before(&self, index: usize) -> Option<&Position> {
        self.cells.get(index).map_or(&self.end, |cell| &cell.before).position()
    }

    /// How many of an entry's signs for capture and check disagree with a move.
    pub(super) fn clashes(&self, index: usize, before: &Position, legal: Move) -> u32 {
        let cell = &self.cells[index];
        if !matches!(cell.mark, Mark::Written(_)) {
            return 0;
        }
        let after = before.after(legal);
        let captures = after.placement().occupied().len() < before.placement().occupied().len();
        u32::from(self.uses_signs[0] && cell.has_sign(CAPTURE) != captures)
            + u32::from(self.uses_signs[1] && cell.has_sign(CHECK) != after.is_check())
    }

    /// Plays some entries, for as long as they are legal. Gives the index of the
    /// first that is not, and the position before it.
    #[inline]
    pub(super) fn follow(
        &self,
        mut position: Position,
        indices: Range<usize>,
        mut visit: impl FnMut(usize, &Position, Move),
    ) -> (usize, Position) {
        let end = indices.end.min(self.cells.len());
        for (index, cell) in (indices.start..).zip(&self.cells[indices.start..end]) {
            let Some(legal) = cell.resolve(&position) else { return (index, position) };
            let after = position.after(legal);
            if !cell.allows(&after) {
                return (index, position);
            }
            visit(index, &position, legal);
            position = after;
        }
        (end, position)
    }
}
