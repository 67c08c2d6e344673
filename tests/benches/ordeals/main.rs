//! `cargo bench --bench ordeals [-- PART…]`: the trials that take too long for every test run.
//! Each fails if a move is lost.

#[path = "../../ui/disk.rs"]
#[allow(dead_code, reason = "shared with the UI tests")]
mod disk;
mod full_disk;
#[path = "../games.rs"]
mod games;
#[path = "../../ui/host.rs"]
#[allow(dead_code, reason = "shared with the UI tests")]
mod host;
mod killing;
#[path = "../../ui/monkey.rs"]
mod monkey;
#[path = "../../ui/phone.rs"]
#[allow(dead_code, reason = "shared with the UI tests")]
mod phone;
#[path = "../screen.rs"]
mod screen;

use screen::Outcome;
use std::{collections::BTreeSet, env, thread};

fn main() -> Outcome<()> {
    let parts: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let scratch = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"));
    if is_wanted("kill") {
        killing::during_a_game(scratch()?.path())?;
        killing::during_an_import(scratch()?.path())?;
    }
    if is_wanted("full-disk") {
        full_disk::play_and_import(scratch()?.path())?;
    }
    if is_wanted("monkey") {
        let half = |first: u64| {
            let run = |seed: u64| {
                let seen = monkey::run(seed, 5_000);
                println!("seed {seed} is through");
                seen
            };
            thread::spawn(move || (first..first + 10).flat_map(run).collect::<BTreeSet<String>>())
        };
        let mut seen = BTreeSet::new();
        for thread in [half(0), half(10)] {
            seen.extend(thread.join().or(Err("the monkey found a fault"))?);
        }
        println!("the monkey took 100,000 steps, and saw {seen:?}");
    }
    Ok(())
}
