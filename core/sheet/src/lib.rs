//! The record of one game. It touches no file, clock or source of randomness.
//!
//! A [`Sheet`] is the fold of its [`Edit`]s and holds what was recorded, legal or not. A
//! [`Replay`] derives the rest: positions, legality and notation.
//!
//! ```
//! use scoresheet_sheet::{Edit, Sheet, pgn};
//!
//! let mut sheet = Sheet::default();
//! sheet.apply(&Edit::Move { dragged: "Ng1f3".parse()? })?;
//! assert!(pgn::write(&sheet).ends_with("1. Nf3 *\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod date;
mod dragged;
mod edit;
mod entry;
mod notation;
pub mod pgn;
mod replay;
mod result;
mod sheet;
mod tags;
pub mod time_control;

pub use board::Board;
pub use dragged::{Dragged, ParseDraggedError};
pub use edit::{Edit, EditError};
pub use entry::{Entry, EntryId, Mark};
pub use notation::san;
pub use replay::{Ply, Replay, Slot, Verdict};
pub use result::Score;
pub use sheet::{MAX_PLIES, Sheet, Start};
pub use tags::{MAX_TEXT_BYTES, Tags};
