//! Gives the same bytes to the FEN, log and PGN readers. What any of them takes must come back the
//! same after being written.

use scoresheet_library::{Log, Summary};
use scoresheet_rules::Position;
use scoresheet_sheet::{
    Mark, Sheet,
    pgn::{self, Game, Reader},
};

/// A faulty game keeps its writer's words for its legal moves, which an export has in SAN.
fn standard(Game { sheet, replay, .. }: &Game) -> Sheet {
    let mut game = sheet.transcript();
    for (index, (entry, ply)) in game.entries.iter_mut().zip(replay.plies()).enumerate() {
        // Only a link holds drags, and an export has those as text.
        if index < replay.legal_plies() || matches!(entry.mark, Mark::Dragged(_)) {
            entry.mark = Mark::Written(ply.text.clone());
        }
    }
    // A link keeps the tags in the order of their entry, and an export puts the roster first.
    let roster = ["Event", "Site", "Date", "Round", "White", "Black"];
    game.tags.sort_by_key(|(name, _)| roster.iter().take_while(|&it| it != name).count());
    game.try_into().unwrap()
}

/// The log as today's writer would have written its actions.
fn rewritten(log: &Log) -> Log {
    let mut new = Log::new(log.created());
    for (at, action) in log.timed_actions() {
        new.record(at, &action).unwrap();
    }
    new.set_binned(log.edited(), log.is_binned());
    new
}

pub fn check(bytes: &[u8]) {
    if let Some(position) = str::from_utf8(bytes).ok().and_then(|fen| fen.parse::<Position>().ok())
    {
        assert_eq!(position.to_string().parse(), Ok(position));
        position.for_each_legal_move(|legal| {
            let after = position.after(legal);
            assert_eq!(after.to_string().parse(), Ok(after));
        });
    }
    if let Ok(Some(log)) = Log::parse(bytes.to_vec()) {
        let again = Log::parse(rewritten(&log).bytes().to_vec()).unwrap().unwrap();
        assert_eq!(again.sheet(), log.sheet());
        assert_eq!(again.history(), log.history());
        assert_eq!(Summary { length: log.bytes().len(), ..Summary::of(&again) }, Summary::of(&log));
    }
    for game in Reader::new(bytes).into_iter().flatten() {
        let exported = pgn::write(&game.sheet);
        let again: Vec<_> =
            Reader::new(exported.as_bytes()).unwrap().map(|game| game.sheet).collect();
        assert!(
            again == [standard(&game)],
            "\n{exported}{}",
            again.iter().map(pgn::write).collect::<String>()
        );
    }
}
