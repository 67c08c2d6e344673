//! The table after a round, with the tie-breaks of FIDE's C.07 in its edition of 2026.

mod encounter;
mod standing;
mod teams;
mod tie_break;

pub use standing::{Encounter, Standing};
pub use teams::TeamStanding;

use crate::{Award, Event, Figure, Outcome, PlayerId, Round, TieBreak};
use scoresheet_rules::Color;
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    pub round: Round,
    /// Those who have a board or a start number, by rank and then in the order in which they were entered.
    pub players: Vec<Standing>,
    pub teams: Vec<TeamStanding>,
    /// How many boards have no result yet.
    pub open: usize,
}

impl Standings {
    pub fn after(event: &Event, round: Round) -> Self {
        let round = round.min(event.last_paired_round());
        let mut encounters = vec![Vec::new(); event.players.len()];
        let mut open = 0;
        for (id, board) in event.boards().filter(|(_, board)| board.round <= round) {
            let outcome = event.outcome(board);
            open += usize::from(matches!(outcome, None | Some(Outcome::Postponed)));
            for side in Color::ALL {
                let Some(player) = board.player(side) else { continue };
                let opponent = board.player(!side);
                let halves = outcome.and_then(|it| event.halves(it, side));
                encounters[player.0].push(Encounter {
                    board: id,
                    round: board.round,
                    opponent,
                    side,
                    outcome,
                    halves,
                    points: outcome.and_then(|it| event.points(it, side)).unwrap_or_default(),
                });
            }
        }
        encounters.iter_mut().for_each(|own| own.sort_by_key(|it: &Encounter| it.round));
        let figures = tie_break::of_all(event, &encounters);
        let mut awarded = vec![Figure::ZERO; encounters.len()];
        for award in event.awards.iter().filter(|award| award.round() <= round) {
            if let Award::Player { player, points, .. } = award {
                awarded[player.0] += *points;
            }
        }
        let standing = |(id, (encounters, tie_breaks)): (usize, (Vec<Encounter>, _))| Standing {
            player: PlayerId(id),
            rank: 0,
            points: tie_break::score(&encounters) + awarded[id],
            encounters,
            tie_breaks,
        };
        let all = encounters.into_iter().zip(figures).enumerate().map(standing);
        let is_in =
            |it: &Standing| !it.encounters.is_empty() || event[it.player].entry.number.is_some();
        let mut players: Vec<Standing> = all.filter(is_in).collect();
        players.sort_by_key(|standing| Reverse(standing.points));
        let mut first = 1;
        for tied in players.chunk_by_mut(|a, b| a.points == b.points) {
            rank(event, tied, &event.tie_breaks, first);
            first += tied.len();
        }
        Self { round, players, teams: teams::after(event, round), open }
    }
}

/// Orders tied players by the first tie-break, and those who are still tied by the later ones.
fn rank(event: &Event, tied: &mut [Standing], order: &[TieBreak], mut first: usize) {
    let ([_, _, ..], &[next, ref rest @ ..]) = (&*tied, order) else {
        // The order in which files came must not show.
        tied.sort_by_key(|standing| (&event[standing.player].name, standing.player));
        return tied.iter_mut().for_each(|standing| standing.rank = first);
    };
    match next {
        TieBreak::DirectEncounter => encounter::place(event, tied),
        _ => tied.sort_by_key(|standing| Reverse(standing.tie_break(next))),
    }
    for still in tied.chunk_by_mut(|a, b| a.tie_break(next) == b.tie_break(next)) {
        rank(event, still, rest, first);
        first += still.len();
    }
}
