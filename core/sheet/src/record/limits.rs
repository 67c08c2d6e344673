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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    NothingToUndo,
    NothingToRedo,
    TooManyPlies,
    TextTooLong,
    TagName,
    TooManyTags,
    TooManySignatures,
    NoSuchEntry,
    /// A whole game or a start position needs a blank sheet.
    NotBlank,
    Mode,
}
