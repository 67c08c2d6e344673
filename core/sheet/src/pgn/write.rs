//! The standard's export form (section 8), in UTF-8.

use super::{
    escape::{self, write_tag},
    header::{BOTH_LOSE, DATES, ROSTER},
    scan::Scanner,
    tail, variation,
};
use crate::{
    Annotation, Board, Mode, Points, Replay, Sheet, Verdict, date, notation::written::Dialect,
    record::tags::TOURNAMENT_FROM,
};
use scoresheet_rules::Color;
use std::{fmt::Write, mem, ops::Range};

const MAX_LINE: usize = 79;

/// One game as PGN. It ends in a blank line, so that games can be joined.
///
/// The standard allows an illegal move only inside a comment, so the record from its first fault
/// on is written as one, which [`Reader`](super::Reader) restores.
pub fn write(sheet: &Sheet) -> String {
    let replay = Replay::of(sheet);
    let (legal, all) = (replay.legal_plies(), replay.plies().len());
    let mut words = String::with_capacity(8 * all);
    annotate(&mut words, sheet.introduction(), None);
    movetext(&mut words, sheet, &replay, 0..legal);
    if legal < all {
        let mut rest = String::new();
        movetext(&mut rest, sheet, &replay, legal..all);
        words.extend([&tail::write(rest.strip_suffix(' ').unwrap_or(&rest)), " "]);
    }
    words.push_str(Points::marker(sheet.points()));

    let mut pgn = String::with_capacity(words.len() + 512);
    tag_pairs(sheet).iter().for_each(|(name, value)| write_tag(&mut pgn, name, value));
    pgn.push('\n');
    fill(&mut pgn, &words);
    pgn + "\n\n"
}

/// The tags of a game's export, in their order.
pub fn tag_pairs(sheet: &Sheet) -> Vec<(String, String)> {
    let (tags, start) = (sheet.tags(), sheet.start());
    let fen = start.position.to_string();
    let tournament_from =
        if let Mode::Tournament { from } = sheet.mode() { Some(from.to_string()) } else { None };
    let roster = ROSTER.map(|(name, unknown)| {
        (name, Some(tags.get(name)).filter(|value| !value.is_empty()).unwrap_or(unknown))
    });
    let mut pairs = Vec::from(roster);
    pairs.push(("Result", Points::marker(sheet.points())));
    pairs.extend((sheet.points() == Some(Points::BOTH_LOSE)).then_some((BOTH_LOSE, "1")));
    pairs.extend(tags.iter().filter(|(name, _)| ROSTER.iter().all(|(known, _)| known != name)));
    pairs.extend(
        (start.chess960 && tags.get("Variant").is_empty()).then_some(("Variant", "Chess960")),
    );
    if let Some(from) = &tournament_from {
        pairs.retain(|(name, _)| *name != TOURNAMENT_FROM);
        pairs.push((TOURNAMENT_FROM, from));
    }
    if !start.is_standard() {
        pairs.extend([("SetUp", "1"), ("FEN", &fen)]);
    }
    let mut pairs: Vec<(String, String)> =
        pairs.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    for (name, of_text) in DATES {
        let Some(index) = pairs.iter().position(|(known, _)| known == name) else { continue };
        let sure = date::sure_part(&pairs[index].1);
        let typed = mem::replace(&mut pairs[index].1, sure);
        if date::normalize(&typed).is_err() {
            let place = (index + 1).max(ROSTER.len() + 1);
            pairs.insert(place, (of_text.to_owned(), typed));
        }
    }
    pairs
}

/// Like [`annotate`], it puts a space after each word.
fn movetext(words: &mut String, sheet: &Sheet, replay: &Replay, range: Range<usize>) {
    let mut needs_number = true;
    for index in range {
        let (ply, annotations) = (&replay.plies()[index], &sheet.entries()[index].annotations);
        if needs_number || ply.slot.color == Color::White {
            write!(words, "{} ", ply.slot).expect("a string takes any text");
        }
        match ply.verdict {
            Verdict::Legal(_) => words.push_str(&ply.text),
            _ => words.push_str(&escape::one_line(&ply.text)),
        }
        words.push(' ');
        if !annotations.is_empty() {
            annotate(words, annotations, Some(replay.board_after(index)));
        }
        needs_number =
            annotations.iter().any(|annotation| !matches!(annotation, Annotation::Nag(_)));
    }
}

/// `before` is the board before the move that is annotated, if there is a move.
fn annotate(words: &mut String, annotations: &[Annotation], before: Option<&Board>) {
    let (nags, others): (Vec<_>, Vec<_>) =
        annotations.iter().partition(|it| matches!(it, Annotation::Nag(_)));
    let pieces = nags.into_iter().chain(others).map(|annotation| match annotation {
        Annotation::Nag(nag) => format!("${nag}"),
        Annotation::Comment(text) => escape::write_comment(text),
        Annotation::Variation(text) => {
            // An edit to an earlier move may have made it illegal since it was read.
            let tokens = Scanner::within(text, 0).map(|located| located.token);
            let standard =
                before.map(|board| variation::standardize(tokens, board, &[Dialect::default()]));
            match standard.filter(|standard| variation::has_move(standard)) {
                Some(standard) => format!("({standard})"),
                None => escape::write_comment(&format!("({text})")),
            }
        }
    });
    pieces.for_each(|piece| words.extend([&piece, " "]));
}

/// Fills lines. A move stays with its number and a command such as `[%clk 0:05:00]` stays whole,
/// and no line begins as a tag or an escape would.
fn fill(pgn: &mut String, words: &str) {
    let (mut chunks, mut end): (Vec<&str>, usize) = (Vec::with_capacity(words.len() / 4), 0);
    for word in words.split(' ') {
        end += word.len();
        let may_begin_line = !word.starts_with(['%', '[']) || word.starts_with("[%");
        let is_open = |last: &str| {
            let is_number = last.ends_with('.')
                && last.trim_start_matches('(').starts_with(|first: char| first.is_ascii_digit());
            last.len() + word.len() < MAX_LINE
                && (is_number
                    || last.as_bytes().contains(&b'%')
                        && last.contains("[%")
                        && !last.contains(']'))
        };
        match chunks.last_mut() {
            Some(last) if !may_begin_line || is_open(last) => {
                *last = &words[end - word.len() - 1 - last.len()..end]
            }
            _ => chunks.push(word),
        }
        end += 1;
    }
    let mut column = 0;
    for chunk in chunks {
        if column > 0 {
            let fits = column + 1 + chunk.len() <= MAX_LINE;
            pgn.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        pgn.push_str(chunk);
        column += chunk.len();
    }
}
