//! The pages that mend a record on a board. Nothing changes until the user applies what they show.

mod by_hand;
mod corrections;
mod missed;
mod preview;

pub(crate) use by_hand::ByHand;
pub(crate) use corrections::Corrections;
pub(crate) use missed::MissedMoves;

use crate::{context::FullCx, shared::Route};
use scoresheet_rules::Color;
use scoresheet_sheet::{Action, MoveName, Phase};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// One of the choices that are listed.
    Choose(usize),
    Step(isize),
    ShowMore,
    /// Starts again, with nothing dragged.
    Forget,
    /// The user cannot say what was played.
    KeepGap,
    /// The side that is to move after that gap.
    Turn(Color),
    Apply,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub headline: String,
    /// The headline is a question, or a warning.
    pub is_in_doubt: bool,
    /// From 0 to 1, while a search runs.
    pub progress: Option<f32>,
    pub button: Option<Button>,
    /// The move that leads to the board in view, where the user can step through the game.
    pub shown: Option<MoveName>,
    pub is_preview: bool,
    pub can_step_on: bool,
}

/// What applies the game in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// Nothing that the app has proposed takes the place of a recorded move, and no move is broken.
    pub is_safe: bool,
}

/// Play goes on from the last move, whichever was changed.
fn apply(action: impl Into<Action>, cx: &mut FullCx) {
    let is_playing = cx.game.phase != Phase::Correcting;
    cx.go(if is_playing { Route::Position(usize::MAX) } else { Route::Record });
    cx.record(action);
}
