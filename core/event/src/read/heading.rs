//! A line such as `Round 2 on 2026/03/14`.

use super::vocabulary::{Meanings, Term, plain};
use crate::Round;
use scoresheet_sheet::date;

const ROMAN: [&str; 13] =
    ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII"];

#[derive(Clone, Debug)]
pub(super) struct RoundHeading {
    pub(super) round: Round,
    pub(super) date: String,
    /// What stands before it, which may be the event's name.
    pub(super) title: String,
    /// The line without the round.
    pub(super) rest: String,
}

impl RoundHeading {
    pub(super) fn of(line: &str) -> Option<Self> {
        let words = line.split(|letter: char| letter.is_whitespace() || "|;".contains(letter));
        let words = words.flat_map(|it| it.split_inclusive(',')).filter(|it| !it.is_empty());
        let words: Vec<&str> = words.collect();
        let bare = |at: usize| {
            Some(
                plain(words.get(at)?)
                    .trim_matches(|letter: char| !letter.is_alphanumeric())
                    .to_owned(),
            )
        };
        let number = |text: &str| {
            let digits = text.trim_end_matches(char::is_alphabetic).split('/').next()?;
            let is_number =
                (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
            if is_number { digits.parse().ok() } else { None }
        };
        // Only in capitals, since `i` and `v` are words too.
        let numeral = |at: usize| {
            let word = words.get(at)?.trim_matches(|letter: char| !letter.is_alphanumeric());
            (1..).zip(ROMAN).find(|(_, numeral)| *numeral == word).map(|(round, _)| round)
        };
        let counted = |at: usize| number(&bare(at)?).or_else(|| numeral(at));
        let (span, round) = (0..words.len().min(24)).find_map(|at| {
            let word = bare(at)?;
            // `1.Runde`, `R3` or `Round`.
            let (first, name) = word.split_once('.').unwrap_or(("", &word));
            let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
            Meanings::of(name).has(Term::Round).then_some(())?;
            let own = number(first).or_else(|| number(word.strip_prefix(name)?));
            // `R. 1` is more likely an initial, Ronda is a name too, and `5 rounds` is a length.
            let after = || {
                let round = counted(at + 1)?;
                let is_initial = name == "ronda" && words.len() > 2 && numeral(at + 1).is_some();
                (name != "r" && !is_initial).then_some((at..at + 2, round))
            };
            let before = || {
                let is_meant = at > 0 && !["r", "ronda", "rounds"].contains(&name);
                is_meant.then(|| Some((at - 1..at + 1, counted(at - 1)?)))?
            };
            own.map(|round| (at..at + 1, round)).or_else(after).or_else(before)
        })?;
        let dates = words
            .iter()
            .filter_map(|word| date::normalize(word.trim_matches(['(', ')', '*', ','])).ok());
        let title = words[..span.start].join(" ");
        Some(Self {
            round,
            rest: [&words[..span.start], &words[span.end..]].concat().join(" "),
            date: dates.into_iter().find(|date| !date.contains('?')).unwrap_or_default(),
            title: title
                .trim_matches(|letter: char| !letter.is_alphanumeric() && letter != ')')
                .to_owned(),
        })
    }
}
