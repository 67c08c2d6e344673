//! From text to tokens.

use super::{
    outcome,
    paste::BREAK,
    tag_pair,
    token::{Located, Token},
    word,
};
use crate::notation::written::{Dialect, Pattern, is_dash};

/// In bytes, how far the scanner looks to tell what something is.
const LOOK_AHEAD: usize = 160;

/// A place in a text, from which scanning can go on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub(super) offset: usize,
    pub(super) line: usize,
    /// How many line ends lie between here and the last token: 2 after a blank line.
    pub(super) line_ends: usize,
    /// No `}` stands between `offset` and this, which keeps many unclosed comments cheap.
    no_brace_before: usize,
}

impl Cursor {
    pub(super) const START: Self = Self { offset: 0, line: 1, line_ends: 2, no_brace_before: 0 };

    pub(super) fn moved(self, offset: usize, line: usize, line_ends: usize) -> Self {
        Self { offset, line, line_ends, ..self }
    }
}

/// Its text has `\n` for every line end.
#[derive(Clone)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    pub(super) cursor: Cursor,
}

fn is_space(letter: char) -> bool {
    // Commas part moves too. The rest are byte order marks, invisible marks and padding.
    letter.is_whitespace()
        || letter.is_control()
        || matches!(letter, ',' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

fn ends_run(letter: char) -> bool {
    is_space(letter) || matches!(letter, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$')
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, cursor: Cursor) -> Self {
        Self { text, cursor }
    }

    /// For text that is known to be the middle of a line of moves.
    pub(super) fn within(text: &'a str, line: usize) -> Self {
        Self::new(text, Cursor { line, line_ends: 0, ..Cursor::START })
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.cursor.offset..]
    }

    fn before(&self) -> &'a str {
        &self.text[..self.cursor.offset]
    }

    /// A scanner for the start of the rest of this line, so that looking ahead stays cheap.
    pub(super) fn line_ahead(&self) -> Self {
        let near = &self.rest()[..self.rest().floor_char_boundary(LOOK_AHEAD)];
        let end = self.cursor.offset + near.find('\n').unwrap_or(near.len());
        Self::new(&self.text[..end], Cursor { no_brace_before: 0, ..self.cursor })
    }

    /// Goes on from where a scanner from [`Scanner::line_ahead`] has got to.
    pub(super) fn catch_up(&mut self, ahead: &Self) -> &'a str {
        self.take(ahead.cursor.offset - self.cursor.offset)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.cursor.offset += length;
        self.cursor.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.cursor.line_ends = 0;
        taken
    }

    /// Takes all up to the end of the line, or up to a tag on it.
    pub(super) fn take_line(&mut self) -> &'a str {
        let rest = self.rest();
        let mut stops = rest.match_indices(['\n', '[']);
        let end = stops
            .find(|&(at, stop)| stop == "\n" || at > 0 && tag_pair::parse(&rest[at..]).is_some());
        self.take(end.map_or(rest.len(), |(at, _)| at))
    }

    /// Moves to the next token, and says whether there is one.
    pub(super) fn skip_space(&mut self) -> bool {
        let rest = self.rest();
        let mut start = rest.trim_start_matches(is_space);
        // The byte order mark of a file joined on, as another encoding reads it.
        while let Some(after) = start.strip_prefix("ï»¿") {
            start = after.trim_start_matches(is_space);
        }
        let (line, line_ends) = (self.cursor.line, self.cursor.line_ends);
        let has_break = self.take(rest.len() - start.len()).bytes().any(|byte| byte == BREAK as u8);
        self.cursor.line_ends = line_ends + self.cursor.line - line + usize::from(has_break);
        !start.is_empty()
    }

    fn token(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        match rest.as_bytes()[0] {
            b'%' if self.cursor.line_ends > 0 => {
                // The standard's escape: the line is for some other program.
                self.take(rest.find('\n').unwrap_or(rest.len()));
                None
            }
            b';' if self.parts_moves() => {
                self.take(1);
                None
            }
            b';' => {
                Some(Token::Comment(self.take(rest.find('\n').unwrap_or(rest.len()))[1..].into()))
            }
            b'{' => Some(self.braces()),
            b'[' => Some(self.brackets()),
            b'(' => self.parenthesis(),
            b')' => {
                self.take(1);
                Some(Token::Close)
            }
            b'}' | b']' => self.take(1).chars().next().map(Token::Lone),
            _ => self.run(),
        }
    }

    /// Whether a `;` is punctuation, as in `1. e4 e5; 2. Nf3`, and not the start of a comment.
    fn parts_moves(&self) -> bool {
        let after = self.rest()[1..].trim_start_matches(' ');
        let unnumbered = after
            .trim_start_matches(|sign: char| sign.is_ascii_digit())
            .trim_start_matches(['.', ' ']);
        let is_chess = |text: &str| {
            Dialect::any_reads(first_run(text)) || outcome::parse(first_run(text)).is_some()
        };
        !self.before().ends_with(char::is_whitespace)
            && self.cursor.line_ends == 0
            && (is_chess(after) || is_chess(unnumbered))
    }

    /// A result in brackets of either kind, as the last thing on its line.
    fn bracketed_result(&mut self, inside: &str) -> Option<Token<'a>> {
        let is_in_figures = inside.starts_with(['0', '1', '½']) && inside.len() > 3
            || matches!(inside, "1-0" | "0-1" | "1:0" | "0:1");
        let outcome = if is_in_figures { outcome::parse(inside)? } else { return None };
        let after = self.rest()[inside.len() + 2..].trim_start_matches(' ');
        (after.is_empty() || after.starts_with('\n')).then(|| {
            self.take(inside.len() + 2);
            Token::Result(outcome)
        })
    }

    fn braces(&mut self) -> Token<'a> {
        let start = self.cursor.no_brace_before.max(self.cursor.offset);
        let mut end = self.text[start..].find('}').map_or(self.text.len(), |at| start + at);
        while let Some(later) = self.later_end_of_comment(end) {
            end = later;
        }
        self.cursor.no_brace_before = end;
        let inside = &self.text[self.cursor.offset + 1..self.cursor.no_brace_before];
        let is_last = self.cursor.no_brace_before == self.text.len();
        // A `}` that lies beyond the next game's tags, and has a `{` of its own, is not this one's.
        let mut lines = inside.match_indices('\n').map(|(at, _)| at);
        let next_game = lines.find(|&at| {
            tag_pair::parse(inside[at + 1..].trim_start_matches([' ', '\t', '\u{feff}'])).is_some()
        });
        match next_game.filter(|&at| is_last || inside[at..].rfind('{').is_some()) {
            Some(end) => Token::UnclosedComment(&self.take(1 + end)[1..]),
            None if is_last => Token::UnclosedComment(&self.take(1 + inside.len())[1..]),
            None => {
                self.take(inside.len() + 2);
                Token::Comment(inside.into())
            }
        }
    }

    /// The first `}` ends a comment. But a later one with no `{` may show that the first was meant
    /// as text: some programs write `\}`, and people nest braces.
    fn later_end_of_comment(&self, end: usize) -> Option<usize> {
        let (inside, after) = (&self.text[self.cursor.offset + 1..end], self.text.get(end + 1..)?);
        let is_escaped = inside.ends_with('\\');
        let near = if is_escaped { after } else { &after[..after.floor_char_boundary(LOOK_AHEAD)] };
        let between = &near[..near.find(['{', '}']).filter(|&at| near[at..].starts_with('}'))?];
        let is_chess = |word: &str| word.contains(char::is_numeric) || Dialect::any_reads(word);
        (is_escaped || inside.contains('{') && !between.split_whitespace().any(is_chess))
            .then_some(end + 1 + between.len())
    }

    fn brackets(&mut self) -> Token<'a> {
        let rest = self.rest();
        // With no quotes, it is a tag only among tags. Elsewhere it is a remark: `[Black is better]`.
        let is_among_tags = |length: usize| {
            let before = self.before().trim_end_matches(is_space);
            let after = rest[length..].trim_start_matches(is_space);
            before.is_empty()
                || before.ends_with(']')
                || self.cursor.line_ends > 0 && after.starts_with('[')
        };
        let tag = tag_pair::parse(rest).or_else(|| {
            tag_pair::parse_unquoted(rest).filter(|&(.., length)| is_among_tags(length))
        });
        if let Some((name, value, length)) = tag {
            self.take(length);
            return Token::Tag(Box::new((name, value)));
        }
        match rest[1..].find([']', '[', '\n']).filter(|&at| rest[1 + at..].starts_with(']')) {
            Some(at) => self
                .bracketed_result(&rest[1..=at])
                .unwrap_or_else(|| Token::Comment(self.take(at + 2).into())),
            None => {
                self.take(1);
                Token::Lone('[')
            }
        }
    }

    fn parenthesis(&mut self) -> Option<Token<'a>> {
        let short = self.rest().bytes().take(12).position(|byte| byte == b')');
        let inside = short.map_or("", |end| &self.rest()[1..end]);
        if let Some(result) = self.bracketed_result(inside) {
            return Some(result);
        }
        let is_time = |text: &str| {
            text.starts_with(|first: char| first.is_ascii_digit())
                && text.chars().all(|sign| sign.is_ascii_digit() || matches!(sign, ':' | '.'))
        };
        let (token, length) = match inside.trim() {
            time if is_time(time) => {
                (Some(Token::Comment(self.rest()[..inside.len() + 2].into())), inside.len() + 2)
            }
            "=" => (Some(Token::Comment("(=)".into())), inside.len() + 2),
            "ep" | "e.p." | "+" | "ch" => (None, inside.len() + 2),
            _ => (Some(Token::Open), 1),
        };
        self.take(length);
        token
    }

    fn run(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let run = first_run(rest);
        let after = &rest[run.len()..];
        // Most runs are plain moves with nothing split off.
        if is_plain_move(run) && !continues(run, after) {
            return Some(Token::Word(self.take(run.len()).into()));
        }
        // After a move's number, `?` stands for the move.
        if run.bytes().all(|byte| byte == b'?') && self.follows_number() {
            return Some(Token::Word(self.take(run.len()).into()));
        }
        // Standing alone, `???` is a move that could not be read.
        let is_glyph =
            run.contains('!') || self.before().ends_with(|before: char| !ends_run(before));
        if is_glyph && let Some(nag) = word::stressed_nag(run) {
            self.take(run.len());
            return Some(Token::Nag(nag));
        }
        if run == "N"
            && !after.starts_with('(')
            && self.before().ends_with(|before: char| is_space(before) || before == '.')
        {
            self.take(1);
            return Some(Token::LoneN);
        }
        if let Some((token, length)) =
            spaced(rest, run).filter(|&(_, length)| !self.is_whole_move_pair(length))
        {
            self.take(length);
            return Some(token);
        }
        let (mut token, mut length) = word::first(run);
        if let Some(Token::Number { is_black, .. }) = &mut token
            && length == run.len()
        {
            // `1)`, and `1. ...`.
            let mut earlier = self.before().bytes().rev().take(LOOK_AHEAD);
            let is_bare = run.bytes().all(|byte| byte.is_ascii_digit())
                && earlier.find(|byte| b"()".contains(byte)) != Some(b'(');
            let gap = if is_bare { after.strip_prefix(')').unwrap_or(after) } else { after };
            let gap = gap.trim_start_matches([' ', '\u{a0}']);
            let next = gap.trim_start_matches(['.', '…', ' ', '\u{a0}']);
            let dots = &gap[..gap.len() - next.len()];
            *is_black |= dots.contains('…') || dots.matches('.').count() > 1;
            length = rest.len() - next.len();
        }
        self.take(length);
        token
    }

    fn follows_number(&self) -> bool {
        let dotted = self.before().trim_end_matches(' ');
        let number = dotted.trim_end_matches('.');
        let before = number.trim_end_matches(|sign: char| sign.is_ascii_digit());
        before.len() < number.len()
            && number.len() < dotted.len()
            && !before.ends_with(char::is_alphabetic)
    }

    /// Whether text that reads as `e4-e5` or `B a6` is all that stands between two move numbers, and so is
    /// White's move and Black's.
    fn is_whole_move_pair(&self, length: usize) -> bool {
        let (joined, after) = self.rest().split_at(length);
        let number = after.trim_start();
        let dot = number.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let is_numbered =
            dot.len() < number.len() && dot.starts_with('.') && !dot.starts_with("..");
        let are_two_moves = joined.split(is_dash).count() == 2
            && joined.split(is_dash).all(|part| Dialect::any_reads(part.trim()));
        let is_scrap_and_move = matches!(
            Vec::from_iter(joined.split_whitespace())[..],
            [_, second] if Dialect::any_reads(second)
        );
        is_numbered
            && self.before().trim_end().ends_with('.')
            && !self.before().trim_end().ends_with("..")
            && (are_two_moves || is_scrap_and_move)
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Located<'a>;

    fn next(&mut self) -> Option<Located<'a>> {
        while self.skip_space() {
            let Cursor { line, offset, .. } = self.cursor;
            if let Some(token) = self.token() {
                return Some(Located { token, line, span: offset..self.cursor.offset });
            }
        }
        None
    }
}

