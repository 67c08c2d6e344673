use super::Work;
use crate::{GameId, Note, Request, StoreError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What the backups hold: the length of each game's and each event's log. A log only grows, so its
/// length tells whether it has changed since, whatever times its lines have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage(BTreeMap<GameId, usize>);

impl Coverage {
    pub fn holds(&self, id: &GameId, length: usize) -> bool {
        self.0.get(id) == Some(&length)
    }

    pub fn add(&mut self, id: GameId, length: usize) {
        let known = self.0.entry(id).or_default();
        *known = length.max(*known);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// If it cannot be read, nothing counts as backed up.
    pub(super) async fn read(work: &Work) -> Self {
        let bytes = work.ask(|reply| Request::ReadNote(Note::BackedUp, reply)).await;
        serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    /// Adds it to what is stored, and gives the two together.
    pub(super) async fn store(self, work: &Work) -> Result<Self, StoreError> {
        let mut all = Self::read(work).await;
        self.0.into_iter().for_each(|(id, length)| all.add(id, length));
        let bytes = serde_json::to_vec(&all).expect("lengths are plain data");
        work.ask(|reply| Request::WriteNote(Note::BackedUp, bytes, reply)).await?;
        Ok(all)
    }
}
