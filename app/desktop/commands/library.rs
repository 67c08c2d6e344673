use super::{Failure, Outcome, complain, now, printable, reasons, settings, work_on, write_pgn};
use futures::executor::block_on;
use scoresheet_export::{Analysis, Export, Format, NoAnalysis, Shortfall, Style};
use scoresheet_library::{
    Folder, GameId, Log, Summary,
    tasks::{Index, Unreadable},
};
use scoresheet_rules::Color;
use scoresheet_words::commands;
use std::{
    io::{self, BufWriter, Write},
    rc::Rc,
};

pub fn list(folder: &Folder) -> Result<Outcome, Failure> {
    let mut games = Games::of(folder)?;
    games.report_unreadable()?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (id, game) in games.listed() {
        let known = |text: &str| if text.is_empty() { "?".to_owned() } else { printable(text) };
        let line = format!(
            "{}  {:10}  {:7}  {:3} plies  {} - {}  {}",
            printable(id.as_str()),
            known(&game.date),
            commands::result(game.points),
            game.plies,
            known(&game.white),
            known(&game.black),
            printable(&game.event),
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    out.flush()?;
    Ok(games.outcome)
}

pub fn export(
    folder: &Folder,
    wanted: &[String],
    format: Format,
    style: Style,
) -> Result<Outcome, Failure> {
    let mut games = Games::of(folder)?;
    let ids = games.chosen(wanted)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut export = Export::new(format, style);
    for id in ids {
        if let Some(log) = games.open(&id)? {
            export.add_stored(&id, &log);
        }
        write_pgn(&mut out, &export.take_text())?;
    }
    if export.games() > 0 {
        out.write_all(&export.finish().map_err(Failure::new)?.bytes)?;
    }
    out.flush()?;
    Ok(games.outcome)
}

pub fn lichess(folder: &Folder, wanted: &[String]) -> Result<Outcome, Failure> {
    let mut games = Games::of(folder)?;
    let ids = games.chosen(wanted)?;
    if let Some((id, _)) = games.listed().find(|(_, game)| game.is_being_recorded(now())) {
        return Err(Failure::new(format!(
            "game {id} is being recorded; there is no analysis until it has its result"
        )));
    }
    let settings = settings::read(folder)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for id in ids {
        let Some(log) = games.open(&id)? else { continue };
        let side = settings.my_side(log.sheet().tags()).unwrap_or(Color::White);
        let (problem, is_fault) = match Analysis::of(log.sheet(), side) {
            Ok(Analysis { link, stops_at }) => {
                writeln!(out, "{link}")?;
                let Some((last, shortfall)) = stops_at else { continue };
                let why = match shortfall {
                    Shortfall::Gap => "the next move is missing",
                    Shortfall::Fault => "the next move has a fault",
                    Shortfall::Length => "Lichess takes no longer one",
                };
                (format!("the link goes as far as {last}; {why}"), true)
            }
            Err(NoAnalysis::NoResult) if wanted.is_empty() => continue,
            Err(reason) => (
                format!("no link, as {reason}"),
                reason != NoAnalysis::NoMoves || !wanted.is_empty(),
            ),
        };
        games.outcome = games.outcome.max(if is_fault { Outcome::Faults } else { Outcome::Clean });
        complain(&format!("{id}: {problem}"))?;
    }
    out.flush()?;
    Ok(games.outcome)
}

fn find(all: &[GameId], start: &str) -> Result<GameId, Failure> {
    let exact = all.iter().find(|id| id.as_str() == start);
    let mut matches = all.iter().filter(|id| id.as_str().starts_with(start));
    match (exact, matches.next(), matches.next()) {
        (Some(id), ..) | (None, Some(id), None) => Ok(id.clone()),
        (None, None, _) => {
            Err(Failure::new(format!("no game has the id {start:?}; see `scoresheet list`")))
        }
        _ => Err(Failure::new(format!("several ids begin with {start:?}"))),
    }
}

/// The games that open and are not in the bin, newest first.
struct Games<'a> {
    folder: &'a Folder,
    index: Index,
    outcome: Outcome,
}

impl<'a> Games<'a> {
    fn of(folder: &'a Folder) -> Result<Self, Failure> {
        let work = work_on(folder, |_| {});
        let mut index = Index::default();
        let refreshed = block_on(index.refresh(&work)).map_err(|stop| reasons::stopped(&stop));
        refreshed.map_err(|error| Failure::new(format!("cannot list the games: {error}")))?;
        Ok(Self { folder, index, outcome: Outcome::Clean })
    }

    fn listed(&self) -> impl DoubleEndedIterator<Item = (&GameId, &Rc<Summary>)> {
        self.index.newest_first().into_iter().filter(|(_, game)| !game.is_binned)
    }

    /// By the starts of their ids. With none, it is all of them, oldest first.
    fn chosen(&mut self, wanted: &[String]) -> Result<Vec<GameId>, Failure> {
        let mut ids: Vec<GameId> = self.listed().rev().map(|(id, _)| id.clone()).collect();
        if wanted.is_empty() {
            self.report_unreadable()?;
            return Ok(ids);
        }
        ids.extend(self.index.unreadable().iter().map(|(id, _)| id.clone()));
        wanted.iter().map(|start| find(&ids, start)).collect()
    }

    /// One that does not open, or may not leave, is named.
    fn open(&mut self, id: &GameId) -> io::Result<Option<Log>> {
        match Unreadable::check(self.folder.read(id)).and_then(Unreadable::unless_in_tournament) {
            Ok(log) => Ok(Some(log)),
            Err(reason) => self.report(id, &reason).map(|()| None),
        }
    }

    fn report(&mut self, id: &GameId, reason: &Unreadable) -> io::Result<()> {
        self.outcome = Outcome::Faults;
        let path = self.folder.path_of(id);
        let reason = reasons::unreadable(reason);
        complain(&format!("{}: {reason}; the file was left untouched", path.display()))
    }

    fn report_unreadable(&mut self) -> io::Result<()> {
        self.index.unreadable().to_vec().iter().try_for_each(|(id, reason)| self.report(id, reason))
    }
}
