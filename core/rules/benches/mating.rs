//! `cargo bench -p scoresheet-rules`: "can this side ever mate?" on the corpus's hard positions,
//! beside shakmaty's test of material alone.

use scoresheet_rules::{Color, Position};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};
use std::{
    env,
    error::Error,
    fs,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

/// The fastest of a few runs, which leaves out the scheduler's pauses.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..5).map(once).min().unwrap_or_default()
}

fn main() -> Result<(), Box<dyn Error>> {
    let corpus = env::var("SCORESHEET_CORPUS").or(Err("SCORESHEET_CORPUS must name the corpus"))?;
    let text = fs::read_to_string(Path::new(&corpus).join("dead/unwinnability-vectors.txt"))?;
    let (mut ours, mut peer) = (Vec::new(), Vec::new());
    for (_, fen) in
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
    {
        if let Ok(position) = fen.parse::<Position>() {
            ours.push(time(|| Color::ALL.map(|color| black_box(position).cannot_mate(color))));
        }
        if let Ok(position) = fen.parse::<Fen>()?.into_position::<Chess>(CastlingMode::Chess960) {
            peer.push(time(|| {
                shakmaty::Color::ALL
                    .map(|color| black_box(&position).has_insufficient_material(color))
            }));
        }
    }
    for (name, mut times) in [("scoresheet", ours), ("shakmaty, material alone", peer)] {
        times.sort();
        println!(
            "{name:26} both sides of a position: median {:?}, worst {:?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}
