//! Pairings and results, however the secretary has them. `docs/reference/club.md` says what is read.

mod cells;
mod games;
mod heading;
mod lines;
mod reading;
mod row;
mod words;

pub use games::games;
pub use lines::table;
pub(crate) use reading::{DETAILS, check_size, shortened};
pub use reading::{MAX_TABLE_BYTES, ReadError, Reading, Row, RowError, Seat, Unread};

use crate::{link, trf};

/// A link to a round, a TRF file, or else a table.
pub fn any(text: &str) -> Result<Reading, ReadError> {
    match text {
        _ if link::is_in(text) => table(&link::unpack(text)?),
        _ if trf::is_trf(text) => trf::read(text),
        _ => table(text),
    }
}

/// Whether a text has PGN's tags in it, a game's link or a backup, and so is no table.
pub fn is_games(text: &str) -> bool {
    let is_tag = |line: &str| {
        line.trim_start().starts_with('[') && line.contains(" \"") && line.contains("\"]")
    };
    text.contains("#sheet") || text.contains("{\"scoresheet") || text.lines().any(is_tag)
}
