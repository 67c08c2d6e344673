//! One player's row of the table.

use crate::{BoardId, Outcome, PlayerId, Round, TieBreak};
use scoresheet_rules::Color;
use std::fmt;

/// Points or a tie-break, exactly. It displays as a decimal: `7.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figure {
    pub(crate) quarters: u32,
}

impl Figure {
    pub(crate) fn of_halves(halves: u32) -> Self {
        Self { quarters: 2 * halves }
    }

    pub fn value(self) -> f64 {
        f64::from(self.quarters) / 4.0
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.quarters / 4, ["", ".25", ".5", ".75"][self.quarters as usize % 4])
    }
}

/// One board of a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub board: BoardId,
    pub round: Round,
    pub opponent: Option<PlayerId>,
    pub side: Color,
    pub outcome: Option<Outcome>,
    /// The player's half points, once it has a result.
    pub halves: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Players who are tied on every tie-break share a rank.
    pub rank: usize,
    pub points: Figure,
    /// By round.
    pub encounters: Vec<Encounter>,
    pub(super) tie_breaks: [Figure; TieBreak::ALL.len()],
}

impl Standing {
    /// For the direct encounter it is the place among those who were tied, or 0 where it separates nobody.
    pub fn tie_break(&self, which: TieBreak) -> Figure {
        self.tie_breaks[which as usize]
    }
}
