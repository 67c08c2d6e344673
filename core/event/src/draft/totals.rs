//! The totals that a text gives, beside what its games add up to.

use super::Draft;
use crate::{
    Event, Figure, PlayerId, Standings,
    people::{Found, Roll, Rounds},
    read::Whose,
};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub line: usize,
    /// The player's or the team's.
    pub name: String,
    pub stated: Figure,
    pub counted: Figure,
}

/// `players` are those of each of the draft's lines.
pub(super) fn check(
    draft: &Draft,
    event: &Event,
    entrants: &[PlayerId],
    players: impl Iterator<Item = [Option<PlayerId>; 2]>,
) -> Vec<Mismatch> {
    let mut mismatches = draft.reading.mismatches.clone();
    let has_running_points = draft.lines.iter().any(|line| line.row.running != [None; 2]);
    if draft.reading.totals.is_empty() && !has_running_points {
        return mismatches;
    }
    let standings = Standings::after(event, event.last_round());
    let by_player: HashMap<_, _> = standings.players.iter().map(|it| (it.player, it)).collect();
    // Points can be checked only as far as the event has every round.
    let mut rounds = Rounds::default();
    event.boards().for_each(|(_, board)| rounds.add(Rounds::of(board.round)));
    let whole_rounds = (1..).take_while(|&round| rounds.meets(Rounds::of(round))).count();
    let mut compare = |line: usize, name: &String, stated: Figure, counted: &[Figure]| {
        if !counted.contains(&stated) {
            mismatches.push(Mismatch { line, name: name.clone(), stated, counted: counted[0] });
        }
    };

    for (line, players) in draft.lines.iter().zip(players) {
        for (player, stated) in players.into_iter().zip(line.row.running) {
            let Some((standing, stated)) = player.and_then(|it| by_player.get(&it)).zip(stated)
            else {
                continue;
            };
            let games = standing.encounters.iter();
            let earlier = games.clone().filter(|game| game.round < line.round);
            // A first table that names no round may be of any.
            let is_placed = line.row.round.is_some() || line.round > 1;
            if is_placed
                && usize::from(line.round) <= whole_rounds
                && earlier.clone().all(|it| it.halves.is_some())
            {
                // Programs differ in whether this round's game is among them.
                let before: Figure = earlier.map(|game| game.points).sum();
                let now = games.filter(|game| game.round == line.round).map(|game| game.points);
                let name = &event[standing.player].name;
                compare(line.row.line, name, stated, &[before, before + now.sum()]);
            }
        }
    }

    let roll = Roll::of(event);
    let mut ahead: HashMap<PlayerId, Figure> = HashMap::new();
    for (_, board) in event.boards().filter(|(_, board)| board.round > standings.round) {
        let points =
            event.outcome(board).and_then(|it| event.points(it, scoresheet_rules::Color::White));
        *ahead.entry(board.white).or_default() += points.unwrap_or_default();
    }
    let teams: HashMap<_, _> = standings.teams.iter().map(|it| (it.team, it)).collect();
    for total in &draft.reading.totals {
        let player = match &total.whose {
            Whose::Entrant(index) => entrants[*index],
            // Standings can be checked only against an event that has all their games.
            Whose::Player(_) if whole_rounds == 0 || whole_rounds < standings.round.into() => {
                continue;
            }
            Whose::Player(seat) => match roll.find(seat, Rounds::default()) {
                Found::Same(person) | Found::Short(person) => PlayerId(person),
                _ => continue,
            },
            Whose::MatchPoints(name) | Whose::BoardPoints(name) => {
                let Some(team) = event.team_named(name).and_then(|team| teams.get(&team)) else {
                    continue;
                };
                let is_of_matches = matches!(total.whose, Whose::MatchPoints(_));
                let counted = if is_of_matches { team.match_points } else { team.board_points };
                compare(total.line, name, total.points, &[counted]);
                continue;
            }
        };
        let counted = by_player.get(&player).map_or(Figure::ZERO, |standing| standing.points);
        // It may hold the byes that are entered for rounds to come.
        let with_byes = counted + ahead.get(&player).copied().unwrap_or_default();
        compare(total.line, &event[player].name, total.points, &[counted, with_byes]);
    }
    mismatches.sort_by_key(|mismatch| mismatch.line);
    mismatches
}
