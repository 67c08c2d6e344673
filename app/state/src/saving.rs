//! Getting each edit into the store, however long that takes.

use crate::{App, Moment, Notice, Pulse, next_game::Preset};
use scoresheet_library::{Append, AppendError, GameId, Log, Request, StoreError};
use scoresheet_sheet::{Edit, EditError};
use std::{iter, mem};

/// A game's log, and how much of it the store has.
pub(crate) struct Journal {
    pub(crate) id: GameId,
    pub(crate) log: Log,
    /// A game with no edit is not stored, and is only this.
    preset: Option<Preset>,
    durable: usize,
    /// How much it has been given, less what failed.
    submitted: usize,
    failure: Option<StoreError>,
}

impl Journal {
    pub(crate) fn stored(id: GameId, log: Log) -> Self {
        let log_length = log.bytes().len();
        Self { id, durable: log_length, log, preset: None, submitted: log_length, failure: None }
    }

    pub(crate) fn blank(id: GameId, preset: Preset, now: Moment) -> Self {
        let log = preset_log(&preset, now);
        Self { preset: Some(preset), durable: 0, submitted: 0, ..Self::stored(id, log) }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.preset.is_some()
    }

    /// Changes a blank game's mode without storing it, and says whether it was blank.
    pub(crate) fn set_preset_silence(&mut self, on: bool, now: Moment) -> bool {
        let Some(preset) = &mut self.preset else { return false };
        preset.is_silent = on;
        self.log = preset_log(preset, now);
        true
    }

    /// Records an edit. A game is dated by its first, not by when the blank board appeared.
    pub(crate) fn record(&mut self, now: Moment, edit: &Edit) -> Result<(), EditError> {
        if let Some(preset) = &self.preset {
            self.log = preset_log(preset, now);
        }
        self.log.record(now.timestamp_millis(), edit)?;
        self.preset = None;
        Ok(())
    }

    pub(crate) fn is_durable(&self) -> bool {
        self.is_blank() || self.durable == self.log.bytes().len()
    }
}

fn preset_log(preset: &Preset, now: Moment) -> Log {
    let today = preset.is_today.then(|| ("Date".to_owned(), now.format("%Y.%m.%d").to_string()));
    let mut log = Log::new(now.timestamp_millis());
    for (name, value) in today.into_iter().chain(preset.tags.iter().cloned()) {
        // A name from the settings may be past the limit, and is then left blank.
        let _ = log.record(now.timestamp_millis(), &Edit::Tag { name, value });
    }
    if preset.is_silent {
        let _ = log.record(now.timestamp_millis(), &Edit::Silence { on: true });
    }
    log
}

impl App {
    /// Why something is in memory alone. It stays until everything has been stored.
    pub fn storage_failure(&self) -> Option<&StoreError> {
        let of_games = self.journals().find_map(|journal| journal.failure.as_ref());
        of_games.or(self.settings.failure.as_ref())
    }

    /// Whether closing the app now would lose an edit.
    pub fn has_unsaved_edits(&self) -> bool {
        self.journals().any(|journal| !journal.is_durable()) || self.form.is_ahead
    }

    pub(crate) fn journals(&self) -> impl Iterator<Item = &Journal> {
        iter::once(&self.game.journal).chain(&self.unsaved)
    }

    /// The games of which memory has more than the store.
    pub(crate) fn unsaved_logs(&self) -> Vec<(GameId, Log)> {
        let ahead = self.journals().filter(|journal| !journal.is_durable());
        ahead.map(|journal| (journal.id.clone(), journal.log.clone())).collect()
    }

    /// Submits all that the store lacks, at once, so that no edit waits on the app staying alive.
    ///
    /// Each append starts where the store is known to end, and so may repeat one still under way.
    pub(crate) fn submit_edits(&mut self) {
        // Settings go first, so that a new game's file never exists without their pointing to it.
        self.save_settings();
        for journal in iter::once(&mut self.game.journal).chain(&mut self.unsaved) {
            if journal.is_durable() || journal.submitted == journal.log.bytes().len() {
                continue;
            }
            let (id, length) = (journal.id.clone(), journal.log.bytes().len());
            journal.submitted = length;
            let bytes = journal.log.bytes()[journal.durable..].to_vec();
            let append = Append { id: id.clone(), at: journal.durable as u64, bytes };
            let reply = self.inbox.reply(move |app, outcome| app.appended(&id, length, outcome));
            self.store.submit(Request::Append(append, reply));
        }
    }

    pub(crate) fn save(&mut self) {
        self.submit_edits();
        self.show_what_is_settled();
    }

    fn appended(&mut self, id: &GameId, length: usize, outcome: Result<(), AppendError>) {
        let spare_id = self.new_id();
        let mut journals = iter::once(&mut self.game.journal).chain(&mut self.unsaved);
        let Some(journal) = journals.find(|journal| journal.id == *id) else { return };
        match outcome {
            Ok(()) => (journal.durable, journal.failure) = (length.max(journal.durable), None),
            Err(_) if length <= journal.durable => {}
            Err(AppendError::Conflict) => {
                // Both writers keep every move: theirs in the old game, ours in a copy.
                (journal.id, journal.durable, journal.submitted) = (spare_id, 0, 0);
                self.remember_open_game();
                self.tell(Notice::ContinuedInCopy);
                self.save();
            }
            Err(AppendError::Store(error)) => {
                (journal.submitted, journal.failure) = (journal.durable, Some(error));
            }
        }
        self.unsaved.retain(|journal| !journal.is_durable());
        self.show_what_is_settled();
    }

    fn show_what_is_settled(&mut self) {
        if self.game.journal.is_durable() || self.game.journal.failure.is_some() {
            self.game.recorded = self.game.latest.clone();
            if mem::take(&mut self.game.owes_pulse) {
                self.host.vibrate(Pulse::Recorded);
            }
        }
    }
}
