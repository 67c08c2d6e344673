//! A whole library in one file: a header line, then a line for each game that holds its log.

use super::{Imported, Index, STEP, Stop, Work, fraction};
use crate::{GameId, Log, Request};
use scoresheet_sheet::pgn::{FileError, MAX_FILE_BYTES};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
const START: &[u8] = br#"{"scoresheet-backup":"#;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "scoresheet-backup")]
    version: u64,
    /// Tells a file that was cut short.
    #[serde(default)]
    games: usize,
}

#[derive(Serialize, Deserialize)]
struct Game {
    id: GameId,
    log: String,
}

pub(super) fn is_backup(bytes: &[u8]) -> bool {
    bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes).starts_with(START)
}

/// Every game with its history, those in the bin too. `unsaved` has those that the store lacks.
/// Also gives how many files were left out because they do not open, or are Silent games
/// under way.
pub async fn back_up(work: &Work, unsaved: &[(GameId, Log)]) -> Result<(Vec<u8>, usize), Stop> {
    let listed = work.ask(Request::List).await?.into_iter().map(|game| game.id);
    let mut ids: Vec<GameId> =
        listed.filter(|id| unsaved.iter().all(|(other, _)| other != id)).collect();
    ids.sort();
    let line = |id: &GameId, log: &Log| {
        json_line(&Game { id: id.clone(), log: String::from_utf8_lossy(log.bytes()).into() })
    };
    let mut lines: Vec<Vec<u8>> = unsaved.iter().map(|(id, log)| line(id, log)).collect();
    let mut left_out = 0;
    for (step, some) in ids.chunks(STEP).enumerate() {
        for (id, bytes) in some.iter().zip(work.read(some).await) {
            match bytes.ok().and_then(|bytes| Log::parse(bytes).ok()) {
                Some(Some(log)) if log.sheet().is_sealed() => left_out += 1,
                Some(log) => lines.extend(log.map(|log| line(id, &log))),
                None => left_out += 1,
            }
        }
        work.pause(fraction((step + 1) * STEP, ids.len())).await?;
    }
    lines.insert(0, json_line(&Header { version: VERSION, games: lines.len() }));
    let file = lines.concat();
    if file.len() > MAX_FILE_BYTES {
        return Err(Stop::Refused(FileError::TooLarge.to_string()));
    }
    Ok((file, left_out))
}

fn json_line(line: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(line).expect("a line is plain data");
    bytes.push(b'\n');
    bytes
}

/// Adds what a backup has and the library lacks. Nothing in the library is replaced: a game that
/// has gone another way since is kept beside the backup's.
pub async fn restore(work: &Work, index: &mut Index, bytes: &[u8]) -> Imported {
    let mut report = Imported::default();
    report.stop = add_games(work, index, bytes, &mut report).await.err();
    index.save(work);
    report
}

async fn add_games(
    work: &Work,
    index: &mut Index,
    bytes: &[u8],
    report: &mut Imported,
) -> Result<(), Stop> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Stop::Refused(FileError::TooLarge.to_string()));
    }
    let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let mut lines = text.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let header = match serde_json::from_slice::<Header>(lines.next().unwrap_or_default()) {
        Ok(header) if header.version == VERSION => header,
        Ok(header) => {
            return Err(Stop::Refused(format!(
                "the backup needs a newer Scoresheet (format {})",
                header.version
            )));
        }
        Err(error) => {
            return Err(Stop::Refused(format!("the backup's first line is damaged: {error}")));
        }
    };
    index.refresh(work).await?;
    let lines: Vec<&[u8]> = lines.collect();
    for (step, some) in lines.chunks(STEP).enumerate() {
        let mut logs = Vec::new();
        for (id, log) in some.iter().filter_map(|line| parse(line)) {
            match place(work, id, &log).await? {
                Some((id, at)) => logs.push((id, at, log)),
                None => report.known += 1,
            }
        }
        let (stored, ended) = work.store(logs, index).await;
        report.added += stored;
        ended?;
        work.pause(fraction((step + 1) * STEP, lines.len())).await?;
    }
    report.refused = header.games.max(lines.len()) - report.added - report.known;
    match report.refused {
        0 => Ok(()),
        lost => Err(Stop::Refused(format!(
            "the backup is damaged or cut short, and {lost} of its games could not be read"
        ))),
    }
}

fn parse(line: &[u8]) -> Option<(GameId, Log)> {
    let Game { id, log } = serde_json::from_slice(line).ok()?;
    Some((id, Log::parse(log.into_bytes()).ok()??))
}

/// Where a log goes and from which byte on, unless the library has it already.
async fn place(work: &Work, mut id: GameId, log: &Log) -> Result<Option<(GameId, usize)>, Stop> {
    loop {
        let stored = work.ask(|reply| Request::Read(id.clone(), reply)).await?;
        match Log::parse(stored) {
            Ok(None) => return Ok(Some((id, 0))),
            Ok(Some(ours)) if ours.bytes().starts_with(log.bytes()) => return Ok(None),
            Ok(Some(ours)) if log.bytes().starts_with(ours.bytes()) => {
                return Ok(Some((id, ours.bytes().len())));
            }
            // The same id each time, so that restoring twice makes one copy.
            _ => id = GameId::from_random(xxhash_rust::xxh3::xxh3_64(id.as_str().as_bytes())),
        }
    }
}
