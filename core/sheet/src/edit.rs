use crate::{Dragged, MAX_PLIES, Score};
use serde::{Deserialize, Serialize};

/// One change to a sheet. Its serde form is the stored format, which `docs/storage.md` specifies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edit {
    /// Adds a move at the end.
    Move {
        #[serde(rename = "move")]
        dragged: Dragged,
    },
    /// Takes back the last entry.
    Undo,
    /// Puts back what was last taken back.
    Redo,
    /// Sets a tag, or removes it if the value is empty.
    Tag { name: String, value: String },
    /// Sets the result.
    Result { score: Score },
}

/// Why a sheet did not take an edit. The sheet is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("there is nothing to put back")]
    NothingToRedo,
    #[error("a game holds at most {MAX_PLIES} plies")]
    TooManyPlies,
    #[error("a tag or comment holds at most 1 MiB")]
    TextTooLong,
    #[error("no tag can have that name")]
    TagName,
}
