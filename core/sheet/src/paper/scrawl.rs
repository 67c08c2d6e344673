//! What the text of a cell may say, however badly. No board is in mind.

use super::price::{self, Price};
use crate::{
    Dragged, Language,
    notation::written::{self, Dialect, Files, is_dash},
};
use scoresheet_rules::{Role, Square, Wing};

const LONGEST_TEXT: usize = 32;
const MOST_MARKS: usize = 6;
const MOST_SENSES: usize = 4;
/// Text that takes more than this to make sense of is illegible.
const MOST_STRAIN: Price = 60;

const PART_MISSING: Price = 9;
const MARK_MISREAD: Price = 14;
const MARK_IGNORED: Price = 28;
const OTHER_CASE: Price = 18;

/// A file and a rank, either of which may be unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) file: Option<u8>,
    pub(super) rank: Option<u8>,
}

impl Place {
    fn of(square: Square) -> Self {
        Self { file: Some(square.file()), rank: Some(square.rank()) }
    }

    pub(super) fn square(self) -> Option<Square> {
        Square::new(self.file?, self.rank?)
    }
}

/// One way to take a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sense {
    /// What it costs to take it so.
    pub(super) strain: Price,
    pub(super) castles: Option<Wing>,
    /// Bare coordinates name no piece.
    pub(super) role: Option<Role>,
    pub(super) from: Place,
    pub(super) to: Place,
    /// Whether it is marked as a capture. A dragged move does not say.
    pub(super) captures: Option<bool>,
    pub(super) victim: Option<Role>,
    pub(super) promotion: Option<Role>,
}

impl Sense {
    pub(super) fn of(Dragged { piece, from, to, promotion }: Dragged) -> Self {
        let (from, to) = (Place::of(from), Place::of(to));
        Self { role: Some(piece.role), from, to, promotion, ..Self::default() }
    }
}

/// The likeliest first. Illegible text has none.
pub(super) fn senses(text: &str, language: Language) -> Vec<Sense> {
    if text.len() > LONGEST_TEXT {
        return Vec::new();
    }
    // What could be read as a move is kept in English letters, and the rest as it was typed.
    let language = if written::patterns(text).is_empty() { language } else { Language::English };
    let mut senses: Vec<Sense> = text.split('|').flat_map(|it| of_word(it, language)).collect();
    senses.sort_by_key(|sense| sense.strain);
    let least = senses.first().map_or(0, |sense| sense.strain);
    let most = if least == 0 { OTHER_CASE } else { MOST_STRAIN.min(least + MARK_IGNORED) };
    senses.retain(|sense| sense.strain <= most);
    senses.dedup();
    senses.truncate(MOST_SENSES);
    senses
}

fn of_word(word: &str, language: Language) -> Vec<Sense> {
    let word = word.trim_end_matches(['+', '#', '!']);
    if Dialect::is_castling(word) {
        let rings = word.chars().filter(|letter| letter.is_alphanumeric()).count();
        let wing = if rings == 3 { Wing::Queen } else { Wing::King };
        return vec![Sense { castles: Some(wing), ..Sense::default() }];
    }
    let is_small = word.starts_with(char::is_lowercase);
    let is_file = word.starts_with(|first: char| file_of(first).is_some());
    let mut senses = Vec::new();
    let piece = piece_letter(word, language);
    if let Some((role, rest)) = piece {
        let strain = if is_small && is_file { OTHER_CASE } else { 0 };
        senses.extend(Marks::of(rest, role, language).senses(role, strain));
    }
    if piece.is_none() || is_file {
        let strain = if piece.is_some() && !is_small { OTHER_CASE } else { 0 };
        senses.extend(Marks::of(word, Role::Pawn, language).senses(Role::Pawn, strain));
    }
    senses
}

fn piece_letter(text: &str, language: Language) -> Option<(Role, &str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    let english =
        || if first.is_uppercase() { Some((Role::from_letter(first)?, rest)) } else { None };
    written::strip_figurine(text).or_else(|| language.strip_letter(text)).or_else(english)
}

fn file_of(letter: char) -> Option<u8> {
    let small = letter.to_lowercase().next()?;
    Files::ALL.into_iter().find_map(|files| files.file(small)).map(|file| file as u8 - b'a')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    File(u8),
    Rank(u8),
    Other,
}

