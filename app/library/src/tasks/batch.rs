//! Tasks that visit many games, or move them to the bin.

use super::{Index, STEP, TaskError, Unreadable, Work, fraction};
use crate::{GameId, Log, Request, Timestamp};

/// Each game of one step, from `unsaved` where memory is ahead of the store.
async fn open(
    work: &Work,
    ids: &[GameId],
    unsaved: &[(GameId, Log)],
) -> Result<Vec<Log>, TaskError> {
    let open = |(id, bytes): (&GameId, _)| match unsaved.iter().find(|(other, _)| other == id) {
        Some((_, log)) => Ok(log.clone()),
        None => Unreadable::check(bytes).map_err(|reason| TaskError::Game(id.clone(), reason)),
    };
    ids.iter().zip(work.read(ids).await).map(open).collect()
}

/// Calls `visit` with each game, all of which must be free to leave the app.
pub async fn for_each_game(
    work: &Work,
    ids: &[GameId],
    unsaved: &[(GameId, Log)],
    mut visit: impl FnMut(&GameId, &Log),
) -> Result<(), TaskError> {
    for (step, some) in ids.chunks(STEP).enumerate() {
        for (id, log) in some.iter().zip(open(work, some, unsaved).await?) {
            let log = Unreadable::unless_in_tournament(log);
            visit(id, &log.map_err(|reason| TaskError::Game(id.clone(), reason))?);
        }
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    Ok(())
}

/// Calls `visit` with every game, those in the bin too. Gives how many files were left out because
/// they do not open, or are tournament games under way.
pub async fn for_every_game(
    work: &Work,
    unsaved: &[(GameId, Log)],
    mut visit: impl FnMut(&GameId, &Log),
) -> Result<usize, TaskError> {
    let listed = work.ask(Request::List).await?.into_iter().map(|game| game.id);
    let mut ids: Vec<GameId> = listed
        .filter(|id| !id.is_event() && unsaved.iter().all(|(other, _)| other != id))
        .collect();
    ids.sort();
    let mut left_out = 0;
    let mut add = |id: &GameId, log: Result<Log, Unreadable>| match log
        .and_then(Unreadable::unless_in_tournament)
    {
        Ok(log) => visit(id, &log),
        Err(_) => left_out += 1,
    };
    unsaved.iter().for_each(|(id, log)| add(id, Ok(log.clone())));
    for (step, some) in ids.chunks(STEP).enumerate() {
        for (id, bytes) in some.iter().zip(work.read(some).await) {
            add(id, Unreadable::check(bytes));
        }
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    Ok(left_out)
}

/// Moves games to the bin, or back. Each is one more line in its log, so nothing is ever removed.
pub async fn set_binned(
    work: &Work,
    index: &mut Index,
    ids: &[GameId],
    is_binned: bool,
    now: Timestamp,
) -> Result<(), TaskError> {
    for (step, some) in ids.chunks(STEP).enumerate() {
        let marked = some.iter().zip(open(work, some, &[]).await?).map(|(id, mut log)| {
            let at = log.bytes().len();
            log.set_binned(now, is_binned);
            (id.clone(), at, log)
        });
        index.store(work, marked.collect()).await.into_iter().try_for_each(|it| it)?;
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    Ok(())
}
