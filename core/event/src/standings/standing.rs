//! One player's row of the table.

use crate::{BoardId, Figure, Outcome, PlayerId, Round, TieBreak};
use scoresheet_rules::Color;

/// One board of a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub board: BoardId,
    pub round: Round,
    pub opponent: Option<PlayerId>,
    pub side: Color,
    pub outcome: Option<Outcome>,
    /// Once it has a result: 0 for a loss, 1 for a draw and 2 for a win.
    pub halves: Option<u8>,
    pub points: Figure,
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
