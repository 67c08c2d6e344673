//! The standard's export form (section 8), in UTF-8.

use crate::{Replay, Sheet};
use scoresheet_rules::Color;

const MAX_LINE: usize = 79;

/// The Seven Tag Roster but for `Result`, each with its value for "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// One game as PGN. It ends in a blank line, so that games can be joined.
///
/// The standard allows an illegal move only inside a comment, so the record from its first fault
/// on is written as one.
pub fn write(sheet: &Sheet) -> String {
    let mut pgn = String::new();
    write_tags(&mut pgn, sheet);
    pgn.push('\n');
    let mut lines = Lines { pgn, column: 0 };
    write_moves(&mut lines, sheet);
    lines.pgn + "\n\n"
}

fn write_tags(pgn: &mut String, sheet: &Sheet) {
    let tags = sheet.tags();
    for (name, unknown) in ROSTER {
        write_tag(
            pgn,
            name,
            Some(tags.get(name)).filter(|value| !value.is_empty()).unwrap_or(unknown),
        );
    }
    write_tag(pgn, "Result", sheet.score().marker());
    for (name, value) in tags.iter() {
        if ROSTER.iter().all(|&(known, _)| known != name) {
            write_tag(pgn, name, value);
        }
    }
}

fn write_tag(pgn: &mut String, name: &str, value: &str) {
    pgn.extend(["[", name, " \""]);
    for letter in value.chars() {
        match letter {
            '"' | '\\' => pgn.extend(['\\', letter]),
            // A tag is one line, whatever was pasted into it.
            _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => pgn.push(' '),
            _ => pgn.push(letter),
        }
    }
    pgn.push_str("\"]\n");
}

fn write_moves(lines: &mut Lines, sheet: &Sheet) {
    let replay = Replay::of(sheet);
    let (legal, rest) = replay.plies().split_at(replay.legal_plies());
    for (plies, is_comment) in [(legal, false), (rest, true)] {
        if is_comment && !plies.is_empty() {
            lines.push("{As recorded:");
        }
        for (index, ply) in plies.iter().enumerate() {
            match index == 0 || ply.slot.color == Color::White {
                true => lines.push(&format!("{} {}", ply.slot, ply.text)),
                false => lines.push(&ply.text),
            }
        }
        if is_comment && !plies.is_empty() {
            lines.push("}");
        }
    }
    lines.push(sheet.score().marker());
}

/// Words, filled into lines.
struct Lines {
    pgn: String,
    column: usize,
}

impl Lines {
    fn push(&mut self, word: &str) {
        if self.column > 0 {
            let fits = self.column + 1 + word.len() <= MAX_LINE;
            self.pgn.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.pgn.push_str(word);
        self.column += word.len();
    }
}
