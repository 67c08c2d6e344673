//! Portable Game Notation, as people really write it. `docs/reference/pgn.md` says what is read.
//!
//! Bytes become text in [`decode`], less what it was pasted in. The scanner accounts for every word with its line, the
//! splitter finds where games begin, and each move is respelled as a standard token for
//! pgn-reader to parse and our rules to resolve.

mod assemble;
mod decode;
mod dialect;
mod escape;
mod game;
mod header;
mod kind;
mod main_line;
mod outcome;
mod paste;
mod plain;
mod read;
mod scan;
mod split;
mod tag_pair;
mod tail;
mod talk;
mod token;
mod typing;
mod variation;
mod word;
mod write;

pub use decode::{FileError, MAX_FILE_BYTES, decode, decode_as_written};
pub use game::Game;
pub use read::Reader;
pub use typing::{Typed, typed};
pub use write::{tag_pairs, write};