fn first_run(text: &str) -> &str {
    let mut letters = text.char_indices();
    let is_nag = letters.next().is_some_and(|(_, first)| first == '$');
    // No token is nearly this long, and a cut keeps a run of a million signs cheap.
    let end = letters
        .find(|&(at, letter)| ends_run(letter) || at > 255 || is_nag && !letter.is_ascii_digit());
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// Whether it is SAN, but perhaps for its piece's letter.
fn is_plain_move(run: &str) -> bool {
    let squares =
        run.strip_prefix(char::is_uppercase).unwrap_or_default().trim_end_matches(['+', '#']);
    matches!(
        squares.as_bytes(),
        [b'a'..=b'h', b'1'..=b'8'] | [b'x' | b'a'..=b'h', b'a'..=b'h', b'1'..=b'8']
    ) || Pattern::parse(run).is_some()
}

/// Whether what follows a move may be the rest of it.
fn continues(run: &str, after: &str) -> bool {
    let next = after.trim_start_matches([' ', '\u{a0}']);
    let may_promote =
        run.ends_with(['1', '8']) && run.starts_with(|first: char| first.is_ascii_lowercase());
    may_promote || next.starts_with(|sign| is_dash(sign) || matches!(sign, 'x' | '×' | ':'))
}

/// A move or result typed with spaces inside it: `e2 - e4`, `e8 = Q`, `O - O`, `1 : 0`, `0,5-0,5`.
fn spaced<'a>(text: &'a str, run: &str) -> Option<(Token<'a>, usize)> {
    let is_number = run.ends_with('.') && run.starts_with(|first: char| first.is_ascii_digit());
    // `N` is also the sign of a novelty, so whether it begins a move depends on what came before.
    if is_number
        || run == "N" && !text.starts_with("N(")
        || !run.starts_with(|first: char| first.is_alphanumeric() || ('♔'..='♟').contains(&first))
    {
        return None;
    }
    let near = text
        .char_indices()
        .take_while(|&(at, letter)| at <= 20 && !matches!(letter, '\n' | '{' | ';' | '['));
    let end = near.last().map_or(0, |(at, letter)| at + letter.len_utf8());
    let is_end = |at: usize| {
        text[at..].chars().next().is_none_or(|next| ends_run(next) || matches!(next, '!' | '?'))
    };
    let mut ends =
        (run.len() + 1..=end).rev().filter(|&at| text.is_char_boundary(at) && is_end(at));
    ends.find_map(|length| {
        let joined = &text[..length];
        let parts: Vec<&str> = joined.split_whitespace().collect();
        let is_balanced = joined.matches('(').count() == joined.matches(')').count();
        (is_balanced && !joined.ends_with(char::is_whitespace)).then_some(())?;
        match outcome::parse(joined) {
            Some(outcome) if parts.concat() != "0-0" && run.starts_with(['0', '1', '½']) => {
                Some(Token::Result(outcome))
            }
            _ if run.bytes().all(|byte| byte.is_ascii_digit()) && run != "0" => None,
            // Two moves side by side must not become one: `e4 e5`, or `e8 Qd7`.
            _ if parts
                .windows(2)
                .any(|pair| pair.iter().all(|part| part.len() > 1 && Dialect::any_reads(part))) =>
            {
                None
            }
            _ if parts.len() == 2
                && parts[1].chars().all(|sign| is_dash(sign) || sign.is_ascii_digit()) =>
            {
                None
            }
            // `Qx Q` is two scrawls. A capture that names no square is spaced on both sides, or on none.
_ if matches!(parts[..], [first, second] if first.ends_with(['x', '×', ':']) != second.starts_with(['x', '×', ':']))
    && !joined.contains(|sign: char| sign.is_ascii_digit()) =>
{
    None
}
_ if joined.ends_with(is_dash)
                || parts
                    .iter()
                    .any(|part| part.chars().filter(|&sign| is_dash(sign)).count() > 1) =>
            {
                None
            }
            _ => Dialect::any_reads(&parts.concat()).then(|| Token::Word(parts.concat().into())),
        }
        .map(|token| (token, length))
    })
}
