//! `cargo bench -p scoresheet-sheet`: seeded damage to the real games in `$SCORESHEET_CORPUS/pgn`.
//! It fails if a candidate is not legal as far as it claims. The peer is plain enumeration.

#[path = "../tests/support/corpus.rs"]
mod corpus;
#[path = "../tests/support/damage.rs"]
#[allow(dead_code, reason = "shared with the tests")]
mod damage;
#[path = "../tests/support/enumeration.rs"]
mod enumeration;

use damage::{Damage, damage, line, mended};
use scoresheet_sheet::Sheet;
use std::{error::Error, time::Instant};

const CASES: usize = 300;
/// Plain enumeration is slow, so it runs on one case in so many.
const PEER_EVERY: usize = 30;

fn measure(games: &[Sheet], kind: Damage, as_text: bool, is_whole: bool) {
    let mut rng = fastrand::Rng::with_seed(7);
    let (mut complete, mut found, mut first, mut five) = (0, 0, 0, 0);
    let (mut times, mut peer_times, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    while times.len() < CASES {
        let game = &games[rng.usize(..games.len())];
        let Some(case) = damage(game, kind, as_text, is_whole, &mut rng) else { continue };
        let start = Instant::now();
        let repairs = case.search().finish();
        times.push(start.elapsed());
        if times.len() % PEER_EVERY == 0 {
            let start = Instant::now();
            std::hint::black_box(enumeration::all_ways(&case));
            peer_times.push(start.elapsed());
        }
        let mut rank = None;
        for (index, candidate) in repairs.candidates.iter().enumerate() {
            let moves = line(&mended(&case.sheet, candidate));
            assert_eq!(moves.len(), candidate.legal_plies, "{candidate:?}");
            rank = rank.or((moves == case.truth).then_some(index));
        }
        sizes.push(repairs.candidates.len());
        complete += usize::from(repairs.is_complete);
        found += usize::from(repairs.is_complete && rank.is_some());
        first += usize::from(rank == Some(0));
        five += usize::from(rank.is_some_and(|rank| rank < 5));
    }
    times.sort();
    peer_times.sort();
    sizes.sort();
    let percent = |count: usize, of: usize| format!("{:.1}", 100.0 * count as f64 / of as f64);
    let row = [
        format!("{kind:?}"),
        (if as_text { "text" } else { "dragged" }).into(),
        (if is_whole { "whole" } else { "to the refusal" }).into(),
        percent(complete, CASES),
        percent(found, complete),
        percent(first, CASES),
        percent(five, CASES),
        sizes[CASES / 2].to_string(),
        format!("{:.1?}", times[CASES / 2]),
        format!("{:.1?}", times[CASES * 95 / 100]),
        format!("{:.1?}", peer_times[peer_times.len() / 2]),
    ];
    println!("| {} |", row.join(" | "));
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = corpus::real_games()?;
    println!("{} games, {CASES} cases a row", games.len());
    println!(
        "| damage | form | known | complete % | true game listed % | first % | in five % | \
         median list | median | 95% | peer's median |"
    );
    use Damage::{Behind, Changed, Gap, NearSlip, SkippedPair};
    for kind in [Gap(1), Gap(2), NearSlip, Changed, SkippedPair, Behind(1), Behind(2), Behind(3)] {
        for is_whole in [true, false].into_iter().take(if let Behind(_) = kind { 1 } else { 2 }) {
            [false, true].into_iter().for_each(|as_text| measure(&games, kind, as_text, is_whole));
        }
    }
    Ok(())
}
