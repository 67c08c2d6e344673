//! How a game is named on paper, on a page and in a report.

use scoresheet_sheet::{Score, Sheet};

/// A line has no room for more, and a tag may hold a megabyte.
const LONGEST_DETAIL: usize = 200;

pub(crate) fn detail(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let kept: String = letters.by_ref().take(LONGEST_DETAIL).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}

pub(crate) fn tag(sheet: &Sheet, name: &str) -> String {
    detail(sheet.tags().get(name))
}

/// A name, or the colour for a player who has none.
pub(crate) fn player(sheet: &Sheet, side: &str) -> String {
    Some(tag(sheet, side)).filter(|name| !name.is_empty()).unwrap_or_else(|| side.to_owned())
}

/// `Ash, Anna – Berg, Søren`.
pub fn players(sheet: &Sheet) -> String {
    format!("{} – {}", player(sheet, "White"), player(sheet, "Black"))
}

/// `Winter Open, round 3, board 2`, as far as that is known.
pub fn occasion(sheet: &Sheet) -> String {
    let tags = sheet.tags();
    let parts = [("", tags.get("Event")), ("round ", tags.round()), ("board ", tags.board())];
    let known = parts.into_iter().filter(|(_, value)| !value.is_empty());
    known.map(|(word, value)| format!("{word}{}", detail(value))).collect::<Vec<_>>().join(", ")
}

pub(crate) fn date(sheet: &Sheet) -> String {
    tag(sheet, "Date").trim_end_matches(['?', '.']).to_owned()
}

pub(crate) fn score(score: Score) -> &'static str {
    match score {
        Score::WhiteWins => "1–0",
        Score::BlackWins => "0–1",
        Score::Draw => "½–½",
        Score::BothLose => "0–0",
        Score::Unfinished => "",
    }
}

/// Why the game ended so, where that says more than the score.
pub(crate) fn reason(sheet: &Sheet) -> String {
    let termination =
        Some(tag(sheet, "Termination")).filter(|it| !it.eq_ignore_ascii_case("normal"));
    sheet.reason().map(|reason| reason.name().to_owned()).or(termination).unwrap_or_default()
}
