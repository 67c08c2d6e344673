//! The fuzz target's check, on seeded damage to the fixtures.

#[path = "support/readers.rs"]
mod readers;

use scoresheet_library::Folder;
use std::path::Path;

#[test]
fn damaged_input_is_refused_or_survives_being_written() {
    let samples: [&[u8]; 4] = [
        include_bytes!("../../../tests/fixtures/v1/export.pgn"),
        include_bytes!("../../../tests/fixtures/v1/games/5c0de5bee702.jsonl"),
        include_bytes!("../../../tests/fixtures/v1/games/5c0de5bee704.jsonl"),
        b"r3k2r/8/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1",
    ];
    samples.into_iter().for_each(readers::check);
    for seed in 0..1_000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bytes = samples[seed as usize % samples.len()].to_vec();
        for _ in 0..random.usize(1..4) {
            let (to, from) = (random.usize(..bytes.len()), random.usize(..bytes.len()));
            bytes[to] = if random.bool() { bytes[from] } else { random.u8(..) };
        }
        readers::check(&bytes);
    }
}

#[test]
fn the_logs_of_every_format_survive_being_written() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
    for library in ["v1", "v2", "v3"] {
        let folder = Folder::new(fixtures.join(library));
        let mut games = folder.list().unwrap();
        games.retain(|game| !game.id.is_event());
        assert!(!games.is_empty(), "{library}");
        games.iter().for_each(|game| readers::check(&folder.read(&game.id).unwrap()));
    }
}
