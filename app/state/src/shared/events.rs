//! The club's events, as the features see them.

use super::{Effect, Errand, Errands, Route, Unbacked};
use scoresheet_event::{
    BoardId, Change, Event, Filed, PlayerId, Round, SheetId, Step,
    read::{ReadError, Reading},
};
use scoresheet_library::{
    EventLog, GameId, Timestamp,
    tasks::{Coverage, Unreadable},
};
use scoresheet_sheet::name::Name;
use std::{ops::Deref, sync::Arc};

/// Begins the source of a sheet that came from Games. No file's name has it.
pub const FROM_GAMES: &str = "/games/";

/// One event as it is now.
#[derive(Clone, Debug)]
pub struct StoredEvent {
    pub id: GameId,
    event: Arc<Event>,
    pub can_undo: bool,
    pub can_redo: bool,
    created: Timestamp,
    edited: Timestamp,
    /// Of its log, in bytes.
    length: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Events {
    /// The newest first.
    pub all: Vec<StoredEvent>,
    pub unreadable: Vec<(GameId, Unreadable)>,
    pub is_read: bool,
}

/// A page or a panel of the event that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The event's own page, at a round.
    Round(Round),
    /// The same, at the round that it was showing.
    Overview,
    TypePairings,
    Picker,
    Outcome(BoardId),
    /// Begins the board's game, or goes back to it.
    Record(BoardId),
    Sheets(BoardId),
    Filing(SheetId),
    Member(PlayerId),
    Rules,
    Handout,
    Site,
    Code,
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

    /// One step for Undo.
    pub(crate) fn change(&self, changes: impl Into<Vec<Change>>) -> Errand {
        Errand::Step(self.id.clone(), Step::Do(changes.into()))
    }

    /// The same, and closes the screen in front.
    pub(crate) fn change_and_close(&self, changes: impl Into<Vec<Change>>) -> Errands {
        vec![Effect::Close.into(), self.change(changes)]
    }

    /// What is typed into one field is one step.
    pub(crate) fn type_on(&self, change: Change, goes_on: bool) -> Errand {
        Errand::Step(
            self.id.clone(),
            if goes_on { Step::GoOn(vec![change]) } else { Step::Do(vec![change]) },
        )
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
        self.all.iter().find(|it| it.id == *id && !it.is_binned)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&StoredEvent> {
        let name = Some(Name::of_event(name)).filter(|it| !it.is_unknown())?;
        self.all.iter().find(|it| !it.is_binned && Name::of_event(&it.name) == name)
    }

    pub(crate) fn unbacked(
        &self,
        coverage: &Coverage,
        last_backup: Option<Timestamp>,
        now: Timestamp,
    ) -> Option<Unbacked> {
        let events = self
            .all
            .iter()
            .filter(|event| !event.is_binned && !coverage.holds(&event.id, event.length));
        Unbacked::among(events.map(|event| [event.created, event.edited]), last_backup, now)
    }

    /// Those that know the club's members, beside one.
    pub(crate) fn others(&self, own: Option<&GameId>) -> Vec<&Event> {
        self.all.iter().filter(|it| !it.is_binned && Some(&it.id) != own).map(|it| &**it).collect()
    }
}

impl From<Part> for Effect {
    fn from(part: Part) -> Self {
        Route::Part(part).into()
    }
}
