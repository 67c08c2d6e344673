//! Dates in the order that a language writes them.

use crate::{Words, clipped, say};
use scoresheet_sheet::date::{self, DateError};

impl Words {
    /// A PGN date, as far as it is known. Any other text stays as it is.
    pub fn date(self, pgn: &str) -> String {
        let known = pgn.trim_end_matches(['?', '.']);
        let is_pgn = date::normalize(pgn).is_ok_and(|it| it.trim_end_matches(['?', '.']) == known);
        match known.split('.').collect::<Vec<_>>()[..] {
            [year, month, day] if is_pgn => {
                say!(self, "a date, of year, month and day" => "{0}.{1}.{2}", year, month, day)
            }
            [year, month] if is_pgn => {
                say!(self, "a date, of year and month" => "{0}.{1}", year, month)
            }
            _ => clipped(known),
        }
    }

    /// A whole PGN date with the name of its month, which nobody can misread.
    pub fn date_in_words(self, pgn: &str) -> String {
        let months = say!(self, "the months, as they follow a day's number" => "January February March April May June July August September October November December");
        let numbers: Vec<usize> = pgn.split('.').map_while(|part| part.parse().ok()).collect();
        match numbers[..] {
            [year, month @ 1..=12, day] => {
                let month = months.split(' ').nth(month - 1).unwrap_or_default();
                say!(self, "a date, of day, name of month and year" => "{0} {1} {2}", day, month, year)
            }
            _ => self.date(pgn),
        }
    }

    /// A typed date in PGN's form. A language that writes the day first leaves no doubt about
    /// `03.04.2026`.
    pub fn read_date(self, typed: &str) -> Result<String, DateError> {
        match date::normalize(typed) {
            Err(doubt @ DateError::EitherOrder) if self.date("2026.03.14").starts_with("14") => {
                // The year is written in full, so today's does not matter.
                date::likeliest(typed, 0).ok_or(doubt)
            }
            read => read,
        }
    }
}
