//! `cargo bench --bench ordeals [-- PART…]`: the trials that take too long for every test run.
//! Each fails if a move is lost.

#[path = "../../ui/disk.rs"]
#[allow(dead_code, reason = "shared with the UI tests")]
mod disk;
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
use std::{collections::BTreeSet, env};

fn main() -> Outcome<()> {
    let parts: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let scratch = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"));
    if is_wanted("kill") {
        killing::during_a_game(scratch()?.path())?;
        killing::during_an_import(scratch()?.path())?;
    }
    if is_wanted("monkey") {
        let seen: BTreeSet<String> = (0..20).flat_map(|seed| monkey::run(seed, 5_000)).collect();
        println!("the monkey took 100,000 steps, and saw {seen:?}");
    }
    Ok(())
}
