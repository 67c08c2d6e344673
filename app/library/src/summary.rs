use crate::{Log, Timestamp};
use scoresheet_sheet::Score;
use std::cmp::Ordering;

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub white: String,
    pub black: String,
    pub event: String,
    pub date: String,
    pub score: Score,
    pub plies: usize,
    pub created: Timestamp,
    pub edited: Timestamp,
}

impl Summary {
    pub fn of(log: &Log) -> Self {
        let sheet = log.sheet();
        let tag = |name: &str| sheet.tags().get(name).to_owned();
        Self {
            white: tag("White"),
            black: tag("Black"),
            event: tag("Event"),
            date: tag("Date"),
            score: sheet.score(),
            plies: sheet.entries().len(),
            created: log.created(),
            edited: log.edited(),
        }
    }

    /// By the date of play, an unknown one last, and then by when the game entered the library.
    pub fn newest_first(&self, other: &Self) -> Ordering {
        other.date_key().cmp(self.date_key()).then(other.created.cmp(&self.created))
    }

    fn date_key(&self) -> impl Iterator<Item = u8> {
        let is_pgn_date = self.date.as_bytes().get(4) == Some(&b'.');
        self.date.bytes().take_while(move |&byte| is_pgn_date && byte != b'?')
    }
}
