//! Which game is open.

use crate::{App, Notice, Unreadable, game::Game, gesture::Gesture, saving::Journal};
use scoresheet_library::{GameId, Log, Request, StoreError};
use scoresheet_sheet::Score;
use std::mem;

impl App {
    /// Goes back into the game of the last run.
    pub(crate) fn resume(&mut self) {
        match self.settings().open_game.clone() {
            Some(id) => self.open_game(id),
            None => self.refresh_shelf(),
        }
    }

    /// With no settings to go by, the game in progress is the one edited last.
    pub(crate) fn resume_from_shelf(&mut self) {
        let last = self.shelf.games().iter().max_by_key(|(_, summary)| summary.edited);
        match last.filter(|(_, summary)| summary.score == Score::Unfinished) {
            Some((id, _)) => self.open_game(id.clone()),
            None => self.ready = true,
        }
    }

    /// Starts a blank game. The open one stays in the library.
    pub fn new_game(&mut self) {
        if self.ready {
            let blank = Game::blank(self.new_id(), self.host.now());
            self.switch_to(blank);
        }
    }

    pub fn open_game(&mut self, id: GameId) {
        if self.ready && id == *self.game_id() {
            return self.return_to_game();
        }
        if let Some(index) = self.unsaved.iter().position(|journal| journal.id == id) {
            let journal = self.unsaved.remove(index);
            return self.switch_to(Game::new(journal));
        }
        let wanted = id.clone();
        let reply = self.inbox.reply(move |app, bytes| app.game_was_read(wanted, bytes));
        self.store.submit(Request::Read(id, reply));
    }

    fn game_was_read(&mut self, id: GameId, bytes: Result<Vec<u8>, StoreError>) {
        let is_resuming = !mem::replace(&mut self.ready, true);
        if self.journals().any(|journal| journal.id == id) {
            // A second tap asked for it again, and memory is by now ahead of these bytes.
            return;
        }
        match parse(bytes) {
            Ok(Some(log)) => self.switch_to(Game::new(Journal::stored(id, log))),
            Ok(None) if is_resuming => {}
            Ok(None) => self.tell(Notice::Unreadable(id, Unreadable::Gone)),
            Err(reason) => self.tell(Notice::Unreadable(id, reason)),
        }
    }

    fn switch_to(&mut self, game: Game) {
        self.return_to_game();
        self.gesture = Gesture::Idle;
        let left = mem::replace(&mut self.game, game).journal;
        if !left.is_durable() {
            self.unsaved.push(left);
        }
        self.remember_open_game();
    }
}

pub(crate) fn parse(bytes: Result<Vec<u8>, StoreError>) -> Result<Option<Log>, Unreadable> {
    Log::parse(bytes.map_err(Unreadable::Store)?).map_err(Unreadable::Log)
}
