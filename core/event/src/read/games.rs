//! PGN as pairings and results.

use super::{Reading, Row, RowError, Seat, shortened};
use crate::{
    Bye, Kind, Outcome,
    filed::{date_of, event_of, round_of},
    matches::are_matches,
    teams::team_key,
};
use scoresheet_rules::Color;
use scoresheet_sheet::{Sheet, name::Name};
use std::collections::HashMap;

/// One row for each game, which comes with its line.
pub fn games<'a>(games: impl Iterator<Item = (usize, &'a Sheet)>) -> Reading {
    let mut reading = Reading::default();
    let mut played = HashMap::<String, usize>::new();
    for (line, sheet) in games {
        if reading.name.is_empty() {
            reading.name = event_of(sheet);
        }
        for name in super::DETAILS
            .into_iter()
            .filter(|it| sheet.entries().is_empty() && !sheet.tags().get(it).is_empty())
        {
            reading.details.entry(name.into()).or_insert_with(|| shortened(sheet.tags().get(name)));
        }
        let row = row(sheet).map(|mut row| {
            // With no round, a game comes after the last of both its players.
            let names =
                || [Some(&row.white), row.black.as_ref()].into_iter().flatten().map(|it| &it.name);
            let table = names().filter_map(|name| played.get(name)).max().copied().unwrap_or(0);
            if row.round.is_none() {
                names().for_each(|name| _ = played.insert(name.clone(), table + 1));
                row.table = table;
            }
            row
        });
        let [white, black] = ["White", "Black"].map(|side| sheet.tags().get(side));
        reading.push(line, &format!("{white} – {black}"), row);
    }
    let games = reading.rows.iter().filter(|row| row.black.is_some());
    let is_teams = are_matches(games.map(|row| {
        (row.round, row.teams.as_ref().map(|teams| teams.each_ref().map(|team| team_key(team))))
    }));
    // Byes alone cannot tell. One with teams is a board that the other team has left empty.
    if !is_teams && reading.rows.iter().any(|row| row.black.is_some()) {
        reading.rows.iter_mut().for_each(|row| row.teams = None);
    }
    Reading { kind: is_teams.then_some(Kind::Teams), ..reading }
}

fn row(sheet: &Sheet) -> Result<Row, RowError> {
    let tags = sheet.tags();
    let [white, black] = Color::ALL.map(|side| {
        let name = tags.get(&side.to_string());
        let parsed = Name::of_player(name);
        (!parsed.is_unknown() && !parsed.is_bye())
            .then(|| (side, Seat::of_tags(name, side, |tag| tags.get(tag))))
    });
    let teams = ["WhiteTeam", "BlackTeam"].map(|name| shortened(tags.get(name)));
    let row = Row {
        round: round_of(sheet),
        label: tags.board().to_owned(),
        date: date_of(sheet),
        has_sheet: !sheet.entries().is_empty(),
        teams: (teams.iter().all(|team| !team.is_empty()) && teams[0] != teams[1]).then_some(teams),
        ..Row::default()
    };
    match (white, black) {
        (Some(white), Some(black)) => {
            Ok(Row { white: white.1, black: Some(black.1), outcome: Outcome::of(sheet), ..row })
        }
        (Some((side, seat)), None) | (None, Some((side, seat))) if sheet.entries().is_empty() => {
            let is_named = Name::of_player(tags.get(&(!side).to_string())).is_bye();
            let bye = match sheet.points() {
                Some(points) => Bye::scoring(points.halves(side)),
                None if is_named => Bye::Paired,
                None => Bye::Zero,
            };
            let teams = row.teams.clone().map(|[white, black]| {
                if side == Color::White { [white, black] } else { [black, white] }
            });
            Ok(Row { white: seat, outcome: Some(Outcome::Bye(bye)), teams, ..row })
        }
        _ => Err(RowError::Names),
    }
}
