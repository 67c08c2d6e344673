//! What the app asks before it acts.

use crate::{
    context::{GameCx, Icon, List, ListScreen, Tone},
    shared::{GameSnapshot, Question, Route, by_shape},
};
use scoresheet_rules::Color;
use scoresheet_sheet::{Action, Dragged, Edit, Mark, Scope, Splice};
use scoresheet_words::{Words, say};

impl ListScreen<GameCx> for Question {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        let words = cx.words();
        let mut list = List::<GameCx>::panel(title(self, words));
        // The next drag must not dismiss it, or a move would go missing unnoticed.
        list.view.needs_answer = true;
        match self.clone() {
            Self::Tournament => {
                list.note(say!(words, "Any move is recorded, and nothing is checked or shared until the result. This game cannot turn back."));
                list.icon_row(Icon::Check, say!(words, "Turn it on"))
                    .closes_and(|cx| cx.record(Edit::Tournament { on: true }));
            }
            Self::UndoFurther => {
                list.note(say!(words, "Each take-back is on record for the arbiter."));
                list.icon_row(Icon::Check, say!(words, "Take it back"))
                    .closes_and(|cx| cx.record(Action::Undo { scope: Scope::Board }));
            }
            Self::LoseMark(action) => {
                list.note(say!(
                    words,
                    "The game then no longer counts as recorded in tournament mode."
                ));
                list.icon_row(Icon::Check, say!(words, "Record on"))
                    .closes_and(|cx| cx.record_unasked(action));
            }
            Self::Quit => {
                list.note(say!(words, "They are lost if you quit now."));
                list.icon_row(Icon::Share, say!(words, "Share the game"))
                    .closes_and(|cx| cx.go(Route::Unsaved));
                list.icon_row(Icon::Bin, say!(words, "Quit and lose them"))
                    .tone(Tone::Danger)
                    .on_tap(|cx| cx.device.must_quit = true);
            }
            Self::SameColour(dragged) => {
                let missed = match dragged.piece.color {
                    Color::White => say!(words, "I missed Black’s move"),
                    Color::Black => say!(words, "I missed White’s move"),
                };
                let edits = vec![Edit::Add { entry: Mark::Missing.into() }, Edit::Move { dragged }];
                list.icon_row(Icon::Dash, missed).closes_and(|cx| cx.record(edits));
                if let Some(edit) = correction(&cx.game, dragged) {
                    list.icon_row(Icon::Edit, say!(words, "It corrects the last move"))
                        .closes_and(|cx| cx.record(edit));
                }
            }
        }
        list.icon_row(Icon::Close, say!(words, "Cancel")).closes();
        Some(list)
    }
}

fn title(question: &Question, words: Words) -> String {
    match question {
        Question::Tournament => say!(words, "Tournament mode from this move?"),
        Question::UndoFurther => say!(words, "Take back more than one move of each side?"),
        Question::LoseMark(_) => say!(words, "Record on after the result?"),
        Question::Quit => say!(words, "Some moves are not saved"),
        Question::SameColour(dragged) if dragged.piece.color == Color::White => {
            say!(words, "White moves again")
        }
        Question::SameColour(_) => say!(words, "Black moves again"),
    }
}

/// The drag was made on the board after the last move, so its piece is traced back to where it
/// stood before. Putting it back there takes the move back.
fn correction(game: &GameSnapshot, dragged: Dragged) -> Option<Edit> {
    let at = game.entries.len().checked_sub(1)?;
    let (before, now) = (game.replay.board_after(at).placement(), game.replay.end().placement());
    let left = before.squares_of(dragged.piece) & !now.squares_of(dragged.piece);
    let from = match game.replay.plies()[at].squares {
        Some((from, to)) if to == dragged.from => from,
        _ if before.piece_at(dragged.from) == Some(dragged.piece) => dragged.from,
        _ => left.first().unwrap_or(dragged.from),
    };
    let shaped = by_shape(before, from, dragged.to).unwrap_or(Dragged { from, ..dragged });
    let promotion = shaped.promotion.and(dragged.promotion.or(Some(dragged.piece.role)));
    let marks = (from != dragged.to).then_some(Mark::Dragged(Dragged { promotion, ..shaped }));
    Some(Edit::Splice(Splice::rewriting(&game.entries, at, 1, Vec::from_iter(marks))))
}
