//! The same thing done to several games.

use super::{Index, STEP, Stop, Unreadable, Work, fraction};
use crate::{GameId, Log, Timestamp};
use scoresheet_sheet::pgn;

/// Each game of one step, from `unsaved` where memory is ahead of the store.
async fn open(work: &Work, ids: &[GameId], unsaved: &[(GameId, Log)]) -> Result<Vec<Log>, Stop> {
    let open = |(id, bytes): (&GameId, _)| match unsaved.iter().find(|(other, _)| other == id) {
        Some((_, log)) => Ok(log.clone()),
        None => {
            Unreadable::check(bytes).map_err(|reason| Stop::Refused(format!("game {id}: {reason}")))
        }
    };
    ids.iter().zip(work.read(ids).await).map(open).collect()
}

/// Calls `visit` with each game, all of which must be free to leave the app.
pub async fn for_each_game(
    work: &Work,
    ids: &[GameId],
    unsaved: &[(GameId, Log)],
    mut visit: impl FnMut(&Log),
) -> Result<(), Stop> {
    for (step, some) in ids.chunks(STEP).enumerate() {
        for (id, log) in some.iter().zip(open(work, some, unsaved).await?) {
            let log = Unreadable::unless_sealed(log);
            visit(&log.map_err(|reason| Stop::Refused(format!("game {id}: {reason}")))?);
        }
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    Ok(())
}

/// The games as one PGN file.
pub async fn collect_pgn(
    work: &Work,
    ids: &[GameId],
    unsaved: &[(GameId, Log)],
) -> Result<String, Stop> {
    let mut text = String::new();
    for_each_game(work, ids, unsaved, |log| text += &pgn::write(log.sheet())).await?;
    Ok(text)
}

/// Moves games to the bin, or back. Each is one more line in its log, so nothing is ever removed.
pub async fn set_binned(
    work: &Work,
    index: &mut Index,
    ids: &[GameId],
    is_binned: bool,
    now: Timestamp,
) -> Result<(), Stop> {
    for (step, some) in ids.chunks(STEP).enumerate() {
        let marked = some.iter().zip(open(work, some, &[]).await?).map(|(id, mut log)| {
            let at = log.bytes().len();
            log.set_binned(now, is_binned);
            (id.clone(), at, log)
        });
        work.store(marked.collect(), index).await.1?;
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    Ok(())
}
