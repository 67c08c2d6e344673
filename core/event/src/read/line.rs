//! What one line of a text is, by itself.

use super::{
    boards::Board,
    cell::{self, Cell},
    heading::RoundHeading,
    message::Message,
    vocabulary::{Term, means, mentions},
};
use crate::Figure;

pub(super) enum Item {
    Blank,
    Words,
    Round(RoundHeading),
    /// A line that has only a day.
    Day,
    /// A table of boards begins, under these teams if it is a match.
    Table(Option<[String; 2]>, Option<[Figure; 2]>),
    Total([Figure; 2]),
    Board(Box<Board>, Origin),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Message,
    Table { tells_colours: bool },
}

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    pub(super) item: Item,
}

/// A line that is in no table may be a round's heading, boards, or both.
pub(super) fn of_words(text: &str) -> Vec<Item> {
    let boards = |text: &str| {
        Vec::from_iter(Message::all_of(text).into_iter().filter_map(Board::of_message))
    };
    let item = |board: Board| Item::Board(Box::new(board), Origin::Message);
    let Some(mut heading) = RoundHeading::of(text) else {
        if is_day(text) {
            return vec![Item::Day];
        }
        let total = text.split_once([':', ' ']).filter(|(word, _)| means(word, Term::Total));
        let total = total.and_then(|(_, score)| cell::score(score.trim())).map(Item::Total);
        let items = Vec::from_iter(boards(text).into_iter().map(item));
        return match total {
            None if !items.is_empty() => items,
            total => vec![total.unwrap_or(Item::Words)],
        };
    };
    let mut own = boards(heading.rest.trim_matches([':', '-', '–', ',', ' ']));
    own.retain(|board| {
        board.has_result || heading.title.is_empty() && heading.date.is_empty() && !is_title(text)
    });
    let has_result = heading.rest.split_whitespace().any(|word| {
        cell::result(word.trim_end_matches(',')).is_some()
            && word.len() > 2
            && word.contains(char::is_numeric)
    });
    if !own.is_empty() || has_result {
        heading.title.clear();
    }
    let unread = (has_result && own.is_empty()).then_some(Item::Words);
    [Item::Round(heading)].into_iter().chain(own.into_iter().map(item)).chain(unread).collect()
}

/// `2026-03-14`, or `Tuesday 3 March`.
fn is_day(text: &str) -> bool {
    let words: Vec<&str> = text.split([' ', '#']).filter(|word| !word.is_empty()).collect();
    let has_month = || {
        mentions(text, Term::Month)
            && words.iter().any(|word| {
                word.len() <= 4
                    && word.starts_with(char::is_numeric)
                    && cell::rating(word).is_none()
            })
    };
    match words[..] {
        [only] => Cell::new(only).date().is_some(),
        _ => {
            words.len() <= 4
                && has_month()
                && Message::of(text).names.is_none()
                && !is_title(text.trim_start_matches('#'))
        }
    }
}

pub(super) fn is_title(text: &str) -> bool {
    text.starts_with('#') || mentions(text, Term::Label) || mentions(text, Term::Title)
}
