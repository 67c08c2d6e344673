//! Sentences among the moves, as a blog has them: `2. Nf3 The usual move. 2... Nc6`. A word that is
//! no move takes a move's place, unless the move numbers show that it stands in none.

use super::{
    paste::BREAK,
    token::{Located, Token},
};
use crate::notation::written::Dialect;

/// In tokens, the longest that is taken for one remark.
const LONGEST: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    Move,
    /// A word of some language.
    Talk,
    /// The ply that it numbers, where White's first is 2, and whether it begins a line.
    Number(u64, bool),
    End,
    Other,
}

/// The tokens, with each such remark as one.
pub(super) fn set_apart<'a>(tokens: Vec<Located<'a>>, text: &'a str) -> Vec<Located<'a>> {
    if !tokens.iter().any(|located| matches!(&located.token, Token::Word(word) if is_talk(word))) {
        return tokens;
    }
    let kinds: Vec<TokenKind> = tokens.iter().map(|located| kind(located, text)).collect();
    let (mut kept, mut due, mut depth) = (Vec::new(), None, 0_usize);
    let (mut index, mut searched) = (0, 0);
    while let Some(mut located) = tokens.get(index).cloned() {
        let follows_scrawl = index >= 2
            && matches!(kinds[index - 2..index], [TokenKind::Talk, TokenKind::Number(..)])
            && matches!(kept[..], [.., Located { token: Token::Word(_), .. }, _]);
        let may_begin =
            kinds[index] == TokenKind::Talk && depth == 0 && index >= searched && !follows_scrawl;
        let ahead = &kinds[index..kinds.len().min(index + LONGEST)];
        let is_last = index + ahead.len() == kinds.len();
        let found = if may_begin { due.and_then(|due| length(ahead, due, is_last)) } else { None };
        if let Some(length) = found {
            let end = tokens[index + length - 1].span.end;
            located.span.end = text.len() - text[end..].trim_start_matches(['.', ',']).len();
            located.token = Token::Talk(&text[located.span.clone()]);
        } else if may_begin {
            searched =
                index + ahead.iter().take_while(|it| !matches!(it, TokenKind::Number(..))).count();
        }
        match (&located.token, kinds[index]) {
            (Token::Open, _) => depth += 1,
            (Token::Close, _) => depth = depth.saturating_sub(1),
            (_, TokenKind::Number(ply, _)) if depth == 0 => due = Some(ply),
            (Token::Word(_) | Token::Missing, _) if depth == 0 => due = due.map(|ply| ply + 1),
            _ => {}
        }
        kept.push(located);
        index += found.unwrap_or(1);
    }
    kept
}

/// How many tokens are talk, where the game goes on with the ply `due` or ends.
fn length(kinds: &[TokenKind], due: u64, is_last: bool) -> Option<usize> {
    let count =
        |length: usize, kind: TokenKind| kinds[..length].iter().filter(|&&it| it == kind).count();
    let end = kinds.iter().position(|&kind| kind == TokenKind::End);
    let goes_on =
        kinds[..end.unwrap_or(kinds.len())].windows(2).enumerate().find_map(|(at, pair)| {
            let [TokenKind::Number(ply, _), TokenKind::Move] = *pair else { return None };
            // Black's move may follow a remark with no number of its own.
            let unnumbered = ply.checked_sub(due).filter(|&plies| plies <= 2)? as usize;
            let length = at.checked_sub(unnumbered)?;
            kinds[length..at].iter().all(|&kind| kind == TokenKind::Move).then_some(length)
        });
    // A sentence may name another move for the same turn.
    let on_own_line = kinds[..end.unwrap_or(kinds.len())]
        .windows(2)
        .position(|pair| pair == [TokenKind::Number(due, true), TokenKind::Move]);
    let ends = || {
        let length = end.or(is_last.then_some(kinds.len()))?;
        // It may name a move, but no run of moves may be lost in it.
        let has_run = kinds[..length]
            .windows(2)
            .any(|pair| matches!(pair, [TokenKind::Move | TokenKind::Number(..), TokenKind::Move]));
        let is_wordy = count(length, TokenKind::Talk) > 1 + count(length, TokenKind::Move);
        (!has_run && is_wordy && !is_numbered_as_moves(&kinds[..length], due)).then_some(length)
    };
    on_own_line.or(goes_on).filter(|&length| length > 1).or_else(ends)
}

/// Whether the next move number counts each word before it as a ply.
fn is_numbered_as_moves(kinds: &[TokenKind], due: u64) -> bool {
    let mut counted = (due..).zip(kinds.iter().filter(|&&kind| kind != TokenKind::Other).take(3));
    counted.any(|(due, kind)| matches!(*kind, TokenKind::Number(ply, _) if ply == due))
}

fn kind(located: &Located<'_>, text: &str) -> TokenKind {
    match &located.token {
        Token::Word(word) if is_talk(word) => TokenKind::Talk,
        Token::Word(word) if Dialect::any_reads(word) => TokenKind::Move,
        // Such as `White` or `resigns`.
        Token::Comment(_) if text[located.span.clone()].starts_with(char::is_alphabetic) => {
            TokenKind::Talk
        }
        Token::Number { number, is_black } => TokenKind::Number(
            2 * u64::from(*number) + u64::from(*is_black),
            text[..located.span.start].trim_end_matches([' ', BREAK]).ends_with('\n'),
        ),
        Token::Result(_) | Token::Prose(_) | Token::Tag(_) => TokenKind::End,
        _ => TokenKind::Other,
    }
}

fn is_talk(word: &str) -> bool {
    let is_letter = |side: &str| side.chars().all(char::is_uppercase) && side.chars().count() == 1;
    // `DxL`, in any language's letters.
    let is_short_capture = (word.trim_end_matches(['+', '#']).split_once('x'))
        .is_some_and(|(piece, victim)| is_letter(piece) && is_letter(victim));
    !word.contains(|sign: char| sign.is_ascii_digit())
        && !is_short_capture
        && word.contains(char::is_alphabetic)
        && !Dialect::any_reads(word)
}
