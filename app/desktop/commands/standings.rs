use super::{Failure, Outcome, complain, files, json_line, merge::title, printable};
use scoresheet_event::{
    Doubt, Event, Figure, Gathered, Standings, TieBreak, by_event,
    read::{self, Reading},
};
use scoresheet_export::Table;
use scoresheet_library::Arrived;
use scoresheet_sheet::{
    Edit, Sheet,
    merge::{self, Merged, Paper},
    pgn,
};
use scoresheet_state::Incoming;
use scoresheet_words::{Words, commands};
use serde_json::{Map, Value, json};
use std::{
    borrow::Cow,
    io::{self, BufWriter, Write},
    path::PathBuf,
    sync::Arc,
};

/// What the files hold.
#[derive(Default)]
struct Found {
    events: Vec<Arc<Event>>,
    /// Each with its file's name. Together they are one event.
    tables: Vec<(String, Reading)>,
    papers: Vec<Paper>,
}

pub fn standings(paths: &[PathBuf], as_json: bool) -> Result<Outcome, Failure> {
    let mut found = Found::default();
    let mut outcome = files::for_each(paths, |file, _| found.take(file))?;
    outcome = outcome.max(gather(&found.tables, &mut found.events)?);
    let merged = merge::merge(found.papers);
    for dispute in &merged.disputes {
        outcome = outcome.max(Outcome::Faults);
        let title = title(&merged.games[dispute.games[0]]);
        complain(&format!(
            "dispute: {title}: the sheets disagree; it counts once, and only if they give one result"
        ))?;
    }
    for reading in readings(&merged) {
        outcome = outcome.max(gather(
            &[(if reading.name.is_empty() { "PGN".into() } else { reading.name.clone() }, reading)],
            &mut found.events,
        )?);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for event in &found.events {
        let standings = Standings::after(event, event.last_round());
        if as_json {
            for line in json_lines(event, &standings) {
                writeln!(out, "{}", json_line(&line)?)?;
            }
        } else {
            for table in Table::standings(event, &standings, Words::ENGLISH) {
                write_table(&mut out, event, &table)?;
            }
        }
    }
    out.flush()?;
    Ok(outcome)
}

impl Found {
    fn take(&mut self, file: Incoming) -> Result<Outcome, Failure> {
        let text = pgn::decode(&file.bytes).ok();
        if let Some(text) = text.filter(|text| !read::is_games(text)) {
            let reading =
                read::any(&text).map_err(commands::read_error).map_err(Failure::Message)?;
            if reading.rows.is_empty() && reading.unread.is_empty() {
                return Err(Failure::new("it holds no pairings, results or games"));
            }
            if scoresheet_event::trf::is_trf(&text) {
                return gather(&[(file.name, reading)], &mut self.events);
            }
            self.tables.push((file.name, reading));
            return Ok(Outcome::Clean);
        }
        let ((name, mut all), mut outcome) = (files::open(file)?, Outcome::Clean);
        for (number, arrived) in (1..).zip(std::iter::from_fn(|| all.next_whole())) {
            if let Arrived::Event(_, log) = &arrived {
                self.events.extend((!log.event().is_binned).then(|| log.event().clone()));
            }
            match arrived.game() {
                Some(game) if game.is_refused() => {
                    outcome = Outcome::Faults;
                    complain(&files::describe(&name, number, &game.findings[0]))?;
                }
                Some(game) => self.papers.push(
                    Paper::reviewed(name.clone(), game.sheet, &game.replay, game.findings).packed(),
                ),
                None => {}
            }
        }
        Ok(outcome)
    }
}

/// For each event, with each game once. One whose sheets give two results has none.
pub(super) fn readings(merged: &Merged) -> Vec<Reading> {
    let mut sheets: Vec<Option<Cow<'_, Sheet>>> =
        merged.games.iter().map(|game| Some(game.whole_sheet())).collect();
    for [kept, other] in merged.disputes.iter().map(|dispute| dispute.games) {
        let theirs = sheets[other].take().and_then(|sheet| sheet.points());
        let Some(sheet) = &mut sheets[kept] else { continue };
        let points = match (sheet.points(), theirs) {
            (None, Some(_)) => theirs,
            (Some(own), Some(theirs)) if own != theirs => None,
            _ => continue,
        };
        sheet
            .to_mut()
            .apply(&Edit::Result { points, reason: None })
            .expect("any sheet takes a result");
    }
    by_event(sheets.iter().flatten().map(|sheet| (0, &**sheet)))
}

/// Adds the event that some readings are the rounds of, and names what it could not read or had to assume.
fn gather(named: &[(String, Reading)], events: &mut Vec<Arc<Event>>) -> Result<Outcome, Failure> {
    let place = |index: usize, line: usize| {
        if line > 0 { format!("{}:{line}", named[index].0) } else { named[index].0.clone() }
    };
    let readings: Vec<Reading> = named.iter().map(|(_, reading)| reading.clone()).collect();
    let gathered =
        Gathered::of(&readings).map_err(commands::change_error).map_err(Failure::Message)?;
    let mut faults = Vec::new();
    for (index, reading) in readings.iter().enumerate() {
        let unread = reading.unread.iter();
        faults.extend(unread.map(|row| {
            format!(
                "{}: not counted, since {}: {}",
                place(index, row.line),
                commands::row_error(row.reason),
                row.text
            )
        }));
    }
    for (index, reading) in readings.iter().enumerate() {
        // Titles stand above the rows.
        let first = reading.rows.first().map_or(0, |row| row.line);
        for (line, text) in reading.passed_over.iter().filter(|(line, _)| *line > first) {
            complain(&format!("{}: not taken for a board: {text} [note]", place(index, *line)))?;
        }
    }
    for (index, Doubt { written, line, candidates, answer, is_ambiguous, .. }) in &gathered.doubts {
        let place = place(*index, *line);
        match answer {
            Some(answer) => complain(&format!(
                "{place}: {written} is taken for {} [note]",
                candidates[*answer]
            ))?,
            None => {
                let text = format!(
                    "{place}: {written} may be {}, and is counted apart",
                    candidates.join(" or ")
                );
                if *is_ambiguous { faults.push(text) } else { complain(&format!("{text} [note]"))? }
            }
        }
    }
    for &(index, line) in &gathered.doubles {
        complain(&format!(
            "{}: a player has a second board in this round; both count [note]",
            place(index, line)
        ))?;
    }
    for &(index, count) in &gathered.replaced {
        let boards = if count == 1 { "board" } else { "boards" };
        complain(&format!(
            "{}: it replaces {count} {boards} of an earlier table of the same round [note]",
            named[index].0
        ))?;
    }
    faults.iter().try_for_each(|fault| complain(fault))?;
    events.extend((gathered.event.last_round() > 0).then(|| Arc::new(gathered.event)));
    Ok(if faults.is_empty() { Outcome::Clean } else { Outcome::Faults })
}

fn json_lines(event: &Event, standings: &Standings) -> Vec<Value> {
    let number = |figure: Figure| Value::from(figure.value());
    let teams = standings.teams.iter().map(|team| {
        let tiebreaks = json!({ "MP": number(team.match_points), "BP": number(team.board_points) });
        json!({ "event": event.name, "rank": team.rank, "team": team.name, "points": number(team.match_points), "tiebreaks": tiebreaks })
    });
    let players = standings.players.iter().map(|standing| {
        let is_known = |which: &&TieBreak| **which != TieBreak::DirectEncounter || event.tie_breaks.contains(which);
        let figures = TieBreak::ALL.iter().filter(is_known).map(|&which| (which.code().into(), number(standing.tie_break(which))));
let name = &event[standing.player].name;
let tiebreaks = Map::from_iter(figures);
        json!({ "event": event.name, "rank": standing.rank, "name": name, "points": number(standing.points), "tiebreaks": tiebreaks })
    });
    players.chain(teams).collect()
}

fn write_table(out: &mut impl Write, event: &Event, table: &Table) -> io::Result<()> {
    let width = table
        .rows
        .iter()
        .map(|row| row.name.chars().count())
        .chain([table.lead.len()])
        .max()
        .unwrap_or(0);
    let line = |rank: &str, name: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>8}")).collect();
        format!("{rank:>4}  {name:width$}{cells}").trim_end().to_owned()
    };
    let title = if event.name.is_empty() {
        table.title.clone()
    } else {
        format!("{}: {}", event.name, table.title)
    };
    writeln!(out, "{}\n{}", printable(&title), line("", &table.lead, &table.headings))?;
    table
        .rows
        .iter()
        .try_for_each(|row| writeln!(out, "{}", line(&row.rank, &row.name, &row.cells)))?;
    writeln!(out)
}
