//! The club's events, as the screens see them.

use scoresheet_event::{
    Event, Filed,
    read::{ReadError, Reading},
};
use scoresheet_library::{EventLog, GameId, Timestamp, tasks::Unreadable};
use scoresheet_sheet::name::Name;
use std::{ops::Deref, sync::Arc};

/// Begins the source of a sheet that came from Games. No file's name has it.
pub(crate) const FROM_GAMES: &str = "/games/";

/// One event as it is now.
#[derive(Clone, Debug)]
pub struct StoredEvent {
    pub id: GameId,
    event: Arc<Event>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub(crate) created: Timestamp,
    pub(crate) edited: Timestamp,
    /// Of its log, in bytes.
    pub(crate) length: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Events {
    /// The newest first.
    pub all: Vec<StoredEvent>,
    pub unreadable: Vec<(GameId, Unreadable)>,
    pub(crate) is_read: bool,
}

/// Pairings that have arrived, and have not been kept yet.
#[derive(Debug)]
pub struct NewPairings {
    /// A table, which can be corrected.
    pub(crate) text: Option<String>,
    pub(crate) reading: Result<Reading, ReadError>,
    /// The games among them that have moves.
    pub(crate) sheets: Vec<Filed>,
    /// Another Scoresheet wrote them, so there is nothing to misread.
    pub(crate) is_link: bool,
}

impl StoredEvent {
    pub(crate) fn of(id: &GameId, log: &EventLog) -> Self {
        let history = log.history();
        Self {
            id: id.clone(),
            event: log.event().clone(),
            can_undo: history.to_undo().is_some(),
            can_redo: history.to_redo().is_some(),
            length: log.bytes().len(),
            created: log.created(),
            edited: log.edited(),
        }
    }
}

impl Deref for StoredEvent {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.event
    }
}

impl PartialEq for StoredEvent {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.event, &other.event)
    }
}

impl Events {
    pub(crate) fn get(&self, id: &GameId) -> Option<&StoredEvent> {
        self.all.iter().find(|event| event.id == *id && !event.is_binned)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&StoredEvent> {
        let name = Some(Name::of_event(name)).filter(|name| !name.is_unknown())?;
        self.all.iter().find(|event| !event.is_binned && Name::of_event(&event.name) == name)
    }

    /// All but one. Their players are the club's known members.
    pub(crate) fn others(&self, own: Option<&GameId>) -> Vec<&Event> {
        self.all
            .iter()
            .filter(|event| !event.is_binned && Some(&event.id) != own)
            .map(|event| &**event)
            .collect()
    }
}
