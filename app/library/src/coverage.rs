use crate::GameId;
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

    pub(crate) fn add_all(&mut self, other: Self) {
        for (id, length) in other.0 {
            self.add(id, length);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
