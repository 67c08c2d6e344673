#![allow(dead_code, reason = "each test file uses some of it")]

use scoresheet_event::{Club, Event, HandedSheet, Noted, Outcome, Standings, read};
use scoresheet_sheet::pgn;

/// The events of some files, as the commands make them, and the faults that they name.
pub fn gather(files: &[&str]) -> (Vec<Event>, Vec<Noted>) {
    let mut club = Club::default();
    let mut sheets = Vec::new();
    for text in files.iter().map(|it| it.replace('→', "\t")) {
        match read::Content::of(text.as_bytes()) {
            read::Content::Games => {
                let games = pgn::Reader::from_text(text).unwrap();
                sheets
                    .extend(games.map(|game| HandedSheet::new(game.line.to_string(), &game.sheet)));
            }
            content => club.add_table("", &content.read(&read::Roles::new()).unwrap()).unwrap(),
        }
    }
    club.add_sheets(sheets).unwrap();
    let (events, mut notes) = club.finish(None);
    notes.retain(|it| it.note.is_fault());
    (events, notes)
}

/// Of files in which nothing is at fault.
#[track_caller]
pub fn event(files: &[&str]) -> Event {
    let (mut events, faults) = gather(files);
    assert!(faults.is_empty() && events.len() == 1, "{files:?}\n{faults:?}");
    events.remove(0)
}

/// Players and then teams, by name, with their points.
pub fn points(event: &Event) -> String {
    let standings = Standings::after(event, event.last_round());
    let mut players = Vec::from_iter(
        standings.players.iter().map(|it| format!("{} {}", event[it.player].name, it.points)),
    );
    players.sort();
    players.extend(
        standings
            .teams
            .iter()
            .map(|it| format!("{} {}/{}", it.name, it.match_points, it.board_points)),
    );
    players.join("; ")
}

/// Each as `round.board White(rating) Black(rating) outcome`.
pub fn boards(event: &Event) -> Vec<String> {
    let name = |id| {
        let player: &scoresheet_event::Player = &event[id];
        player.rating.map_or(player.name.clone(), |rating| format!("{}({rating})", player.name))
    };
    let line = |(_, board): (_, &scoresheet_event::Board)| {
        let outcome = match event.outcome(board) {
            Some(Outcome::Played(points)) => points.to_string(),
            Some(Outcome::Forfeit(points)) => format!("{points}F"),
            Some(Outcome::Bye(bye)) => format!("{bye:?}"),
            Some(other) => format!("{other:?}"),
            None => "*".into(),
        };
        let (white, black) = (name(board.white), board.black.map_or("bye".into(), name));
        format!("{}/{} {white} | {black} {outcome}", board.round, board.label)
    };
    event.boards().map(line).collect()
}

pub fn table(event: &Event) -> Vec<String> {
    let players = Standings::after(event, event.last_round()).players;
    players
        .iter()
        .map(|it| format!("{} {} {}", it.rank, event[it.player].name, it.points))
        .collect()
}
