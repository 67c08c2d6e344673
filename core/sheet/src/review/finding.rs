use crate::Replay;
use serde::Serialize;

/// The longest piece of a file that a message repeats, in characters.
const LONGEST_QUOTE: usize = 40;

/// What a [`Finding`] is about. Its serde form is the name that `scoresheet check` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    Illegal,
    Ambiguous,
    Unreadable,
    Gap,
    BadFen,
    Variant,
    ResultConflict,
    MoveNumber,
    Limit,
    /// A link or a signed sheet that cannot be read.
    Damaged,

    Checkmate,
    Stalemate,
    Dead,
    Threefold,
    Fivefold,
    Fifty,
    SeventyFive,

    Language,
    Tag,
    Comment,
    IgnoredText,
}

impl Kind {
    /// Whether the record is wrong or incomplete. The other kinds are facts and notes.
    pub fn is_fault(self) -> bool {
        (self as u8) < Self::Checkmate as u8
    }

    /// Whether it tells how a file was read, and nothing about the game.
    pub fn is_note(self) -> bool {
        (self as u8) >= Self::Language as u8
    }
}

/// One thing to say about a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub kind: Kind,
    /// From 1. It is 0 for the tags and the start position, and the last for the result.
    pub ply: usize,
    /// The line of the file, from 1, or 0 for a game that was not read from one.
    pub line: usize,
    /// In English, beginning with the move if it is about one.
    pub message: String,
}

impl Finding {
    pub(crate) fn new(kind: Kind, ply: usize, message: impl Into<String>) -> Self {
        Self { kind, ply, line: 0, message: message.into() }
    }

    pub(crate) fn at(kind: Kind, replay: &Replay, ply: usize, reason: &str) -> Self {
        Self::new(kind, ply, format!("{}: {reason}", replay.name_of(ply)))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    /// Text from a file, short enough for a message.
    pub(crate) fn quote(text: &str) -> String {
        match text.char_indices().nth(LONGEST_QUOTE) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        }
    }
}
