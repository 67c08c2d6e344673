use crate::{Log, Timestamp};
use scoresheet_sheet::{Replay, Score, Sheet, pgn, review};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// What a list shows of a game, and what finds it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub white: String,
    pub black: String,
    pub white_rating: String,
    pub black_rating: String,
    pub event: String,
    pub site: String,
    pub date: String,
    pub time_control: String,
    pub score: Score,
    pub plies: usize,
    pub is_faulty: bool,
    pub is_final: bool,
    pub is_binned: bool,
    /// And not edited since.
    pub is_imported: bool,
    /// Of the game as it is, and as it was imported.
    pub fingerprints: [Option<Fingerprint>; 2],
    pub created: Timestamp,
    pub edited: Timestamp,
}

/// Equal for two games that export alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(sheet: &Sheet) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(pgn::write(sheet).as_bytes()))
    }
}

/// A list has no room for more, and a tag may hold a megabyte.
const LONGEST_DETAIL: usize = 120;

impl Summary {
    pub fn of(log: &Log) -> Self {
        let sheet = log.sheet();
        let tag = |name: &str| sheet.tags().get(name).chars().take(LONGEST_DETAIL).collect();
        let replay = Replay::of(sheet);
        let has_fault = review(sheet, &replay).iter().any(|finding| finding.kind.is_fault());
        Self {
            white: tag("White"),
            black: tag("Black"),
            white_rating: tag("WhiteElo"),
            black_rating: tag("BlackElo"),
            event: tag("Event"),
            site: tag("Site"),
            date: tag("Date"),
            time_control: tag("TimeControl"),
            score: sheet.score(),
            plies: sheet.entries().len(),
            is_faulty: has_fault && !sheet.is_sealed(),
            is_final: sheet.is_final(),
            is_binned: log.is_binned(),
            is_imported: log.is_unedited_import(),
            fingerprints: [Some(Fingerprint::of(sheet)), log.as_imported().map(Fingerprint::of)],
            created: log.created(),
            edited: log.edited(),
        }
    }

    /// By the date of play, an unknown one last, and then by when the game entered the library.
    pub fn newest_first(&self, other: &Self) -> Ordering {
        other.date_key().cmp(self.date_key()).then(other.created.cmp(&self.created))
    }

    fn date_key(&self) -> &str {
        let is_pgn_date = self.date.as_bytes().get(4) == Some(&b'.');
        self.date.split('?').next().filter(|_| is_pgn_date).unwrap_or_default()
    }
}