/// What follows a piece's letter.
#[derive(Debug, Default)]
struct Marks {
    signs: Vec<Sign>,
    /// How many signs come before the `x`.
    capture_at: Option<usize>,
    victim: Option<Role>,
    promotion: Option<Role>,
}

impl Marks {
    fn of(mut text: &str, role: Role, language: Language) -> Self {
        let mut marks = Self::default();
        let mut last = ' ';
        while let Some(letter) = text.chars().next() {
            let piece = if letter.is_lowercase() { None } else { piece_letter(text, language) };
            let is_capture_sign = |sign: char| "xX×:х".contains(sign);
            text = &text[letter.len_utf8()..];
            match (letter, piece) {
                // In `RxB1`, the capital is a file.
                (_, Some((victim, rest)))
                    if is_capture_sign(last) && !rest.starts_with(char::is_numeric) =>
                {
                    (marks.victim, text) = (Some(victim), rest);
                }
                (_, Some((new, rest))) if role == Role::Pawn && "18=/(".contains(last) => {
                    (marks.promotion, text) = (Some(new), rest);
                }
                ('1'..='8', _) => marks.signs.push(Sign::Rank(letter as u8 - b'1')),
                _ if is_capture_sign(letter) => marks.capture_at = Some(marks.signs.len()),
                _ if is_dash(letter) || "=/()+.".contains(letter) => {}
                _ => marks.signs.push(file_of(letter).map_or(Sign::Other, Sign::File)),
            }
            last = letter;
        }
        marks
    }

    /// Each way to share the signs out, in order, among the origin's file and rank and the target's.
    fn senses(mut self, role: Role, mut strain: Price) -> Vec<Sense> {
        if self.signs.len() > MOST_MARKS {
            return Vec::new();
        }
        if let [Sign::Rank(_), Sign::File(_)] = self.signs[..]
            && self.capture_at != Some(1)
        {
            self.signs.reverse();
            strain += OTHER_CASE;
        }
        let plain = Sense {
            strain,
            role: Some(role),
            captures: Some(self.capture_at.is_some()),
            victim: self.victim,
            promotion: self.promotion,
            ..Sense::default()
        };
        let mut senses = Vec::new();
        self.share_out(plain, 0, 0, &mut senses);
        senses
    }

    fn share_out(&self, sense: Sense, used: usize, part: usize, senses: &mut Vec<Sense>) {
        let strained = |more: Price| Sense { strain: sense.strain + more, ..sense };
        if part == 4 {
            let ignored = (self.signs.len() - used) as Price;
            return senses.extend(finished(strained(ignored * MARK_IGNORED)));
        }
        let is_target = part >= 2;
        self.share_out(strained(if is_target { PART_MISSING } else { 0 }), used, part + 1, senses);
        let Some(&sign) = self.signs.get(used) else { return };
        self.share_out(strained(MARK_IGNORED), used + 1, part, senses);
        let capture_at = self.capture_at.filter(|&at| at < self.signs.len());
        if capture_at.is_some_and(|at| is_target != (used >= at)) {
            return;
        }
        let mut next = sense;
        let place = if is_target { &mut next.to } else { &mut next.from };
        match (sign, part % 2) {
            (Sign::File(file), 0) => place.file = Some(file),
            (Sign::Rank(rank), 1) => place.rank = Some(rank),
            _ if is_target => next.strain += MARK_MISREAD,
            _ => return,
        }
        self.share_out(next, used + 1, part + 1, senses);
    }
}

/// None if it says too little to be worth more than a blank.
fn finished(mut sense: Sense) -> Option<Sense> {
    let is_pawn = sense.role == Some(Role::Pawn);
    if sense.to == Place::default() && sense.victim.is_none() {
        let says_something = !is_pawn || sense.captures == Some(true) && sense.from.file.is_some();
        sense.strain += if sense.from == Place::default() || is_pawn { 0 } else { MARK_IGNORED };
        return says_something.then_some(sense);
    }
    if sense.victim.is_some() && sense.to == Place::default() {
        sense.strain -= PART_MISSING;
    }
    if is_pawn && sense.from.square().is_some() {
        // Coordinates seldom come with an `x`.
        (sense.role, sense.captures) = (None, sense.captures.filter(|&it| it));
    } else if is_pawn && sense.from.rank.is_some() {
        sense.strain += price::SLIP;
    } else if is_pawn && sense.from.file.is_some() && sense.to.file.is_some() {
        // `ed` and `ed5` are captures as they stand.
        sense.captures = Some(true);
    }
    Some(sense)
}
