//! What the commands share: reading their files, and saying what was found in them.

use super::{Failure, Outcome, complain, parallel, printable, reasons};
use indicatif::{ProgressBar, ProgressStyle};
use scoresheet_library::Intake;
use scoresheet_sheet::{
    Finding,
    pgn::{FileError, Game, MAX_FILE_BYTES},
};
use scoresheet_state::Incoming;
use scoresheet_words::{Words, commands};
use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

const BAR_STEPS: f32 = 1000.0;

/// A file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Incoming, String> {
    let name = path.display().to_string();
    let read = || {
        if path == Path::new("-") {
            return Incoming::read(name.clone(), io::stdin());
        }
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
            return Err(io::Error::other(Words::ENGLISH.file_error(FileError::TooLarge)));
        }
        Incoming::read(name.clone(), file)
    };
    read().map_err(|error| error.to_string())
}

/// Has `handle` deal with each file. One that cannot be read is named, and costs no other.
pub fn for_each(
    paths: &[PathBuf],
    mut handle: impl FnMut(Incoming, &Progress) -> Result<Outcome, Failure>,
) -> Result<Outcome, Failure> {
    let mut worst = Outcome::Clean;
    for path in paths {
        let outcome = read(path).map_err(Failure::Message).and_then(|file| {
            let progress = Progress::new(&file.name);
            handle(file, &progress)
        });
        worst = worst.max(match outcome {
            Err(Failure::Message(reason)) => {
                complain(&format!("{}: {reason}", path.display()))?;
                Outcome::Incomplete
            }
            other => other?,
        });
    }
    Ok(worst)
}

/// A file's name and its games. Its bytes are not kept beside its text.
pub fn open(Incoming { name, bytes }: Incoming) -> Result<(String, Intake), Failure> {
    let games = Intake::open(&bytes).map_err(|reason| Failure::new(reasons::unusable(&reason)))?;
    Ok((name, games))
}

/// `take` has what `digest` makes of each game of the files. Those that cannot be read are named.
pub fn read_games<T: Send>(
    paths: &[PathBuf],
    digest: impl Fn(&str, Game) -> T + Sync,
    mut take: impl FnMut(T),
) -> Result<Outcome, Failure> {
    for_each(paths, |file, progress| read_file(file, progress, &digest, &mut take))
}

/// As [`read_games`], for one file.
pub fn read_file<T: Send>(
    file: Incoming,
    progress: &Progress,
    digest: &(impl Fn(&str, Game) -> T + Sync),
    take: &mut impl FnMut(T),
) -> Result<Outcome, Failure> {
    let ((name, games), mut outcome) = (open(file)?, Outcome::Clean);
    let digest = |game: Game| {
        if game.is_refused() { Err(game.findings) } else { Ok(digest(&name, game)) }
    };
    parallel::for_each_game(
        games,
        |_| None,
        digest,
        |number, digested, done| {
            match digested {
                Ok(digested) => take(digested),
                Err(findings) => {
                    outcome = Outcome::Faults;
                    writeln!(io::stderr(), "{}", describe(&name, number, &findings[0]))?;
                }
            }
            progress.set(done);
            Ok(())
        },
    )?;
    Ok(outcome)
}

/// As a compiler would say it.
pub fn describe(file: &str, game: usize, finding: &Finding) -> String {
    let label = if finding.kind.is_fault() { "" } else { " [note]" };
    let message = commands::finding(finding);
    let joint = if message.starts_with(|first: char| first.is_ascii_digit()) { "," } else { ":" };
    printable(&format!("{file}:{}: game {game}{joint} {message}{label}", finding.line))
}

/// `1 game`, `2 games`.
pub fn games(count: usize) -> String {
    format!("{count} {}", if count == 1 { "game" } else { "games" })
}

/// `, 2 in dispute, 1 missing`. A count of 0 is left out.
pub fn other_counts(counts: &[(usize, &str)]) -> String {
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    counts.map(|(count, what)| format!(", {count} {what}")).collect()
}

/// A bar on standard error, drawn only if that is a terminal.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(name: &str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
        let bar = ProgressBar::new(BAR_STEPS as u64).with_message(printable(name));
        Self(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())))
    }

    pub fn set(&self, fraction: f32) {
        self.setter()(fraction);
    }

    /// A [`Progress::set`] that a task can keep.
    pub fn setter(&self) -> impl Fn(f32) + use<> {
        let bar = self.0.clone();
        move |fraction| bar.set_position((fraction * BAR_STEPS) as u64)
    }

    /// Prints a line on standard output, clear of the bar.
    pub fn say(&self, line: &str) -> io::Result<()> {
        self.aside(|| writeln!(io::stdout(), "{line}"))
    }

    /// Takes the bar away while something is written.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
