//! The text of a game as programs write it. Each function gives `None` at anything else.

use super::super::{scan::Cursor, tail};
use crate::{
    MAX_PLIES, Points,
    notation::written::{Pattern, Resolution, resolve},
};
use memchr::memchr3;
use pgn_reader::Nag;
use scoresheet_rules::{Color, Move, Position};

/// Far below the limits, which are left to the full reading.
const MOST_TAGS: usize = 64;
const LONGEST_TEXT: usize = 65_536;
const DEEPEST: usize = 64;

/// A name, a value and their line.
pub(super) type Tag<'a> = (&'a str, &'a str, usize);

/// Follows a game's moves.
pub(super) trait Follower {
    fn position(&self) -> Option<&Position>;
    fn play(&mut self, legal: Move, line: usize) -> Option<()>;
    fn nag(&mut self, nag: u8) -> Option<()>;
    fn comment(&mut self, raw: &str) -> Option<()>;
    fn variation(&mut self) -> Option<()>;
}

pub(super) struct Text<'a> {
    rest: &'a str,
    pub(super) line: usize,
}

impl<'a> Text<'a> {
    pub(super) fn at(text: &'a str, cursor: &Cursor) -> Self {
        let mut text = Self { rest: &text[cursor.offset..], line: cursor.line };
        text.skip_space();
        text
    }

    pub(super) fn tags(&mut self) -> Option<Vec<Tag<'a>>> {
        let mut tags = Vec::<Tag<'a>>::with_capacity(24);
        while let Some(inside) = self.rest.strip_prefix('[') {
            self.rest = inside;
            let name = self.take(|byte| !byte.is_ascii_alphanumeric());
            self.rest = self.rest.strip_prefix(" \"")?;
            let value = self.take(|byte| matches!(byte, b'"' | b'\\' | b']' | b'\n'));
            self.rest = self.rest.strip_prefix("\"]\n")?;
            let is_new =
                !name.is_empty() && tags.iter().all(|tag| !tag.0.eq_ignore_ascii_case(name));
            (is_new && value.len() <= LONGEST_TEXT && tags.len() < MOST_TAGS).then_some(())?;
            tags.push((name, value, self.line));
            self.line += 1;
        }
        self.skip_space();
        Some(tags).filter(|tags| !tags.is_empty())
    }

    /// Takes all up to the result.
    pub(super) fn moves(&mut self, follower: &mut impl Follower) -> Option<()> {
        let mut plies = 0;
        loop {
            match self.rest.as_bytes() {
                [b'*', ..] | [b'0' | b'1', b'-' | b'/', ..] => return Some(()),
                [b'{', ..] => follower.comment(self.comment()?)?,
                [b'(', ..] if plies > 0 => self.variation().and_then(|()| follower.variation())?,
                [b'$' | b'!' | b'?', ..] if plies > 0 => follower.nag(self.nag()?)?,
                _ if plies == MAX_PLIES => return None,
                _ => {
                    let position = follower.position()?;
                    if let Some((number, color)) = self.number()? {
                        (number == position.move_number() && color == position.turn())
                            .then_some(())?;
                    }
                    let line = self.line;
                    let Resolution::One(legal) = resolve(&[self.pattern()?], position) else {
                        return None;
                    };
                    follower.play(legal, line)?;
                    plies += 1;
                }
            }
            self.skip_space();
        }
    }

    /// Takes the result, and gives the place of the next game.
    pub(super) fn end(
        mut self,
        points: Option<Points>,
        text: &str,
        cursor: &Cursor,
    ) -> Option<Cursor> {
        let last_line = self.line;
        self.rest = self.rest.strip_prefix(Points::marker(points))?;
        self.skip_space();
        let line_ends = self.line - last_line;
        (self.rest.is_empty() || line_ends > 0 && self.rest.starts_with("[Event \""))
            .then(|| cursor.moved(text.len() - self.rest.len(), self.line, line_ends))
    }

    #[inline]
    fn skip_space(&mut self) {
        let mut length = 0;
        while let Some(&byte @ (b' ' | b'\n')) = self.rest.as_bytes().get(length) {
            self.line += usize::from(byte == b'\n');
            length += 1;
        }
        self.rest = &self.rest[length..];
    }

    /// Takes all before the first byte that ends it.
    #[inline]
    fn take(&mut self, ends: impl Fn(u8) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.bytes().position(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// The inner `None` is a move with no number.
    #[inline(always)]
    fn number(&mut self) -> Option<Option<(u32, Color)>> {
        if !matches!(self.rest.as_bytes().first(), Some(b'1'..=b'9')) {
            return Some(None);
        }
        let digits = Some(self.take(|byte| !byte.is_ascii_digit())).filter(|it| it.len() < 9)?;
        let number = digits.bytes().fold(0, |number, digit| 10 * number + u32::from(digit - b'0'));
        let color = match self.take(|byte| byte != b'.').len() {
            1 => Color::White,
            3 => Color::Black,
            _ => return None,
        };
        self.skip_space();
        Some(Some((number, color)))
    }

    #[inline(always)]
    fn pattern(&mut self) -> Option<Pattern> {
        let word = self.take(|byte| matches!(byte, b' ' | b'\n' | b'!' | b'?' | b')'));
        // `P` may be a Dutch knight, and `x` the rest of the move before.
        if word.starts_with(['P', 'x']) { None } else { Pattern::parse(word) }
    }

    fn nag(&mut self) -> Option<u8> {
        let word = self.take(|byte| matches!(byte, b' ' | b'\n' | b')'));
        let is_plain =
            word.strip_prefix('$').is_none_or(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
        if is_plain { Some(Nag::from_ascii(word.as_bytes()).ok()?.0) } else { None }
    }

    fn comment(&mut self) -> Option<&'a str> {
        let inside = &self.rest[1..];
        let mut end = 0;
        let (raw, rest) = loop {
            end += memchr3(b'}', b'\n', b'{', &inside.as_bytes()[end..])?;
            if inside.as_bytes()[end] != b'\n' {
                break inside.split_at(end);
            }
            (self.line, end) = (self.line + 1, end + 1);
        };
        self.rest = rest.strip_prefix('}')?;
        // These comments of ours change what follows, or lead to a finding.
        let may_be_ours = raw.bytes().any(|byte| matches!(byte, b'd' | b'f'))
            && (tail::is_tail(raw)
                || ["[%board", "[%leftout", "[%doubtful"].iter().any(|form| raw.contains(form)));
        (raw.len() <= LONGEST_TEXT && !raw.ends_with('\\') && !may_be_ours).then_some(raw)
    }

    /// Passes over one whose form is right. Its moves are not judged.
    fn variation(&mut self) -> Option<()> {
        let start = self.rest.len();
        let mut depth = 0;
        loop {
            match self.rest.bytes().next()? {
                sign @ (b'(' | b')') => {
                    depth = if sign == b'(' { depth + 1 } else { depth - 1 };
                    self.rest = &self.rest[1..];
                }
                b'{' => _ = self.comment()?,
                b'$' | b'!' | b'?' => _ = self.nag()?,
                _ => _ = self.number().and_then(|_| self.pattern())?,
            }
            (depth <= DEEPEST && start - self.rest.len() <= LONGEST_TEXT).then_some(())?;
            if depth == 0 {
                return Some(());
            }
            self.skip_space();
        }
    }
}
