//! The shortest runs of moves from a position to a board, found a bounded number of tries at a time.

use super::{MAX_BRIDGED_PLIES, MAX_CANDIDATES, distance::may_reach};
use foldhash::{HashSet, fast::FixedState};
use scoresheet_rules::{Color, Move, Placement, Position, Setup};
use std::hash::BuildHasher;

/// In moves tried. A step takes a few milliseconds, and all the work about a second.
const STEP_WORK: usize = 30_000;
const MAX_WORK: usize = 12_000_000;

pub(super) struct Bridge {
    start: Position,
    target: Placement,
    /// The lengths that have yet to be tried, the shortest last.
    lengths: Vec<usize>,
    /// The length that is being tried.
    plies: usize,
    /// From the start to the position that is being looked at.
    path: Vec<Fork>,
    /// Digests of the positions, each with its plies left, from which nothing leads there.
    dead_ends: HashSet<u64>,
    work: usize,
    /// All have the same length.
    pub(super) ways: Vec<Vec<Move>>,
    /// A limit has ended the search.
    pub(super) is_cut: bool,
}

struct Fork {
    position: Position,
    /// What led here.
    by: Option<Move>,
    untried: Vec<Move>,
    /// How many ways had been found when it was reached.
    ways_before: usize,
}

impl Bridge {
    /// `turn` is the side that must be to move at the end, if that is known.
    pub(super) fn new(
        start: Position,
        target: Placement,
        turn: Option<Color>,
        most_plies: usize,
    ) -> Self {
        let has_turn = |plies: &usize| {
            turn.is_none_or(|turn| plies.is_multiple_of(2) == (turn == start.turn()))
        };
        let lengths = (0..=most_plies.min(MAX_BRIDGED_PLIES)).rev().filter(has_turn);
        Self {
            start,
            target,
            lengths: lengths.filter(|&plies| may_reach(&start, &target, plies)).collect(),
            plies: 0,
            path: Vec::new(),
            dead_ends: HashSet::default(),
            work: 0,
            ways: Vec::new(),
            is_cut: false,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_cut || self.path.is_empty() && (self.lengths.is_empty() || !self.ways.is_empty())
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        self.work as f32 / MAX_WORK as f32
    }

    pub(super) fn step(&mut self) {
        let until = self.work + STEP_WORK;
        while self.work < until && !self.is_done() {
            match self.path.last_mut().map(|fork| (fork.untried.pop(), fork.position)) {
                Some((Some(legal), before)) => self.enter(before.after(legal), Some(legal)),
                Some((None, _)) => self.leave(),
                None => {
                    self.plies = self.lengths.pop().unwrap_or_default();
                    self.enter(self.start, None);
                }
            }
            self.is_cut = self.work >= MAX_WORK || self.ways.len() >= MAX_CANDIDATES;
        }
    }

    fn enter(&mut self, position: Position, by: Option<Move>) {
        self.work += 1;
        let left = self.plies - self.path.len();
        if left == 0 {
            if *position.placement() == self.target {
                self.ways
                    .push(self.path.iter().map(|fork| fork.by).chain([by]).flatten().collect());
            }
        } else if may_reach(&position, &self.target, left)
            && !self.dead_ends.contains(&digest(&position, left))
        {
            let mut untried = Vec::with_capacity(48);
            position.for_each_legal_move(|legal| untried.push(legal));
            self.path.push(Fork { position, by, untried, ways_before: self.ways.len() });
        }
    }

    fn leave(&mut self) {
        if let Some(fork) = self.path.pop().filter(|fork| fork.ways_before == self.ways.len()) {
            self.dead_ends.insert(digest(&fork.position, self.plies - self.path.len()));
        }
    }
}

/// No move's legality depends on the counts of moves.
fn digest(position: &Position, plies_left: usize) -> u64 {
    let untimed = Setup { halfmove_clock: 0, move_number: 0, ..position.setup() };
    FixedState::default().hash_one((untimed, plies_left))
}
