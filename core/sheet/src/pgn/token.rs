use super::outcome::Outcome;
use std::{borrow::Cow, ops::Range};

/// One piece of a file. Every character that is not white space belongs to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// The name, and the value as it stands between the quotes.
    Tag(Box<(&'a str, &'a str)>),
    /// `12.`, or for Black `12...`.
    Number {
        number: u32,
        is_black: bool,
    },
    /// A move, or whatever stands in a move's place.
    Word(Cow<'a, str>),
    /// An entry of one of our own exports, to be taken letter for letter.
    Recorded(&'a str),
    /// An `N` by itself: the sign of a novelty, or a knight whose square follows.
    LoneN,
    /// A dash by itself.
    Dash,
    /// `--`, or another sign for a move that is missing, such as `Z0`.
    Missing,
    Nag(u8),
    Comment(Cow<'a, str>),
    /// A comment with no end, taken to run to the end of its game.
    UnclosedComment(&'a str),
    Open,
    Close,
    /// A brace or a square bracket with no partner.
    Lone(char),
    Result(Outcome),
    /// Sentences among the moves.
    Talk(&'a str),
    /// A line with no chess in it.
    Prose(&'a str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Located<'a> {
    pub(super) token: Token<'a>,
    pub(super) line: usize,
    /// Its bytes in the text.
    pub(super) span: Range<usize>,
}
