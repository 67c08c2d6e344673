//! Finding the two ends of a tag, however it is quoted.

use super::header;

const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

/// The name and raw value of the tag that begins a text, and its length.
pub(super) fn parse(text: &str) -> Option<(&str, &str, usize)> {
    let (name, rest) = name_of(text)?;
    // In `[White's best]`, the quote is an apostrophe.
    let is_glued = text[..text.len() - rest.len()].ends_with(name);
    if is_glued && rest.starts_with(['\'', '’']) {
        return None;
    }
    let quoted = rest.strip_prefix(QUOTES)?;
    let (value, after) =
        well_formed(rest).unwrap_or_else(|| until_closing_quote(quoted, rest.starts_with('"')));
    Some((name, value, text.len() - after.len()))
}

/// The name, the value and the length of a known tag whose value has no quotes.
pub(super) fn parse_unquoted(text: &str) -> Option<(&str, &str, usize)> {
    let (name, rest) = name_of(text).filter(|(name, _)| header::known_name(name).is_some())?;
    let (value, after) = until_bracket(rest);
    Some((name, value, text.len() - after.len()))
}

/// The name, and the text from its value on. A known name may have spaces in it: `White Elo`.
fn name_of(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let is_name =
        |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-' | '+' | '#');
    let words =
        inside.bytes().take(24).position(|byte| !byte.is_ascii_alphabetic() && byte != b' ');
    let spaced = words.filter(|&end| {
        inside[end..].starts_with(QUOTES) && header::known_name(&inside[..end]).is_some()
    });
    let (name, rest) = inside.split_at(
        spaced
            .map(|end| inside[..end].trim_end().len())
            .or_else(|| inside.find(|letter| !is_name(letter)))?,
    );
    let rest = rest.trim_start_matches(|letter| is_blank(letter) || matches!(letter, ':' | '='));
    name.starts_with(char::is_alphanumeric).then_some((name, rest))
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}

fn until_bracket(text: &str) -> (&str, &str) {
    let (value, after) = text.split_at(text.find([']', '[', '\n']).unwrap_or(text.len()));
    (value, after.strip_prefix(']').unwrap_or(after))
}

/// A value as the standard has it, and as we write it. Nothing in it is taken for damage.
fn well_formed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut is_escaped = false;
    let end = inside.bytes().position(|byte| {
        let is_end = byte == b'\n' || byte == b'"' && !is_escaped;
        is_escaped = !is_escaped && byte == b'\\';
        is_end
    })?;
    Some((&inside[..end], inside[end..].strip_prefix("\"]")?))
}

/// The value ends at the first quote before a `]`, so that bare quotes inside it do no harm.
fn until_closing_quote(text: &str, is_standard: bool) -> (&str, &str) {
    let closes = |end: usize| text[end..].trim_start_matches(is_blank).strip_prefix(']');
    let (mut is_escaped, mut escaped_end, mut line_end) = (false, None, text.len());
    for (at, letter) in text.char_indices() {
        if letter == '\n' {
            line_end = at;
            break;
        }
        if let Some(after) =
            QUOTES.contains(&letter).then(|| closes(at + letter.len_utf8())).flatten()
        {
            if !is_escaped && (letter == '"' || !is_standard) {
                return (&text[..at], after);
            }
            // The value may end in a lone backslash, or in a quote that an editor has curled.
            escaped_end = Some((&text[..at], after));
        }
        // The closing quote is missing before the next tag, or the bracket before the moves.
        let next = text[at + letter.len_utf8()..]
            .trim_start_matches(if matches!(letter, ']' | '"') { is_blank } else { |_| false });
        if letter == ']'
            && name_of(next).is_some_and(|(name, rest)| {
                header::known_name(name).is_some() && rest.starts_with('"')
            })
        {
            return (&text[..at], next);
        }
        if letter == '"'
            && !is_escaped
            && next.starts_with("1.")
            && !next.bytes().take_while(|&byte| byte != b'\n').take(200).any(|byte| byte == b'"')
        {
            return (&text[..at], next);
        }
        is_escaped = !is_escaped && letter == '\\';
    }
    let (line, after) = text.split_at(line_end);
    escaped_end.or_else(|| broken_across_lines(text, line_end)).unwrap_or_else(|| {
        let unclosed = line.trim_end().trim_end_matches(']');
        (unclosed.strip_suffix(QUOTES).unwrap_or(unclosed), after)
    })
}

/// A value that a mail program has wrapped, or that had a line break typed into it.
fn broken_across_lines(text: &str, first_end: usize) -> Option<(&str, &str)> {
    let mut end = first_end;
    for line in text.get(first_end + 1..)?.split('\n').take(8) {
        (!line.trim_start().starts_with('[')).then_some(())?;
        if let Some(rest) = line.trim_end().strip_suffix("\"]") {
            return Some((&text[..end + 1 + rest.len()], &text[end + 1 + line.len()..]));
        }
        end += 1 + line.len();
    }
    None
}
