//! What the app asks before it acts.

use crate::{App, Panel, board::by_shape};
use scoresheet_sheet::{Dragged, Edit, Mark, Splice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    GoSilent,
    /// In Silent mode, past two plies back.
    UndoFurther,
    /// These edits would cost a finished game its Silent mark.
    Reopen(Vec<Edit>),
    /// In Silent mode, one side has moved twice. Yes means that the other's move was missed.
    SameColour(Dragged),
}

impl App {
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.panel == Some(Panel::Question))
    }

    pub(crate) fn ask(&mut self, question: Question) {
        self.show_panel(Panel::Question);
        self.question = Some(question);
    }

    pub fn answer_yes(&mut self) {
        match self.take_question() {
            Some(Question::GoSilent) => self.set_silence(true),
            Some(Question::UndoFurther) => self.edit(&Edit::Undo),
            Some(Question::Reopen(edits)) => self.record(&edits),
            Some(Question::SameColour(dragged)) => {
                self.edit_all(&[Edit::Add { entry: Mark::Missing.into() }, Edit::Move { dragged }]);
            }
            None => {}
        }
    }

    /// The second move of one side replaces its first.
    pub fn answer_correction(&mut self) {
        let Some(Question::SameColour(dragged)) = self.take_question() else { return };
        let latest = self.game.latest.clone();
        let Some((at, last)) = latest.sheet.entries().iter().enumerate().next_back() else {
            return;
        };
        // Nudging the piece that has just moved corrects where it went.
        let corrected = match last.mark {
            Mark::Dragged(first) if first.to == dragged.from => {
                by_shape(latest.replay.board_after(at).placement(), first.from, dragged.to).map(
                    |shaped| Dragged {
                        promotion: shaped.promotion.and(dragged.promotion.or(first.promotion)),
                        ..shaped
                    },
                )
            }
            _ => Some(dragged),
        };
        let mut entry = last.clone();
        let insert = Vec::from_iter(corrected.map(|corrected| {
            entry.mark = Mark::Dragged(corrected);
            entry
        }));
        self.edit(&Edit::Splice(Splice { at, remove: 1, insert }));
    }

    fn take_question(&mut self) -> Option<Question> {
        let is_asked = self.panel.take() == Some(Panel::Question);
        self.question.take().filter(|_| is_asked)
    }
}
