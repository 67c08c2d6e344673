//! The library's events.

use super::{TaskError, Unreadable, Work, fraction};
use crate::{Append, EventLog, GameId, Request, lines::whole_length};

/// Each event, or why it does not open.
pub async fn read_events(
    work: &Work,
) -> Result<Vec<(GameId, Result<EventLog, Unreadable>)>, TaskError> {
    let listed = work.ask(Request::List).await?.into_iter().map(|it| it.id);
    let ids: Vec<GameId> = listed.filter(GameId::is_event).collect();
    let mut events = Vec::new();
    for (id, bytes) in ids.iter().zip(work.read(&ids).await) {
        let log = bytes
            .map_err(Unreadable::Store)
            .and_then(|it| EventLog::parse(it).map_err(Unreadable::Log));
        events.push((id.clone(), log));
        work.pause(fraction(events.len(), ids.len())).await?;
    }
    Ok(events)
}

/// Adds an event, or joins it to ours. Only where that cannot be done is it kept beside ours.
/// Gives its id here, and whether anything was new.
pub(super) async fn restore(
    work: &Work,
    id: GameId,
    theirs: &EventLog,
) -> Result<(GameId, bool), TaskError> {
    let mut id = if id.is_plain() { id } else { id.derived() };
    loop {
        let stored = work.ask(|reply| Request::Read(id.clone(), reply)).await?;
        let ours = &stored[..whole_length(&stored)];
        let joined = if ours.starts_with(theirs.bytes()) {
            return Ok((id, false));
        } else if theirs.bytes().starts_with(ours) {
            Some(theirs.clone())
        } else {
            EventLog::parse(ours.to_vec()).ok().and_then(|ours| ours.joined_with(theirs).ok())
        };
        if let Some(joined) = joined {
            let is_new = joined.bytes().len() > ours.len();
            if is_new {
                let append = Append::of(id.clone(), joined.bytes(), ours.len());
                work.ask(|reply| Request::Append(append, reply)).await?;
            }
            return Ok((id, is_new));
        }
        id = id.derived();
    }
}
