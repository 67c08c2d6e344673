//! Keeping text as text, both ways.
//!
//! A PGN comment cannot hold braces, so they are written as the full-width `｛` and `｝`. One
//! that was full-width already gets a word joiner after it.

use super::tail::is_tail;
use crate::{MAX_TEXT_BYTES, record::remark::WORD_JOINER};

/// Text on one line, with single spaces.
pub(super) fn one_line(text: &str) -> String {
    // Most are so already. Every other space or control character begins with one of these bytes.
    let trimmed = text.trim_ascii();
    let is_odd = |byte: u8| byte < b' ' || matches!(byte, 0x7f | 0xc2 | 0xe1..=0xe3);
    let (mut has_odd, mut last) = (false, 0);
    for byte in trimmed.bytes() {
        has_odd |= is_odd(byte) | (byte == b' ') & (last == b' ');
        last = byte;
    }
    if !has_odd {
        return trimmed.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    for word in words.filter(|word| !word.is_empty()) {
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    line
}

pub(super) fn read_comment(raw: &str) -> String {
    let mut text = one_line(raw);
    if !text.is_ascii() && text.contains(['｛', '｝']) {
        text = narrow_braces(&text);
    }
    // The writer puts a backslash before a user's comment that would pass for the tail.
    match text.strip_prefix('\\') {
        Some(rest) if is_tail(rest.trim_start_matches('\\')) => rest.to_owned(),
        _ => text,
    }
}

fn narrow_braces(text: &str) -> String {
    let mut letters = text.chars().peekable();
    let mut narrowed = String::with_capacity(text.len());
    while let Some(letter) = letters.next() {
        narrowed.push(match letter {
            '｛' | '｝' if letters.next_if_eq(&WORD_JOINER).is_some() => letter,
            '｛' => '{',
            '｝' => '}',
            _ => letter,
        });
    }
    narrowed
}

fn widen_braces(text: &str) -> String {
    let mut widened = String::with_capacity(text.len());
    let mut follows_brace = false;
    for letter in text.chars() {
        match letter {
            '{' => widened.push('｛'),
            '}' => widened.push('｝'),
            '｛' | '｝' => widened.extend([letter, WORD_JOINER]),
            // It would make the brace before it a wide one.
            WORD_JOINER if follows_brace => continue,
            _ => widened.push(letter),
        }
        follows_brace = matches!(letter, '{' | '}');
    }
    widened
}

/// The length of a comment as it is stored, which is worth working out only near the limit.
pub(super) fn comment_bytes(raw: &str) -> usize {
    if raw.len() > MAX_TEXT_BYTES { read_comment(raw).len() } else { raw.len() }
}

/// A variation that has become text may be longer than a comment can be, and is then several.
pub(super) fn write_comment(text: &str) -> String {
    if text.len() > MAX_TEXT_BYTES {
        let (first, rest) = text.split_at(text.floor_char_boundary(MAX_TEXT_BYTES));
        return format!("{} {}", write_comment(first), write_comment(rest));
    }
    let guard = if is_tail(text.trim_start_matches('\\')) { "\\" } else { "" };
    format!("{{{guard}{}}}", widen_braces(&one_line(text)))
}

/// The length of the HTML entity that begins a text, and its sign.
pub(super) fn entity(text: &str) -> Option<(usize, char)> {
    const LONGEST: usize = 12;
    let length = text.bytes().take(LONGEST).position(|byte| byte == b';')? + 1;
    let decoded = html_escape::decode_html_entities(&text[..length]);
    decoded.parse().ok().map(|sign| (length, sign))
}

/// Web sites leave such entities in the names of their PGN: `M&uuml;ller`.
fn letter_entity(text: &str) -> Option<(usize, char)> {
    entity(text).filter(|(_, letter)| letter.is_alphabetic() && !letter.is_ascii())
}

pub(super) fn read_tag(raw: &str) -> String {
    let value = without_backslashes(raw);
    if !value.contains('&') {
        return value;
    }
    let mut decoded = String::with_capacity(value.len());
    let mut rest = value.as_str();
    while let Some(at) = rest.find('&') {
        let guarded = "&\u{2060}";
        let (length, sign) = match letter_entity(&rest[at..]) {
            Some(letter) => letter,
            None if rest[at..].starts_with(guarded) => (guarded.len(), '&'),
            None => (1, '&'),
        };
        decoded.push_str(&rest[..at]);
        decoded.push(sign);
        rest = &rest[at + length..];
    }
    decoded + rest
}

/// A backslash escapes a quote or a backslash. Any other is itself.
fn without_backslashes(raw: &str) -> String {
    if !raw.contains(|letter| letter == '\\' || breaks_line(letter)) {
        return raw.trim().to_owned();
    }
    let mut letters = raw.chars().peekable();
    let mut value = String::new();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.unwrap_or(if breaks_line(letter) { ' ' } else { letter }));
    }
    value.trim().to_owned()
}

/// The length of a tag's value, which is worth working out only near the limit.
pub(super) fn tag_bytes(raw: &str) -> usize {
    if raw.len() > MAX_TEXT_BYTES { read_tag(raw).len() } else { raw.len() }
}

pub(super) fn write_tag(pgn: &mut String, name: &str, value: &str) {
    pgn.extend(["[", name, " \""]);
    for (at, letter) in value.char_indices() {
        match letter {
            // Typed by a user, it stays as typed.
            '&' if letter_entity(&value[at..]).is_some()
                || value[at + 1..].starts_with(WORD_JOINER) =>
            {
                pgn.extend([letter, WORD_JOINER])
            }
            '"' | '\\' => pgn.extend(['\\', letter]),
            _ => pgn.push(if breaks_line(letter) { ' ' } else { letter }),
        }
    }
    pgn.push_str("\"]\n");
}

fn breaks_line(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}')
}
