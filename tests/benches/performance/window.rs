//! The real binary in a real window, beside an empty one.

use crate::{
    Outcome,
    games::long_game,
    in_turn, ratio,
    screen::{Running, SCORESHEET, Screen},
};
use slint::ComponentHandle;
use std::{
    env, fs,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

pub const EMPTY: &str = "empty-window";
const REST: Duration = Duration::from_secs(10);

slint::slint! {
    export component Empty inherits Window {
        preferred-width: 390px;
        preferred-height: 844px;
        background: white;
    }
}

pub fn show_empty() -> Outcome<()> {
    Ok(Empty::new()?.run()?)
}

/// The sum over a process's threads of a number in a file of theirs.
fn of_threads(process: &Running, file: &str, number: fn(&str) -> Option<u64>) -> Outcome<u64> {
    let read = |thread: std::io::Result<fs::DirEntry>| -> Outcome<u64> {
        Ok(number(&fs::read_to_string(thread?.path().join(file))?).ok_or("no such number")?)
    };
    fs::read_dir(format!("/proc/{}/task", process.0.id()))?.map(read).sum()
}

fn field(text: &str, name: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

fn megabytes(process: &Running) -> Outcome<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    Ok(field(&status, "VmRSS:").ok_or("no VmRSS")? as f64 * 1024.0 / 1e6)
}

pub fn measure(library: &Path) -> Outcome<()> {
    let (screen, game) = (Screen::new()?, long_game(80));
    let start_empty = || -> Outcome<Running> {
        let process = screen.start(Command::new(env::current_exe()?).arg(EMPTY))?;
        screen.await_that(|| Ok(screen.colour((200, 400))? == [255; 3]))?;
        Ok(process)
    };
    let start_ours = |piece| -> Outcome<Running> {
        let process = screen.start(Command::new(SCORESHEET).arg("--data-dir").arg(library))?;
        screen.await_that(|| screen.has_piece(piece))?;
        Ok(process)
    };

    // Settings with no open game would have it read the whole index.
    fs::write(library.join("settings.json"), r#"{"open-game":"none-yet"}"#)?;
    let app = start_ours(game[0].from())?;
    for legal in &game {
        screen.drag(legal.from(), legal.to())?;
        screen.await_that(|| screen.is_marked(legal.from()))?;
    }
    thread::sleep(Duration::from_secs(2));
    let activity = || -> Outcome<[u64; 2]> {
        let wakes = of_threads(&app, "status", |text| field(text, "voluntary_ctxt_switches:"))?;
        Ok([wakes, of_threads(&app, "schedstat", |text| field(text, ""))?])
    };
    let before = activity()?;
    thread::sleep(REST);
    let (after, ours) = (activity()?, megabytes(&app)?);
    drop(app);
    println!(
        "an open game, untouched for {REST:?}: {} wake-ups, {} ns of CPU",
        after[0] - before[0],
        after[1] - before[1]
    );
    let empty = megabytes(&start_empty()?)?;
    println!(
        "memory after 40 moves: {ours:.1} MB; an empty window {empty:.1} MB ({:+.1})",
        ours - empty
    );

    let timed = |start: &dyn Fn() -> Outcome<Running>| {
        screen.await_that(|| Ok(screen.colour((2, 2))? == [0; 3]))?;
        let began = Instant::now();
        start().map(|_process| began.elapsed())
    };
    let last = game[game.len() - 1].to();
    let [ours, empty] =
        in_turn(21, [&mut || timed(&|| start_ours(last)), &mut || timed(&start_empty)])?;
    println!(
        "start to the board, 10,000 games stored: {ours:.1?}; an empty window {empty:.1?} ({})",
        ratio(ours, empty)
    );
    Ok(())
}
