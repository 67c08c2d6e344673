//! From a game's movetext to its entries.

use super::{
    dialect, escape,
    outcome::Outcome,
    token::{Located, Token},
    variation,
    word::NOVELTY,
};
use crate::{
    Annotation, Board, Cause, Entry, Finding, Kind, Mark, Slot, Verdict,
    notation::written::{Dialect, Language, System},
    san,
};
use scoresheet_rules::{Color, Move};
use std::{iter::Peekable, vec::IntoIter};

type Tokens<'a> = Peekable<IntoIter<Located<'a>>>;

/// A game's moves, as far as they have been read.
pub(super) struct MainLine {
    pub(super) introduction: Vec<Annotation>,
    pub(super) entries: Vec<Entry>,
    /// The line of each entry.
    pub(super) lines: Vec<usize>,
    /// The result that ends the moves, and its line.
    pub(super) result: Option<(Outcome, usize)>,
    pub(super) findings: Vec<Finding>,
    /// The moves in SAN, as far as they are legal.
    standard: Vec<String>,
    /// The last entry has a board noted after it.
    has_noted_board: bool,
    dialects: Vec<Dialect>,
    /// In descriptive notation, the moves that the game as a whole makes certain.
    described: Vec<Move>,
    before: Board,
    now: Board,
    slot: Slot,
    /// A game from a set-up position may number its moves as it likes.
    may_renumber: bool,
    /// False from the first entry or number that is wrong, after which none can be trusted.
    checks_numbers: bool,
}

impl MainLine {
    /// `is_english` skips the search for the game's language.
    pub(super) fn read(
        tokens: Vec<Located<'_>>,
        start: Board,
        slot: Slot,
        may_renumber: bool,
        is_english: bool,
    ) -> Self {
        let tokens = join_lone_letters(tokens);
        let mut depth = 0_usize;
        let words = tokens.iter().filter_map(|located| {
            depth = (depth + usize::from(located.token == Token::Open))
                .saturating_sub(usize::from(located.token == Token::Close));
            if let (0, Token::Word(word)) = (depth, &located.token) { Some(&**word) } else { None }
        });
        let words: Vec<&str> = words.collect();
        let dialects =
            if is_english { vec![Dialect::default()] } else { dialect::detect(&words, &start) };
        let described = match dialects[..] {
            [only] if only.system == System::Descriptive => {
                dialect::legal_moves(only, &words, &start)
            }
            _ => Vec::new(),
        };
        let mut line = Self {
            introduction: Vec::new(),
            entries: Vec::new(),
            lines: Vec::new(),
            result: None,
            findings: Vec::new(),
            standard: Vec::new(),
            has_noted_board: false,
            dialects,
            described,
            before: start,
            now: start,
            slot,
            may_renumber,
            checks_numbers: true,
        };
        let mut tokens = tokens.into_iter().peekable();
        while let Some(located) = tokens.next() {
            line.take(located, &mut tokens);
        }
        // After a slip, SAN would be that of a wrong board, so a faulty game keeps its own words.
        if line.standard.len() == line.entries.len() {
            for (entry, text) in line.entries.iter_mut().zip(line.standard.drain(..)) {
                entry.mark = Mark::Written(text.into());
            }
        }
        // NAGs go first, since other programs reject one after a variation.
        for entry in &mut line.entries {
            entry.annotations.sort_by_key(|annotation| !matches!(annotation, Annotation::Nag(_)));
        }
        line.note_dialect();
        line
    }

    fn note_dialect(&mut self) {
        let mut languages: Vec<Language> =
            self.dialects.iter().map(|dialect| dialect.language).collect();
        languages.dedup();
        let cause = match self.dialects[0].system {
            System::Descriptive => Cause::ReadAsDescriptive,
            _ if languages == [Language::English] => return,
            _ => Cause::Letters(languages),
        };
        let line = self.lines.first().copied().unwrap_or_default();
        self.findings.push(Finding::new(Kind::Language, 0, cause).on_line(line));
    }

