//! A round's pairings in the fragment of a link. `docs/reference/club.md` specifies it.

use crate::{
    Bye, Change, Event, Kind, Outcome, Player, Round, Uid,
    change::player_id,
    read::{
        DETAILS, MAX_TABLE_BYTES, ReadError, Reading, Row, RowError, Seat, check_size, shortened,
    },
    teams::team_id,
};
use data_encoding::BASE32_NOPAD;
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use scoresheet_rules::Color;
use std::collections::BTreeSet;

/// The first is today's.
const MARKERS: [&str; 2] = ["#round2=", "#round1="];
const HEADINGS: &str = "Bo.\tWhite\tRtg\tResult\tBlack\tRtg";
const KINDS: [(Kind, &str); 4] = [
    (Kind::Swiss, "swiss"),
    (Kind::AllPlayAll, "all-play-all"),
    (Kind::Teams, "teams"),
    (Kind::ClubNight, "club-night"),
];

/// A round as a table with tabs, which people can read too.
pub fn table(event: &Event, round: Round) -> String {
    let plain = |text: &str| text.replace(char::is_control, " ");
    let date = event.dates.get(&round).map(|date| format!(" on {date}")).unwrap_or_default();
    let mut text = format!("title: {}\nid: {}\n", plain(&event.name), event.id);
    text.extend(KINDS.iter().filter(|it| it.0 == event.kind).map(|it| format!("kind: {}\n", it.1)));
    let details = event
        .details
        .iter()
        .filter(|(name, value)| DETAILS.contains(&name.as_str()) && !value.is_empty());
    text.extend(details.map(|(name, value)| format!("{name}: {}\n", plain(value))));
    let boards = Vec::from_iter(event.round(round).into_iter().map(|id| &event[id]));
    let teams = BTreeSet::from_iter(boards.iter().flat_map(|board| board.teams).flatten());
    // An id that follows from the name is left out, so that a large round still fits a QR code.
    for team in teams.iter().map(|&id| &event[id]).filter(|team| team.id != team_id(&team.name)) {
        text += &format!("team: {} {}\n", team.id, plain(&team.name));
    }
    let own_id =
        |player: &Player| (player.id != player_id(&plain(&player.name))).then_some(player.id);
    let team_headings = if teams.is_empty() { "" } else { "\tWhite team\tBlack team" };
    text += &format!("Round {round}{date}\n{HEADINGS}\tId{team_headings}\n");
    for board in boards {
        let [white, black] = Color::ALL.map(|side| match board.player(side).map(|id| &event[id]) {
            Some(player) => format!(
                "{}\t{}",
                plain(&player.name),
                player.rating.map(|it| it.to_string()).unwrap_or_default()
            ),
            None => "bye\t".into(),
        });
        let result = match event.outcome(board) {
            Some(Outcome::Played(points)) => points.to_string(),
            Some(Outcome::Forfeit(points)) => format!("{points} ff"),
            Some(Outcome::Bye(Bye::Full)) => "1".into(),
            Some(Outcome::Bye(Bye::Half)) => "1/2".into(),
            Some(Outcome::Bye(Bye::Zero)) => "0".into(),
            Some(Outcome::Postponed) => "postponed".into(),
            _ => String::new(),
        };
        text += &format!("{}\t{white}\t{result}\t{black}\t{}", plain(&board.label), board.id);
        let ids = Color::ALL.map(|side| own_id(&event[board.player(side)?]));
        if ids != [None; 2] {
            text.extend(ids.map(|id| id.map_or("/".into(), |id| format!("/{id}"))));
        }
        let teams = board.teams.iter().flatten();
        text.extend(teams.map(|&team| format!("\t{}", plain(&event[team].name))));
        text.push('\n');
    }
    text
}

/// `#round2=…`, to go after the address of a web app.
pub fn fragment(event: &Event, round: Round) -> String {
    MARKERS[0].to_owned()
        + &BASE32_NOPAD.encode(&compress_to_vec_zlib(table(event, round).as_bytes(), 9))
}

/// Whether a text has such a link in it.
pub fn is_in(text: &str) -> bool {
    MARKERS.iter().any(|marker| text.contains(marker))
}

/// Whether a text is a link, or a link's table as it was written.
pub fn is_round(text: &str) -> bool {
    is_in(text)
        || text.starts_with("title: ") && text.lines().any(|line| line.starts_with(HEADINGS))
}

