#![allow(dead_code, reason = "each test file uses some of these")]

use scoresheet_sheet::{
    Mark, Replay, Sheet,
    pgn::{self, Game, Reader},
};

/// `⏎` stands for a line end.
pub fn games(text: &str) -> Vec<Game> {
    Reader::new(text.replace('⏎', "\n").as_bytes())
        .unwrap_or_else(|error| panic!("{text}: {error:?}"))
        .collect()
}

pub fn game(text: &str) -> Game {
    let mut games = games(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

/// The exported moves, on one line.
pub fn movetext(sheet: &Sheet) -> String {
    pgn::write(sheet).split("\n\n").nth(1).unwrap().replace('\n', " ")
}

/// Each finding as `Kind@ply`.
pub fn kinds(game: &Game) -> String {
    let kinds: Vec<_> =
        game.findings.iter().map(|found| format!("{:?}@{}", found.kind, found.ply)).collect();
    kinds.join(" ")
}

pub fn assert_round_trip(sheet: &Sheet) {
    // A faulty game keeps its writer's words for its legal moves, which an export has in SAN.
    let replay = Replay::of(sheet);
    let mut game = sheet.transcript();
    for (entry, ply) in game.entries.iter_mut().zip(&replay.plies()[..replay.legal_plies()]) {
        entry.mark = Mark::Written(ply.text.clone());
    }
    let (exported, sheet) = (pgn::write(sheet), Sheet::try_from(game).unwrap());
    let again: Vec<_> = Reader::new(exported.as_bytes()).unwrap().map(|game| game.sheet).collect();
    let difference =
        sheet.entries().iter().zip(again[0].entries()).find(|(ours, read)| ours != read);
    assert!(again == std::slice::from_ref(&sheet), "{difference:?}\n{exported}");
}
