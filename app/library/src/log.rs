//! A game as an append-only log: a header line, then one JSON line for each edit.

use scoresheet_sheet::{Edit, EditError, Happening, Sheet};
use serde::{Deserialize, Serialize, de::IgnoredAny};

const VERSION: u64 = 1;
const HEADER_START: &[u8] = br#"{"scoresheet":"#;

/// Milliseconds since 1970 in UTC.
pub type Timestamp = i64;

#[derive(Serialize, Deserialize)]
struct Header {
    scoresheet: u64,
    created: Timestamp,
}

/// All that a header of any version is sure to hold.
#[derive(Deserialize)]
struct Version {
    scoresheet: u64,
}

#[derive(Serialize, Deserialize)]
struct Line<E> {
    at: Timestamp,
    #[serde(flatten)]
    edit: E,
}

/// A line that is about the game's place in the library, and not about its sheet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Binned {
    at: Timestamp,
    binned: bool,
}

/// Why stored bytes do not open as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogError {
    #[error("it was saved by a newer Scoresheet (format {version})")]
    Newer { version: u64 },
    #[error("line {line} is damaged: {reason}")]
    Damaged { line: usize, reason: String },
}

/// A sheet together with the bytes that it is the fold of.
#[derive(Clone, Debug)]
pub struct Log {
    bytes: Vec<u8>,
    sheet: Sheet,
    created: Timestamp,
    edited: Timestamp,
    history: Vec<(Timestamp, Happening)>,
    is_binned: bool,
    /// An imported sheet as it was before its first edit.
    imported: Option<Box<Sheet>>,
    is_unedited_import: bool,
}

impl Log {
    /// A log with no edits.
    pub fn new(created: Timestamp) -> Self {
        let mut log = Self {
            bytes: Vec::new(),
            sheet: Sheet::default(),
            created,
            edited: created,
            history: Vec::new(),
            is_binned: false,
            imported: None,
            is_unedited_import: false,
        };
        log.push_line(&Header { scoresheet: VERSION, created });
        log
    }

    /// Reads stored bytes, less a torn last line. `None` is a game whose first write never
    /// finished, so that nothing in it was ever shown as recorded.
    pub fn parse(mut bytes: Vec<u8>) -> Result<Option<Self>, LogError> {
        let whole = whole_length(&bytes);
        let is_cut_header = bytes.iter().zip(HEADER_START).all(|(&a, &b)| a == b || a == 0);
        if whole == 0 && is_cut_header {
            return Ok(None);
        }
        if whole > 0 {
            bytes.truncate(whole);
        }
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let mut lines = text.split(|&byte| byte == b'\n');
        let header = parse_header(lines.next().unwrap_or_default())?;
        let mut log = Self::new(header.created);
        let mut is_empty = true;
        for (line, text) in (2..).zip(lines).filter(|(_, text)| !text.trim_ascii().is_empty()) {
            is_empty = false;
            if let Ok(Binned { binned, .. }) = serde_json::from_slice(text) {
                log.is_binned = binned;
                continue;
            }
            let Line::<Edit> { at, edit } = parse_line(line, text)?;
            log.apply(at, &edit)
                .map_err(|error| LogError::Damaged { line, reason: error.to_string() })?;
        }
        Ok((!is_empty).then_some(Self { bytes, ..log }))
    }

    /// Applies an edit and adds its line.
    pub fn record(&mut self, at: Timestamp, edit: &Edit) -> Result<(), EditError> {
        self.apply(at, edit)?;
        self.push_line(&Line { at, edit });
        Ok(())
    }

    fn apply(&mut self, at: Timestamp, edit: &Edit) -> Result<(), EditError> {
        if self.is_unedited_import {
            self.imported = Some(Box::new(self.sheet.clone()));
        }
        let happening = Happening::of(&self.sheet, edit);
        self.sheet.apply(edit)?;
        self.history.extend(happening.map(|happening| (at, happening)));
        (self.edited, self.is_unedited_import) = (at, matches!(edit, Edit::Import { .. }));
        Ok(())
    }

    /// What an arbiter would want to know, oldest first.
    pub fn history(&self) -> &[(Timestamp, Happening)] {
        &self.history
    }

    pub fn is_binned(&self) -> bool {
        self.is_binned
    }

    pub fn set_binned(&mut self, at: Timestamp, binned: bool) {
        self.is_binned = binned;
        self.push_line(&Binned { at, binned });
    }

    pub(crate) fn is_unedited_import(&self) -> bool {
        self.is_unedited_import
    }

    /// What an imported game was, if it has been edited since.
    pub(crate) fn as_imported(&self) -> Option<&Sheet> {
        self.imported.as_deref()
    }

    fn push_line(&mut self, line: &impl Serialize) {
        if self.bytes.last().is_some_and(|&last| last != b'\n') {
            self.bytes.push(b'\n');
        }
        serde_json::to_writer(&mut self.bytes, line).expect("a line is plain data");
        self.bytes.push(b'\n');
    }

    /// The log as it is stored. Recording only ever adds to the end.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn created(&self) -> Timestamp {
        self.created
    }

    /// When the last edit was made.
    pub fn edited(&self) -> Timestamp {
        self.edited
    }
}

fn parse_header(text: &[u8]) -> Result<Header, LogError> {
    match parse_line::<Version>(1, text)?.scoresheet {
        VERSION => parse_line(1, text),
        0 => Err(LogError::Damaged { line: 1, reason: "there is no format 0".to_owned() }),
        version => Err(LogError::Newer { version }),
    }
}

fn parse_line<'a, T: Deserialize<'a>>(line: usize, text: &'a [u8]) -> Result<T, LogError> {
    serde_json::from_slice(text).map_err(|error| {
        // serde_json counts lines within this one line, which would contradict ours.
        let place = format!(" at line {} column {}", error.line(), error.column());
        LogError::Damaged { line, reason: error.to_string().trim_end_matches(&place).to_owned() }
    })
}

/// The length without a torn last line: one that is cut short, or that holds the zeros which a
/// file system shows for a block that it never wrote.
fn whole_length(bytes: &[u8]) -> usize {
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
pub fn may_replace_tail(tail: &[u8], appended: &[u8]) -> bool {
    appended.starts_with(&tail[..whole_length(tail)])
}
