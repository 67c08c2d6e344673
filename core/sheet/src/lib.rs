//! The record of one game. It touches no file, clock or source of randomness.
//!
//! A [`Sheet`] is the fold of its [`Edit`]s and holds what was recorded, legal or not. A
//! [`Replay`] derives the rest: positions, legality and notation. A [`Recording`] adds the phase
//! that the game is in, and Undo.
//!
//! ```
//! use scoresheet_sheet::{Edit, Sheet, pgn};
//!
//! let mut sheet = Sheet::default();
//! sheet.apply(&Edit::Move { dragged: "Ng1f3".parse().unwrap() }).unwrap();
//! assert!(pgn::write(&sheet).ends_with("1. Nf3 *\n\n"));
//! ```

pub mod link;
pub mod merge;
mod notation;
pub mod paper;
pub mod pgn;
mod record;
pub mod repair;
mod review;

pub use notation::{Dragged, Language, ParseDraggedError, san, uci};
pub use record::*;
pub use review::{Cause, Finding, Illegal, Kind, MoveName, NotRead, review};
/// Text that needs no allocation while it is as short as a move.
pub use smol_str::SmolStr;
