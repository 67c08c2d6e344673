//! Mending a record by the rules alone. `docs/reference/repair.md` says what is listed, and in which order.
//!
//! An [`Inquiry`] finds the moves that were missed before a board. A [`Search`] lists the corrections,
//! of three plies at most, that join two things which the user has recorded. Neither judges a move: the
//! order depends only on the record and on the squares.
//!
//! ```
//! use scoresheet_sheet::{pgn, repair::Search};
//!
//! let text = "1. e4 e5 2. -- Nc6 3. Bb5 a6 4. Nxe5";
//! let mut sheet = pgn::Reader::new(text.as_bytes()).unwrap().next().unwrap().sheet;
//! let repairs = Search::first_fault(&sheet).finish();
//! assert!(repairs.is_complete && repairs.candidates.len() == 1);
//! sheet.apply(&repairs.candidates[0].edit(&sheet)).unwrap();
//! assert!(pgn::write(&sheet).contains("2. Nf3 {[%rebuilt]}"));
//! ```

mod bounds;
mod bridge;
mod by_hand;
mod candidate;
mod catch_up;
mod dashes;
mod distance;
mod inquiry;
mod journey;
mod reach_cache;
mod record;
mod search;
mod shortlist;
mod slip;

pub use by_hand::by_hand;
pub use candidate::{Candidate, Correction};
pub use distance::fewest_moves;
pub use inquiry::Inquiry;
pub use journey::journey;
pub use search::Search;
pub use shortlist::Repairs;
pub use slip::Slip;
pub(crate) use slip::letters;

/// The longest run of moves that an [`Inquiry`] looks for.
pub const MAX_BRIDGED_PLIES: usize = 12;

/// The longest run of moves that a [`Search`] supplies.
pub const MAX_MISSING_PLIES: usize = 3;

/// The longest list.
pub const MAX_CANDIDATES: usize = 5_000;
