use super::{Failure, Outcome, files, json_line, parallel};
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Finding, Kind, Points, Verdict,
    pgn::{self, Game, Reader},
    uci,
};
use scoresheet_words::commands;
use serde::Serialize;
use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

/// One line of `--json`, as `docs/reference/commands.md` specifies it.
#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: usize,
    tags: BTreeMap<String, String>,
    moves: Vec<String>,
    plies: usize,
    result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    awarded: Option<Points>,
    fen: Option<String>,
    cannot_mate: Vec<String>,
    findings: Vec<ReportedFinding>,
}

#[derive(Serialize)]
struct ReportedFinding {
    kind: Kind,
    ply: usize,
    line: usize,
    message: String,
}

impl<'a> Report<'a> {
    /// With no number yet.
    fn of(file: &'a str, game: &Game) -> Self {
        let Game { sheet, replay, .. } = game;
        let legal = |verdict| {
            if let Verdict::Legal(legal) = verdict {
                Some(uci(legal, sheet.start().chess960))
            } else {
                None
            }
        };
        let moves: Vec<String> =
            replay.plies().iter().map_while(|ply| legal(ply.verdict)).collect();
        let position =
            if game.is_refused() { None } else { replay.board_after(moves.len()).position() };
        let cannot_mate = Color::ALL
            .into_iter()
            .filter(|&side| position.is_some_and(|last| last.cannot_mate(side)));
        let reported = |finding: &Finding| ReportedFinding {
            kind: finding.kind,
            ply: finding.ply,
            line: finding.line,
            message: commands::finding(finding),
        };
        Self {
            file,
            game: 0,
            tags: pgn::tag_pairs(sheet).into_iter().collect(),
            plies: replay.plies().len(),
            moves,
            result: commands::result(sheet.points()),
            awarded: sheet.points().filter(|points| points.is_award()),
            fen: position.map(ToString::to_string),
            cannot_mate: cannot_mate.map(|side| side.to_string().to_lowercase()).collect(),
            findings: game.findings.iter().map(reported).collect(),
        }
    }
}

pub fn check(paths: &[PathBuf], as_json: bool) -> Result<Outcome, Failure> {
    let (mut games, mut faulty) = (0, 0);
    let outcome = files::for_each(paths, |file, progress| {
        let ((name, all), faulty_before) = (files::open(file)?, faulty);
        // A game that ends as its result says is no news.
        let is_news =
            |finding: &&Finding| !matches!(finding.kind, Kind::Checkmate | Kind::Stalemate);
        let digest = |game: Game| {
            let report = as_json.then(|| Box::new(Report::of(&name, &game)));
            (report, game.findings)
        };
        let skip = |reader: &mut Reader| (!as_json && reader.skip_clean()).then(Default::default);
        parallel::for_each_game(all, skip, digest, |number, (report, findings), done| {
            games += 1;
            faulty += usize::from(findings.iter().any(|finding| finding.kind.is_fault()));
            progress.set(done);
            if let Some(report) = report {
                let report = Report { game: number, ..*report };
                return Ok(progress.say(&json_line(&report)?)?);
            }
            let mut news = findings.iter().filter(is_news);
            Ok(news
                .try_for_each(|finding| progress.say(&files::describe(&name, number, finding)))?)
        })?;
        Ok(if faulty > faulty_before { Outcome::Faults } else { Outcome::Clean })
    })?;
    let summary = format!("{} checked, {faulty} with a fault", files::games(games));
    if games > 0 && as_json {
        writeln!(io::stderr(), "{summary}")?;
    } else if games > 0 {
        writeln!(io::stdout(), "{summary}")?;
    }
    Ok(outcome)
}
