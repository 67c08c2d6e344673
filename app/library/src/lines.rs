//! What the logs of games and of events have in common: a header, and then one JSON object a line.

use scoresheet_event::ChangeError;
use scoresheet_sheet::EditError;
use serde::{Deserialize, Serialize, de::IgnoredAny};

/// The format that is written. Every earlier one is read.
pub const FORMAT: u64 = 3;

/// Milliseconds since 1970 in UTC.
pub type Timestamp = i64;

#[derive(Serialize, Deserialize)]
struct Header {
    scoresheet: u64,
    created: Timestamp,
}

/// All that a header of any version is sure to hold. Further down, it gives the format from there on.
#[derive(Serialize, Deserialize)]
struct Version {
    scoresheet: u64,
}

const VERSION_START: &[u8] = br#"{"scoresheet":"#;

/// Why stored bytes do not open as a game or an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogError {
    Newer {
        version: u64,
    },
    Damaged {
        line: usize,
        reason: Damage,
    },
    /// It ends before its first entry.
    Cut,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// In the parser's own words.
    Syntax(String),
    Edit(EditError),
    Change(ChangeError),
}

/// The bytes of a log, which only ever grow at the end.
#[derive(Clone, Debug)]
pub(crate) struct Lines {
    bytes: Vec<u8>,
    version: u64,
    pub(crate) created: Timestamp,
}

/// One entry of a log.
pub(crate) struct LogLine<'a> {
    /// From 1, which is the header.
    pub(crate) number: usize,
    pub(crate) text: &'a [u8],
}

impl Lines {
    pub(crate) fn new(created: Timestamp) -> Self {
        let mut lines = Self { bytes: Vec::new(), version: FORMAT, created };
        lines.push(&Header { scoresheet: FORMAT, created });
        lines
    }

    /// Reads stored bytes, less a torn last line. They have at least one entry.
    pub(crate) fn parse(mut bytes: Vec<u8>) -> Result<Self, LogError> {
        let is_cut_header = bytes.iter().zip(VERSION_START).all(|(&a, &b)| a == b || a == 0);
        match whole_length(&bytes) {
            0 if is_cut_header => return Err(LogError::Cut),
            0 => {}
            whole => bytes.truncate(whole),
        }
        let header = split(&bytes).next().ok_or(LogError::Cut)?;
        let mut version = header.version()?;
        let Header { created, .. } = header.parse()?;
        for line in split(&bytes).filter(LogLine::is_version) {
            version = line.version()?;
        }
        let lines = Self { bytes, version, created };
        if lines.entries().next().is_none() {
            return Err(LogError::Cut);
        }
        Ok(lines)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = LogLine<'_>> {
        split(&self.bytes).skip(1).filter(|line| !line.is_version())
    }

    pub(crate) fn push(&mut self, entry: &impl Serialize) {
        if self.version < FORMAT {
            self.version = FORMAT;
            self.push(&Version { scoresheet: FORMAT });
        }
        if self.bytes.last().is_some_and(|&last| last != b'\n') {
            self.bytes.push(b'\n');
        }
        serde_json::to_writer(&mut self.bytes, entry).expect("a line is plain data");
        self.bytes.push(b'\n');
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether it has all the bytes of another. Format 2 raised the digit of a format 1 header in
    /// place, so that one may differ.
    pub(crate) fn begins_with(&self, other: &Self) -> bool {
        let digit = self.bytes.iter().position(u8::is_ascii_digit);
        let is_same = |(at, (own, other)): (usize, (&u8, &u8))| own == other || Some(at) == digit;
        self.bytes.len() >= other.bytes.len()
            && self.bytes.iter().zip(&other.bytes).enumerate().all(is_same)
    }
}

impl<'a> LogLine<'a> {
    pub(crate) fn parse<T: Deserialize<'a>>(&self) -> Result<T, LogError> {
        serde_json::from_slice(self.text).map_err(|error| {
            // serde_json counts lines within this one line, which would contradict ours.
            let place = format!(" at line {} column {}", error.line(), error.column());
            self.damaged(Damage::Syntax(error.to_string().trim_end_matches(&place).into()))
        })
    }

    pub(crate) fn damaged(&self, reason: Damage) -> LogError {
        LogError::Damaged { line: self.number, reason }
    }

    fn is_version(&self) -> bool {
        self.text.starts_with(VERSION_START)
    }

    fn version(&self) -> Result<u64, LogError> {
        match self.parse::<Version>()?.scoresheet {
            0 => Err(self.damaged(Damage::Syntax("there is no format 0".into()))),
            version @ 1..=FORMAT => Ok(version),
            version => Err(LogError::Newer { version }),
        }
    }
}

/// The lines that are not blank.
fn split(bytes: &[u8]) -> impl Iterator<Item = LogLine<'_>> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = (1..).zip(text.split(|&byte| byte == b'\n'));
    lines
        .map(|(number, text)| LogLine { number, text: text.trim_ascii() })
        .filter(|line| !line.text.is_empty())
}

/// The length without a torn last line: one that is cut short, or that holds the zeros which a
/// file system shows for a block that it never wrote.
pub(crate) fn whole_length(bytes: &[u8]) -> usize {
    let body = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    let start = body.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
    let last = &bytes[start..];
    let is_whole = match last.ends_with(b"\n") {
        true => !last.contains(&0),
        false => last.starts_with(b"{") && serde_json::from_slice::<IgnoredAny>(last).is_ok(),
    };
    if is_whole { bytes.len() } else { start }
}

/// Whether what a store holds beyond the point of an append may be written over: a torn line, or
/// what an earlier try at the same append left. Anything else is another writer's.
pub(crate) fn may_replace_tail(tail: &[u8], appended: &[u8]) -> bool {
    appended.starts_with(&tail[..whole_length(tail)])
}
