use crate::{Cause, MoveName};
use serde::Serialize;

/// The longest piece of a file that a message repeats, in characters.
const LONGEST_QUOTE: usize = 40;

/// What a [`Finding`] is about. Its serde form is the name that `scoresheet check` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Illegal,
    Ambiguous,
    Unreadable,
    Gap,
    /// The game ends where its paper sheet could no longer be read.
    CutShort,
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

    /// A fact: some moves could not be checked.
    Unchecked,
    /// A fact: a reading of a paper sheet left a few cells out, or was unsure of some moves.
    Reading,
}

impl Kind {
    /// Whether the record is wrong or incomplete. The other kinds are facts and notes.
    pub fn is_fault(self) -> bool {
        (self as u8) < Self::Checkmate as u8
    }

    /// Whether it tells how a file was read, and nothing about the game.
    pub fn is_note(self) -> bool {
        matches!(self, Self::Language | Self::Tag | Self::Comment | Self::IgnoredText)
    }
}

/// One thing to say about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: Kind,
    /// From 1. It is 0 for the tags and the start position, and the last for the result.
    pub ply: usize,
    /// The line of the file, from 1, or 0 for a game that was not read from one.
    pub line: usize,
    /// The move that it is about, if it is about one.
    pub about: Option<MoveName>,
    pub cause: Cause,
}

impl Finding {
    pub(crate) fn new(kind: Kind, ply: usize, cause: Cause) -> Self {
        Self { kind, ply, line: 0, about: None, cause }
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
