//! A pasted text, line by line.

use super::{
    ReadError, Reading, Row, RowError,
    cells::Delimiter,
    check_size,
    heading::{Columns, RoundHeading},
    row, shortened, words,
};
use crate::{Bye, Kind, Outcome, Round};
use std::mem;

/// No row is longer.
const LONGEST_LINE: usize = 2_000;
/// `Winter Open - Pairings` is no board.
const TITLE_WORDS: [&str; 15] = [
    "pairings",
    "results",
    "standings",
    "championship",
    "tournament",
    "league",
    "club",
    "tonight",
    "paarungen",
    "ergebnisse",
    "paarungsliste",
    "meisterschaft",
    "cup",
    "open",
    "section",
];

#[derive(Default)]
struct TableReader<'a> {
    reading: Reading,
    round: Option<Round>,
    date: String,
    table: usize,
    headings: Option<(Delimiter, Columns)>,
    /// Since the last heading or blank line.
    has_rows: bool,
    /// Since the last round began.
    is_table_used: bool,
    /// A line after a row, which is a row too if another follows.
    stray: Vec<(usize, &'a str)>,
    /// TableReader that look like a message's, and are only words if the text has a table.
    loose: Vec<(usize, &'a str)>,
    has_table: bool,
}

/// The rows of the tables or the message in a text.
pub fn table(text: &str) -> Result<Reading, ReadError> {
    check_size(text)?;
    let text = text.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{202f}'], " ");
    let fence = |line: &str| ["---", "+++"].contains(&line.trim_end());
    let front = text
        .lines()
        .next()
        .filter(|it| fence(it))
        .and_then(|_| text.lines().skip(1).position(fence));
    let mut lines = TableReader::default();
    for (number, line) in (1..).zip(text.lines()) {
        let title = line.strip_prefix("title:").or(line.strip_prefix("title ="));
        let detail = line.split_once(": ").filter(|(name, _)| super::DETAILS.contains(name));
        match title {
            Some(title) if lines.reading.name.is_empty() => {
                lines.reading.name = shortened(unquoted(title.trim()))
            }
            _ if detail.is_some() => lines
                .reading
                .details
                .extend(detail.map(|(name, value)| (name.into(), shortened(value)))),
            _ if front.is_some_and(|end| number <= end + 2) => {}
            _ => lines.read(number, line),
        }
    }
    Ok(lines.finish())
}

fn has_result(line: &str) -> bool {
    let mut words = line.split_whitespace().skip(1).map(|it| it.trim_end_matches([',', '!']));
    words.any(|word| word == "½" || word.len() > 2 && words::is_like_result(word))
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(text)
}

impl<'a> TableReader<'a> {
    fn read(&mut self, number: usize, line: &'a str) {
        if !line.contains(char::is_alphanumeric) {
            // A rule of dashes is part of its table.
            if line.trim().is_empty() {
                self.end_rows();
                self.headings.take_if(|(_, columns)| columns.is_list);
            }
            return;
        }
        if line.len() > LONGEST_LINE {
            return self.reading.push(number, line, Err(RowError::NameTooLong));
        }
        let own = self.headings.as_ref().map(|it| it.0).filter(|it| match it {
            Delimiter::Sign(sign) => line.contains(char::from(*sign)),
            _ => false,
        });
        let splits = own.map_or_else(|| Delimiter::of(line), |own| vec![own]);
        let splits: Vec<(Delimiter, Vec<String>)> =
            splits.into_iter().map(|it| (it, it.cells(line))).collect();
        if let Some(headings) =
            splits.iter().find_map(|(delimiter, cells)| Some((*delimiter, Columns::of(cells)?)))
        {
            return self.begin_table(headings);
        }
        let columns = |delimiter: &Delimiter| {
            self.headings.as_ref().filter(|it| it.0 == *delimiter).map(|it| &it.1)
        };
        // A list of players or of standings may stand beside the pairings.
        if splits.iter().any(|(delimiter, _)| {
            *delimiter != Delimiter::Message && columns(delimiter).is_some_and(|it| it.is_list)
        }) {
            return self.pass_over(number, line);
        }
        let mut rows = splits
            .iter()
            .map(|(delimiter, cells)| (*delimiter, row::read(cells, columns(delimiter))));
        let read = rows.find(|(_, row)| !matches!(row, Err(RowError::Names)));
        let is_in_table = |delimiter: Delimiter| {
            columns(&delimiter).is_some() || matches!(delimiter, Delimiter::Sign(_))
        };
        let cells = splits[0].1.iter().filter(|it| !it.is_empty()).count();
        let heading = match &read {
            Some((delimiter, _)) if is_in_table(*delimiter) => None,
            _ => RoundHeading::of(line),
        };
        let is_numbered = Delimiter::Message.cells(line).first().is_some_and(|it| {
            it.starts_with(|letter: char| letter.is_ascii_digit())
                && it.len() <= 4
                && words::rating(it).is_none()
        });
        let is_title = || {
            line.starts_with('#')
                || line
                    .split(|letter: char| !letter.is_alphabetic())
                    .any(|it| TITLE_WORDS.contains(&&*it.to_lowercase()))
        };
        match (heading, read) {
            // `Round 3: Ash - Berg`, or `Ash - Berg 1-0 (round 3)`.
            (Some(heading), _) => {
                let row = row::read(&Delimiter::Message.cells(&heading.rest), None);
                let is_board = has_result(&heading.rest)
                    || row.is_ok()
                        && heading.title.is_empty()
                        && heading.date.is_empty()
                        && !is_title();
                self.begin_round(RoundHeading {
                    title: if is_board { String::new() } else { heading.title },
                    ..heading
                });
                if is_board {
                    self.take(number, line, row);
                }
            }
            (None, Some((delimiter, row))) if is_in_table(delimiter) => {
                self.has_table = true;
                self.take(number, line, row);
            }
            (None, Some((_, row)))
                if is_numbered || row.as_ref().is_ok_and(|it| it.outcome.is_some()) =>
            {
                self.take(number, line, row)
            }
            (None, Some((_, row))) if !is_title() => {
                self.loose.push((number, line));
                self.take(number, line, row);
            }
            _ if is_in_table(splits[0].0) && cells > 2 && self.has_table
                || is_numbered && cells > 1 && !is_title() =>
            {
                self.take(number, line, Err(RowError::Names))
            }
            _ if has_result(line) && !is_title() => self.take(number, line, Err(RowError::Names)),
            _ if self.has_rows => self.stray.push((number, line)),
            _ => self.pass_over(number, line),
        }
    }

    fn take(&mut self, number: usize, line: &str, row: Result<Row, RowError>) {
        for (number, line) in mem::take(&mut self.stray) {
            self.reading.push(number, line, Err(RowError::Names));
        }
        let row = row.map(|row| Row {
            round: row.round.or(self.round),
            date: self.date.clone(),
            table: self.table,
            ..row
        });
        self.reading.push(number, line, row);
        (self.has_rows, self.is_table_used) = (true, true);
    }

    fn pass_over(&mut self, number: usize, line: &str) {
        let text = shortened(
            line.trim_matches(|letter: char| letter.is_whitespace() || "#*=|;,".contains(letter)),
        );
        if self.reading.name.is_empty()
            && self.reading.rows.is_empty()
            && self.reading.passed_over.is_empty()
            && self.headings.is_none()
        {
            self.reading.name = text.clone();
        }
        self.reading.passed_over.push((number, text));
    }

    fn end_rows(&mut self) {
        mem::take(&mut self.stray)
            .into_iter()
            .for_each(|(number, line)| self.pass_over(number, line));
        self.has_rows = false;
    }

    fn begin_round(&mut self, RoundHeading { round, date, title, .. }: RoundHeading) {
        self.end_rows();
        let is_label = TITLE_WORDS[..3]
            .iter()
            .chain(&TITLE_WORDS[8..11])
            .any(|it| title.to_lowercase().starts_with(it));
        if self.reading.name.is_empty() && !is_label {
            self.reading.name = shortened(&title);
        }
        self.headings.take_if(|(_, columns)| columns.names.len() < 2 || columns.teams.is_some());
        (self.round, self.date, self.is_table_used) = (Some(round), date, false);
    }

    /// Each match of a round has headings of its own. Any other table is the next round.
    fn begin_table(&mut self, headings: (Delimiter, Columns)) {
        self.end_rows();
        match (&headings.1.teams, self.is_table_used && headings.1.names.len() == 2) {
            (Some(_), _) => self.reading.kind = Some(Kind::Teams),
            (None, true) => {
                (self.round, self.table, self.is_table_used) = (None, self.table + 1, false);
                self.date.clear();
            }
            (None, false) => {}
        }
        self.has_table |= headings.1.names.len() == 2;
        self.headings = Some(headings);
    }

    fn finish(mut self) -> Reading {
        self.end_rows();
        let loose = mem::take(&mut self.loose);
        if self.has_table {
            let is_loose = |line: usize| loose.binary_search_by_key(&line, |it| it.0).is_ok();
            self.reading.rows.retain(|row| !is_loose(row.line));
            self.reading.unread.retain(|row| !is_loose(row.line));
            if let Some((_, title)) =
                loose.first().filter(|it| self.reading.name.is_empty() && it.0 == 1)
            {
                self.reading.name = shortened(title);
            }
            self.reading
                .passed_over
                .extend(loose.iter().map(|&(number, line)| (number, shortened(line))));
            self.reading.passed_over.sort();
        }
        let has_scored =
            |row: &&Row| row.outcome == Some(Outcome::Bye(Bye::Paired)) && row.is_scored;
        self.reading.bye = self.reading.rows.iter().find(has_scored).map(|_| 2);
        self.reading
    }
}
