//! Moves typed one at a time, in any spelling that a file may have.

use super::{escape, scan::Scanner, token::Token, word::NOVELTY};
use crate::{
    Annotation, Board, Mark, Points, Verdict,
    notation::written::{Dialect, Language, System},
};

/// One thing that was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// An entry, what the rules say of it, and the language that it was read in.
    Entry(Mark, Verdict, Language),
    /// For the last entry.
    Annotation(Annotation),
    /// `None` is `*`.
    Result(Option<Points>),
    /// A move number, or a sign that adds nothing.
    Nothing,
    /// The start of something: an open comment, or a piece's letter.
    Incomplete,
}

/// The first thing in a text, and the text after it.
///
/// A move is read in `language`, or if that has no such letter, in whichever makes it legal. It
/// is ambiguous if several do, and differ.
pub fn typed<'a>(text: &'a str, board: &Board, language: Language) -> (Typed, &'a str) {
    let mut scanner = Scanner::within(text, 1);
    let typed = match scanner.next().map(|first| first.token) {
        None | Some(Token::Number { .. }) => Typed::Nothing,
        Some(Token::LoneN | Token::Nag(NOVELTY)) => match scanner.next().map(|second| second.token)
        {
            Some(Token::Word(square)) => entry(&format!("N{square}"), board, language),
            _ => Typed::Incomplete,
        },
        Some(Token::Word(word)) => entry(&word, board, language),
        Some(Token::Missing) => Typed::Entry(Mark::Missing, Verdict::Missing, language),
        Some(Token::Nag(nag)) => Typed::Annotation(Annotation::Nag(nag)),
        Some(Token::Comment(comment)) => {
            Typed::Annotation(Annotation::Comment(escape::read_comment(&comment)))
        }
        Some(Token::Result(outcome)) => Typed::Result(outcome.points),
        Some(_) => Typed::Incomplete,
    };
    (typed, scanner.rest())
}

fn entry(word: &str, board: &Board, preferred: Language) -> Typed {
    let entry = |text: &str, language: Language| {
        let mark = Mark::Written(text.into());
        let verdict = board.step(&mark).verdict;
        Typed::Entry(mark, verdict, language)
    };
    if let Some(text) = Dialect::of(preferred).respell(word, board) {
        return entry(&text, preferred);
    }
    let read = |dialect: Dialect| {
        let language =
            if dialect.system == System::Descriptive { preferred } else { dialect.language };
        Some((dialect.respell(word, board)?, language))
    };
    let mut readings: Vec<(String, Language)> = Dialect::all().filter_map(read).collect();
    if readings.iter().any(|(_, language)| *language == preferred) && !word.is_ascii() {
        readings.retain(|(_, language)| *language == preferred);
    }
    if readings.iter().any(|(_, language)| !language.is_seldom_written()) {
        readings.retain(|(_, language)| !language.is_seldom_written());
    }
    let mut legal: Vec<(Verdict, &str, Language)> = Vec::new();
    for (text, language) in &readings {
        let verdict = board.step(&Mark::Written(text.into())).verdict;
        if matches!(verdict, Verdict::Legal(_)) && legal.iter().all(|it| it.0 != verdict) {
            legal.push((verdict, text, *language));
        }
    }
    match (&legal[..], readings.first()) {
        ([], None) => entry(word, preferred),
        ([], Some((text, language))) => entry(text, *language),
        // Of Dutch and a lettered pawn, Dutch is meant.
        ([(_, text, language)] | [(_, text, language @ Language::Dutch), ..], _) => {
            entry(text, *language)
        }
        (several, _) => {
            entry(&several.iter().map(|it| it.1).collect::<Vec<_>>().join("|"), preferred)
        }
    }
}
