//! What a finding says, as data. `Display` gives the English of the command line.

use crate::{EditError, Language, Points, Score, Slot, date::DateError};
use scoresheet_rules::{Color, Ending, FenError, Role, Square};
use std::fmt;

/// A move as a message names it. It displays as `24... Rd8`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveName {
    Start,
    /// In English letters.
    Move(Slot, String),
    /// Text that is no move, and so has no piece letters.
    Text(Slot, String),
}

/// Why a [`Finding`](crate::Finding) is made. Text from a file is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// With each reading in SAN.
    #[error("this could be {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
    #[error("this is not a move")]
    NotAMove,
    /// Moves are no prose, so a legacy encoding is often misjudged in a file that has little else.
    #[error("this is not a move; if its letters are garbled, save the file as UTF-8")]
    StrangeLetters,
    #[error("this is descriptive notation, which could not be followed from here on")]
    Descriptive,
    #[error("the board noted after it is not the one that the moves give")]
    OtherBoardNoted,
    /// So many plies, up to and with the slot.
    #[error("{}", if *.0 == 1 { "a move is missing".into() } else { format!("{} plies are missing", .0) })]
    Missing(usize, Slot),
    /// Up to and with this move.
    #[error("the position before it is impossible, so the moves up to {0} are not checked")]
    Unchecked(MoveName),
    /// So many cells of the paper sheet.
    #[error("the paper sheet goes on for {0} more {cells} that could not be read", cells = if *.0 == 1 { "cell" } else { "cells" })]
    CutShort(usize),
    #[error("{0} {cells} after it on the paper sheet left out", cells = if *.0 == 1 { "cell" } else { "cells" })]
    LeftOut(usize),
    /// So many moves, of which it is the first.
    #[error("the reading of the paper sheet is unsure of {}", if *.0 == 1 { "this move".into() } else { format!("{} moves, from this one on", .0) })]
    Doubtful(usize),
    #[error("the FEN tag is unusable: {0}")]
    BadFen(FenError),
    #[error("the rules of {0:?} are not those of chess")]
    Variant(String),

    #[error("{}", ended(*.0))]
    Ended(Ending),
    #[error("neither side can ever mate; the game was drawn here")]
    Dead,
    #[error("the same position for the third time ({}); a draw could be claimed", listed(.0))]
    Threefold(Vec<MoveName>),
    #[error("the same position for the fifth time ({}); the game was drawn here", listed(.0))]
    Fivefold(Vec<MoveName>),
    #[error("50 moves with no capture or pawn move; a draw could be claimed")]
    Fifty,
    #[error("75 moves with no capture or pawn move; the game was drawn here")]
    SeventyFive,
    #[error("the result is {}, but {}", .0, ended(*.1))]
    ResultAgainstBoard(Score, Ending),
    #[error("the result is {0}, but {1} cannot mate by any series of legal moves, so it is a draw")]
    WinnerCannotMate(Score, Color),
    #[error("the result is {0}, but the last position is not checkmate")]
    NoCheckmate(Score),

    #[error("the moves end in both {0} and {1}")]
    TwoResults(Points, Points),
    #[error("a second Result tag says {0}")]
    SecondResultTag(Points),
    #[error("the Result tag says {tag}, but the moves end in {moves}")]
    ResultTagDiffers { tag: Points, moves: Points },
    #[error("a move is numbered {written} where the count of moves gives {counted}")]
    MoveNumber { written: Slot, counted: Slot },
    #[error("a comment has no closing }}, so it runs to the end of the game")]
    OpenComment,
    #[error("a variation has no closing ), so it runs to the end of the game")]
    OpenVariation,
    #[error("{}", match .0 { ')' => "a ) closes no variation".into(), sign => format!("a {sign} has no partner") })]
    LoneBracket(char),
    #[error("the game is not read: {0}")]
    NotRead(NotRead),

    #[error("the piece letters are read as {}", .0.iter().map(|it| it.name()).collect::<Vec<_>>().join(" or "))]
    Letters(Vec<Language>),
    #[error("the moves are read as descriptive notation")]
    ReadAsDescriptive,
    #[error("a comment holds the next move and a second {{, so its own }} may be missing")]
    CommentHoldsMoves,
    #[error("{0:?} is kept as a comment")]
    KeptAsComment(String),
    #[error("{0:?} is part of no game")]
    PartOfNoGame(String),
    #[error("the number {0} has no move")]
    NumberWithoutMove(u32),
    #[error("{0:?} is not a result, and is kept as the tag ResultText")]
    NotAResult(String),
    #[error("the date {0:?} is kept as typed: {1}")]
    DateKept(String, DateError),
    #[error(
        "the date {0:?} is kept as typed: with a year of two digits, it could be read either way"
    )]
    ShortYear(String),
    #[error("a second {name} tag, {value:?}, is left out")]
    SecondTag { name: String, value: String },
}

