//! What a finding says, as data. `scoresheet-words` has the sentences.

use crate::{EditError, Language, Points, Slot, date::DateError};
use scoresheet_rules::{Color, Ending, FenError, Role, Square};
use std::fmt;

/// A move as a message names it. It displays as `24... Rd8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveName {
    Start,
    /// In English letters.
    Move(Slot, String),
    /// Text that is no move, and so has no piece letters.
    Text(Slot, String),
}

/// Why a [`Finding`](crate::Finding) is made. Text from a file is cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Illegal(Illegal),
    /// With each reading in SAN.
    Ambiguous(Vec<String>),
    NotAMove,
    /// Moves are no prose, so a legacy encoding is often misjudged in a file that has little else.
    StrangeLetters,
    Descriptive,
    OtherBoardNoted,
    /// So many plies, up to and with the slot.
    Missing(usize, Slot),
    /// Up to and with this move.
    Unchecked(MoveName),
    /// So many cells of the paper sheet.
    CutShort(usize),
    LeftOut(usize),
    /// So many moves, of which it is the first.
    Doubtful(usize),
    BadFen(FenError),
    Variant(String),

    Ended(Ending),
    Dead,
    Threefold(Vec<MoveName>),
    Fivefold(Vec<MoveName>),
    Fifty,
    SeventyFive,
    ResultAgainstBoard(Points, Ending),
    WinnerCannotMate(Points, Color),
    NoCheckmate(Option<Points>),

    TwoResults(Points, Points),
    SecondResultTag(Points),
    ResultTagDiffers {
        tag: Points,
        moves: Points,
    },
    MoveNumber {
        written: Slot,
        counted: Slot,
    },
    OpenComment,
    OpenVariation,
    LoneBracket(char),
    NotRead(NotRead),

    Letters(Vec<Language>),
    ReadAsDescriptive,
    CommentHoldsMoves,
    KeptAsComment(String),
    PartOfNoGame(String),
    NumberWithoutMove(u32),
    NotAResult(String),
    DateKept(String, DateError),
    ShortYear(String),
    SecondTag {
        name: String,
        value: String,
    },
}

/// Why the rules do not give a move. It says nothing of which move they would give. With no role,
/// the move names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    AfterCheckmate,
    AfterStalemate,
    OtherSidesMove(Color),
    NoPawnCaptures,
    NoCastlingRight(Color),
    CastlingBlocked(Square),
    CastlesOutOfCheck,
    CastlesThroughCheck(Square),
    CastlesIntoCheck,
    NotThere(Color, Option<Role>, Square),
    OntoOwnPiece(Color, Square),
    OutOfReach(Color, Option<Role>, Square),
    NoPromotion,
    MustPromote,
    IntoCheck(Square),
    StaysInCheck,
    Pinned(Role, Square),
}

/// Why a game is not read at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotRead {
    TooManyPlies,
    TextTooLong,
    NestedTooDeep,
    TooManyTags,
    Edit(EditError),
    LinkDamaged,
    LinkNewer,
    LinkTooLarge,
    LinksTooLarge,
    FileDamaged,
    /// So many of a backup's games.
    GamesMissing(usize),
    NewerFormat(u64),
    TournamentGame,
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("the start"),
            Self::Move(slot, text) | Self::Text(slot, text) => write!(f, "{slot} {text}"),
        }
    }
}
