//! What a text says, in whatever form it came.

use crate::{Kind, Outcome, Round};
use std::collections::BTreeMap;

/// The tags that pairings hand on to their games.
pub(crate) const DETAILS: [&str; 2] = ["Site", "TimeControl"];

/// The largest table or TRF file: 8 MiB.
pub const MAX_TABLE_BYTES: usize = 8 << 20;

/// What a text says. Lines are counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The event's, if it gives one.
    pub name: String,
    pub kind: Option<Kind>,
    /// The half points for the odd player's bye, if it gives them.
    pub bye: Option<u8>,
    /// The tags that hold for all its games.
    pub details: BTreeMap<String, String>,
    pub rows: Vec<Row>,
    /// What looks like a row, and could not be read as one.
    pub unread: Vec<Unread>,
    /// The other lines with words in them, such as titles, each with its text.
    pub passed_over: Vec<(usize, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    pub round: Option<Round>,
    pub label: String,
    pub white: Seat,
    pub black: Option<Seat>,
    pub outcome: Option<Outcome>,
    pub teams: Option<[String; 2]>,
    pub(crate) date: String,
    /// Tables that name no round follow each other. They are counted from 0.
    pub(crate) table: usize,
    /// The table gives the points for this bye.
    pub(crate) is_scored: bool,
    /// On the left is the home team's player, at this board of the match, who may have Black.
    pub(crate) home_board: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub rating: Option<u16>,
    /// The start number in a TRF file, which tells two players of one name apart.
    pub(crate) number: Option<u32>,
    /// It is in a list that has each player once a round.
    pub(crate) is_listed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub line: usize,
    /// Cut short.
    pub text: String,
    pub reason: RowError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowError {
    Names,
    Result,
    Round,
    NameTooLong,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    TooManyLines,
    LinkDamaged,
    Scoring,
}

pub(crate) fn check_size(text: &str) -> Result<(), ReadError> {
    (text.len() <= MAX_TABLE_BYTES).then_some(()).ok_or(ReadError::TooLarge)?;
    text.lines().nth(crate::MAX_BOARDS).map_or(Ok(()), |_| Err(ReadError::TooManyLines))
}

impl Reading {
    /// Two players, or one with a bye, whom the secretary has picked.
    pub fn of_pair(white: &str, black: Option<&str>) -> Self {
        let (white, black) = (Seat::listed(white, None), black.map(|it| Seat::listed(it, None)));
        Self { rows: vec![Row { white, black, ..Row::default() }], ..Self::default() }
    }

    /// Takes a row, or names it.
    pub(crate) fn push(&mut self, line: usize, text: &str, row: Result<Row, RowError>) {
        let is_long = |name: &String| name.chars().nth(crate::MAX_NAME_LETTERS).is_some();
        let checked = row.and_then(|row| match row {
            _ if row.round.is_some_and(|it| !(1..=crate::MAX_ROUNDS).contains(&it)) => {
                Err(RowError::Round)
            }
            _ if is_long(&row.white.name) || row.black.iter().any(|it| is_long(&it.name)) => {
                Err(RowError::NameTooLong)
            }
            row => Ok(Row { line, label: shortened(&row.label), ..row }),
        });
        match checked {
            Ok(row) => self.rows.push(row),
            Err(reason) => self.unread.push(Unread { line, text: shortened(text), reason }),
        }
    }
}

pub(crate) fn shortened(text: &str) -> String {
    let words = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    words.take(crate::MAX_NAME_LETTERS).collect::<String>().trim_end().to_owned()
}

impl Row {
    pub(crate) fn seat(&self, side: usize) -> Option<&Seat> {
        if side == 0 { Some(&self.white) } else { self.black.as_ref() }
    }

    /// With White first, by the event's rule.
    pub(crate) fn with_colours(&self, is_home_white_first: bool) -> Self {
        let mut row = self.clone();
        let is_turned =
            self.home_board.is_some_and(|board| (board % 2 == 1) != is_home_white_first);
        if is_turned && let Some(away) = &mut row.black {
            std::mem::swap(&mut row.white, away);
            row.outcome = row.outcome.map(Outcome::turned);
            row.teams.iter_mut().for_each(|teams| teams.reverse());
        }
        row
    }
}

impl Seat {
    pub(crate) fn listed(name: &str, rating: Option<u16>) -> Self {
        Self { name: name.to_owned(), rating, number: None, is_listed: true }
    }
}
