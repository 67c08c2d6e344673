//! An event straight from files, with nobody there to be asked.

use crate::{
    Change, ChangeError, Doubt, Draft, Event, Kind,
    read::{self, Reading},
};
use scoresheet_sheet::{Occasion, Sheet};
use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Gathered {
    pub event: Event,
    /// What was assumed of each name that may be somebody else's, with the index of its reading.
    pub doubts: Vec<(usize, Doubt)>,
    /// The index of the reading and the line of each row that has a player who is in its round twice.
    pub doubles: Vec<(usize, usize)>,
    /// The index of each reading that [replaced](Draft::replaced) earlier boards, and how many.
    pub replaced: Vec<(usize, usize)>,
}

impl Gathered {
    /// The readings are one event's rounds, in order.
    pub fn of(readings: &[Reading]) -> Result<Self, ChangeError> {
        let mut all = Self::default();
        let name = readings.iter().map(|reading| &reading.name).find(|it| !it.is_empty());
        all.event.apply(&Change::Name(name.cloned().unwrap_or_default()))?;
        for (index, reading) in readings.iter().enumerate() {
            let draft = Draft::new(&all.event, &[], reading, None);
            let (changes, replaced) = draft.plan(&all.event);
            all.event.apply_all(&changes)?;
            all.replaced.extend((replaced > 0).then_some((index, replaced)));
            all.doubles.extend(
                draft.lines.iter().filter(|line| line.is_double).map(|it| (index, it.row.line)),
            );
            all.doubts.extend(draft.doubts.into_iter().map(|doubt| (index, doubt)));
        }
        let stated = readings.iter().find_map(|reading| reading.kind);
        let kind =
            stated.unwrap_or(if have_all_met(&all.event) { Kind::AllPlayAll } else { Kind::Swiss });
        all.event.apply(&Change::Kind(kind))?;
        all.event.bye = readings.iter().find_map(|reading| reading.bye).unwrap_or(all.event.bye);
        Ok(all)
    }
}

/// Whether each player has each other as often, and there are at least three.
fn have_all_met(event: &Event) -> bool {
    let mut meetings = HashMap::new();
    for (_, board) in event.boards().filter(|(_, board)| board.black.is_some()) {
        *meetings.entry(board.pair()).or_insert(0) += 1;
    }
    let players = event.players().count();
    players >= 3
        && meetings.len() == players * (players - 1) / 2
        && meetings.values().min() == meetings.values().max()
}

/// A reading for each event that some games are of. Each game comes with its line.
pub fn by_event<'a>(games: impl Iterator<Item = (usize, &'a Sheet)>) -> Vec<Reading> {
    let mut games: Vec<_> = games.map(|game| (Occasion::of(game.1.tags()), game)).collect();
    games.sort_by(|a, b| a.0.cmp(&b.0));
    let events = games.chunk_by(|a, b| a.0.is_same_event(&b.0));
    events.map(|games| read::games(games.iter().map(|game| game.1))).collect()
}
