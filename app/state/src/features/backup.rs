//! The whole library, out and in.

use crate::shared::{Errand, Errands, Moment, Route, Unbacked};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    BackUp,
    Restore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub last: Option<Moment>,
    /// An older app made it, and did not note what it holds.
    pub is_last_unknown: bool,
    pub games: Option<Unbacked>,
    pub events: Option<Unbacked>,
}

pub(crate) fn update(message: Message) -> Errands {
    match message {
        Message::BackUp => vec![Route::BackUp.into()],
        Message::Restore => vec![Route::Games.into(), Errand::PickFiles],
    }
}
