//! What the app asks before it acts.

use crate::shared::{Effect, Effects, Question, Route, Written, by_shape};
use scoresheet_sheet::{Action, Dragged, Edit, Mark, Scope, Splice};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// For a side that has moved twice, it says that the other's move was missed.
    Yes,
    /// The second move of one side replaces its first.
    CorrectsLast,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub question: Question,
    pub has_move: bool,
}

pub(crate) fn update(question: &Question, message: Message, game: &Written) -> Effects {
    let effect = match (message, question.clone()) {
        (Message::Yes, Question::Tournament) => Some(Edit::Tournament { on: true }.into()),
        (Message::Yes, Question::UndoFurther) => {
            Some(Effect::Record(Action::Undo { scope: Scope::Board }))
        }
        (Message::Yes, Question::LoseMark(action)) => Some(Effect::RecordRegardless(action)),
        (Message::Yes, Question::Quit) => Some(Route::Unsaved.into()),
        (Message::Yes, Question::SameColour(dragged)) => Some(Effect::Record(
            vec![Edit::Add { entry: Mark::Missing.into() }, Edit::Move { dragged }].into(),
        )),
        (Message::CorrectsLast, Question::SameColour(dragged)) => {
            correction(game, dragged).map(Effect::from)
        }
        (Message::CorrectsLast, _) => None,
    };
    [Effect::Close].into_iter().chain(effect).collect()
}

pub(crate) fn view(question: &Question, game: &Written) -> View {
    View { question: question.clone(), has_move: !game.entries.is_empty() }
}

/// The drag was made on the board after the last move, so its piece is traced back to where it
/// stood before. Putting it back there takes the move back.
fn correction(game: &Written, dragged: Dragged) -> Option<Edit> {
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