    fn take(&mut self, Located { token, line, span }: Located<'_>, rest: &mut Tokens<'_>) {
        match token {
            Token::Tag(_) => {}
            Token::Number { number, is_black } => {
                // In `12. - Nf6`, the dash is an ellipsis if Black is to move.
                let is_black = is_black
                    || self.slot.color == Color::Black
                        && rest.next_if(|next| next.token == Token::Dash).is_some();
                self.check_number(number, is_black, line, rest);
            }
            Token::Word(word) => {
                let text = match self.described.get(self.entries.len()).zip(self.now.position()) {
                    Some((&legal, now)) => san(now, legal),
                    None => dialect::respell(&self.dialects, &word, &self.now),
                };
                self.add(Mark::Written(text.into()), line)
            }
            Token::Recorded(text) => self.add(Mark::Written(text.into()), line),
            Token::LoneN => self.take(Located { token: Token::Nag(NOVELTY), line, span }, rest),
            // Before a move, a dash only parts White's move from Black's.
            Token::Dash
                if self.slot.color == Color::Black
                    && matches!(rest.peek(), Some(Located { token: Token::Word(_), .. })) => {}
            Token::Dash
                if matches!(rest.peek(), None | Some(Located { token: Token::Result(_), .. })) => {}
            Token::Dash | Token::Missing => self.add(Mark::Missing, line),
            Token::Nag(nag) if self.entries.is_empty() => self.comment(format!("${nag}")),
            Token::Nag(nag) => self.annotate(Annotation::Nag(nag)),
            Token::Comment(text) => {
                self.check_comment(&text, line, rest);
                self.comment(escape::read_comment(&text));
            }
            Token::UnclosedComment(text) => {
                self.report(Kind::Unreadable, line, Cause::OpenComment);
                self.comment(escape::read_comment(text));
            }
            Token::Open => self.variation(line, rest),
            Token::Close => self.report(Kind::Unreadable, line, Cause::LoneBracket(')')),
            Token::Lone(sign) => self.report(Kind::Unreadable, line, Cause::LoneBracket(sign)),
            Token::Result(outcome) => self.end(outcome, line),
            Token::Prose(text) => {
                let is_between_moves = !self.entries.is_empty()
                    && matches!(
                        rest.peek(),
                        Some(Located { token: Token::Word(_) | Token::Number { .. }, .. })
                    );
                if is_between_moves {
                    self.talk(text, line);
                } else {
                    let cause = Cause::PartOfNoGame(Finding::quote(text.trim()));
                    self.report(Kind::IgnoredText, line, cause);
                }
            }
            Token::Talk(text) => self.talk(text, line),
        }
    }

    fn talk(&mut self, text: &str, line: usize) {
        let text = escape::read_comment(text);
        self.report(Kind::Comment, line, Cause::KeptAsComment(Finding::quote(&text)));
        self.comment(text);
    }

    fn end(&mut self, outcome: Outcome, line: usize) {
        match (self.result.and_then(|(first, _)| first.points), outcome.points) {
            (Some(first), Some(second)) if first != second => {
                self.report(Kind::ResultConflict, line, Cause::TwoResults(first, second))
            }
            (Some(_), None) => {}
            _ => self.result = Some((outcome, line)),
        }
    }

    fn add(&mut self, mark: Mark, line: usize) {
        let step = self.now.step(&mark);
        let is_legal_so_far = self.standard.len() == self.entries.len();
        if is_legal_so_far
            && let Some((legal, position)) = step.verdict.legal().zip(self.now.position())
        {
            self.standard.push(san(position, legal));
        }
        self.checks_numbers &= step.verdict != Verdict::Unreadable;
        (self.may_renumber, self.has_noted_board) = (false, false);
        (self.before, self.now, self.slot) = (self.now, step.after, self.slot.next());
        self.entries.push(mark.into());
        self.lines.push(line);
    }

    fn annotate(&mut self, annotation: Annotation) {
        let last = self.entries.last_mut();
        last.map_or(&mut self.introduction, |entry| &mut entry.annotations).push(annotation);
    }

    fn comment(&mut self, text: String) {
        if !text.is_empty() {
            let notes_board = !self.has_noted_board && text.contains("[%board ");
            self.has_noted_board |= notes_board;
            self.annotate(Annotation::Comment(text));
            if notes_board && let Some(entry) = self.entries.last() {
                self.now = self.before.follow(entry).after;
            }
        }
    }

