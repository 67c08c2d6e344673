//! `cargo bench -p scoresheet-sheet --bench catching_up`: a player is some plies behind in one of the real
//! games in `$SCORESHEET_CORPUS/pgn`, and gives the true board. It fails unless the answers lead to the true
//! game with no recorded move changed.

#[path = "../tests/support/answering.rs"]
mod answering;
#[path = "../tests/support/corpus.rs"]
mod corpus;

use scoresheet_rules::Move;
use scoresheet_sheet::{Edit, Replay, Sheet, Splice, repair::Inquiry};
use std::{error::Error, time::Instant};

const CASES: usize = 300;

fn moves(sheet: &Sheet) -> Vec<Move> {
    Replay::of(sheet).plies().iter().filter_map(|ply| ply.verdict.legal()).collect()
}

/// Gives each case's answers.
fn measure(games: &[Sheet], behind: usize) -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(behind as u64);
    let (mut answers, mut times, mut found) = (Vec::new(), Vec::new(), 0);
    for _ in 0..CASES {
        let game = &games[random.usize(..games.len())];
        let truth = moves(game);
        let end = random.usize(behind..=truth.len());
        let at = end - behind;
        let mut sheet = game.clone();
        let cut = Splice { at, remove: truth.len() - at, insert: Vec::new() };
        sheet.apply(&Edit::Splice(cut)).expect("the entries are there");
        let board = *Replay::of(game).board_after(end).placement();

        let start = Instant::now();
        let mut inquiry = Inquiry::to_board(&sheet, board).expect("the record is legal");
        inquiry.finish();
        times.push(start.elapsed());
        found += usize::from(inquiry.length() == Some(behind));
        answers.push(answering::answers(&mut inquiry, &truth[at..end]));
        let recorded = sheet.entries().to_vec();
        sheet.apply(&inquiry.edit(&sheet, &inquiry.agreed(), 0)).expect("the moves fit");
        assert!(moves(&sheet) == truth[..end] && sheet.entries().starts_with(&recorded));
    }
    answers.sort_unstable();
    times.sort_unstable();
    println!(
        "| {behind} | {:.0} | {} | {} | {:.1?} | {:.1?} | {:.1?} |",
        100.0 * found as f64 / CASES as f64,
        answers[CASES / 2],
        answers[CASES * 95 / 100],
        times[CASES / 2],
        times[CASES * 95 / 100],
        times[CASES - 1]
    );
    answers
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = corpus::real_games()?;
    println!("{} games, {CASES} cases a row", games.len());
    println!(
        "| plies behind | length right at once % | answers, median | 95% | search, median | 95% | most |"
    );
    let mut answers: Vec<usize> = (1..=8).flat_map(|behind| measure(&games, behind)).collect();
    answers.sort_unstable();
    println!("From 1 to 8 plies behind, the median is {} answers.", answers[answers.len() / 2]);
    [10, 12].into_iter().for_each(|behind| drop(measure(&games, behind)));
    Ok(())
}