/// The round of the first link in a text, or of its table.
pub(crate) fn read(text: &str) -> Result<Reading, ReadError> {
    let unpacked = MARKERS.iter().find_map(|marker| text.split_once(marker)).map(|it| unpack(it.1));
    let unpacked = unpacked.transpose()?;
    let text = unpacked.as_deref().unwrap_or(text);
    check_size(text)?;
    let (head, rows) = text.split_once(HEADINGS).ok_or(ReadError::LinkDamaged)?;
    let mut reading = Reading { is_link: true, ..Reading::default() };
    let mut round = Row::default();
    for line in head.lines() {
        match (line.split_once(": "), line.strip_prefix("Round ")) {
            (Some(("title", name)), _) => reading.name = shortened(name),
            (Some(("id", id)), _) => reading.id = id.parse().ok(),
            (Some(("team", team)), _) => {
                let (id, name) = team.split_once(' ').ok_or(ReadError::LinkDamaged)?;
                let id = id.parse().or(Err(ReadError::LinkDamaged))?;
                reading.rules.push(Change::TeamSpelling(id, shortened(name)));
            }
            (Some(("kind", kind)), _) => {
                reading.kind = KINDS.iter().find(|it| it.1 == kind).map(|it| it.0)
            }
            (Some((name, value)), _) if DETAILS.contains(&name) => {
                reading.details.insert(name.into(), shortened(value));
            }
            (_, Some(rest)) => {
                let (number, date) = rest.split_once(" on ").unwrap_or((rest, ""));
                round.round = number.parse().ok();
                round.date = shortened(date);
            }
            _ => {}
        }
    }
    // With neither, nothing but the text tells this event from another.
    if reading.id.is_none() && reading.name.is_empty() {
        reading.id = Some(Uid::of(&[text]));
    }
    for (number, line) in (head.lines().count() + 1..).zip(rows.lines()).skip(1) {
        if !line.trim().is_empty() {
            reading.push(number, line, row(line, &round));
        }
    }
    Ok(reading)
}

fn row(line: &str, round: &Row) -> Result<Row, RowError> {
    let cells: Vec<&str> = line.split('\t').collect();
    let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
    // The board's, White's and Black's.
    let id = |index: usize| cell(6).split('/').nth(index)?.parse().ok();
    let seat = |at: usize, id: Option<Uid>| match cell(at) {
        "" => Err(RowError::Names),
        name => {
            let id = id.or(Some(player_id(name)));
            Ok(Seat { id, ..Seat::listed(name, cell(at + 1).parse().ok()) })
        }
    };
    let black = if cell(4) == "bye" { None } else { Some(seat(4, id(2))?) };
    let points = |text: &str| text.to_owned().try_into().or(Err(RowError::Result));
    let outcome = match (cell(3), &black) {
        ("1", None) => Some(Outcome::Bye(Bye::Full)),
        ("1/2", None) => Some(Outcome::Bye(Bye::Half)),
        ("0", None) => Some(Outcome::Bye(Bye::Zero)),
        (_, None) => Some(Outcome::Bye(Bye::Paired)),
        ("", _) => None,
        ("postponed", _) => Some(Outcome::Postponed),
        (text, _) => Some(match text.strip_suffix(" ff") {
            Some(text) => Outcome::Forfeit(points(text)?),
            None => Outcome::Played(points(text)?),
        }),
    };
    Ok(Row {
        label: cell(0).into(),
        white: seat(1, id(1))?,
        black,
        outcome,
        id: id(0),
        teams: (cells.len() > 8).then(|| [7, 8].map(|at| shortened(cell(at)))),
        ..round.clone()
    })
}

fn unpack(rest: &str) -> Result<String, ReadError> {
    let code =
        rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default();
    let mut code = code.to_ascii_uppercase();
    code += &"A".repeat(code.len().next_multiple_of(8) - code.len());
    let packed = BASE32_NOPAD.decode(code.as_bytes()).or(Err(ReadError::LinkDamaged))?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_TABLE_BYTES / 2) {
        Ok(bytes) => String::from_utf8(bytes).or(Err(ReadError::LinkDamaged)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ReadError::LinkTooLarge),
        Err(_) => Err(ReadError::LinkDamaged),
    }
}
