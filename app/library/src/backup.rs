//! Games with their history in one file: a header line, then a line for each game that holds its
//! log. An event has such a line too. A signed sheet is a backup of one game, and an event's file of one event.

use crate::{Arrived, EventLog, GameId, Log, LogError, coverage::Coverage, lines::FORMAT};
use scoresheet_sheet::NotRead;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::{collections::VecDeque, fmt::Write};

const HEADER_START: &str = r#"{"scoresheet-backup":"#;
const GAME_START: &str = r#"{"id":"#;

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "scoresheet-backup")]
    version: u64,
    /// Tells a file that was cut short.
    #[serde(default)]
    games: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
}

/// The app's settings, which the library only carries.
pub type Settings = Map<String, Value>;

#[derive(Serialize, Deserialize)]
struct Game {
    id: GameId,
    log: String,
}

/// A backup that is being written.
#[derive(Default)]
pub struct Writer {
    lines: String,
    games: usize,
    coverage: Coverage,
    settings: Option<Settings>,
}

impl Writer {
    pub fn carry(&mut self, settings: Settings) {
        self.settings = Some(settings);
    }

    /// Adds the log of a game or of an event.
    pub fn add(&mut self, id: &GameId, log: &[u8]) {
        push_line(
            &mut self.lines,
            &Game { id: id.clone(), log: String::from_utf8_lossy(log).into() },
        );
        self.games += 1;
        self.coverage.add(id.clone(), log.len());
    }

    pub fn coverage(&self) -> &Coverage {
        &self.coverage
    }

    pub fn finish(self) -> Vec<u8> {
        let mut text = String::new();
        push_line(
            &mut text,
            &Header { version: FORMAT, games: self.games, settings: self.settings },
        );
        (text + &self.lines).into()
    }
}

/// Whether a file has an event's line in it.
pub fn has_event(bytes: &[u8]) -> bool {
    memchr::memmem::find(bytes, br#".event","log":"#).is_some()
}

/// In ASCII, which is the same in whatever encoding an editor or a mail program saves it.
fn push_line(text: &mut String, line: &impl Serialize) {
    let json = serde_json::to_string(line).expect("a line is plain data");
    text.extend([&escape_json(&json, |letter| letter > '~'), "\n"]);
}

/// Writes some of the letters in the strings of a JSON text as `\uXXXX`.
pub fn escape_json(json: &str, is_escaped: fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        match is_escaped(letter) {
            true => letter
                .encode_utf16(&mut [0; 2])
                .iter()
                .for_each(|unit| _ = write!(escaped, "\\u{unit:04x}")),
            false => escaped.push(letter),
        }
    }
    escaped
}

/// The games of the backups in a text, each with its line.
#[derive(Default)]
pub(crate) struct Backups {
    lines: VecDeque<(usize, Result<String, NotRead>)>,
    /// How many games the last header has promised that have not come yet, and its line.
    owed: (usize, usize),
    /// The last header's version, where it is one that we do not know.
    newer: Option<u64>,
    pub(crate) settings: Option<Settings>,
}

impl Backups {
    /// Takes their lines out of a text, whose other lines keep their numbers.
    pub(crate) fn take_out(text: &mut String) -> Option<Self> {
        (text.contains(HEADER_START) || text.contains(r#""log":"{\"scoresheet\""#)).then_some(())?;
        let mut backups = Self::default();
        let mut rest = String::new();
        let mut is_wrapped = false;
        for (number, line) in (1..).zip(text.split('\n')) {
            let is_game = |_: &usize| backups.owed.0 > 0 || line.contains(r#"{\"scoresheet\""#);
            let starts = [line.find(HEADER_START), line.find(GAME_START).filter(is_game)];
            match starts.into_iter().flatten().min() {
                Some(start) => {
                    let after = backups.read(&line[start..], number);
                    rest.extend([&line[..start], after.unwrap_or_default()]);
                    is_wrapped = after.is_none();
                }
                // Mail has broken a game's line, and its pieces are no PGN.
                None if is_wrapped && !line.is_empty() && !line.starts_with("[Event ") => {
                    is_wrapped = !line.trim_end().ends_with(r#"\n"}"#)
                }
                None => {
                    rest.push_str(line);
                    is_wrapped = false;
                }
            }
            rest.push('\n');
        }
        backups.close();
        *text = rest;
        Some(backups)
    }

    /// Takes what begins a text, and gives the rest of the line unless it is damaged.
    fn read<'a>(&mut self, mut text: &'a str, line: usize) -> Option<&'a str> {
        loop {
            text = text.trim_start_matches([' ', '\u{feff}']);
            let is_header = text.starts_with(HEADER_START);
            if !is_header && !text.starts_with(GAME_START) {
                return Some(text);
            }
            let mut values =
                serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
            let is_whole = matches!(values.next(), Some(Ok(_)));
            let (json, after) =
                text.split_at(if is_whole { values.byte_offset() } else { text.len() });
            match is_header {
                true => self.open(json, line),
                false if self.newer.is_some() => {}
                false => {
                    self.owed.0 = self.owed.0.saturating_sub(1);
                    self.lines.push_back((line, Ok(json.to_owned())));
                }
            }
            text = is_whole.then_some(after)?;
        }
    }

    fn open(&mut self, header: &str, line: usize) {
        self.close();
        let header = serde_json::from_str::<Header>(header);
        self.newer = header.as_ref().ok().map(|it| it.version).filter(|&it| it > FORMAT);
        match (header, self.newer) {
            (_, Some(version)) => self.lines.push_back((line, Err(NotRead::NewerFormat(version)))),
            (Ok(Header { games, settings, .. }), None) => {
                self.owed = (games, line);
                self.settings = settings.or(self.settings.take());
            }
            (Err(_), None) => self.lines.push_back((line, Err(NotRead::FileDamaged))),
        }
    }

    fn close(&mut self) {
        if let (games @ 1.., line) = std::mem::take(&mut self.owed) {
            self.lines.push_back((line, Err(NotRead::GamesMissing(games))));
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(crate) fn next_line(&self) -> Option<usize> {
        self.lines.front().map(|(line, _)| *line)
    }

    /// The version of a backup that is all that there is, and that we cannot read.
    pub(crate) fn only_newer(&self) -> Option<u64> {
        if self.lines.len() == 1 { self.newer } else { None }
    }
}

impl Iterator for Backups {
    type Item = (usize, Result<Arrived, NotRead>);

    fn next(&mut self) -> Option<Self::Item> {
        let (line, json) = self.lines.pop_front()?;
        let unread = |error: LogError| match error {
            LogError::Newer { version } => NotRead::NewerFormat(version),
            _ => NotRead::FileDamaged,
        };
        let parse = |json: String| {
            let Game { id, log } = serde_json::from_str(&json).or(Err(NotRead::FileDamaged))?;
            if id.is_event() {
                return Ok(Arrived::Event(id, EventLog::parse(log.into_bytes()).map_err(unread)?));
            }
            let log = Log::parse(log.into_bytes()).map_err(unread)?;
            Ok(Arrived::Stored(line, id, log.ok_or(NotRead::FileDamaged)?))
        };
        Some((line, json.and_then(parse)))
    }
}
