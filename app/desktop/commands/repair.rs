use super::{Failure, Outcome, files, json_line, printable};
use scoresheet_rules::Placement;
use scoresheet_sheet::{
    Replay,
    pgn::Game,
    repair::{Candidate, Repairs, Search},
    uci,
};
use scoresheet_words::commands;
use serde_json::{Value, json};
use std::{path::PathBuf, slice};

/// More than anyone reads. `--json` has them all.
const MOST_PRINTED: usize = 20;

/// The placement field of a FEN.
pub fn placement(fen: &str) -> Result<Placement, scoresheet_rules::FenError> {
    fen.split_whitespace().next().unwrap_or_default().parse()
}

pub fn repair(
    path: &PathBuf,
    target: Option<Placement>,
    as_json: bool,
) -> Result<Outcome, Failure> {
    files::for_each(slice::from_ref(path), |file, progress| {
        let (name, mut reader) = files::open(file)?;
        let mut outcome = Outcome::Clean;
        let mut clean = 0;
        for number in 1.. {
            let Some(game) = reader.next() else { break };
            let repairs = match target {
                Some(target) => Search::catch_up(&game.sheet, target).finish(),
                None => Search::first_fault(&game.sheet).finish(),
            };
            let needs_repair = target.is_some() || game.has_fault();
            if needs_repair && repairs.candidates.is_empty() {
                outcome = Outcome::Faults;
            }
            clean += usize::from(!needs_repair);
            if as_json {
                progress.say(&json_line(&report(&name, number, &game, &repairs))?)?;
            } else if needs_repair {
                progress.say(&heading(&name, number, &game, target.is_some()))?;
                lines(&game, &repairs)
                    .iter()
                    .try_for_each(|line| progress.say(&printable(line)))?;
            }
            progress.set(reader.progress());
        }
        if clean > 0 && !as_json {
            progress.say(&format!("{} with nothing to repair", files::games(clean)))?;
        }
        Ok(outcome)
    })
}

/// As `docs/reference/commands.md` specifies it.
fn report(file: &str, number: usize, game: &Game, repairs: &Repairs) -> Value {
    let candidate = |candidate: &Candidate| {
        let splices = candidate.corrections.iter().map(|correction| {
            let insert = correction.insert.iter().map(|&legal| uci(legal, game.sheet.start().chess960));
            json!({"at": correction.at, "remove": correction.remove, "insert": insert.collect::<Vec<_>>()})
        });
        json!({"splices": splices.collect::<Vec<_>>(), "legal_plies": candidate.legal_plies})
    };
    let candidates: Vec<Value> = repairs.candidates.iter().map(candidate).collect();
    json!({"file": file, "game": number, "candidates": candidates, "complete": repairs.is_complete})
}

fn heading(file: &str, number: usize, game: &Game, catches_up: bool) -> String {
    let mut faults = game.findings.iter().filter(|finding| finding.kind.is_fault());
    let of_move = faults.clone().rfind(|fault| fault.ply == game.replay.legal_plies() + 1);
    match of_move.or(faults.next()) {
        Some(fault) if !catches_up => files::describe(file, number, fault),
        _ => printable(&format!("{file}:{}: game {number}: the ways to that board", game.line)),
    }
}

fn lines(game: &Game, repairs: &Repairs) -> Vec<String> {
    let line = |candidate: &Candidate| {
        let mut sheet = game.sheet.clone();
        if let Err(error) = sheet.apply(&candidate.edit(&game.sheet)) {
            return format!("  a repair does not fit: {}", commands::edit_error(error));
        }
        let mended = Replay::of(&sheet);
        let change = match candidate.in_words(&game.replay, &mended) {
            (old, new) if old.is_empty() && new.is_empty() => {
                "the game has that board already".into()
            }
            (old, new) if old.is_empty() => format!("add {new}"),
            (old, new) if new.is_empty() => format!("remove {old}"),
            (old, new) => format!("{new} in place of {old}"),
        };
        let reach =
            candidate.next_fault.map(|at| format!("; then fails at {}", mended.name_of(at + 1)));
        let order = if candidate.is_reordering { "; only the order differs" } else { "" };
        format!("  {change}{}{order}", reach.unwrap_or_default())
    };
    let mut lines: Vec<String> = repairs.candidates.iter().take(MOST_PRINTED).map(line).collect();
    match repairs.candidates.len() {
        0 => lines.push("  no repair of up to three plies was found".into()),
        1..=MOST_PRINTED => {}
        count => lines.push(format!("  and {} more, which --json lists", count - MOST_PRINTED)),
    }
    lines.extend((!repairs.is_complete).then(|| "  a limit cut this list short".into()));
    lines
}
