//! A game that was not played.

use crate::shared::{Effect, Effects};
use scoresheet_sheet::{Edit, Points, Reason};

#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub Points);

pub(crate) fn update(Message(points): Message) -> Effects {
    vec![Effect::Close, Edit::Result { points: Some(points), reason: Some(Reason::Forfeit) }.into()]
}
