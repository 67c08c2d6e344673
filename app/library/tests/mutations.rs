//! The fuzz target's check, on seeded damage to the fixtures.

#[path = "support/readers.rs"]
mod readers;

#[test]
fn damaged_input_is_refused_or_survives_being_written() {
    let samples: [&[u8]; 4] = [
        include_bytes!("../../../tests/fixtures/v1/export.pgn"),
        include_bytes!("../../../tests/fixtures/v1/games/5c0de5bee702.jsonl"),
        include_bytes!("../../../tests/fixtures/v1/games/5c0de5bee704.jsonl"),
        b"r3k2r/8/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1",
    ];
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