/// Why the rules do not give a move. It says nothing of which move they would give. With no role,
/// the move names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("the game had ended in checkmate")]
    AfterCheckmate,
    #[error("the game had ended in stalemate")]
    AfterStalemate,
    #[error("it was {0}'s move")]
    OtherSidesMove(Color),
    #[error("no pawn can make this capture")]
    NoPawnCaptures,
    #[error("{0} has no right to castle on this side")]
    NoCastlingRight(Color),
    #[error("the piece on {0} is in the way of castling")]
    CastlingBlocked(Square),
    #[error("the king cannot castle out of check")]
    CastlesOutOfCheck,
    #[error("the king cannot castle through check on {0}")]
    CastlesThroughCheck(Square),
    #[error("the king cannot castle into check")]
    CastlesIntoCheck,
    #[error("there is no {} on {}", piece(*.0, *.1), .2)]
    NotThere(Color, Option<Role>, Square),
    #[error("{0} has a piece of its own on {1}")]
    OntoOwnPiece(Color, Square),
    #[error("no {} can go to {}", piece(*.0, *.1), .2)]
    OutOfReach(Color, Option<Role>, Square),
    #[error("only a pawn on its last rank is promoted")]
    NoPromotion,
    #[error("the pawn must become a queen, rook, bishop or knight")]
    MustPromote,
    #[error("the king would be in check on {0}")]
    IntoCheck(Square),
    #[error("the king would stay in check")]
    StaysInCheck,
    #[error("the {} on {} is pinned to its king", role_name(*.0), .1)]
    Pinned(Role, Square),
}

/// Why a game is not read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotRead {
    #[error("it is longer than the limit of 20,000 plies")]
    TooManyPlies,
    #[error("a comment or tag is longer than the limit of 1 MiB")]
    TextTooLong,
    #[error("its variations are nested past the limit of 256")]
    NestedTooDeep,
    #[error("it has more than the limit of 1,000 tags")]
    TooManyTags,
    #[error(transparent)]
    Edit(EditError),
    #[error("the link is damaged or cut short; ask for it again")]
    LinkDamaged,
    #[error("the link was made by a newer Scoresheet")]
    LinkNewer,
    #[error("the link holds more than the limit of 4 MiB")]
    LinkTooLarge,
    #[error("the links of this file hold more than the limit of 256 MiB")]
    LinksTooLarge,
    #[error("the file is damaged or cut short")]
    FileDamaged,
    /// So many of a backup's games.
    #[error("the file is damaged or cut short, and lacks {0} of its games")]
    GamesMissing(usize),
    #[error("the backup needs a newer Scoresheet (format {0})")]
    NewerFormat(u64),
    #[error("it is a Silent game with no final result yet")]
    TournamentGame,
    /// In a caller's own words.
    #[error("{0}")]
    Other(String),
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("the start"),
            Self::Move(slot, text) | Self::Text(slot, text) => write!(f, "{slot} {text}"),
        }
    }
}

fn listed(moves: &[MoveName]) -> String {
    moves.iter().map(MoveName::to_string).collect::<Vec<_>>().join(", ")
}

fn ended(ending: Ending) -> String {
    match ending {
        Ending::Checkmate { winner } => format!("{winner} has given checkmate"),
        Ending::Stalemate => "it is stalemate".to_owned(),
    }
}

fn piece(color: Color, role: Option<Role>) -> String {
    format!("{} {}", color.to_string().to_lowercase(), role.map_or("piece", role_name))
}

fn role_name(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}
