//! The Club place, which lists the events.

use crate::shared::{Errand, Errands, Events, Part, Route, Unbacked};
use scoresheet_event::{Change, Step};
use scoresheet_library::GameId;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    New,
    Restore(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub events: Events,
    pub unbacked: Option<Unbacked>,
}

pub(crate) fn update(message: Message) -> Errands {
    match message {
        Message::New => vec![Errand::NewEvent(Vec::new(), Part::Rules)],
        Message::Restore(id) => vec![
            Errand::Step(id.clone(), Step::Do(vec![Change::Binned(false)])),
            Route::Event(id).into(),
        ],
    }
}
