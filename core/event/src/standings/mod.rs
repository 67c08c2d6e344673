//! The table after a round, with the tie-breaks of FIDE's C.07 in its edition of 2026.

mod encounter;
mod teams;
mod tie_break;

pub use teams::TeamStanding;
pub use tie_break::TieBreak;

use crate::{BoardId, Event, Outcome, PlayerId, Round};
use scoresheet_rules::Color;
use std::{cmp::Reverse, fmt};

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
    /// From 1. Those whom nothing parts share it.
    pub rank: usize,
    pub points: Figure,
    /// By round.
    pub encounters: Vec<Encounter>,
    tie_breaks: [Figure; TieBreak::ALL.len()],
}

impl Standing {
    /// For the direct encounter it is the place among those who were tied, or 0 where that parts nobody.
    pub fn tie_break(&self, which: TieBreak) -> Figure {
        self.tie_breaks[which as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    pub round: Round,
    /// Those who have a board, by rank and then in the order in which they were entered.
    pub players: Vec<Standing>,
    pub teams: Vec<TeamStanding>,
    /// How many boards have no result yet.
    pub open: usize,
}

impl Standings {
    pub fn after(event: &Event, round: Round) -> Self {
        let (mut encounters, mut open) = (vec![Vec::new(); event.players.len()], 0);
        for (id, board) in event.boards().filter(|(_, board)| board.round <= round) {
            let outcome = event.outcome(board);
            open += usize::from(matches!(outcome, None | Some(Outcome::Postponed)));
            for side in Color::ALL {
                let Some(player) = board.player(side) else { continue };
                let (opponent, halves) =
                    (board.player(!side), outcome.and_then(|it| event.halves(it, side)));
                encounters[player.0].push(Encounter {
                    board: id,
                    round: board.round,
                    opponent,
                    side,
                    outcome,
                    halves,
                });
            }
        }
        encounters.iter_mut().for_each(|own| own.sort_by_key(|it: &Encounter| it.round));
        let figures = tie_break::of_all(event.kind, &encounters);
        let standing = |(id, (encounters, tie_breaks)): (usize, (Vec<Encounter>, _))| Standing {
            player: PlayerId(id),
            rank: 0,
            points: Figure::of_halves(tie_break::score(&encounters)),
            encounters,
            tie_breaks,
        };
        let all = encounters.into_iter().zip(figures).enumerate().map(standing);
        let mut players: Vec<Standing> = all.filter(|it| !it.encounters.is_empty()).collect();
        players.sort_by_key(|it| Reverse(it.points));
        let mut first = 1;
        for tied in players.chunk_by_mut(|a, b| a.points == b.points) {
            rank(event, tied, &event.tie_breaks, first);
            first += tied.len();
        }
        Self { round, players, teams: teams::after(event, round), open }
    }
}

/// Parts those who are tied by the first of some tie-breaks, and those still tied by the rest.
fn rank(event: &Event, tied: &mut [Standing], order: &[TieBreak], mut first: usize) {
    let Some((&next, rest)) = order.split_first().filter(|_| tied.len() > 1) else {
        tied.sort_by_key(|it| it.player);
        return tied.iter_mut().for_each(|it| it.rank = first);
    };
    match next {
        TieBreak::DirectEncounter => encounter::place(event.kind, tied),
        _ => tied.sort_by_key(|it| Reverse(it.tie_break(next))),
    }
    for still in tied.chunk_by_mut(|a, b| a.tie_break(next) == b.tie_break(next)) {
        rank(event, still, rest, first);
        first += still.len();
    }
}
