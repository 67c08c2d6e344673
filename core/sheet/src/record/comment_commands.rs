//! What an entry's comments say in set forms: a draw offer, a clock reading, a noted board, and
//! that it was rebuilt. As comments, they go through PGN and back with no more ado.

use crate::{Annotation, Entry};
use scoresheet_rules::Placement;
use std::time::Duration;

/// Laws, Appendix C.12.
pub(super) const DRAW_OFFER: &str = "(=)";
const CLOCK: &str = "[%clk ";
const REBUILT: &str = "[%rebuilt]";
const BOARD: &str = "[%board ";

/// What the cell said, before the sheet was read as a whole.
const WRITTEN: &str = "[%written ";
/// The cells after it for which that reading had no move.
const LEFT_OUT: &str = "[%leftout ";
/// A noted board that it did not reach.
const BOARD_ASIDE: &str = "[%notreached ";
/// Another reading was nearly as close, and nobody has said which is right.
const DOUBTFUL: &str = "[%doubtful]";
/// The time that a move took, as digital boards give it.
const ELAPSED: &str = "[%emt ";

/// Whether a set form tells what happened at the board, and not what somebody thinks of it.
pub(super) fn is_of_the_record(form: &str) -> bool {
    [DRAW_OFFER, CLOCK, REBUILT, BOARD, WRITTEN, LEFT_OUT, BOARD_ASIDE, DOUBTFUL, ELAPSED]
        .iter()
        .any(|start| form.starts_with(start))
}

impl Entry {
    pub fn offers_draw(&self) -> bool {
        self.comments().any(|text| text.contains(DRAW_OFFER))
    }

    pub fn set_draw_offer(&mut self, is_offered: bool) {
        self.replace(DRAW_OFFER, "", is_offered.then(|| DRAW_OFFER.to_owned()));
    }

    /// The mover's time left after the move.
    pub fn clock(&self) -> Option<Duration> {
        let whole = self.command(CLOCK)?.split('.').next()?;
        let seconds = whole
            .split(':')
            .try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?));
        seconds.map(Duration::from_secs)
    }

    pub fn set_clock(&mut self, left: Option<Duration>) {
        self.replace(CLOCK, "]", left.map(|left| format!("{CLOCK}{}]", clock_text(left))));
    }

    /// The pieces as the user saw them after this entry.
    pub fn noted_board(&self) -> Option<Placement> {
        self.command(BOARD)?.parse().ok()
    }

    pub fn set_noted_board(&mut self, placement: Option<Placement>) {
        self.replace(BOARD, "]", placement.map(|placement| format!("{BOARD}{placement}]")));
    }

    /// Whether a repair wrote it, or cut something out after it.
    pub fn is_rebuilt(&self) -> bool {
        self.comments().any(|text| text.contains(REBUILT))
    }

    pub fn set_rebuilt(&mut self) {
        if !self.is_rebuilt() {
            self.annotations.push(Annotation::Comment(REBUILT.to_owned()));
        }
    }

    /// What its cell said, if a [reading](crate::paper) put another move there.
    pub fn written(&self) -> Option<&str> {
        self.command(WRITTEN)
    }

    /// The first text is the paper's, so it stays.
    pub(crate) fn set_written(&mut self, text: &str) {
        if self.written().is_none() {
            self.add_command(WRITTEN, text);
        }
    }

    /// How many written cells after it a reading had no move for.
    pub fn left_out(&self) -> usize {
        let lists = self.comments().flat_map(|text| text.split(LEFT_OUT).skip(1));
        let cells = lists
            .filter_map(|rest| rest.split_once(']'))
            .flat_map(|(list, _)| list.split_whitespace());
        cells.filter(|cell| *cell != "--").count()
    }

    pub(crate) fn add_left_out(&mut self, cells: &str) {
        self.add_command(LEFT_OUT, cells);
    }

    /// Whether a reading was unsure of it.
    pub fn is_doubtful(&self) -> bool {
        self.comments().any(|text| text.contains(DOUBTFUL))
    }

    pub(crate) fn set_doubtful(&mut self, is_doubtful: bool) {
        if is_doubtful != self.is_doubtful() {
            self.replace(DOUBTFUL, "", is_doubtful.then(|| DOUBTFUL.to_owned()));
        }
    }

    /// Forgets how it was mended. What tells of moves that are still missing stays.
    pub(super) fn strip_working_notes(&mut self, is_legal: bool, is_last: bool) {
        for (start, end) in [(REBUILT, ""), (DOUBTFUL, ""), (WRITTEN, "]"), (BOARD_ASIDE, "]")] {
            self.replace(start, end, None);
        }
        if !is_last {
            self.replace(LEFT_OUT, "]", None);
        }
        if is_legal {
            self.set_noted_board(None);
        }
    }

    /// Keeps its noted board, but no longer as the board after it.
    pub(crate) fn set_board_aside(&mut self) {
        if let Some(board) = self.noted_board() {
            self.set_noted_board(None);
            self.add_command(BOARD_ASIDE, &board.to_string());
        }
    }

    /// Brackets in the text would end it, or begin another.
    fn add_command(&mut self, start: &str, text: &str) {
        let text = text.replace(['[', '{'], "<").replace([']', '}'], ">").replace(DRAW_OFFER, "=");
        self.annotations.push(Annotation::Comment(format!("{start}{text}]")));
    }

    fn comments(&self) -> impl Iterator<Item = &str> {
        self.annotations.iter().filter_map(|annotation| match annotation {
            Annotation::Comment(text) => Some(text.as_str()),
            _ => None,
        })
    }

    fn command(&self, start: &str) -> Option<&str> {
        self.comments().find_map(|text| Some(text.split_once(start)?.1.split_once(']')?.0.trim()))
    }

    /// Cuts what runs from `start` to `end` out of each comment, and adds the new form.
    fn replace(&mut self, start: &str, end: &str, new: Option<String>) {
        for annotation in &mut self.annotations {
            if let Annotation::Comment(text) = annotation
                && let Some((before, rest)) = text.split_once(start)
                && let Some((_, after)) = rest.split_once(end)
            {
                *text = format!("{} {}", before.trim(), after.trim()).trim().to_owned();
            }
        }
        self.annotations.retain(|annotation| *annotation != Annotation::Comment(String::new()));
        self.annotations.extend(new.map(Annotation::Comment));
    }
}

/// `h:mm:ss`.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
