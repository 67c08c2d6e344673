//! Where one game ends and the next begins.

use super::{
    escape,
    header::DERIVED_TAGS,
    outcome::Outcome,
    scan::{Cursor, Scanner},
    tail,
    token::{Located, Token},
    variation::MAX_VARIATION_DEPTH,
};
use crate::{MAX_PLIES, MAX_TAGS, MAX_TEXT_BYTES, NotRead, notation::written::Dialect};
use std::collections::HashMap;

/// The tokens of one game, and of any text before it.
#[derive(Default)]
pub(super) struct RawGame<'a> {
    pub(super) tokens: Vec<Located<'a>>,
    /// The limit that the game went past, and where. Its tokens stop there.
    pub(super) refusal: Option<(NotRead, usize)>,
    /// Each tag's name in lower case, with its place among the tokens.
    names: HashMap<String, usize>,
    has_moves: bool,
    is_numbered: bool,
    has_result: bool,
    plies: usize,
    depth: usize,
}

impl<'a> RawGame<'a> {
    fn has_begun(&self) -> bool {
        self.has_moves || self.has_result || !self.names.is_empty()
    }

    fn push(&mut self, located: Located<'a>) {
        let mut text_bytes = 0;
        match &located.token {
            Token::Tag(tag) if self.names.len() <= MAX_TAGS + DERIVED_TAGS => {
                text_bytes = escape::tag_bytes(tag.1);
                self.names.entry(tag.0.to_lowercase()).or_insert(self.tokens.len());
            }
            Token::Word(_) | Token::Missing | Token::Dash => {
                self.plies += usize::from(self.depth == 0 && located.token != Token::Dash);
                self.has_moves = true;
            }
            Token::Number { number, .. } => {
                self.has_moves = true;
                self.is_numbered |= *number > 0;
            }
            Token::Comment(text) if tail::is_tail(text) => self.has_moves = true,
            Token::Comment(text) => text_bytes = escape::comment_bytes(text),
            Token::UnclosedComment(text) => text_bytes = escape::comment_bytes(text),
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let limits = [
            (self.plies > MAX_PLIES, NotRead::TooManyPlies),
            (text_bytes > MAX_TEXT_BYTES, NotRead::TextTooLong),
            (self.depth > MAX_VARIATION_DEPTH, NotRead::NestedTooDeep),
            (self.names.len() > MAX_TAGS + DERIVED_TAGS, NotRead::TooManyTags),
        ];
        let passed = limits.into_iter().find(|&(is_passed, _)| is_passed);
        if let Some((_, limit)) = passed {
            self.refusal.get_or_insert((limit, located.line));
        }
        if self.refusal.is_none() {
            self.tokens.push(located);
        }
    }
}

/// The next game, or `None` if the rest of the text holds none.
pub(super) fn next_game<'a>(scanner: &mut Scanner<'a>) -> Option<RawGame<'a>> {
    let mut game = RawGame::default();
    // Where the last paragraph of tags began, and where the text after the result did.
    let mut paragraph: Option<(Cursor, usize)> = None;
    let mut after_result: Option<(Cursor, usize)> = None;
    while scanner.skip_space() {
        let here = (scanner.cursor, game.tokens.len());
        let line_ends = scanner.cursor.line_ends;
        if game.has_result && line_ends > 0 {
            after_result.get_or_insert(here);
        }
        let is_outside = game.has_result || !game.has_moves;
        let may_be_prose =
            game.depth == 0 && (is_outside && (line_ends > 0 || game.has_result) || line_ends > 1);
        let is_next_title = game.depth == 0 && line_ends > 0 && game.plies > 0 && is_title(scanner);
        if is_next_title && !game.has_result {
            break;
        }
        let located = if may_be_prose && is_prose(scanner, &game) {
            let Cursor { line, offset, .. } = scanner.cursor;
            let text = take_prose(scanner);
            let is_remark = game.has_result && after_result.is_none();
            Located {
                token: if is_remark { Token::Comment(text.into()) } else { Token::Prose(text) },
                line,
                span: offset..scanner.cursor.offset,
            }
        } else {
            let Some(located) = scanner.next() else { break };
            located
        };
        let next_begins = match &located.token {
            Token::Tag(tag)
                if game.has_moves
                    && tag.0.eq_ignore_ascii_case("Result")
                    && !game.names.contains_key("result")
                    && stands_alone(scanner) =>
            {
                None
            }
            Token::Tag(_) if game.has_moves || game.has_result => {
                Some(after_result.unwrap_or(here))
            }
            Token::Tag(tag) => {
                paragraph = if line_ends > 1 { Some(here) } else { paragraph };
                let name = tag.0.to_lowercase();
                let is_first = |place: usize| game.names.values().all(|&other| other >= place);
                game.names.get(&name).and_then(|&earlier| match paragraph {
                    Some(paragraph) if earlier < paragraph.1 => Some(paragraph),
                    _ => (name == "event" || name == "white" || is_first(earlier)).then_some(here),
                })
            }
            Token::Number { .. } | Token::Word(_) | Token::Missing
                if game.has_result && game.depth == 0 =>
            {
                Some(after_result.unwrap_or(here))
            }
            // In a list of bare results, each is a game.
            Token::Result(_) if !game.has_moves && game.names.is_empty() => after_result,
            Token::Number { number: 1, is_black: false }
                if game.depth == 0
                    && line_ends > 0
                    && game.plies + line_ends > 2
                    && game.plies > 0
                    && (game.is_numbered || line_ends > 1) =>
            {
                Some(here)
            }
            _ => None,
        };
        if let Some((cursor, tokens)) = next_begins {
            scanner.cursor = cursor;
            game.tokens.truncate(tokens);
            break;
        }
        let ends_variation = || game.depth > 0 && closes_soon(scanner);
        game.has_result |= matches!(located.token, Token::Result(_))
            && game.has_begun_or(&located.token)
            && !ends_variation();
        game.push(located);
    }
    game.has_begun().then_some(game)
}

