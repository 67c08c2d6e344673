//! Typing up a paper sheet.

use crate::App;
use scoresheet_sheet::{
    Edit, Language, Mark, Verdict,
    pgn::{self, Typed},
};
use std::mem;

/// The field in which moves are typed.
#[derive(Default)]
pub struct Typing {
    /// What has not been recorded yet.
    pub text: String,
    /// Why it was not.
    pub problem: Option<Verdict>,
    /// The letters that this sheet has turned out to be in.
    language: Option<Language>,
}

impl App {
    pub fn typing(&self) -> &Typing {
        &self.game.typing
    }

    /// Takes the field's text after a keystroke. A space ends a move.
    pub fn type_moves(&mut self, text: String) {
        let is_ended = text.ends_with(char::is_whitespace);
        (self.game.typing.text, self.game.typing.problem) = (text, None);
        if is_ended {
            self.record_typed(false);
        }
    }

    /// Enter ends a move too. On one that was just refused, it records it as it stands.
    pub fn enter_typed(&mut self) {
        self.record_typed(self.game.typing.problem.is_some());
    }

    fn record_typed(&mut self, mut insists: bool) {
        // Typing adds to the end, whichever position was in view.
        self.view(usize::MAX);
        let text = mem::take(&mut self.game.typing.text);
        let mut rest = text.trim_start();
        self.game.typing.problem = None;
        while !rest.is_empty() {
            let (sheet, board) = (&self.game.latest.sheet, self.game.latest.replay.end());
            let language = self.game.typing.language.unwrap_or(self.settings().letters);
            let (typed, after) = pgn::typed(rest, board, language);
            match typed {
                Typed::Entry(mark, verdict, _)
                    if verdict.is_fault() && mark != Mark::Missing && !mem::take(&mut insists) =>
                {
                    self.game.typing.problem = Some(verdict);
                    // Without its space, Backspace goes straight to the move.
                    rest = rest.trim_end();
                    break;
                }
                Typed::Entry(mark, _, language) => {
                    self.game.typing.language = Some(language);
                    self.edit(&Edit::Add { entry: mark.into() });
                }
                Typed::Annotation(annotation) => {
                    let Some((&entry, last)) = sheet.entry_ids().last().zip(sheet.entries().last())
                    else {
                        break;
                    };
                    let annotations =
                        last.annotations.iter().cloned().chain([annotation]).collect();
                    self.edit(&Edit::Annotate { entry, annotations });
                }
                Typed::Result(score) => self.set_result(score, None),
                Typed::Nothing => {}
                _ => break,
            }
            rest = after.trim_start();
        }
        self.game.typing.text = rest.to_owned();
    }
}
