//! What mail, chats and forums put around a text. It is taken off, and each line keeps its number.
//! Inside a comment or a tag's value, only the margin of a quoted line is, and HTML's entities where
//! the text around them is HTML.

use super::escape::entity;
use html_escape::decode_html_entities;
use memchr::{memchr_iter, memmem, memrchr2};

/// Stands where another message begins, and counts as a blank line.
pub(super) const BREAK: char = '\x0c';

const SIGNS_OF_MARKUP: [&str; 6] = ["</", "<br", "[/", "**", "`", "\\["];
const FORUM_CODES: [&str; 12] =
    ["b", "i", "u", "url", "code", "quote", "pgn", "color", "size", "font", "center", "spoiler"];

/// The text has `\n` for every line end.
pub(super) fn unwrap(text: String) -> String {
    let mut is_html = false;
    let first_try = unwrapped(&text, &mut is_html);
    // It may show only after the first name.
    if is_html { unwrapped(&text, &mut is_html) } else { first_try }.unwrap_or(text)
}

/// `None` if there is nothing to take off.
fn unwrapped(text: &str, is_html: &mut bool) -> Option<String> {
    let has_markup =
        SIGNS_OF_MARKUP.iter().any(|it| memmem::find(text.as_bytes(), it.as_bytes()).is_some())
            || memchr_iter(b'&', text.as_bytes()).any(|at| entity(&text[at..]).is_some());
    let mut unwrapped = String::new();
    let mut copied = 0;
    let mut start = 0;
    let (mut is_in_comment, mut last_margin) = (false, "");
    for end in memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        let line = &text[start..end];
        is_in_comment = is_in_comment && !is_tag(line);
        let is_kept = is_in_comment && last_margin.is_empty();
        let (margin, inside) = line.split_at(if is_kept { 0 } else { margin(line) });
        let is_message = margin.contains(|sign: char| sign != '>' && !sign.is_whitespace());
        let depth = |margin: &str| margin.bytes().filter(|&byte| byte == b'>').count();
        let is_rule = !is_in_comment && is_rule(inside);
        if is_rule || has_markup || !margin.is_empty() || !last_margin.is_empty() {
            unwrapped.push_str(&text[copied..start]);
            unwrapped.extend(
                (is_message || is_rule || depth(margin) != depth(last_margin)).then_some(BREAK),
            );
            match is_rule {
                true => {}
                false if has_markup && !(is_tag(inside) && inside.ends_with("\"]")) => {
                    strip_markup(inside, is_in_comment, is_html, &mut unwrapped)
                }
                false => push_text(inside, *is_html, &mut unwrapped),
            }
            copied = end;
        }
        let is_of_moves = |&at: &usize| !is_tag(inside) || !inside[at..].contains("\"]");
        if let Some(at) = memrchr2(b'{', b'}', inside.as_bytes()).filter(is_of_moves) {
            is_in_comment = inside[at..].starts_with('{');
        }
        (last_margin, start) = (margin, end + 1);
    }
    (copied > 0 || !unwrapped.is_empty()).then(|| unwrapped + &text[copied..])
}

fn push_text(text: &str, is_html: bool, out: &mut String) {
    match is_html && text.contains('&') {
        true => out.push_str(&decode_html_entities(text).replace(char::is_control, " ")),
        false => out.push_str(text),
    }
}

fn is_tag(line: &str) -> bool {
    line.starts_with('[') && line.find('"').is_some_and(|at| is_tag_open(&line[..at]))
}

/// The length of a mail's `> > `, and of a chat's `[26/12/26, 19:04] Anna: `.
fn margin(line: &str) -> usize {
    let mut rest = line;
    while let Some(inside) = rest.trim_start_matches(' ').strip_prefix('>') {
        rest = inside.strip_prefix(' ').unwrap_or(inside);
    }
    line.len() - after_sender(rest).unwrap_or(rest).len()
}

