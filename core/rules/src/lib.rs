//! The Laws of Chess: which moves are legal, and when a game is over on the board.
//!
//! Nothing here scores a position or prefers one move to another.
//!
//! A [`Placement`] is pieces on squares, possible or not. A [`Setup`] adds the rest of a FEN and
//! is still a draft. Only validation turns it into a [`Position`], which always has legal moves
//! or a reason to have none.
//!
//! ```
//! use scoresheet_rules::Position;
//!
//! let start = Position::initial();
//! let knight = start.legal_move("g1".parse()?, "f3".parse()?, None).ok_or("illegal")?;
//! assert_eq!(
//!     start.after(knight).to_string(),
//!     "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod attacks;
mod bitboard;
mod castling;
mod chess960;
mod fen;
mod legality;
mod line_hash;
mod lines;
mod mating;
mod mobility;
mod movegen;
mod moves;
mod pawn_stops;
mod piece;
mod placement;
mod position;
mod setup;
mod square;

pub use bitboard::Bitboard;
pub use castling::Wing;
pub use fen::FenError;
pub use mobility::Mobility;
pub use moves::Move;
pub use pawn_stops::PawnStops;
pub use piece::{ByColor, Color, Piece, Role};
pub use placement::Placement;
pub use position::{Ending, Position};
pub use setup::{Impossible, Setup};
pub use square::{ParseSquareError, Square};

/// The size of every look-up table in this crate, added up.
pub const TABLE_BYTES: usize = attacks::TABLE_BYTES + line_hash::TABLE_BYTES + lines::TABLE_BYTES;

const _: () = assert!(TABLE_BYTES <= 4096);
