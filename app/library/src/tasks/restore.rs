//! A backup's game into the library. Nothing there is replaced or binned: a game that has gone
//! another way since is kept beside the backup's.

use super::{Index, TaskError, Work};
use crate::{AppendError, GameId, Log, Request, Timestamp};
use scoresheet_sheet::Remarks;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Restored {
    Added,
    Known,
    Unbinned,
}

/// Gives the id that the game has here, and what became of it.
pub(super) async fn restore(
    work: &Work,
    index: &mut Index,
    id: GameId,
    theirs: &Log,
    now: Timestamp,
) -> Result<(GameId, Restored), TaskError> {
    let mut id = if id.is_plain() || index.holds(&id) { id } else { id.derived() };
    let mut has_lost_race = false;
    loop {
        let stored = work.ask(|reply| Request::Read(id.clone(), reply)).await?;
        let is_cut_from_theirs = theirs.bytes().starts_with(&stored);
        let (restored, at, log) = match Log::parse(stored) {
            Ok(Some(ours)) if ours.begins_with(theirs) || theirs.begins_with(&ours) => {
                join(ours, theirs, now)
            }
            Ok(Some(ours)) if is_signed_sheet_of(theirs, &ours) => (Restored::Known, 0, ours),
            Ok(None) | Err(_) if is_cut_from_theirs => (Restored::Added, 0, theirs.clone()),
            // The new id is not random, so that restoring twice makes one copy.
            _ => {
                id = id.derived();
                continue;
            }
        };
        if restored == Restored::Known {
            return Ok((id, restored));
        }
        match index.store(work, vec![(id.clone(), at, log)]).await.remove(0) {
            // Another program has just written it, so it is looked at once more.
            Err(AppendError::Conflict) if !has_lost_race => has_lost_race = true,
            stored => return Ok(stored.map(|()| (id, restored))?),
        }
    }
}

fn is_signed_sheet_of(theirs: &Log, ours: &Log) -> bool {
    let is_sent_with = |remarks| ours.public(remarks).is_ok_and(|sent| sent.begins_with(theirs));
    !ours.is_binned() && [Remarks::Withheld, Remarks::Included].into_iter().any(is_sent_with)
}

/// The longer of two logs of one game, which stays in the bin only if both have it there, and the
/// byte from which the store lacks it.
fn join(ours: Log, theirs: &Log, now: Timestamp) -> (Restored, usize, Log) {
    let (at, stays_binned) = (ours.bytes().len(), ours.is_binned() && theirs.is_binned());
    let restored = match theirs.actions() > ours.actions() {
        true => Restored::Added,
        false if ours.is_binned() && !stays_binned => Restored::Unbinned,
        false => Restored::Known,
    };
    let mut log = if restored == Restored::Added { theirs.clone() } else { ours };
    if log.is_binned() != stays_binned {
        log.set_binned(now, stays_binned);
    }
    (restored, at, log)
}
