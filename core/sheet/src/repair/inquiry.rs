//! The moves that were missed before a known board, settled one question at a time.

use super::{MAX_BRIDGED_PLIES, bridge::Bridge, distance::fewest_moves};
use crate::{Dragged, Edit, Entry, Mark, Replay, Sheet, Splice};
use scoresheet_rules::{Color, Move, Placement, Position};
use std::ops::Range;

/// More than this are not read before the next move is due.
const MOST_CHOICES: usize = 6;

/// It only ever adds moves: nothing that was recorded is changed.
pub struct Inquiry {
    /// The dashes that the moves replace. At the end of a record there may be none.
    gap: Range<usize>,
    start: Position,
    target: Placement,
    /// Who is to move on the board, where later moves say so.
    turn: Option<Color>,
    /// What the user has said, from the start of the gap.
    told: Vec<Move>,
    /// From the end of that.
    bridge: Bridge,
}

impl Inquiry {
    /// From the last recorded move to the pieces as they stand. `None` if the rules have lost track
    /// of the board before that move.
    pub fn to_board(sheet: &Sheet, target: Placement) -> Option<Self> {
        let entries = sheet.entries();
        let dashes = entries.iter().rev().take_while(|entry| is_bare_dash(entry)).count();
        Self::new(sheet, entries.len() - dashes..entries.len(), target)
    }

    /// About the gap that has the entry at an index, if a board was noted at its end.
    pub fn about_gap(sheet: &Sheet, index: usize) -> Option<Self> {
        let (before, rest) = sheet.entries().split_at_checked(index)?;
        let start = index - before.iter().rev().take_while(|entry| is_bare_dash(entry)).count();
        let last = rest.iter().position(|entry| !is_bare_dash(entry))?;
        let target = rest[last].noted_board().filter(|_| rest[last].mark == Mark::Missing)?;
        Self::new(sheet, start..index + last + 1, target)
    }

    fn new(sheet: &Sheet, gap: Range<usize>, target: Placement) -> Option<Self> {
        let start = *Replay::of(sheet).board_after(gap.start).position()?;
        let turn = (gap.end < sheet.entries().len()).then(|| sheet.slot_of(gap.end).color);
        let bridge = Bridge::new(start, target, turn, 0);
        let mut inquiry = Self { gap, start, target, turn, told: Vec::new(), bridge };
        inquiry.tell(Vec::new());
        Some(inquiry)
    }

    /// The index of the first missed move.
    pub fn at(&self) -> usize {
        self.gap.start
    }

    pub fn target(&self) -> Placement {
        self.target
    }

    pub fn turn(&self) -> Option<Color> {
        self.turn
    }

    pub fn told(&self) -> &[Move] {
        &self.told
    }

    /// Starts again from these moves, which are legal one after another from the start of the gap.
    pub fn tell(&mut self, moves: Vec<Move>) {
        let start = self.after(&moves);
        // A side whose pieces are all in place could only have gone out and back. Unless the user
        // says so, a slip in an earlier move explains the board better.
        let changed = start.placement().difference(&self.target);
        let is_idle = |side: Color| {
            (changed & (start.placement().side(side) | self.target.side(side))).is_empty()
        };
        let is_doubtful =
            moves.is_empty() && self.gap.is_empty() && Color::ALL.into_iter().any(is_idle);
        let most_plies = if is_doubtful { 1 } else { MAX_BRIDGED_PLIES };
        self.bridge = Bridge::new(start, self.target, self.turn, most_plies);
        self.told = moves;
    }

    /// The position after some moves from the start of the gap.
    pub fn after(&self, moves: &[Move]) -> Position {
        moves.iter().fold(self.start, |position, &legal| position.after(legal))
    }

    /// From 0 to 1, until the search has ended.
    pub fn progress(&self) -> Option<f32> {
        (!self.bridge.is_done()).then(|| self.bridge.progress())
    }

    /// Searches for a few milliseconds.
    pub fn step(&mut self) {
        self.bridge.step();
    }

