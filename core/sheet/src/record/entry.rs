use crate::Dragged;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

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
