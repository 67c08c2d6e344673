//! Reads lines of `DEPTH FEN` and prints one count a line.
//!
//! A line that is refused prints `error:` and the reason in place of its count, and the exit
//! status is then 1. Blank lines are passed over.

#[path = "../tests/support/perft.rs"]
mod perft;

use scoresheet_rules::Position;
use std::{
    io::{self, Write},
    process::ExitCode,
};

/// Even bare kings have more nodes than a `u64` holds soon after this.
const MAX_DEPTH: u8 = 20;

fn count(line: &str) -> Result<u64, String> {
    let (depth, fen) = line.split_once(char::is_whitespace).ok_or("expected DEPTH FEN")?;
    let depth = depth.parse().ok().filter(|&depth| depth <= MAX_DEPTH);
    let depth = depth.ok_or(format!("depth: expected a number from 0 to {MAX_DEPTH}"))?;
    let position = fen.parse::<Position>().map_err(|error| error.to_string())?;
    Ok(perft::perft(&position, depth))
}

fn main() -> io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for line in io::stdin().lines() {
        let line = line?;
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        match count(line) {
            Ok(nodes) => writeln!(io::stdout(), "{nodes}")?,
            Err(reason) => {
                writeln!(io::stdout(), "error: {reason}")?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
