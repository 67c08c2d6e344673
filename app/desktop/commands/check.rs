use super::{Failure, Outcome, files};
use scoresheet_library::Intake;
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Finding, Kind, Verdict,
    pgn::{self, Game},
    uci,
};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

/// One line of `--json`, as `docs/commands.md` specifies it.
#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: usize,
    tags: BTreeMap<String, String>,
    moves: Vec<String>,
    plies: usize,
    result: String,
    fen: Option<String>,
    cannot_mate: Vec<String>,
    findings: &'a [Finding],
}

impl<'a> Report<'a> {
    fn of(file: &'a str, number: usize, game: &'a Game) -> Self {
        let Game { sheet, replay, findings, .. } = game;
        let legal = |verdict| {
            if let Verdict::Legal(legal) = verdict {
                Some(uci(legal, sheet.start().chess960))
            } else {
                None
            }
        };
        let moves: Vec<String> =
            replay.plies().iter().map_while(|ply| legal(ply.verdict)).collect();
        let position = replay.board_after(moves.len()).position().filter(|_| !game.is_refused());
        let cannot_mate = Color::ALL
            .into_iter()
            .filter(|&side| position.is_some_and(|last| last.cannot_mate(side)));
        Self {
            file,
            game: number,
            tags: pgn::tag_pairs(sheet).into_iter().collect(),
            plies: replay.plies().len(),
            moves,
            result: sheet.score().to_string(),
            fen: position.map(ToString::to_string),
            cannot_mate: cannot_mate.map(|side| side.to_string().to_lowercase()).collect(),
            findings,
        }
    }
}

pub fn check(paths: &[PathBuf], as_json: bool) -> Result<Outcome, Failure> {
    let (mut games, mut faulty) = (0, 0);
    let outcome = files::for_each(paths, |file, progress| {
        let mut reader = Intake::open(&file.bytes).map_err(Failure::new)?;
        let faulty_before = faulty;
        for number in 1.. {
            let Some(game) = reader.next() else { break };
            games += 1;
            faulty += usize::from(game.has_fault());
            if as_json {
                progress.say(
                    &serde_json::to_string(&Report::of(&file.name, number, &game))
                        .map_err(Failure::new)?,
                )?;
            }
            // A game that ends as its result says is no news.
            let is_news = |finding: &&Finding| {
                !as_json && !matches!(finding.kind, Kind::Checkmate | Kind::Stalemate)
            };
            for finding in game.findings.iter().filter(is_news) {
                progress.say(&files::describe(&file.name, number, finding))?;
            }
            progress.set(reader.progress());
        }
        Ok(if faulty > faulty_before { Outcome::Faults } else { Outcome::Clean })
    })?;
    let summary = format!("{} checked, {faulty} with a fault", files::games(games));
    match as_json {
        _ if games == 0 => {}
        true => writeln!(io::stderr(), "{summary}")?,
        false => writeln!(io::stdout(), "{summary}")?,
    }
    Ok(outcome)
}