    /// Does the rest of the search.
    pub fn finish(&mut self) {
        while !self.bridge.is_done() {
            self.bridge.step();
        }
    }

    /// How many plies were missed, if any moves have been found that lead to the board.
    pub fn length(&self) -> Option<usize> {
        Some(self.told.len() + self.bridge.ways.first()?.len())
    }

    /// What the user has said, and then as far as all the shortest ways agree.
    pub fn agreed(&self) -> Vec<Move> {
        let ways = if self.bridge.is_cut { &[][..] } else { &self.bridge.ways };
        let Some(first) = ways.first() else { return self.told.clone() };
        let shared =
            (0..first.len()).take_while(|&index| ways.iter().all(|way| way[index] == first[index]));
        [&self.told, &first[..shared.count()]].concat()
    }

    /// Whether the [agreed](Inquiry::agreed) moves lead all the way.
    pub fn is_settled(&self) -> bool {
        self.length() == Some(self.agreed().len())
    }

    /// What may have come after the agreed moves, each as far as the choices stay few. They are in
    /// the order of their squares. With too many for even one move, there are none.
    pub fn choices(&self) -> Vec<Vec<Move>> {
        let agreed = self.agreed().len() - self.told.len();
        let Some(first) = self.bridge.ways.first().filter(|_| !self.bridge.is_cut) else {
            return Vec::new();
        };
        let mut choices = Vec::new();
        for end in agreed + 1..=first.len() {
            // The search finds the ways that begin alike one after another.
            let mut longer = Vec::from_iter(self.bridge.ways.iter().map(|way| &way[agreed..end]));
            longer.dedup();
            if longer.len() > MOST_CHOICES {
                break;
            }
            // A choice ends with the last move that tells it from another.
            if longer.len() > choices.len() {
                choices = longer;
            }
        }
        let squares = |legal: &Move| (legal.from().index(), legal.to().index(), legal.promotion());
        choices.sort_by_key(|moves| Vec::from_iter(moves.iter().map(squares)));
        choices.into_iter().map(<[Move]>::to_vec).collect()
    }

    /// How many dashes would follow what the user has said, if a side is to move on the board.
    pub fn plies_left(&self, turn: Color) -> usize {
        let position = self.after(&self.told);
        let needed = Color::ALL.map(|side| {
            let moves = fewest_moves(position.placement(), &self.target, side);
            (2 * moves).saturating_sub(usize::from(side == position.turn()))
        });
        let least = self.bridge.ways.first().map_or(needed[0].max(needed[1]), Vec::len).max(1);
        least + usize::from(least.is_multiple_of(2) != (turn == position.turn()))
    }

    /// Puts moves into the gap, and then so many dashes. The last dash has the board.
    pub fn edit(&self, sheet: &Sheet, moves: &[Move], dashes: usize) -> Edit {
        let old = &sheet.entries()[self.gap.clone()];
        let of_move = |(index, &legal): (usize, &Move)| {
            Mark::Dragged(Dragged::of(sheet.slot_of(index).color, legal))
        };
        let marks = (self.at()..).zip(moves).map(of_move).chain(vec![Mark::Missing; dashes]);
        let mut insert: Vec<Entry> = marks.map(Entry::from).collect();
        for (new, old) in insert.iter_mut().zip(old) {
            new.annotations.clone_from(&old.annotations);
            new.set_noted_board(None);
        }
        let (played, missed) = insert.split_at_mut(moves.len());
        played.iter_mut().for_each(Entry::set_rebuilt);
        missed.last_mut().into_iter().for_each(|last| last.set_noted_board(Some(self.target)));
        Edit::Repair { splices: vec![Splice { at: self.at(), remove: old.len(), insert }] }
    }

    /// The shortest ways on from the moves that were told, as far as they have been found.
    pub fn ways(&self) -> &[Vec<Move>] {
        &self.bridge.ways
    }
}

fn is_bare_dash(entry: &Entry) -> bool {
    entry.mark == Mark::Missing && entry.noted_board().is_none()
}
