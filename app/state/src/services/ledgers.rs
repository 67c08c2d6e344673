//! The events that are in memory, and how much of each the store has.

use super::progress::Progress;
use crate::shared::StoredEvent;
use scoresheet_library::{Append, AppendError, EventLog, GameId, StoreError};
use std::cmp::Reverse;

#[derive(Default)]
pub(crate) struct Ledgers(Vec<Ledger>);

struct Ledger {
    id: GameId,
    log: EventLog,
    progress: Progress,
}

impl Ledgers {
    pub(crate) fn add_new(&mut self, id: GameId, log: EventLog) {
        self.0.push(Ledger { id, log, progress: Progress::default() });
    }

    /// Memory may be ahead of what was read, and then stays.
    pub(crate) fn take_read(&mut self, id: GameId, log: EventLog) {
        let length = log.bytes().len();
        let read = Ledger { id, log, progress: Progress::stored(length) };
        match self.0.iter_mut().find(|it| it.id == read.id) {
            None => self.0.push(read),
            Some(own)
                if length > own.log.bytes().len()
                    && read.log.bytes().starts_with(own.log.bytes()) =>
            {
                *own = read
            }
            Some(_) => {}
        }
    }

    pub(crate) fn logs(&self) -> impl Iterator<Item = (&GameId, &EventLog)> {
        self.0.iter().map(|it| (&it.id, &it.log))
    }

    pub(crate) fn log_mut(&mut self, id: &GameId) -> Option<&mut EventLog> {
        self.0.iter_mut().find(|it| it.id == *id).map(|it| &mut it.log)
    }

    pub(crate) fn held(&self) -> Vec<StoredEvent> {
        let mut all: Vec<_> = self.logs().collect();
        all.sort_by_key(|(id, log)| (Reverse(log.created()), *id));
        all.into_iter().map(|(id, log)| StoredEvent::of(id, log)).collect()
    }

    pub(crate) fn unsaved(&self) -> Option<&GameId> {
        self.0.iter().find(|it| !it.progress.has_all(it.log.bytes().len())).map(|it| &it.id)
    }

    pub(super) fn failure(&self) -> Option<&StoreError> {
        self.0.iter().find_map(|it| it.progress.failure.as_ref())
    }

    /// Each with its log's length.
    pub(super) fn take_appends(&mut self) -> impl Iterator<Item = (Append, usize)> {
        self.0.iter_mut().filter_map(|Ledger { id, log, progress }| {
            let length = log.bytes().len();
            Some((Append::of(id.clone(), log.bytes(), progress.submit(length)?), length))
        })
    }

    /// Takes the store's answer. If another writer has changed the event, ours goes on as `copy`, and it
    /// says so.
    pub(super) fn answered(
        &mut self,
        id: &GameId,
        length: usize,
        outcome: Result<(), AppendError>,
        copy: GameId,
    ) -> bool {
        let Some(own) = self.0.iter_mut().find(|it| it.id == *id) else { return false };
        let has_lost = own.progress.has_lost_to_another(length, outcome);
        if has_lost {
            (own.id, own.progress) = (copy, Progress::default());
        }
        has_lost
    }
}
