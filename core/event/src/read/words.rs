//! What one cell of a table is.

use crate::{Bye, Outcome};
use scoresheet_sheet::{
    Points,
    name::{Name, fold},
};

const TITLES: [&str; 16] = [
    "GM", "IM", "FM", "CM", "NM", "WGM", "WIM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM", "MK",
    "MN", "WNM",
];
const POSTPONED: [&str; 10] = [
    "postponed",
    "pp",
    "p",
    "adjourned",
    "verlegt",
    "verschoben",
    "reporte",
    "aplazada",
    "reportee",
    "перенесена",
];
const NOT_PAIRED: [&str; 9] = [
    "not paired",
    "unpaired",
    "nicht ausgelost",
    "nicht gelost",
    "absent",
    "no emparejado",
    "non apparie",
    "non appariee",
    "без игры",
];
const HALF_BYES: [&str; 4] = ["half bye", "half point bye", "half-point bye", "1/2 bye"];
/// What stands for the player that a team lacks.
const NOBODY: [&str; 7] =
    ["no player", "default", "unbesetzt", "nicht besetzt", "n.n.", "nn", "без пары"];

/// In lower case, with one kind of dash and of half.
pub(super) fn plain(cell: &str) -> String {
    let text = cell.replace('½', "1/2").replace(['–', '—', '−', '‑'], "-");
    // Either mark keeps a spreadsheet from making a date of `1-0`.
    let text = text.trim().trim_start_matches('\'');
    let text = text.strip_prefix("=\"").map_or(text, |quoted| quoted.trim_end_matches('"'));
    fold(text).trim_matches(['(', ')', '[', ']', ' ']).to_owned()
}

pub(super) fn is_title(cell: &str) -> bool {
    TITLES.contains(&cell)
}

pub(super) fn rating(cell: &str) -> Option<u16> {
    cell.trim_matches(['(', ')', ' ']).parse().ok().filter(|it| (400..4000).contains(it))
}

/// One side's half points.
pub(super) fn share(cell: &str) -> Option<u8> {
    match &*plain(cell) {
        "1" | "1.0" | "1,0" => Some(2),
        "1/2" | "0.5" | "0,5" | ".5" | "=" => Some(1),
        "0" | "0.0" | "0,0" => Some(0),
        _ => None,
    }
}

pub(super) fn result(cell: &str) -> Option<Outcome> {
    let text = plain(cell).replace(' ', "").replace(':', "-");
    let forfeit = |white, black| Points::from_halves(white, black).map(Outcome::Forfeit);
    match &*text {
        "+--" | "+-" | "+/-" => return forfeit(2, 0),
        "--+" | "-+" | "-/+" => return forfeit(0, 2),
        "---" | "-/-" => return forfeit(0, 0),
        "draw" | "drawn" | "remis" | "nulle" | "tablas" => {
            return Some(Outcome::Played(Points::DRAW));
        }
        _ if POSTPONED.contains(&&*text) => return Some(Outcome::Postponed),
        _ => {}
    }
    let marks = ["forfeit", "default", "kampflos", "def", "w/o", "ff", "kl", "f", "k", "(", ")"];
    let bare = marks.iter().fold(text.clone(), |text, mark| text.replace(mark, ""));
    let (white, black) = bare.split_once(['-', 'x'])?;
    let points = Points::from_halves(share(white)?, share(black)?).filter(|it| {
        scoresheet_rules::Color::ALL.map(|side| it.halves(side)).iter().sum::<u8>() <= 2
    })?;
    Some(if bare == text { Outcome::Played(points) } else { Outcome::Forfeit(points) })
}

/// Whether it is meant as a result, be it one or not: `2-0`.
pub(super) fn is_like_result(cell: &str) -> bool {
    let text = plain(cell).replace(' ', "");
    let is_score = |it: &str| {
        (1..=4).contains(&it.len())
            && it.bytes().all(|byte| byte.is_ascii_digit() || b"/.,".contains(&byte))
    };
    text.split_once(['-', ':'])
        .is_some_and(|(a, b)| is_score(a) && is_score(b) && a.len().min(b.len()) != 2)
}

/// Whether a name has a result in it, which has run over from the next cell.
pub(super) fn holds_result(name: &str) -> bool {
    name.split(' ').any(|word| share(word) == Some(1) || word.len() > 2 && is_like_result(word))
}

/// Whether a result's cell says that there is none yet.
pub(super) fn is_open(cell: &str) -> bool {
    ["", "-", "*", ":", "?", "v", "vs", "vs.", "x"].contains(&&*plain(cell))
}

/// The bye that it stands for, unless a result says more.
pub(super) fn bye(cell: &str) -> Option<Bye> {
    let text = plain(cell);
    match text.trim_matches(['-', '*', ' ']) {
        text if NOT_PAIRED.contains(&text) => Some(Bye::Zero),
        text if HALF_BYES.contains(&text) => Some(Bye::Half),
        text => (NOBODY.contains(&text) || Name::of_player(text).is_bye()).then_some(Bye::Paired),
    }
}

pub(super) fn is_name(cell: &str) -> bool {
    let letters = cell.chars().filter(|letter| letter.is_alphabetic()).count();
    // A federation, a class such as U18, or a link's label.
    let is_code = cell.len() <= 3 && !cell.contains(char::is_lowercase) && cell.is_ascii();
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
    let is_move = |word: &str| {
        word.len() <= 6 && word.as_bytes().windows(2).any(is_square) && cell.contains(' ')
    };
    let small = cell.split(' ').filter(|it| it.starts_with(char::is_lowercase));
    let is_sentence = small.count() >= 3 && cell.starts_with(char::is_uppercase);
    (letters >= 2 || !cell.is_ascii() && letters == 1)
        && !is_code
        && !is_open(cell)
        && !cell.contains("://")
        && !is_sentence
        && !cell.split(' ').any(is_move)
        && result(cell).is_none()
}

/// Without a chess title, a rating or points in brackets, and the marks of bold type.
pub(super) fn seat(cell: &str) -> (String, Option<u16>) {
    let mut words = Vec::from_iter(cell.split_whitespace());
    let mut found = None;
    while let Some(last) = words.pop_if(|it| {
        rating(it).is_some() && cell.len() > it.len()
            || ["*)", "(W)", "(B)", "(unr.)", "(unr)", "(unrated)"].contains(it)
            || !it.is_ascii() && !it.contains(char::is_alphanumeric)
            || it.starts_with('(') && it.ends_with(')') && !it.contains(char::is_alphabetic)
    }) {
        found = found.or(rating(last));
    }
    let start = usize::from(words.len() > 1 && is_title(words[0]));
    (words[start..].join(" ").trim_matches(['*', '_', ',', ':', ' ']).to_owned(), found)
}
