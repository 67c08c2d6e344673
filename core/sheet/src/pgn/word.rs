//! What a run of characters in the movetext is. People leave out spaces, so one run may hold
//! several tokens: `12.Qxf7#!!1-0`.

use super::{outcome, token::Token};
use crate::notation::written::{Dialect, is_dash};
use pgn_reader::Nag;

/// Evaluation signs and their NAGs, each before those that end it.
const SIGNS: [(&str, u8); 36] = [
    ("+--", 20),
    ("--+", 21),
    ("+/=", 14),
    ("=/+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("=/∞", 44),
    ("+=", 14),
    ("=+", 15),
    ("+-", 18),
    ("-+", 19),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("∆", 140),
    ("⌓", 142),
];

/// Signs that are letters, and so count only by themselves.
const LETTER_SIGNS: [(&str, u8); 4] = [("inf", 13), ("RR", 145), ("TN", NOVELTY), ("N", NOVELTY)];
pub(super) const NOVELTY: u8 = 146;

/// Words that people add to a score, which are kept as comments.
const REMARKS: [&str; 14] = [
    "white",
    "black",
    "resigns",
    "resigned",
    "wins",
    "won",
    "mate",
    "checkmate",
    "check",
    "stalemate",
    "draw",
    "drawn",
    "agreed",
    "etc",
];

/// The first token of a run and its length. A run that adds nothing, such as `+`, has no token.
pub(super) fn first(run: &str) -> (Option<Token<'_>>, usize) {
    let digits = run.bytes().take_while(u8::is_ascii_digit).count();
    let is_plain_number = matches!(&run[digits..], "." | "...") && !run.starts_with('0');
    if !is_plain_number && let Some(whole) = whole(run) {
        return (whole, run.len());
    }
    let after_dash = run[digits..].trim_start_matches(is_dash);
    let is_dashed = after_dash.len() < run.len() - digits;
    if digits > 0
        && !run.starts_with("00")
        && (!is_dashed || after_dash.is_empty() || after_dash.starts_with(char::is_alphabetic))
    {
        let dots = run[digits..]
            .trim_start_matches(|letter| matches!(letter, '.' | '…' | ':') || is_dash(letter));
        let length = run.len() - dots.len();
        let is_black = run[..length].contains('…') || run[..length].contains("..");
        // In `3.--` the dashes are the move.
        let length =
            if matches!(whole(run[digits..].trim_start_matches('.')), Some(Some(Token::Missing))) {
                run.trim_end_matches(is_dash).len()
            } else {
                length
            };
        if let Ok(number) = run[..digits].parse() {
            return (Some(Token::Number { number, is_black }), length);
        }
    }
    let after_dots = run.trim_start_matches(['.', '…']);
    if after_dots.len() < run.len() {
        return (None, run.len() - after_dots.len());
    }
    // Whatever is glued on behind is left for the next call.
    let is_understood = |(head, _): &(Option<Token<'_>>, usize)| match head {
        Some(Token::Word(word)) => Dialect::any_reads(word),
        _ => true,
    };
    let head = stressed_glyph(run)
        .or_else(|| glued_ending(run))
        .map(|start| first(&run[..start]))
        .filter(is_understood);
    head.unwrap_or((Some(Token::Word(run.into())), run.len()))
}

/// The run as one token, if it is one that is not a move.
fn whole(run: &str) -> Option<Option<Token<'_>>> {
    if run.starts_with('$') {
        return Some(Some(Token::Nag(Nag::from_ascii(run.as_bytes()).ok()?.0)));
    }
    let plain: String =
        run.chars().take(16).map(|sign| if is_dash(sign) { '-' } else { sign }).collect();
    let sign = SIGNS.iter().chain(&LETTER_SIGNS).find(|(sign, _)| *sign == plain);
    Some(Some(match plain.as_str() {
        "-" => Token::Dash,
        "--" | "Z0" | "z0" | "0000" | "@@@@" => Token::Missing,
        "+" | "++" | "#" | "ch" | "dis" | "dbl" | "ep" | "e.p." | "e.p" => return Some(None),
        _ if sign.is_some() => Token::Nag(sign?.1),
        _ if REMARKS
            .iter()
            .any(|remark| remark.eq_ignore_ascii_case(run.trim_end_matches('.'))) =>
        {
            Token::Comment(run.into())
        }
        "???" | "????" => Token::Word(run.into()),
        // This is castling, unless the game shows otherwise.
        "0-0" | "0:0" => Token::Word(run.into()),
        _ => Token::Result(outcome::parse(run.trim_end_matches('.'))?),
    }))
}

/// Where a run of three or more `!` and `?` begins that is glued to the end of a move.
fn stressed_glyph(run: &str) -> Option<usize> {
    let start = run.trim_end_matches(['!', '?']).len();
    (run.len() - start > 2 && Dialect::any_reads(&run[..start])).then_some(start)
}

/// The NAG that such a run stands for: `???` is `??`.
pub(super) fn stressed_nag(run: &str) -> Option<u8> {
    let is_stressed = run.len() > 2 && run.bytes().all(|byte| matches!(byte, b'!' | b'?'));
    SIGNS.iter().find(|(sign, _)| is_stressed && run.starts_with(sign)).map(|&(_, nag)| nag)
}

/// Where a sign, result or full stop begins that is glued to the end of a run.
fn glued_ending(run: &str) -> Option<usize> {
    // A longer run is no move, whatever ends it.
    if run.len() > 48 {
        return None;
    }
    let mut starts = run.char_indices().skip(1).map(|(start, _)| start);
    starts.find(|&start| {
        let (head, tail) = run.split_at(start);
        match whole(tail) {
            Some(Some(Token::Nag(NOVELTY))) => {
                !head.ends_with(['1', '8', '=', '/']) && Dialect::any_reads(head)
            }
            Some(Some(Token::Nag(_))) => !tail.starts_with(char::is_alphabetic),
            Some(Some(Token::Result(_))) => {
                !tail.starts_with(char::is_alphabetic) && is_complete(head)
            }
            _ => {
                tail.chars().all(|letter| matches!(letter, '.' | '…'))
                    && !head.to_lowercase().ends_with("e.p")
            }
        }
    })
}

/// Whether a result may follow: in `Kh1-0`, the digit belongs to the square.
fn is_complete(head: &str) -> bool {
    head.ends_with(['!', '?']) || Dialect::any_reads(head)
}
