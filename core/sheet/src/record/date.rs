//! Dates as people type them, and as PGN wants them.

use crate::notation::written::is_dash;
use chrono::NaiveDate;

/// Why a typed date has no PGN form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    EitherOrder,
    NotADate,
}

/// `2026.03.14` for `2026-03-14`, `14.03.2026` or `3/14/2026`. A part that is left out or
/// written as `??` stays unknown. Day and month are never guessed.
pub fn normalize(typed: &str) -> Result<String, DateError> {
    if let [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', _, _, b'.', _, _] =
        typed.as_bytes()
        && typed.is_ascii()
        && matches!(typed[5..7].parse(), Ok(1..=12_u8))
        && matches!(typed[8..].parse(), Ok(1..=28_u8))
        && !typed.contains('+')
    {
        return Ok(typed.to_owned());
    }
    let parts = parts(typed);
    let is_year = |part: &str| part.len() == 4 && month_named(part).is_none();
    let date = match parts[..] {
        [month, day, year] | [day, month, year]
            if is_year(year) && month_named(month).is_some() =>
        {
            pgn_date(year, month, day.trim_end_matches(char::is_alphabetic))
        }
        [compact] if compact.len() == 8 && compact.is_ascii() => {
            pgn_date(&compact[..4], &compact[4..6], &compact[6..])
        }
        [year] if is_year(year) => pgn_date(year, "?", "?"),
        [year, month] | [month, year] if is_year(year) => pgn_date(year, month, "?"),
        [year, month, day] if is_year(year) => pgn_date(year, month, day),
        [first, second, year] if is_year(year) => {
            match (pgn_date(year, second, first), pgn_date(year, first, second)) {
                (Some(one), Some(other)) if one != other => return Err(DateError::EitherOrder),
                (one, other) => one.or(other),
            }
        }
        _ => None,
    };
    date.ok_or(DateError::NotADate)
}

/// As much of a typed date as is sure, in PGN's form: `2026.??.??` for `03.04.2026`.
pub(crate) fn sure_part(typed: &str) -> String {
    let year = |dates: [String; 2]| format!("{}.??.??", &dates[0][..4]);
    normalize(typed).ok().or_else(|| both_orders(typed).map(year)).unwrap_or("????.??.??".into())
}

/// The two dates that a text such as `03.04.2026` may mean, that with its day first before the other.
pub fn both_orders(typed: &str) -> Option<[String; 2]> {
    let [first, second, year] = parts(typed).try_into().ok()?;
    (normalize(typed) == Err(DateError::EitherOrder)).then_some(())?;
    Some([pgn_date(year, second, first)?, pgn_date(year, first, second)?])
}

/// Where a date stands among others, in PGN's form. One that [`normalize`] leaves open is taken with
/// its day first if it can be, and its year no later than the one after `this_year`.
pub fn likeliest(typed: &str, this_year: i32) -> Option<String> {
    normalize(typed).ok().or_else(|| {
        let [first, second, last] = parts(typed).try_into().ok()?;
        let in_full = |year: &str| match year.parse::<i32>() {
            Ok(short) if year.len() == 2 => {
                (this_year + 1 - (this_year + 1 - short).rem_euclid(100)).to_string()
            }
            _ => year.to_owned(),
        };
        let orders = [(last, second, first), (last, first, second), (first, second, last)];
        orders.into_iter().find_map(|(year, month, day)| {
            pgn_date(&Some(in_full(year)).filter(|it| it.len() == 4)?, month, day)
        })
    })
}

/// Whether a text that [`normalize`] refuses is a date such as `26/12/26`.
pub(crate) fn has_short_year(typed: &str) -> bool {
    parts(typed).iter().all(|part| part.len() != 4) && likeliest(typed, 2000).is_some()
}

fn parts(typed: &str) -> Vec<&str> {
    let is_between =
        |sign: char| matches!(sign, '.' | '/' | ',') || is_dash(sign) || sign.is_whitespace();
    typed.split(is_between).filter(|part| !part.is_empty()).take(4).collect()
}

/// An English month, in full or cut short.
fn month_named(text: &str) -> Option<u16> {
    let months =
        "january february march april may june july august september october november december";
    let text = text.to_lowercase();
    (1..)
        .zip(months.split(' '))
        .find(|(_, name)| text.len() >= 3 && name.starts_with(&text))
        .map(|(number, _)| number)
}

fn pgn_date(year: &str, month: &str, day: &str) -> Option<String> {
    // The outer option is whether the part is valid, the inner one whether it is known.
    let part = |text: &str, most: u16| match text.chars().all(|letter| letter == '?') {
        true => Some(None),
        false => text.parse::<u16>().ok().filter(|number| (1..=most).contains(number)).map(Some),
    };
    let year = part(year, 9999)?;
    let month = month_named(month).map_or_else(|| part(month, 12), |named| Some(Some(named)))?;
    let day = part(day, 31)?;
    // What is unknown may be a leap year, and a long month.
    let [known_month, known_day] = [month, day].map(|part| part.map_or(1, u32::from));
    NaiveDate::from_ymd_opt(year.map_or(2000, i32::from), known_month, known_day)?;
    let digits = |number: Option<u16>, width: usize| {
        number.map_or("?".repeat(width), |number| format!("{number:0width$}"))
    };
    Some([digits(year, 4), digits(month, 2), digits(day, 2)].join("."))
}

/// Two days of one round of one event are never further apart.
pub const LONGEST_POSTPONEMENT: i64 = 240;

/// How many days the second of two dates in PGN's form is after the first. Where one says less than
/// the other, it is the fewest that fits both.
pub fn days_between(first: &str, second: &str) -> Option<i64> {
    let span = |date: &str| {
        let mut parts = date.split('.').map(|part| part.parse::<u32>().ok());
        let year = parts.next()?.filter(|year| (1000..10_000).contains(year))?;
        let (month, day, length) = match (parts.next()?, parts.next()?) {
            (Some(month), Some(day)) => (month, day, 0),
            (Some(month), None) => (month, 1, 30),
            (None, _) => (1, 1, 365),
        };
        Some((chrono::NaiveDate::from_ymd_opt(year as i32, month, day)?, length))
    };
    let (first_start, first_length) = span(first)?;
    let (second_start, second_length) = span(second)?;
    let days = (second_start - first_start).num_days();
    Some(if first_length == second_length {
        days
    } else {
        0.clamp(days - first_length, days + second_length)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_dates_take_the_pgn_form() {
        for typed in [
            "2026.03.14",
            "2026-3-14",
            "14.03.2026",
            "14. 3. 2026",
            "3/14/2026",
            "14 March 2026",
            "Mar 14th, 2026",
            "20260314",
        ] {
            assert_eq!(normalize(typed).as_deref(), Ok("2026.03.14"), "{typed}");
        }
        assert_eq!(normalize("2026").as_deref(), Ok("2026.??.??"));
        assert_eq!(normalize("3/2026").as_deref(), Ok("2026.03.??"));
        assert_eq!(normalize("4.4.2026").as_deref(), Ok("2026.04.04"));
        assert_eq!(normalize("????.??.??").as_deref(), Ok("????.??.??"));
    }

    #[test]
    fn an_open_date_still_has_a_place_among_others() {
        let placed = ["26/12/26", "3/14/26", "03.04.2026", "1 May 72", "spring"]
            .map(|it| likeliest(it, 2026).unwrap_or_default());
        assert_eq!(placed, ["2026.12.26", "2026.03.14", "2026.04.03", "1972.05.01", ""]);
    }

    #[test]
    fn other_dates_are_not_guessed() {
        assert_eq!(normalize("03.04.2026"), Err(DateError::EitherOrder));
        for typed in ["2026.02.29", "2026.13.01", "spring", "14.03.26", "é2026é"] {
            assert_eq!(normalize(typed), Err(DateError::NotADate), "{typed}");
        }
    }
}
