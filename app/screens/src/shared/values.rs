//! Small values on their way into Slint, and back.

use super::int;
use scoresheet_rules::{Color, Piece};
use scoresheet_sheet::{Points, Slot, Stroke};
use scoresheet_state::shared::GameSnapshot;
use scoresheet_ui::{self as ui, Due};
use scoresheet_words::{Words, figures, share};
use slint::SharedString;

/// A function from one enum to its twin. A variant that it lacks does not compile.
macro_rules! mirror {
    ($name:ident: $from:ty => $to:ty { $($variant:ident),* $(; $($other:pat => $then:expr),*)? }) => {
        fn $name(value: $from) -> $to {
            type From = $from;
            type To = $to;
            match value {
                $(From::$variant => To::$variant,)*
                $($($other => $then,)*)?
            }
        }
    };
}
pub(crate) use mirror;

/// What is being signed for.
pub(crate) fn outcome(game: &GameSnapshot, words: Words) -> ui::Outcome {
    let score = game.points.map(|points| figures(Some(points)));
    let parts =
        Vec::from_iter(score.into_iter().chain(game.reason.map(|reason| words.reason(reason))));
    ui::Outcome { players: words.players(&game.tags).into(), result: parts.join(" · ").into() }
}

pub(crate) fn shown_score(points: Option<Points>, words: Words) -> ui::Score {
    let [white, black] = Color::ALL.map(|side| share(points, side).into());
    ui::Score { figures: figures(points).into(), words: words.result(points).into(), white, black }
}

/// Its place among the pictures of `pieces.slint`.
pub(crate) fn piece_number(piece: Piece) -> i32 {
    piece.role as i32 + if piece.color == Color::White { 1 } else { 7 }
}

pub(crate) fn due(slot: Slot) -> Due {
    Due { number: int(slot.number), is_white: slot.color == Color::White }
}

pub(crate) fn slot(due: Due) -> Slot {
    Slot {
        number: due.number.try_into().unwrap_or(0),
        color: if due.is_white { Color::White } else { Color::Black },
    }
}

/// SVG path commands. Each stroke starts with a short line, so that a single touch leaves a dot.
pub(crate) fn drawing(strokes: &[Stroke]) -> SharedString {
    let command = |(index, [x, y]): (usize, &[u16; 2])| match index {
        0 => format!("M {x} {y} l 1 0 "),
        _ => format!("L {x} {y} "),
    };
    strokes
        .iter()
        .flat_map(|stroke| stroke.iter().enumerate())
        .map(command)
        .collect::<String>()
        .into()
}
