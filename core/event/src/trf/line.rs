use crate::Figure;
use std::{ops::Range, str::FromStr};

/// Counted from 0, as all columns are here.
pub(super) const FIRST_ROUND: usize = 91;
pub(super) const ROUND_WIDTH: usize = 10;

pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    letters: Vec<char>,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, text: &'a str) -> Self {
        let most = FIRST_ROUND + ROUND_WIDTH * (usize::from(crate::MAX_ROUNDS) + 1);
        let mut letters: Vec<char> = text.chars().take(most).collect();
        // Some programs count a name's bytes, and not its letters. The points then stand too far left.
        let lacking = text.len() - text.chars().count();
        if (1..33).contains(&lacking)
            && text.starts_with("001")
            && letters.get(82) != Some(&'.')
            && text.as_bytes().get(82) == Some(&b'.')
        {
            letters.splice(47 - lacking..47 - lacking, vec![' '; lacking]);
        }
        Self { number, text, letters }
    }

    /// The record's three signs. A ruler such as `0123456789` has none.
    pub(super) fn code(&self) -> &'a str {
        let (code, rest) = self.text.split_at_checked(3).unwrap_or_default();
        if rest.is_empty() || rest.starts_with(' ') { code } else { "" }
    }

    pub(super) fn rest(&self) -> &'a str {
        self.text.get(3..).unwrap_or_default().trim()
    }

    pub(super) fn field(&self, columns: Range<usize>) -> String {
        let end = columns.end.min(self.letters.len());
        String::from_iter(&self.letters[columns.start.min(end)..end]).trim().to_owned()
    }

    pub(super) fn parsed<T: FromStr>(&self, columns: Range<usize>) -> Option<T> {
        self.field(columns).parse().ok()
    }

    /// An empty field is 0.
    pub(super) fn figure(&self, columns: Range<usize>) -> Option<Figure> {
        let text = self.field(columns);
        if text.is_empty() { Some(Figure::ZERO) } else { Figure::parse(&text) }
    }

    /// Where each of the fields starts that follow each other to the line's end.
    pub(super) fn starts(&self, first: usize, width: usize) -> impl Iterator<Item = usize> + use<> {
        (first..self.letters.len()).step_by(width)
    }

    /// The numbers from a column on.
    pub(super) fn numbers(&self, first: usize) -> Option<Vec<u32>> {
        self.field(first..usize::MAX).split_whitespace().map(|word| word.parse().ok()).collect()
    }
}