fn after_sender(line: &str) -> Option<&str> {
    let stamped = line.trim_start_matches(['[', '\u{200e}']);
    stamped.starts_with(|first: char| first.is_ascii_digit()).then_some(())?;
    let is_of_stamp =
        |sign: char| sign.is_ascii_digit() || sign.is_whitespace() || "/.,:-APMapm".contains(sign);
    let (stamp, rest) = stamped.split_at(stamped.find(|sign| !is_of_stamp(sign))?);
    let is_time =
        |signs: &[u8]| matches!(signs, [b'0'..=b'9', b':' | b'.', b'0'..=b'5', b'0'..=b'9']);
    stamp.as_bytes().windows(4).any(is_time).then_some(())?;
    (rest.starts_with(']') || stamp.contains(" - ")).then_some(())?;
    let name = rest
        .char_indices()
        .take(60)
        .find(|&(at, sign)| sign == '>' || rest[at..].starts_with(": "));
    name.map(|(at, _)| &rest[at + 1..]).or(rest.strip_prefix(']'))
}

/// A line across the page, a code fence, or what stands over a mail's signature.
fn is_rule(line: &str) -> bool {
    let is_drawn = |sign: char| {
        line.starts_with(sign)
            && line.trim_end().len() >= 3
            && line.trim_end().chars().all(|letter| letter == sign)
    };
    line == "-- "
        || line
            .strip_prefix("```")
            .is_some_and(|it| it.trim().chars().all(|letter| letter.is_ascii_lowercase()))
        || ['-', '_', '*', '='].into_iter().any(is_drawn)
}

fn strip_markup(mut rest: &str, mut is_in_comment: bool, is_html: &mut bool, out: &mut String) {
    while let Some(first) = rest.chars().next() {
        is_in_comment |= first == '{';
        let kept = match first {
            _ if is_in_comment => rest.find('}').map_or(rest.len(), |at| at + 1),
            '"' if is_tag_open(out) => rest[1..].find("\"]").map_or(rest.len(), |at| at + 3),
            _ => first.len_utf8(),
        };
        let (length, text) = if is_in_comment { None } else { markup(rest) }.unwrap_or((0, None));
        out.extend(text);
        *is_html |= length > 0 && matches!(first, '<' | '&');
        push_text(if length == 0 { &rest[..kept] } else { "" }, *is_html, out);
        (rest, is_in_comment) = (&rest[if length == 0 { kept } else { length }..], false);
    }
}

fn is_tag_open(before: &str) -> bool {
    let name = before.strip_suffix(' ').unwrap_or_default();
    name.trim_end_matches(|sign: char| sign.is_alphanumeric() || sign == '_').ends_with('[')
}

/// The length of the markup that begins a text, and what it stands for.
fn markup(text: &str) -> Option<(usize, Option<char>)> {
    let up_to =
        |end: u8, most: usize| Some(&text[1..text.bytes().take(most).position(|it| it == end)?]);
    let named = |end: u8| {
        let inside = up_to(end, 300).filter(|it| !it.contains("#sheet"))?;
        let name = inside.trim_start_matches('/').split([' ', '=', '/']).next()?;
        name.chars()
            .all(|letter| letter.is_ascii_alphanumeric())
            .then(|| (name.to_ascii_lowercase(), inside.len() + 2))
    };
    match *text.as_bytes() {
        [b'*', b'*', ..] => Some((2, None)),
        [b'`', ..] => Some((1, None)),
        [b'\\', sign @ (b'[' | b']' | b'.' | b'*' | b'#' | b'+' | b'-'), ..] => {
            Some((2, Some(sign.into())))
        }
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => {
            named(b'>').map(|(_, length)| (length, Some(' ')))
        }
        [b'[', ..] => named(b']')
            .filter(|(name, _)| FORUM_CODES.contains(&name.as_str()))
            .filter(|(_, length)| text[..*length].contains('=') || !text[..*length].contains(' '))
            .map(|(_, length)| (length, Some(' '))),
        [b'&', ..] => entity(text).map(|(length, sign)| {
            (length, Some(if sign.is_control() || sign.is_whitespace() { ' ' } else { sign }))
        }),
        _ => None,
    }
}
