//! What a sheet holds at most, and why it refuses an edit.

/// The most entries that a sheet holds. The 75-move rule ends any game before 17,700.
pub const MAX_PLIES: usize = 20_000;

/// Checking a signature takes a replay of the game.
pub(super) const MAX_SIGNATURES: usize = 1_000;

/// The longest tag value or comment: 1 MiB.
pub(crate) const MAX_TEXT_BYTES: usize = 1 << 20;

/// The most tags that a game has.
pub(crate) const MAX_TAGS: usize = 1_000;

/// Why a sheet did not take an edit. The sheet is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("there is nothing to put back")]
    NothingToRedo,
    #[error("a game holds at most 20,000 plies")]
    TooManyPlies,
    #[error("a tag or comment holds at most 1 MiB")]
    TextTooLong,
    #[error("no tag can have that name")]
    TagName,
    #[error("a game holds at most 1,000 tags")]
    TooManyTags,
    #[error("a game is signed at most 1,000 times")]
    TooManySignatures,
    #[error("the sheet has no such entry")]
    NoSuchEntry,
    #[error("only a blank sheet can take a whole game or a start position")]
    NotBlank,
    #[error("the mode cannot be changed now")]
    Mode,
}
