use crate::{Award, Bye, Event, Figure, Round, Team, TeamId};
use scoresheet_rules::Color;
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamStanding {
    pub team: TeamId,
    pub name: String,
    pub rank: usize,
    /// How many are over. Only those give match points.
    pub matches: usize,
    pub match_points: Figure,
    pub board_points: Figure,
}

pub(super) fn after(event: &Event, last: Round) -> Vec<TeamStanding> {
    if event.teams.is_empty() {
        return Vec::new();
    }
    let scoring = &event.scoring;
    let matches: Vec<_> = (1..=last).flat_map(|round| event.matches(round)).collect();
    let size = Figure::whole(matches.iter().map(|it| it.boards.len()).max().unwrap_or(0));
    let mut totals: HashMap<TeamId, (usize, [Figure; 2])> = HashMap::new();
    let mut add = |team: &TeamId, matches: usize, [match_points, board_points]: [Figure; 2]| {
        let (count, points) = totals.entry(*team).or_default();
        *count += matches;
        points[0] += match_points;
        points[1] += board_points;
    };
    let mut has_played = HashSet::new();
    for one in &matches {
        for (own, other) in [(0, 1), (1, 0)] {
            let result = (one.points[own].cmp(&one.points[other]) as i8 + 1) as usize;
            let match_points = if one.is_over { scoring.of_match[result] } else { Figure::ZERO };
            add(&one.teams[own], usize::from(one.is_over), [match_points, one.points[own]]);
            has_played.insert((one.round, &one.teams[own]));
        }
    }
    let unplayed = |halves: u8| match usize::from(halves) {
        0 => [Figure::ZERO; 2],
        halves => [scoring.of_match[halves], scoring.game[halves] * size],
    };
    for award in event.awards.iter().filter(|award| award.round() <= last) {
        match award {
            Award::Team { team, match_points, points, .. } => {
                add(team, 0, [*match_points, *points])
            }
            Award::TeamBye { round, team, bye } if !has_played.contains(&(*round, team)) => {
                let points = match bye {
                    Bye::Paired => scoring.team_bye.unwrap_or(unplayed(1)),
                    Bye::Full => unplayed(2),
                    Bye::Half => unplayed(1),
                    Bye::Zero => unplayed(0),
                };
                add(team, 0, points);
            }
            Award::Forfeit { round, teams, points }
                if !has_played.contains(&(*round, &teams[0])) =>
            {
                for side in Color::ALL {
                    add(&teams[side as usize], 1, unplayed(points.halves(side)));
                }
            }
            _ => {}
        }
    }
    let standing = |(team, Team { name, .. }): (TeamId, &Team)| {
        let (matches, [match_points, board_points]) = totals.remove(&team)?;
        Some(TeamStanding {
            team,
            name: name.clone(),
            rank: 0,
            matches,
            match_points,
            board_points,
        })
    };
    let mut teams: Vec<TeamStanding> = event.teams().filter_map(standing).collect();
    let key = |team: &TeamStanding| {
        let mut figures = [team.match_points, team.board_points];
        figures.rotate_left(usize::from(scoring.ranks_by_board_points));
        Reverse(figures)
    };
    teams.sort_by_key(key);
    let mut first = 1;
    for tied in teams.chunk_by_mut(|a, b| key(a) == key(b)) {
        tied.iter_mut().for_each(|team| team.rank = first);
        first += tied.len();
    }
    teams
}
