use crate::{Dragged, EditError, MAX_TEXT_BYTES};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;

/// Names an entry for as long as its sheet exists, wherever the entry moves. Entries are
/// numbered from 0 in the order in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(pub(crate) u32);

/// What stands for the move in one cell of the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    #[serde(rename = "move")]
    Dragged(Dragged),
    /// Text in English letters, to be resolved against whatever position comes before it.
    Written(SmolStr),
    /// A ply that nobody recorded. Several in a row are one gap.
    Missing,
}

/// What follows a move in PGN.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Annotation {
    Nag(u8),
    /// One line of text, with any commands such as `[%clk 1:30:00]`.
    Comment(String),
    /// The movetext between the parentheses. It is kept and written back, and never shown.
    Variation(String),
}

/// One cell of the sheet: one ply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub mark: Mark,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub annotations: Vec<Annotation>,
}

impl From<Mark> for Entry {
    fn from(mark: Mark) -> Self {
        Self { mark, annotations: Vec::new() }
    }
}

impl Annotation {
    pub(crate) fn check(&self) -> Result<(), EditError> {
        match self {
            Self::Comment(text) if text.len() > MAX_TEXT_BYTES => Err(EditError::TextTooLong),
            _ => Ok(()),
        }
    }
}

/// A writer's opinion of a move. It displays as in print: `!?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glyph {
    #[serde(rename = "!")]
    Good = 1,
    #[serde(rename = "?")]
    Mistake,
    #[serde(rename = "!!")]
    Brilliant,
    #[serde(rename = "??")]
    Blunder,
    #[serde(rename = "!?")]
    Interesting,
    #[serde(rename = "?!")]
    Dubious,
}

impl Glyph {
    pub const ALL: &[Self] = &[
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    pub(super) fn of(annotation: &Annotation) -> Option<Self> {
        Self::ALL.iter().copied().find(|&glyph| *annotation == Annotation::Nag(glyph as u8))
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["!", "?", "!!", "??", "!?", "?!"][*self as usize - 1])
    }
}
