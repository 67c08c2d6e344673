//! The list of all games.

use crate::{App, Notice, Unreadable, opening};
use scoresheet_library::{GameId, Listed, Request, StoreError, Summary};
use std::{collections::BTreeMap, mem};

/// How many games are read in one step, between which the screen is drawn.
const STEP: usize = 64;

/// The library as last read.
#[derive(Default)]
pub struct Shelf {
    games: Vec<(GameId, Summary)>,
    unreadable: Vec<(GameId, Unreadable)>,
    reading: Option<Reading>,
}

#[derive(Default)]
struct Reading {
    waiting: Vec<Listed>,
    under_way: usize,
    games: BTreeMap<GameId, Summary>,
    unreadable: Vec<(GameId, Unreadable)>,
}

impl Shelf {
    /// Newest first.
    pub fn games(&self) -> &[(GameId, Summary)] {
        &self.games
    }

    pub fn unreadable(&self) -> &[(GameId, Unreadable)] {
        &self.unreadable
    }

    pub fn is_loading(&self) -> bool {
        self.reading.is_some()
    }
}

impl App {
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub(crate) fn refresh_shelf(&mut self) {
        if self.shelf.is_loading() {
            return;
        }
        self.shelf.reading = Some(Reading::default());
        let reply = self.inbox.reply(|app, listed: Result<Vec<Listed>, StoreError>| {
            let waiting = listed.unwrap_or_else(|error| {
                app.tell(Notice::ListUnreadable(error));
                Vec::new()
            });
            app.shelf.reading = Some(Reading { waiting, ..Reading::default() });
            app.read_more_games();
        });
        self.store.submit(Request::List(reply));
    }

    fn read_more_games(&mut self) {
        let Some(reading) = &mut self.shelf.reading else { return };
        if reading.waiting.is_empty() {
            return self.finish_shelf();
        }
        for Listed { id, .. } in
            reading.waiting.split_off(reading.waiting.len().saturating_sub(STEP))
        {
            reading.under_way += 1;
            let read = id.clone();
            let reply = self.inbox.reply(move |app, bytes| app.shelve(read, bytes));
            self.store.submit(Request::Read(id, reply));
        }
    }

    fn shelve(&mut self, id: GameId, bytes: Result<Vec<u8>, StoreError>) {
        let Some(reading) = &mut self.shelf.reading else { return };
        match opening::parse(bytes) {
            Ok(log) => reading.games.extend(log.map(|log| (id, Summary::of(&log)))),
            Err(reason) => reading.unreadable.push((id, reason)),
        }
        reading.under_way -= 1;
        if reading.under_way == 0 {
            self.read_more_games();
        }
    }

    fn finish_shelf(&mut self) {
        let Reading { mut games, unreadable, .. } =
            mem::take(&mut self.shelf.reading).unwrap_or_default();
        for journal in self.journals().filter(|journal| !journal.is_blank) {
            games.insert(journal.id.clone(), Summary::of(&journal.log));
        }
        self.shelf.games = games.into_iter().collect();
        self.shelf.games.sort_by(|(_, a), (_, b)| a.newest_first(b));
        self.shelf.unreadable = unreadable;
        if !self.ready {
            self.resume_from_shelf();
        }
    }
}
