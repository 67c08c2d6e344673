//! Reading a large file on all cores, with the same games in the same order as on one.

use super::Failure;
use rayon::prelude::*;
use scoresheet_library::Intake;
use scoresheet_sheet::pgn::{Game, Reader};
use std::iter;

/// Small enough that one event's games keep several cores busy.
const STRETCH_BYTES: usize = 128 << 10;

/// `digest` has each game, on any thread. `take` has what it gives, with the game's number and how
/// much of the file is read. `skip` may first pass over a game, and give what stands for it.
pub fn for_each_game<T: Send>(
    mut games: Intake,
    skip: impl Fn(&mut Reader) -> Option<T> + Sync,
    digest: impl Fn(Game) -> T + Sync,
    mut take: impl FnMut(usize, T, f32) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(mut reader) = games.take_plain_reader() else {
        return (1..).zip(games).try_for_each(|(number, game)| take(number, digest(game), 0.0));
    };
    let mut number = 0;
    let cores = rayon::current_num_threads();
    loop {
        let forks = iter::successors(Some(reader), |last| last.fork(STRETCH_BYTES));
        let forks: Vec<Reader> = forks.take(cores + 1).collect();
        let mut starts: Vec<usize> = forks.iter().map(Reader::offset).collect();
        starts.push(usize::MAX);
        let read = |(mut fork, end): (Reader, usize)| {
            let games = iter::from_fn(|| {
                (fork.offset() < end)
                    .then(|| skip(&mut fork).or_else(|| fork.next().map(&digest)))?
            });
            (games.collect::<Vec<T>>(), fork)
        };
        let work = forks.into_par_iter().zip(starts[1..].par_iter().copied()).take(cores);
        let stretches: Vec<_> = work.map(read).collect();
        let (mut last, before): (Option<Reader>, usize) = (None, number);
        for ((digests, fork), &start) in stretches.into_iter().zip(&starts) {
            // What looked like the start of a game was inside one, so it is read again from there.
            if last.as_ref().is_some_and(|last| last.offset() != start) {
                break;
            }
            for digest in digests {
                number += 1;
                take(number, digest, fork.progress())?;
            }
            last = Some(fork);
        }
        match last {
            Some(last) if number > before => reader = last,
            _ => return Ok(()),
        }
    }
}
