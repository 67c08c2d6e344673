use super::Figure;
use crate::{Event, Round};
use scoresheet_rules::Color;
use scoresheet_sheet::name::fold;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeamStanding {
    /// As first written.
    pub name: String,
    /// By match points, and then board points.
    pub rank: usize,
    /// How many are over. Only those give match points: 2 for a win, and 1 for a draw.
    pub matches: usize,
    pub match_points: Figure,
    pub board_points: Figure,
}

/// A key that is equal for spellings of one team's name, such as `Oldtown II` and `oldtown 2`.
fn identity(team: &str) -> String {
    const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
    let in_digits = |word: &str| {
        let index = ROMAN.iter().position(|numeral| *numeral == word);
        index.map_or(word.to_owned(), |index| (index + 1).to_string())
    };
    let name = fold(team);
    let name = name.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let front = name.trim_end_matches(char::is_alphanumeric);
    front.chars().filter(|letter| letter.is_alphanumeric()).collect::<String>()
        + &in_digits(&name[front.len()..])
}

pub(super) fn after(event: &Event, round: Round) -> Vec<TeamStanding> {
    let mut teams = Vec::<TeamStanding>::new();
    let mut numbers = HashMap::new();
    // By round and teams: the half points of each, and whether a board is still open.
    let mut matches: BTreeMap<(Round, [usize; 2]), ([u32; 2], bool)> = BTreeMap::new();
    for (_, board) in event.boards().filter(|(_, board)| board.round <= round) {
        let Some(names) = &board.teams else { continue };
        let sides = names.each_ref().map(|name| {
            *numbers.entry(identity(name)).or_insert_with(|| {
                teams.push(TeamStanding { name: name.clone(), ..TeamStanding::default() });
                teams.len() - 1
            })
        });
        let key = [sides[0].min(sides[1]), sides[0].max(sides[1])];
        let (scores, is_open) = matches.entry((board.round, key)).or_default();
        for side in Color::ALL.into_iter().filter(|&side| board.player(side).is_some()) {
            match event.outcome(board).and_then(|it| event.halves(it, side)) {
                Some(halves) => {
                    scores[usize::from(sides[side as usize] != key[0])] += u32::from(halves)
                }
                None => *is_open = true,
            }
        }
    }
    for ((_, sides), (scores, is_open)) in matches {
        for (own, other) in [(0, 1), (1, 0)] {
            let team = &mut teams[sides[own]];
            team.board_points.quarters += 2 * scores[own];
            if !is_open {
                let points = u32::from(scores[own] > scores[other])
                    + u32::from(scores[own] >= scores[other]);
                (team.matches, team.match_points.quarters) =
                    (team.matches + 1, team.match_points.quarters + 4 * points);
            }
        }
    }
    let key = |team: &TeamStanding| Reverse((team.match_points, team.board_points));
    teams.sort_by_key(key);
    let mut first = 1;
    for tied in teams.chunk_by_mut(|a, b| key(a) == key(b)) {
        tied.iter_mut().for_each(|team| team.rank = first);
        first += tied.len();
    }
    teams
}
