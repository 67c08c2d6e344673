//! A whole library into one file, and back.

use super::{Imported, Index, STEP, Stop, Unreadable, Work, fraction};
use crate::{
    GameId, Log, Request,
    backup::{self, Backup},
};
use scoresheet_sheet::pgn::{FileError, MAX_FILE_BYTES};

/// Every game with its history, those in the bin too. `unsaved` has those that the store lacks.
/// Also gives how many files were left out because they do not open, or are Silent games
/// under way.
pub async fn back_up(work: &Work, unsaved: &[(GameId, Log)]) -> Result<(Vec<u8>, usize), Stop> {
    let listed = work.ask(Request::List).await?.into_iter().map(|game| game.id);
    let mut ids: Vec<GameId> =
        listed.filter(|id| unsaved.iter().all(|(other, _)| other != id)).collect();
    ids.sort();
    let (mut lines, mut left_out) = (Vec::new(), 0);
    let mut add =
        |id: &GameId, log: Result<Log, Unreadable>| match log.and_then(Unreadable::unless_sealed) {
            Ok(log) => lines.push(backup::line(id, &log)),
            Err(reason) => left_out += usize::from(reason != Unreadable::Gone),
        };
    unsaved.iter().for_each(|(id, log)| add(id, Ok(log.clone())));
    for (step, some) in ids.chunks(STEP).enumerate() {
        for (id, bytes) in some.iter().zip(work.read(some).await) {
            add(id, Unreadable::check(bytes));
        }
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    let file = backup::file(&lines);
    if file.len() > MAX_FILE_BYTES {
        return Err(Stop::Refused(FileError::TooLarge.to_string()));
    }
    Ok((file, left_out))
}

/// Adds what a backup has and the library lacks. Nothing in the library is replaced: a game that
/// has gone another way since is kept beside the backup's.
pub(super) async fn restore(
    work: &Work,
    index: &mut Index,
    mut backup: Backup<'_>,
    report: &mut Imported,
) -> Result<(), Stop> {
    index.refresh(work).await?;
    while let some @ [_, ..] = &backup.by_ref().take(STEP).collect::<Vec<_>>()[..] {
        let mut logs = Vec::new();
        for (id, log) in some.iter().filter_map(|(_, game)| game.clone()) {
            let (id, at) = place(work, id, &log).await?;
            report.first = report.first.take().or(Some(id.clone()).filter(|_| !log.is_binned()));
            report.known += usize::from(at.is_none());
            logs.extend(at.map(|at| (id, at, log)));
        }
        let (stored, ended) = work.store(logs, index).await;
        report.added += stored;
        ended?;
        work.pause(backup.progress()).await?;
    }
    report.refused = backup.games - report.added - report.known;
    match report.refused {
        0 => Ok(()),
        lost => Err(Stop::Refused(format!(
            "the backup is damaged or cut short, and {lost} of its games could not be read"
        ))),
    }
}

/// Where a log goes, and from which byte on unless the library has it already.
async fn place(work: &Work, mut id: GameId, log: &Log) -> Result<(GameId, Option<usize>), Stop> {
    loop {
        let stored = work.ask(|reply| Request::Read(id.clone(), reply)).await?;
        match Log::parse(stored) {
            Ok(None) => return Ok((id, Some(0))),
            Ok(Some(ours)) if ours.bytes().starts_with(log.bytes()) => return Ok((id, None)),
            Ok(Some(ours)) if log.bytes().starts_with(ours.bytes()) => {
                return Ok((id, Some(ours.bytes().len())));
            }
            // The same id each time, so that restoring twice makes one copy.
            _ => id = GameId::from_random(xxhash_rust::xxh3::xxh3_64(id.as_str().as_bytes())),
        }
    }
}
