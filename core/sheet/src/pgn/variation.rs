//! Variations are kept as text. They are resolved only to be written in standard form, since other
//! programs reject a game for one illegal move in a variation.

use super::{dialect, escape, token::Token};
use crate::{Board, Mark, Slot, notation::written::Dialect, san};
use scoresheet_rules::Color;
use std::mem;

/// How deep variations may be nested.
pub(crate) const MAX_VARIATION_DEPTH: usize = 256;

/// A line of moves that is being written.
struct OpenVariation {
    /// Before its last move, where a variation of that move starts.
    before: Option<Board>,
    now: Board,
    needs_number: bool,
}

/// What stands inside a variation that starts from a board, in standard form. Each line is moves
/// as far as they are legal, and from there a comment. On an unknown board nothing is judged.
pub(super) fn standardize<'a>(
    tokens: impl IntoIterator<Item = Token<'a>>,
    start: &Board,
    dialects: &[Dialect],
) -> String {
    let mut tokens = tokens.into_iter();
    let mut words: Vec<String> = Vec::new();
    let mut lines = vec![OpenVariation { before: None, now: *start, needs_number: true }];
    let (mut number, mut early_nags) = (None, Vec::new());
    while let (Some(token), depth, Some(line)) = (tokens.next(), lines.len(), lines.last_mut()) {
        let legal = match (&token, line.now.position()) {
            (Token::Word(word), Some(position)) => {
                let step = line
                    .now
                    .step(&Mark::Written(dialect::respell(dialects, word, &line.now).into()));
                step.verdict.legal().map(|legal| (*position, san(position, legal), step.after))
            }
            _ => None,
        };
        match (token, legal) {
            (_, Some((position, text, after))) => {
                let is_numbered = line.needs_number || position.turn() == Color::White;
                words.push(if is_numbered {
                    format!("{} {text}", Slot::of(&position))
                } else {
                    text
                });
                words.append(&mut early_nags);
                *line = OpenVariation { before: Some(line.now), now: after, needs_number: false };
                number = None;
            }
            (token @ Token::Number { .. }, _) => number = Some(token),
            // Other programs reject a NAG that does not follow its move at once.
            (Token::Nag(nag), _) if !line.needs_number => words.push(format!("${nag}")),
            // ChessBase puts a sign such as "better is" before the move that it belongs to.
            (Token::Nag(nag), _) if line.before.is_none() => early_nags.push(format!("${nag}")),
            (Token::Open, _) if line.before.is_some() && depth < MAX_VARIATION_DEPTH => {
                line.needs_number = true;
                let now = line.before.unwrap_or(line.now);
                lines.push(OpenVariation { before: None, now, needs_number: true });
                words.push("(".into());
            }
            (Token::Close, _) if depth == 1 => {}
            (Token::Close, _) => {
                words.extend(early_nags.drain(..).map(|nag| escape::write_comment(&nag)));
                close(&mut lines, &mut words)
            }
            (token @ (Token::Word(_) | Token::Missing | Token::Dash | Token::Open), _) => {
                let mut open = usize::from(token == Token::Open);
                let rest = tokens.by_ref().take_while(|next| {
                    open = (open + usize::from(*next == Token::Open) + 1)
                        - usize::from(*next == Token::Close);
                    open.checked_sub(1).map(|still| open = still).is_some()
                });
                let texts: Vec<String> = number
                    .take()
                    .into_iter()
                    .chain([token])
                    .chain(rest)
                    .map(|token| as_text(&token, dialects))
                    .collect();
                let texts = [mem::take(&mut early_nags), texts].concat();
                words.push(escape::write_comment(&texts.join(" ")));
                if depth > 1 {
                    close(&mut lines, &mut words);
                }
            }
            (other, _) => {
                let text = as_text(&other, dialects);
                line.needs_number |= !text.is_empty();
                words.extend((!text.is_empty()).then(|| escape::write_comment(&text)));
            }
        }
    }
    while lines.len() > 1 {
        close(&mut lines, &mut words);
    }
    let mut text = String::new();
    for (index, word) in words.iter().enumerate() {
        let is_tight = index == 0 || word == ")" || words[index - 1] == "(";
        text.extend([if is_tight { "" } else { " " }, word]);
    }
    text
}

/// Ends a nested line. One with no move loses its parentheses, which other programs would reject.
fn close(lines: &mut Vec<OpenVariation>, words: &mut Vec<String>) {
    match (lines.pop().and_then(|line| line.before), words.iter().rposition(|word| word == "(")) {
        (None, Some(opening)) => drop(words.remove(opening)),
        _ => words.push(")".into()),
    }
}

/// A token as part of a comment.
pub(super) fn as_text(token: &Token<'_>, dialects: &[Dialect]) -> String {
    match token {
        Token::Number { number, is_black } => {
            Slot { number: *number, color: if *is_black { Color::Black } else { Color::White } }
                .to_string()
        }
        Token::Word(word) if dialect::are_english(dialects) => word.to_string(),
        Token::Word(word) => dialect::respell(
            dialects,
            word,
            &Board::Unknown(scoresheet_rules::Position::initial().setup()),
        ),
        Token::Recorded(text) => (*text).to_owned(),
        Token::LoneN => "N".into(),
        Token::Dash | Token::Missing => "--".into(),
        Token::Nag(nag) => format!("${nag}"),
        Token::Comment(text) => escape::read_comment(text),
        Token::UnclosedComment(text) | Token::Prose(text) | Token::Talk(text) => {
            escape::read_comment(text)
        }
        Token::Open => "(".into(),
        Token::Close => ")".into(),
        Token::Lone(sign) => sign.to_string(),
        Token::Result(outcome) => outcome.points.map_or("*".into(), String::from),
        Token::Tag(tag) => format!("[{} {}]", tag.0, tag.1),
    }
}

/// Whether text from [`standardize`] has a move outside its comments.
pub(super) fn has_move(text: &str) -> bool {
    text.split('}').any(|part| !part.trim_start().starts_with('{') && !part.trim().is_empty())
}
