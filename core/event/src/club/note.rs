use crate::{
    ChangeError, Kind, Mismatch, Objection,
    read::{Assumption, Unread},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Noted {
    /// A file and its line, a board, or an event.
    pub place: String,
    pub note: Note,
}

/// What could not be read, or had to be assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Unread(Unread),
    Mismatch(Mismatch),
    /// This name is counted apart, though it may be that of one of these players or teams.
    MayBe(String, Vec<String>),
    /// A player has another opponent in the same round.
    SecondBoard,
    /// A sheet got a board of its own, for this reason.
    CountedApart(Objection),
    /// A sheet is on no board, since it lacks a name or the event is full.
    NotCounted(Option<ChangeError>),
    /// A game of a team event counts for no team.
    NoMatch,
    /// With whether the board has a result all the same.
    Dispute(bool),

    PassedOver(String),
    Assumed(Assumption),
    /// The first is taken for the second.
    ShortName(String, String),
    /// A table replaces so many boards of an earlier one.
    Replaced(usize),
    /// A sheet names no round, in an event whose others do, and counts in this one.
    Round(crate::Round),
    Kind(Kind),
    /// The site had other moves or another result.
    Corrected,
}

impl Note {
    /// Whether the table may be wrong for it.
    pub fn is_fault(&self) -> bool {
        use Note::*;
        !matches!(
            self,
            PassedOver(_)
                | Assumed(_)
                | ShortName(..)
                | Replaced(_)
                | Round(_)
                | Kind(_)
                | Corrected
        )
    }
}
