//! A season of 200 players and 11 rounds, and one ten times as large.

use scoresheet_event::{
    Change, ChangeError, Draft, Event, Filed, Filing, Game, Outcome, Standings, Step, link, read,
    trf,
};
use scoresheet_library::EventLog;
use scoresheet_sheet::{Points, Sheet, pgn};
use std::{
    fs,
    hint::black_box,
    process::{Command, Output},
    time::Instant,
};

const ROUNDS: u16 = 11;
const GAME: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 \
    11. c4 c6 12. cxb5 axb5 13. Nc3 Bb7 14. Bg5 b4 15. Nb1 h6 16. Bh4 c5 17. dxe5 Nxe4 18. Bxe7 Qxe7 19. exd6 Qf6 20. Nbd2 Nxd6 \
    21. Nc4 Nxc4 22. Bxc4 Nb6 23. Ne5 Rae8 24. Bxf7+ Rxf7 25. Nxf7 Rxe1+ 26. Qxe1 Kxf7 27. Qe3 Qg5 28. Qxg5 hxg5 29. b3 Ke6 \
    30. a3 Kd6 31. axb4 cxb4 32. Ra5 Nd5 33. f3 Bc8 34. Kf2 Bf5 35. Ra7 g6 36. Ra6+ Kc5 37. Ke1 Nf4 38. g3 Nxh3 39. Kd2 Kb5 40. Rd6 Kc5";

/// Each round is pasted, and each board has two sheets of forty moves.
fn season(players: usize) -> Result<EventLog, ChangeError> {
    let (mut log, mut random) = (EventLog::new(0), fastrand::Rng::with_seed(16));
    let mut word = || (0..8).map(|_| random.lowercase()).collect::<String>();
    let mut names: Vec<String> = (0..players).map(|_| format!("{}, {}", word(), word())).collect();
    log.record(0, Step::Do(vec![Change::Name("Open".into())]))?;
    for round in 1..=ROUNDS {
        random.shuffle(&mut names);
        let rows: String =
            names.chunks(2).map(|pair| format!("{}\t{}\n", pair[0], pair[1])).collect();
        let draft =
            Draft::new(log.event(), &[], &read::table(&rows).expect("a readable table"), None);
        log.record(0, Step::Do(draft.plan(log.event())?.changes))?;
        let mut filing = Filing::new(log.event());
        for pair in names.chunks(2) {
            let result = ["1-0", "0-1", "1/2-1/2"][random.usize(..3)];
            let text = format!(
                "[White \"{}\"][Black \"{}\"][Round \"{round}\"] {GAME} {result}",
                pair[0], pair[1]
            );
            let sheet: Sheet =
                pgn::Reader::new(text.as_bytes()).expect("PGN").next().expect("a game").sheet;
            filing.add_all(pair.iter().map(|source| Filed::new(source, &sheet)).collect())?;
        }
        log.record(0, Step::Do(filing.changes()))?;
    }
    Ok(log)
}

/// The median of nine runs, in milliseconds.
fn median(mut run: impl FnMut()) -> f64 {
    let mut times = [(); 9].map(|()| {
        let start = Instant::now();
        run();
        start.elapsed()
    });
    times.sort();
    times[4].as_secs_f64() * 1000.0
}

/// The command, from each form that the event may come in.
fn standings(event: &Event) -> crate::Outcome<()> {
    let folder = tempfile::tempdir()?;
    let games = event.boards().map(|(board, _)| pgn::write(&Game::of(event, board).versions[0]));
    let tables = (1..=ROUNDS).map(|round| link::table(event, round).replace("title: ", ""));
    let report = trf::write(event, ROUNDS).expect("each has one game a round");
    for (name, text) in [("TRF", report), ("tables", tables.collect()), ("PGN", games.collect())] {
        let path = folder.path().join(name);
        fs::write(&path, text)?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_scoresheet"));
        command.arg("standings").arg(&path);
        // The status may be 1: two players who meet twice have the same moves in both games.
        let lines = |output: Output| output.stdout.iter().filter(|&&byte| byte == b'\n').count();
        let took = median(|| assert!(command.output().map_or(0, lines) > event.players().count()));
        println!("  standings from {name}: {took:.1} ms");
    }
    Ok(())
}

pub fn measure() -> crate::Outcome<()> {
    for players in [200, 2000] {
        let log = season(players).expect("the event is within the limits");
        let event = log.event();
        assert_eq!((Standings::after(event, ROUNDS).open, event.players().count()), (0, players));
        let opens = median(|| {
            let log = EventLog::parse(log.bytes().to_vec()).expect("it was just written");
            let boards = log.event().round(ROUNDS).into_iter().take(120);
            boards.for_each(|board| _ = black_box(Game::of(log.event(), board)));
            black_box(Standings::after(log.event(), ROUNDS));
        });
        let result = Change::Decide(event.round(ROUNDS)[0], Some(Outcome::Played(Points::DRAW)));
        let mut changed = log.clone();
        let ranks = median(|| {
            changed.record(0, Step::Do(vec![result.clone()])).expect("the board is there");
            black_box(Standings::after(changed.event(), ROUNDS));
        });
        let bare = median(|| {
            let lines =
                serde_json::Deserializer::from_slice(log.bytes()).into_iter::<serde_json::Value>();
            lines.for_each(|line| _ = black_box(line));
        });
        println!(
            "{players} players, {ROUNDS} rounds, {} MB: opens in {opens:.1} ms, and takes a result and ranks in {ranks:.1} ms; its JSON alone {bare:.1} ms",
            log.bytes().len() >> 20
        );
        standings(event)?;
    }
    Ok(())
}