    fn report(&mut self, kind: Kind, line: usize, cause: Cause) {
        self.findings.push(Finding::new(kind, self.entries.len(), cause).on_line(line));
    }

    fn check_number(&mut self, number: u32, is_black: bool, line: usize, rest: &mut Tokens<'_>) {
        if self.may_renumber {
            self.slot.number = number;
        }
        // A paper sheet has its numbers printed, with or without a move.
        let has_move = !matches!(
            rest.peek(),
            None | Some(Located { token: Token::Result(_) | Token::Number { .. }, .. })
        );
        let agrees = number == self.slot.number && (!is_black || self.slot.color == Color::Black);
        if !has_move && number < self.slot.number {
            self.report(Kind::IgnoredText, line, Cause::NumberWithoutMove(number));
        }
        if self.checks_numbers && has_move && !agrees {
            self.checks_numbers = false;
            let written =
                Slot { number, color: if is_black { Color::Black } else { Color::White } };
            let cause = Cause::MoveNumber { written, counted: self.slot };
            self.findings
                .push(Finding::new(Kind::MoveNumber, self.entries.len() + 1, cause).on_line(line));
        }
    }

    /// A `{` left open turns the moves up to the next `}` into a comment. That has not happened if
    /// the game goes on where it was.
    fn check_comment(&mut self, text: &str, line: usize, rest: &mut Tokens<'_>) {
        let Some((swallowed, _)) = text.rsplit_once('{') else { return };
        let goes_on = rest.peek().is_some_and(|next| match next.token {
            Token::Number { number, .. } => number == self.slot.number,
            _ => false,
        });
        let is_next = |word: &str| {
            let mark = Mark::Written(word.rsplit('.').next().unwrap_or(word).into());
            matches!(self.now.step(&mark).verdict, Verdict::Legal(_))
        };
        if !goes_on && swallowed.split_whitespace().any(is_next) {
            self.report(Kind::Comment, line, Cause::CommentHoldsMoves);
        }
    }

    fn variation(&mut self, line: usize, rest: &mut Tokens<'_>) {
        let mut inside = Vec::new();
        let mut depth = 1_usize;
        while let Some(Located { token, .. }) = rest.next() {
            depth = depth + usize::from(token == Token::Open) - usize::from(token == Token::Close);
            match token {
                Token::Close if depth == 0 => break,
                Token::Result(outcome) if rest.peek().is_none() => self.end(outcome, line),
                _ => inside.push(token),
            }
        }
        if depth > 0 {
            self.report(Kind::Unreadable, line, Cause::OpenVariation);
        }
        // With no move to replace, or none that is legal, all of it is a remark.
        let from = if self.entries.is_empty() {
            Board::Unknown(scoresheet_rules::Position::initial().setup())
        } else {
            self.before
        };
        let text = variation::standardize(inside.iter().cloned(), &from, &self.dialects);
        if variation::has_move(&text) {
            self.annotate(Annotation::Variation(text));
        } else if !inside.is_empty() {
            let words: Vec<String> =
                inside.iter().map(|token| variation::as_text(token, &self.dialects)).collect();
            self.comment(escape::one_line(&format!("({})", words.join(" "))));
        }
    }
}

/// `N f3` is a knight's move after a number. After a move, it may also be a novelty and a pawn's.
fn join_lone_letters(tokens: Vec<Located<'_>>) -> Vec<Located<'_>> {
    let mut joined: Vec<Located<'_>> = Vec::with_capacity(tokens.len());
    for mut located in tokens {
        if let (Token::Word(word), [.., before, Located { token: Token::LoneN, line, .. }]) =
            (&mut located.token, &joined[..])
            && *line == located.line
            && Dialect::default().reads(&format!("N{word}"))
        {
            let is_knight =
                matches!(before.token, Token::Number { .. }) || !Dialect::default().reads(word);
            *word = if is_knight { format!("N{word}") } else { format!("{word}|N{word}") }.into();
            joined.pop();
        }
        joined.push(located);
    }
    joined
}
