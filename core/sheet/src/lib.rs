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
mod commands;
pub mod date;
mod dragged;
mod edit;
mod entry;
mod history;
pub mod link;
pub mod merge;
mod mode;
pub mod name;
mod notation;
mod occasion;
pub mod pgn;
pub mod repair;
mod replay;
mod result;
mod review;
mod sheet;
mod signature;
mod start;
mod tags;
pub mod time_control;
mod undoing;
mod written;

pub use board::{Board, Step, Verdict};
pub use commands::clock_text;
pub use dragged::{Dragged, ParseDraggedError};
pub use edit::{Edit, EditError, Splice, Transcript};
pub use entry::{Annotation, Entry, EntryId, Mark};
pub use history::{Happening, bare};
pub use mode::Mode;
pub use notation::{san, uci};
pub use occasion::Occasion;
pub use replay::{Ply, Replay, Slot};
pub use result::{Reason, Score};
pub use review::{Finding, Kind, review};
pub use sheet::{MAX_PLIES, Sheet};
pub use signature::{Signature, Signer, Stroke};
/// Text that needs no allocation while it is as short as a move.
pub use smol_str::SmolStr;
pub use start::Start;
pub use tags::{MAX_TAGS, MAX_TEXT_BYTES, Tags};
pub use written::Language;
