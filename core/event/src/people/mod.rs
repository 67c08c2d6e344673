//! Who a name is. Ids and shared rounds are proof, and a name is only evidence.

mod index;
mod roll;
mod rounds;
mod unsure;

pub(crate) use index::NameIndex;
pub(crate) use roll::{Found, Roll};
pub(crate) use rounds::Rounds;
pub use unsure::UnsureSeat;

/// A name that may be that of somebody who is known already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub written: String,
    /// The line of the first row that has it.
    pub line: usize,
    /// Their names, the likeliest first.
    pub candidates: Vec<String>,
    /// With none, it counts as somebody new.
    pub answer: Option<Answer>,
    pub(crate) person: usize,
    pub(crate) people: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The one at this index.
    Candidate(usize),
    SomebodyNew,
}