impl RawGame<'_> {
    /// A bare result is a game too, but a `*` by itself is only a star.
    fn has_begun_or(&self, result: &Token<'_>) -> bool {
        self.has_begun() || *result != Token::Result(Outcome::default())
    }
}

/// Whether the variation that a scanner is in goes on to close.
fn closes_soon(scanner: &Scanner<'_>) -> bool {
    let mut ahead = scanner.line_ahead();
    let is_bound = |token: &Token<'_>| matches!(token, Token::Open | Token::Close | Token::Tag(_));
    ahead.find(|next| is_bound(&next.token)).map_or_else(
        || scanner.rest().trim_start().starts_with([')', '{']),
        |next| next.token == Token::Close,
    )
}

/// Whether a line is the title of a game with no tags, which begins on the next.
fn is_title(scanner: &Scanner<'_>) -> bool {
    let near = &scanner.rest()[..scanner.rest().floor_char_boundary(200)];
    near.split_once('\n').is_some_and(|(_, next)| next.trim_start().starts_with("1.")) && {
        let tokens = glance(scanner);
        matches!(tokens.first(), Some(Token::Word(_))) && !tokens.iter().any(is_move)
    }
}

/// Whether a tag that has just been read stands by itself, and so begins no game.
fn stands_alone(scanner: &Scanner<'_>) -> bool {
    let mut ahead = scanner.clone();
    !ahead.skip_space() || ahead.cursor.line_ends > 1 && ahead.rest().starts_with('[')
}

/// The first few tokens of the line.
fn glance<'a>(scanner: &Scanner<'a>) -> Vec<Token<'a>> {
    scanner.line_ahead().take(12).map(|next| next.token).collect()
}

pub(super) fn is_move(token: &Token<'_>) -> bool {
    match token {
        Token::Word(word) => {
            Dialect::any_reads(word)
                && word.contains(|sign: char| sign.is_ascii_digit() || sign == '-')
        }
        other => *other == Token::Missing,
    }
}

/// Whether a line is a title, a signature or the like.
fn is_prose(scanner: &Scanner<'_>, game: &RawGame<'_>) -> bool {
    if scanner.rest().starts_with(['[', '{', ';', '%']) {
        return false;
    }
    let tokens = glance(scanner);
    let is_sign = |token: &&Token<'_>| {
        matches!(token, Token::Nag(_) | Token::LoneN | Token::Open | Token::Close)
    };
    let words: Vec<&Token<'_>> = tokens.iter().filter(|token| !is_sign(token)).collect();
    let is_chess = |token: &Token<'_>| is_move(token) || matches!(token, Token::Result(_));
    if game.has_begun() && !game.has_result {
        let is_numbered = matches!(words.first(), None | Some(Token::Number { .. }));
        return !is_numbered
            && !tokens.iter().any(is_chess)
            && words.iter().any(|word| matches!(word, Token::Word(_)));
    }
    match words[..] {
        [Token::Number { .. }] | [Token::Result(_)] => false,
        [Token::Number { .. }, ..] => !words.iter().take(4).any(|word| is_move(word)),
        [Token::Missing, ..] | [] => true,
        [only] => !is_move(only),
        [first, second, ..] => {
            !(is_move(first) && (is_chess(second) || !matches!(second, Token::Word(_))))
        }
    }
}

/// Takes a line of prose, short of a game that begins on it: `Board 3: 1. e4 e5`.
fn take_prose<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    let mut ahead = scanner.line_ahead();
    while ahead.next().is_some() && ahead.skip_space() {
        if ahead.rest().starts_with('1')
            && let [Token::Number { number: 1, .. }, white, black, ..] = &glance(&ahead)[..]
            && is_move(white)
            && is_move(black)
        {
            return scanner.catch_up(&ahead);
        }
    }
    scanner.take_line()
}
