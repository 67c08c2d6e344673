use crate::{GameId, Log, Timestamp};
use chrono::{DateTime, Datelike};
use scoresheet_sheet::{Edit, Entry, Phase, Points, Replay, Sheet, date, name::fold, pgn, review};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, cmp::Ordering, collections::BTreeSet};

/// What a list shows of a game, and what finds it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub white: String,
    pub black: String,
    pub white_rating: String,
    pub black_rating: String,
    pub event: String,
    pub site: String,
    pub round: String,
    pub date: String,
    /// The date as far as it is known, in a form that sorts.
    pub day: String,
    pub time_control: String,
    pub points: Option<Points>,
    pub is_forfeit: bool,
    pub plies: usize,
    /// A digest of its first twenty plies, if it has so many.
    pub opening: Option<u32>,
    /// The pieces at its end, as a FEN's first field.
    pub board: String,
    pub is_faulty: bool,
    pub is_final: bool,
    /// It has moves, and takes more.
    pub is_under_way: bool,
    pub is_binned: bool,
    /// And not edited since.
    pub is_imported: bool,
    /// Each word of its remarks once, folded.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub remarks: String,
    /// Of the game as it is, and as it was imported.
    pub fingerprints: [Option<Fingerprint>; 2],
    pub created: Timestamp,
    pub edited: Timestamp,
    /// Of its log, in bytes.
    pub length: usize,
}

/// Equal for two games that export alike, whatever was wrong with their texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(sheet: &Sheet) -> Self {
        let mut sheet = Cow::Borrowed(sheet);
        if sheet.has_text_faults() {
            sheet.to_mut().apply(&Edit::dismiss_text_faults()).expect("any tag can be removed");
        }
        Self(xxhash_rust::xxh3::xxh3_64(pgn::write(&sheet).as_bytes()))
    }

    /// The id of an imported game. Two programs that import it at once agree on it, and so the
    /// second finds it taken.
    pub(crate) fn id(self) -> GameId {
        GameId::from_random(self.0)
    }
}

/// A list has no room for more, and a tag may hold a megabyte.
const LONGEST_DETAIL: usize = 120;

/// Twelve hours, in milliseconds.
const LONGEST_GAME: Timestamp = 12 * 3_600_000;

pub(crate) fn detail(sheet: &Sheet, tag: &str) -> String {
    sheet.tags().get(tag).chars().take(LONGEST_DETAIL).collect()
}

impl Summary {
    pub fn of(log: &Log) -> Self {
        let sheet = log.sheet();
        let tag = |name: &str| detail(sheet, name);
        let replay = Replay::of(sheet);
        let has_fault = review(sheet, &replay).iter().any(|finding| finding.kind.is_fault());
        Self {
            white: tag("White"),
            black: tag("Black"),
            white_rating: tag("WhiteElo"),
            black_rating: tag("BlackElo"),
            event: tag("Event"),
            site: tag("Site"),
            round: tag("Round"),
            date: tag("Date"),
            day: day(&tag("Date"), log.created()),
            time_control: tag("TimeControl"),
            points: sheet.points(),
            is_forfeit: sheet.is_forfeit(),
            plies: sheet.entries().len(),
            opening: replay.plies().get(..20).map(|plies| {
                let moves = String::from_iter(plies.iter().map(|ply| ply.text.as_str()));
                xxhash_rust::xxh3::xxh3_64(moves.as_bytes()) as u32
            }),
            board: replay.end().placement().to_string(),
            is_faulty: has_fault && !sheet.is_tournament_under_way(),
            is_final: sheet.is_final(),
            is_under_way: !sheet.is_final()
                && !sheet.entries().is_empty()
                && log.recording().phase() != Phase::Finished,
            remarks: words_of_remarks(sheet),
            is_binned: log.is_binned(),
            is_imported: log.is_unedited_import(),
            fingerprints: [Some(Fingerprint::of(sheet)), log.as_imported().map(Fingerprint::of)],
            created: log.created(),
            edited: log.edited(),
            length: log.bytes().len(),
        }
    }

    /// Whether somebody may be at the board with it. One that was left unfinished for longer than any
    /// game lasts is not.
    pub fn is_being_recorded(&self, now: Timestamp) -> bool {
        self.is_under_way && !self.is_binned && now.saturating_sub(self.edited) < LONGEST_GAME
    }

    /// By the date of play, an unknown one last, and then by when the game entered the library.
    pub fn newest_first(&self, other: &Self) -> Ordering {
        other.day.cmp(&self.day).then(other.created.cmp(&self.created))
    }
}

fn words_of_remarks(sheet: &Sheet) -> String {
    let remarks: Vec<String> = sheet
        .entries()
        .iter()
        .map(Entry::remark)
        .chain([sheet.remark()])
        .map(|it| fold(&it))
        .collect();
    let words: BTreeSet<&str> =
        remarks.iter().flat_map(|remark| remark.split_whitespace()).collect();
    Vec::from_iter(words).join(" ")
}

fn day(typed: &str, created: Timestamp) -> String {
    let this_year = DateTime::from_timestamp_millis(created).map_or(2000, |it| it.year());
    let day = date::likeliest(typed, this_year).unwrap_or_default();
    day.split('?').next().unwrap_or_default().to_owned()
}
