use super::{Coverage, STEP, TaskError, Unreadable, Work, fraction, in_order};
use crate::{
    Append, AppendError, GameId, Listed, Log, LogError, Note, Request, StoreError, Summary,
};
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, mem, rc::Rc};
use xxhash_rust::xxh3::xxh3_64;

/// A stored index of any other version is made anew. Raise it when a summary, or the PGN behind a
/// fingerprint, would come out differently.
const VERSION: u32 = 6;

/// A summary of each game. It is a cache: a game is read again when its stamp has changed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Index {
    version: u32,
    games: HashMap<GameId, IndexEntry>,
    #[serde(skip)]
    unreadable: Vec<(GameId, Unreadable)>,
    #[serde(skip)]
    is_changed: bool,
    /// `None` until it has been read.
    #[serde(skip)]
    coverage: Option<Rc<Coverage>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct IndexEntry {
    stamp: Option<u64>,
    /// Of the bytes. It spares a file that has a new stamp and nothing else from being replayed.
    hash: u64,
    summary: Rc<Summary>,
}

impl Index {
    /// In no order.
    pub fn games(&self) -> impl Iterator<Item = (&GameId, &Rc<Summary>)> {
        self.games.iter().map(|(id, known)| (id, &known.summary))
    }

    pub fn newest_first(&self) -> Vec<(&GameId, &Rc<Summary>)> {
        let mut games: Vec<_> = self.games().collect();
        games.sort_unstable_by(|(a_id, a), (b_id, b)| a.newest_first(b).then(a_id.cmp(b_id)));
        games
    }

    pub fn unreadable(&self) -> &[(GameId, Unreadable)] {
        &self.unreadable
    }

    /// What the backups hold, as last read.
    pub fn coverage(&self) -> Rc<Coverage> {
        self.coverage.clone().unwrap_or_default()
    }

    pub async fn read_coverage(&mut self, work: &Work) {
        if self.coverage.is_none() {
            self.coverage = Some(Rc::new(stored_coverage(work).await));
        }
    }

    /// Notes what a backup holds that is known to be safe.
    pub async fn cover(&mut self, work: &Work, more: Coverage) -> Result<(), StoreError> {
        let mut all = stored_coverage(work).await;
        all.add_all(more);
        let bytes = serde_json::to_vec(&all).expect("lengths are plain data");
        work.ask(|reply| Request::WriteNote(Note::BackedUp, bytes, reply)).await?;
        self.coverage = Some(Rc::new(all));
        Ok(())
    }

    pub(super) fn holds(&self, id: &GameId) -> bool {
        self.games.contains_key(id) || self.unreadable.binary_search_by(|it| it.0.cmp(id)).is_ok()
    }

    pub(super) fn get(&self, id: &GameId) -> Option<&Summary> {
        self.games.get(id).map(|known| &*known.summary)
    }

    /// Stores each log from a byte on, and takes in those that are stored.
    pub(super) async fn store(
        &mut self,
        work: &Work,
        logs: Vec<(GameId, usize, Log)>,
    ) -> Vec<Result<(), AppendError>> {
        let submit = |(id, at, log): &(GameId, usize, Log)| {
            let append = Append::of(id.clone(), log.bytes(), *at);
            work.ask(|reply| Request::Append(append, reply))
        };
        let outcomes = in_order(logs.iter().map(submit).collect()).await;
        for (_, (id, _, log)) in outcomes.iter().zip(logs).filter(|(outcome, _)| outcome.is_ok()) {
            let summary = Rc::new(Summary::of(&log));
            self.games.insert(id, IndexEntry { stamp: None, hash: xxh3_64(log.bytes()), summary });
            self.is_changed = true;
        }
        outcomes
    }

    /// Brings it in line with the store.
    pub async fn refresh(&mut self, work: &Work) -> Result<(), TaskError> {
        let stored = (self.version != VERSION)
            .then(|| work.ask(|reply| Request::ReadNote(Note::Index, reply)));
        // The store lists its games while the stored index is being parsed.
        let listed = work.ask(Request::List);
        if let Some(stored) = stored {
            let parsed = serde_json::from_slice::<Self>(&stored.await.unwrap_or_default());
            self.games =
                parsed.ok().filter(|index| index.version == VERSION).unwrap_or_default().games;
            self.version = VERSION;
        }
        let listed = listed.await?;
        let mut known = mem::replace(&mut self.games, HashMap::with_capacity(listed.len()));
        let mut changed = Vec::new();
        for Listed { id, stamp } in listed.into_iter().filter(|it| !it.id.is_event()) {
            match known.remove(&id) {
                Some(same) if stamp.is_some() && same.stamp == stamp => {
                    drop(self.games.insert(id, same))
                }
                old => changed.push((id, stamp, old)),
            }
        }
        self.is_changed |= !known.is_empty();
        self.unreadable.clear();
        changed.sort_by(|a, b| a.0.cmp(&b.0));
        for (step, some) in changed.chunks(STEP).enumerate() {
            if step > 0 {
                work.pause(fraction(step * STEP, changed.len())).await?;
            }
            let ids: Vec<GameId> = some.iter().map(|(id, ..)| id.clone()).collect();
            for ((id, stamp, old), bytes) in some.iter().zip(work.read(&ids).await) {
                let hash = bytes.as_deref().map_or(0, xxh3_64);
                let summary = match old.as_ref().filter(|old| old.hash == hash) {
                    Some(old) => Ok(old.summary.clone()),
                    None => Unreadable::check(bytes).map(|log| Rc::new(Summary::of(&log))),
                };
                let now = summary.as_ref().ok().map(|_| (*stamp, hash));
                self.is_changed |= now != old.as_ref().map(|old| (old.stamp, old.hash));
                match summary {
                    Ok(summary) => drop(
                        self.games.insert(id.clone(), IndexEntry { stamp: *stamp, hash, summary }),
                    ),
                    // It is listed, so it is there, and empty.
                    Err(Unreadable::Gone) => {
                        self.unreadable.push((id.clone(), Unreadable::Log(LogError::Cut)))
                    }
                    Err(reason) => self.unreadable.push((id.clone(), reason)),
                }
            }
        }
        Ok(())
    }

    /// Stores it, if it has changed. If that fails, the next start is only slower.
    pub fn save(&mut self, work: &Work) {
        if mem::take(&mut self.is_changed)
            && let Ok(bytes) = serde_json::to_vec(self)
        {
            drop(work.ask(|reply| Request::WriteNote(Note::Index, bytes, reply)));
        }
    }
}

/// If it cannot be read, nothing counts as backed up.
async fn stored_coverage(work: &Work) -> Coverage {
    let bytes = work.ask(|reply| Request::ReadNote(Note::BackedUp, reply)).await;
    serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
}
