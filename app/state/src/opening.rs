//! Which game is open.

use crate::{App, Notice, Page, game::Game, gesture::Gesture, saving::Journal};
use scoresheet_library::{GameId, Request, StoreError, tasks::Unreadable};
use std::mem;

type Read = Result<Vec<u8>, StoreError>;

impl App {
    /// Goes back into the game of the last run, reading no other.
    pub(crate) fn resume(&mut self) {
        match self.settings().open_game.clone() {
            Some(id) => self.read_game(id, Self::resume_with),
            None => self.refresh_shelf(),
        }
    }

    /// With no settings to go by, the game in progress is the one edited last.
    pub(crate) fn resume_from_shelf(&mut self) {
        let last = self.shelf.games.iter().max_by_key(|game| game.summary.edited);
        match last.filter(|game| !game.summary.is_final && !game.summary.is_imported) {
            Some(game) => self.read_game(game.id.clone(), Self::resume_with),
            None => {
                self.replace_with_blank();
                self.become_ready();
            }
        }
    }

    fn resume_with(&mut self, id: GameId, bytes: Read) {
        match Unreadable::check(bytes) {
            // The board stays the way round that it was left.
            Ok(log) if !log.is_binned() => self.game = Game::new(Journal::stored(id, log)),
            Ok(_) | Err(Unreadable::Gone) => self.replace_with_blank(),
            Err(reason) => {
                self.replace_with_blank();
                self.tell(Notice::Unreadable(id, reason));
            }
        }
        self.become_ready();
    }

    fn become_ready(&mut self) {
        self.ready = true;
        // An app that was killed had no time to say that it was left.
        self.log_presence(false);
        self.log_presence(true);
        for file in mem::take(&mut self.early_files) {
            self.receive(Ok(file));
        }
    }

    pub fn open_game(&mut self, id: GameId) {
        if id == *self.game_id() {
            self.return_to_game();
            return self.offer_linked_game();
        }
        if self.refuses_as_sealed() {
            return;
        }
        if let Some(index) = self.unsaved.iter().position(|journal| journal.id == id) {
            let journal = self.unsaved.remove(index);
            self.return_to_game();
            return self.replace_game(Game::new(journal));
        }
        self.read_game(id, |app, id, bytes| match Unreadable::check(bytes) {
            // A second tap asked for it again, and memory is by now ahead of these bytes.
            _ if app.is_sealed() || app.journals().any(|journal| journal.id == id) => {}
            Ok(log) => {
                app.return_to_game();
                app.replace_game(Game::new(Journal::stored(id, log)));
                app.offer_linked_game();
            }
            Err(reason) => app.tell(Notice::Unreadable(id, reason)),
        });
    }

    /// Takes up what a restored backup has added to the open game.
    pub(crate) fn reread_open_game(&mut self) {
        self.read_game(self.game_id().clone(), |app, id, bytes| {
            let known = app.game.journal.log.bytes();
            if let Ok(log) = Unreadable::check(bytes)
                && id == *app.game_id()
                && log.bytes().len() > known.len()
                && log.bytes().starts_with(known)
            {
                app.game = Game::new(Journal::stored(id, log));
            }
        });
    }

    fn read_game(&mut self, id: GameId, then: fn(&mut Self, GameId, Read)) {
        let wanted = id.clone();
        let reply = self.inbox.reply(move |app, bytes| then(app, wanted, bytes));
        self.store.submit(Request::Read(id, reply));
    }

    pub(crate) fn replace_game(&mut self, game: Game) {
        self.gesture = Gesture::Idle;
        // These pages are about the game that is being left.
        self.pages.retain(|page| {
            matches!(page, Page::Games | Page::Bin | Page::Report | Page::Club | Page::Settings)
        });
        let left = mem::replace(&mut self.game, game).journal;
        if !left.is_durable() {
            self.unsaved.push(left);
        }
        self.face_my_side();
        self.remember_open_game();
    }
}
