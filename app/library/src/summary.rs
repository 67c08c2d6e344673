use crate::{Log, Timestamp};
use scoresheet_sheet::Score;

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
}
