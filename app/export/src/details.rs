//! A game's details, as paper and pages show them.

use scoresheet_rules::Color;
use scoresheet_sheet::{Entry, Ply, Sheet, Verdict, name::Name};
use scoresheet_words::{Words, clipped, say};

/// In characters. Three such parts of four bytes a character still fit a file name.
const LONGEST_NAME_PART: usize = 20;

pub(crate) fn tag(sheet: &Sheet, name: &str) -> String {
    clipped(sheet.tags().get(name))
}

pub(crate) fn date(sheet: &Sheet, words: Words) -> String {
    words.date(sheet.tags().get("Date"))
}

/// A move with its mark. One that was rebuilt is in brackets, as an editor's addition is.
pub(crate) fn written(ply: &Ply, entry: &Entry, words: Words) -> String {
    let mut text = match ply.verdict {
        Verdict::Missing => "—".into(),
        Verdict::Unreadable => clipped(&ply.text),
        _ => words.letters().translate(&clipped(&ply.text)),
    };
    text.extend(entry.glyph().map(|glyph| glyph.to_string()));
    if entry.is_rebuilt() { format!("[{text}]") } else { text }
}

/// Why the game ended so, where that says more than the score.
pub(crate) fn reason(sheet: &Sheet, words: Words) -> String {
    let termination =
        Some(tag(sheet, "Termination")).filter(|it| !it.eq_ignore_ascii_case("normal"));
    sheet.reason().map(|reason| words.reason(reason)).or(termination).unwrap_or_default()
}

/// Empty, unless the game ends where its paper sheet could no longer be read.
pub(crate) fn cut_short(sheet: &Sheet, words: Words) -> String {
    match sheet.entries().last().map_or(0, Entry::left_out) {
        0 => String::new(),
        cells => say!(
            words,
            "the paper sheet goes on for {n} more cell that could not be read"
                | "the paper sheet goes on for {n} more cells that could not be read" % cells
        ),
    }
}

/// `2026-03-14_Ash_vs_Berg`, of letters and digits alone, whatever was typed.
pub(crate) fn file_stem(sheet: &Sheet) -> String {
    let part = |tag: &str, unknown: &str| name_part(sheet.tags().get(tag), unknown);
    format!("{}_{}_vs_{}", part("Date", "Game"), part("White", "White"), part("Black", "Black"))
}

/// Of a player's name, only the family name.
pub(crate) fn name_part(text: &str, unknown: &str) -> String {
    let words =
        text.split(',').next().unwrap_or_default().split(|letter: char| !letter.is_alphanumeric());
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let kept = if joined.is_empty() { unknown } else { &joined };
    kept.chars().take(LONGEST_NAME_PART).collect()
}

/// The side that has no opponent, in a game with no moves.
pub(crate) fn bye(sheet: &Sheet) -> Option<Color> {
    let is_nobody = |side: Color| {
        let name = Name::of_player(sheet.tags().get(&side.to_string()));
        name.is_unknown() || name.is_bye()
    };
    Color::ALL
        .into_iter()
        .find(|&side| sheet.entries().is_empty() && !is_nobody(side) && is_nobody(!side))
}
