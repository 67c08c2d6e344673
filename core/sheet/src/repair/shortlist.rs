//! The candidates that get furthest, in their fixed order.

use super::{Candidate, Correction, MAX_CANDIDATES, Slip, record::Record};
use crate::{Dragged, Mark, Slot};
use scoresheet_rules::{Move, Position, Role};
use std::{cmp::Reverse, collections::HashSet};

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repairs {
    pub candidates: Vec<Candidate>,
    /// False where a limit cut the list short.
    pub is_complete: bool,
}

/// What the order goes by, first things first. None of it is about the merit of a move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    corrects: bool,
    is_far: bool,
    clashes: u32,
    slip: Slip,
    moves: usize,
    place: Reverse<usize>,
    squares: Vec<Squares>,
}

type Squares = (Role, u8, u8, Option<Role>);

fn squares(legal: Move) -> Squares {
    (legal.role(), legal.from().index() as u8, legal.to().index() as u8, legal.promotion())
}

pub(super) struct Shortlist {
    found: Vec<(Rank, Candidate)>,
    /// The index of the first entry that a candidate may leave illegal.
    pub(super) furthest: usize,
    /// Whether one that gets further displaces the others. A way to a board cannot.
    pub(super) is_a_race: bool,
    pub(super) remembered: Vec<Dragged>,
    pub(super) is_cut: bool,
    has_overflowed: bool,
    first_slot: Slot,
}

impl Shortlist {
    pub(super) fn new(furthest: usize, first_slot: Slot) -> Self {
        let (found, remembered) = (Vec::new(), Vec::new());
        Self {
            found,
            furthest,
            is_a_race: true,
            remembered,
            is_cut: false,
            has_overflowed: false,
            first_slot,
        }
    }

    /// Takes a correction that leads to `after` and gets at least as far as any, with the
    /// `ending` that then catches up.
    pub(super) fn add(
        &mut self,
        record: &Record,
        (first, slip): (Correction, Slip),
        after: &Position,
        ending: Option<Correction>,
    ) {
        let (at, resumes) = (first.at, first.at + first.remove);
        let mut clashes = record.clashes_before[at];
        let mut corrections = vec![first];
        let (reach, _) = record.follow(*after, resumes..usize::MAX, |index, before, legal| {
            clashes += record.clashes(index, before, legal);
            if matches!(record.cells[index].mark, Mark::Dragged(it) if it.from != legal.from()) {
                corrections.push(Correction { at: index, remove: 1, insert: vec![legal] });
            }
        });
        if self.is_a_race && reach > self.furthest {
            (self.furthest, self.has_overflowed) = (reach, false);
            self.found.clear();
        }
        let reach = ending.as_ref().map_or(reach, |ending| ending.at + ending.remove);
        corrections.extend(ending);
        self.keep(record, corrections, slip, clashes, reach);
    }

    /// Takes a way to a board that only fills dashes.
    pub(super) fn add_filled(&mut self, record: &Record, corrections: Vec<Correction>) {
        self.keep(record, corrections, Slip::Missed, 0, record.cells.len());
    }

    fn keep(
        &mut self,
        record: &Record,
        mut corrections: Vec<Correction>,
        slip: Slip,
        clashes: u32,
        reach: usize,
    ) {
        let at = corrections[0].at;
        corrections.retain(|correction| correction.remove + correction.insert.len() > 0);

        let inserted = corrections.iter().flat_map(|correction| &correction.insert);
        let squares: Vec<Squares> = inserted.copied().map(squares).collect();
        let end = reach + squares.len()
            - corrections.iter().map(|correction| correction.remove).sum::<usize>();
        let candidate = Candidate {
            corrections,
            legal_plies: if record.legal_plies < at { record.legal_plies } else { end },
            next_fault: (reach < record.cells.len()).then_some(end),
            slip,
            is_reordering: false,
        };
        if self.remembered.iter().all(|&dragged| self.holds(&candidate, dragged)) {
            let (corrects, is_far) = (slip != Slip::Missed, !slip.is_near());
            let (moves, place) = (squares.len(), Reverse(at));
            let rank = Rank { corrects, is_far, clashes, slip, moves, place, squares };
            self.found.push((rank, candidate));
        }
        if self.found.len() > 2 * MAX_CANDIDATES {
            self.trim();
        }
    }

    /// Whether a candidate takes that piece to that square, in one move or in two.
    fn holds(&self, candidate: &Candidate, dragged: Dragged) -> bool {
        let mut stands = dragged.from;
        let moves = candidate.placed().flat_map(|(index, it)| (index..).zip(&it.insert));
        let mut own =
            moves.filter(|&(index, _)| self.first_slot.after(index).color == dragged.piece.color);
        own.any(|(_, legal)| {
            let is_that_piece = legal.from() == stands && legal.role() == dragged.piece.role;
            stands = if is_that_piece { legal.to() } else { stands };
            is_that_piece && stands == dragged.to
        })
    }

    fn trim(&mut self) {
        self.found.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        self.has_overflowed |= self.found.len() > MAX_CANDIDATES;
        self.found.truncate(MAX_CANDIDATES);
    }

    pub(super) fn finish(mut self, record: &Record) -> Repairs {
        self.trim();
        let mut seen = HashSet::new();
        let candidates = self.found.into_iter().map(|(rank, candidate)| {
            let mut added = rank.squares;
            let mut removed = Vec::new();
            for Correction { at, remove, .. } in &candidate.corrections {
                for old in record.cells[*at..at + remove].iter().filter_map(|cell| cell.legal()) {
                    match added.iter().position(|&new| new == squares(old)) {
                        Some(index) => drop(added.swap_remove(index)),
                        None => removed.push(squares(old)),
                    }
                }
            }
            added.sort_unstable();
            let is_reordering = !seen.insert((added, removed, candidate.legal_plies));
            Candidate { is_reordering, ..candidate }
        });
        Repairs {
            candidates: candidates.collect(),
            is_complete: !self.is_cut && !self.has_overflowed,
        }
    }
}
