use super::{Failure, Outcome, printable};
use scoresheet_library::{Folder, GameId, Log, Summary};
use scoresheet_sheet::pgn;
use std::io::{self, BufWriter, Write};

pub fn list(folder: &Folder) -> Result<Outcome, Failure> {
    let mut reader = Reader { folder, outcome: Outcome::Clean };
    let mut out = BufWriter::new(io::stdout().lock());
    for (id, game) in reader.newest_first()? {
        let known = |text: &str| if text.is_empty() { "?".to_owned() } else { printable(text) };
        let line = format!(
            "{id}  {:10}  {:7}  {:3} plies  {} - {}  {}",
            known(&game.date),
            game.score.marker(),
            game.plies,
            known(&game.white),
            known(&game.black),
            printable(&game.event),
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    out.flush()?;
    Ok(reader.outcome)
}

pub fn export(folder: &Folder, wanted: &[String]) -> Result<Outcome, Failure> {
    let mut reader = Reader { folder, outcome: Outcome::Clean };
    let ids: Vec<GameId> = if wanted.is_empty() {
        reader.newest_first()?.into_iter().rev().map(|(id, _)| id).collect()
    } else {
        let all = reader.ids()?;
        wanted.iter().map(|start| find(&all, start)).collect::<Result<_, _>>()?
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for id in ids {
        if let Some(log) = reader.read(&id)? {
            out.write_all(pgn::write(log.sheet()).as_bytes())?;
        }
    }
    out.flush()?;
    Ok(reader.outcome)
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

/// Reads games, and reports each one that does not open.
struct Reader<'a> {
    folder: &'a Folder,
    outcome: Outcome,
}

impl Reader<'_> {
    fn ids(&self) -> Result<Vec<GameId>, Failure> {
        let listed = self
            .folder
            .list()
            .map_err(|error| Failure::new(format!("cannot list the games: {error}")))?;
        Ok(listed.into_iter().map(|game| game.id).collect())
    }

    fn newest_first(&mut self) -> Result<Vec<(GameId, Summary)>, Failure> {
        let mut games = Vec::new();
        for id in self.ids()? {
            games.extend(self.read(&id)?.map(|log| (id, Summary::of(&log))));
        }
        games.sort_by(|(a_id, a), (b_id, b)| a.newest_first(b).then(a_id.cmp(b_id)));
        Ok(games)
    }

    fn read(&mut self, id: &GameId) -> io::Result<Option<Log>> {
        let bytes = self.folder.read(id).map_err(|error| error.to_string());
        bytes.and_then(|bytes| Log::parse(bytes).map_err(|error| error.to_string())).or_else(
            |reason| {
                self.outcome = Outcome::Faults;
                let message = format!(
                    "{}: {reason}; the file was left untouched",
                    self.folder.path_of(id).display()
                );
                writeln!(io::stderr(), "{}", printable(&message)).map(|()| None)
            },
        )
    }
}
