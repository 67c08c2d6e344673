//! Getting each change into the store, however long that takes.

use super::{Found, Journal, Sleep, Waits, ledgers::Ledgers, note::Kept, read_game};
use crate::shared::{AllDrafts, Drafts, Moment, Notice, Preset, Settings};
use futures::FutureExt;
use scoresheet_library::{
    AppendError, GameId, Log, Note, Request, Store, StoreError, ask, tasks::Unreadable,
};
use std::{iter, mem, rc::Rc, task::Context, time::Duration};

const RETRY_PAUSE: Duration = Duration::from_secs(2);

/// All that must outlast this run.
pub(crate) struct Storage {
    store: Rc<dyn Store>,
    sleep: Sleep,
    waits: Waits<Answer>,
    random: fastrand::Rng,
    pub(crate) open: Journal,
    /// Games that were left before all of them was durable.
    left: Vec<Journal>,
    pub(crate) events: Ledgers,
    pub(crate) settings: Kept<Settings>,
    drafts: Kept<AllDrafts>,
    is_retry_due: bool,
    /// The open game has taken in what another window stored, which the app has yet to show.
    pub(crate) has_joined: bool,
}

enum Answer {
    /// With the log's length.
    Appended(GameId, usize, Result<(), AppendError>),
    Noted(Note, Result<(), StoreError>),
    /// What the store has of a game that another window has written to.
    Reread(GameId, Box<Result<Log, Unreadable>>),
    Retry,
}

impl Storage {
    /// It writes nothing until it has been told what the last run left.
    pub(crate) fn new(store: Rc<dyn Store>, sleep: Sleep, now: Moment) -> Self {
        // Ids need not be secret, and the store refuses one that is taken.
        let mut random = fastrand::Rng::with_seed(now.timestamp_micros().cast_unsigned());
        Self {
            store,
            sleep,
            waits: Waits::default(),
            open: Journal::new(
                GameId::from_random(random.u64(..)),
                Preset::blank(&Settings::default()),
                now,
            ),
            random,
            left: Vec::new(),
            events: Ledgers::default(),
            settings: Kept::default(),
            drafts: Kept::default(),
            is_retry_due: false,
            has_joined: false,
        }
    }

    pub(crate) fn take_over(&mut self, found: &mut Found) {
        self.settings = mem::take(&mut found.settings);
        self.drafts = Kept::read(mem::take(&mut found.drafts));
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        GameId::from_random(self.random.u64(..))
    }

    pub(crate) fn drafts(&self) -> &Drafts {
        self.drafts.value.of(&self.open.id)
    }

    pub(crate) fn change_drafts(&mut self, change: impl FnOnce(&mut Drafts)) {
        let mut drafts = self.drafts().clone();
        change(&mut drafts);
        if drafts != *self.drafts() {
            self.drafts.value.keep(&self.open.id, drafts);
        }
    }

    /// Opens a blank game in place of one that is not there, with whatever was drafted for that.
    pub(crate) fn stand_in(&mut self, missing: &GameId, blank: Preset, now: Moment) {
        let id = self.new_id();
        self.drafts.value.hand_on(missing, &id);
        self.open = Journal::new(id, blank, now);
    }

    /// Makes another game the open one.
    pub(crate) fn replace(&mut self, journal: Journal, now: Moment) {
        let mut left = mem::replace(&mut self.open, journal);
        self.settings.value.open_game = Some(self.open.id.clone());
        if left.id == self.open.id {
            return;
        }
        if left.is_litter(&self.settings.value) {
            left.log.set_binned(now.timestamp_millis(), true);
        }
        self.left.extend((!left.is_durable()).then_some(left));
    }

    /// A game that was left, and of which memory has more than the store.
    pub(crate) fn take_left(&mut self, id: &GameId) -> Option<Journal> {
        let index = self.left.iter().position(|journal| journal.id == *id)?;
        Some(self.left.remove(index))
    }

    /// A game that is in memory has one writer: its journal.
    pub(crate) fn journal(&mut self, id: &GameId) -> Option<&mut Journal> {
        iter::once(&mut self.open).chain(&mut self.left).find(|journal| journal.id == *id)
    }

    pub(crate) fn unsaved(&self) -> impl Iterator<Item = &Journal> {
        iter::once(&self.open).chain(&self.left).filter(|journal| !journal.is_durable())
    }

    pub(crate) fn has_unsaved_edits(&self) -> bool {
        self.unsaved().next().is_some() || self.events.unsaved().is_some()
    }

    pub(crate) fn unsaved_logs(&self) -> Vec<(GameId, Log)> {
        self.unsaved().map(|journal| (journal.id.clone(), journal.log.clone())).collect()
    }

    /// Why something is in memory alone. It stays until everything has been stored.
    pub(crate) fn failure(&self) -> Option<&StoreError> {
        let of_games = self
            .unsaved()
            .find_map(|journal| journal.progress.failure.as_ref())
            .or(self.events.failure());
        of_games.or(self.settings.failure.as_ref()).or(self.drafts.failure.as_ref())
    }

    /// Submits all that the store lacks, at once, so that nothing waits on the app staying alive.
    pub(crate) fn save(&mut self) {
        if self.open.has_begun() || self.drafts().game.is_some() {
            self.settings.value.open_game = Some(self.open.id.clone());
        }
        let (store, waits) = (&self.store, &self.waits);
        let write = |note: Note, bytes: Vec<u8>| {
            waits.push(
                ask(|reply| store.submit(Request::WriteNote(note, bytes, reply)))
                    .map(move |it| Answer::Noted(note, it)),
            );
        };
        // Settings go first, so that a new game's file never exists without their pointing to it.
        if let Some(settings) = self.settings.take_change() {
            write(Note::Settings, settings.to_bytes());
        }
        let games =
            iter::once(&mut self.open).chain(&mut self.left).filter_map(Journal::take_append);
        for (append, length) in games.chain(self.events.take_appends()) {
            let id = append.id.clone();
            waits.push(
                ask(|reply| store.submit(Request::Append(append, reply)))
                    .map(move |it| Answer::Appended(id, length, it)),
            );
        }
        if let Some(drafts) = self.drafts.take_change() {
            write(Note::Drafts, serde_json::to_vec(drafts).expect("drafts are plain data"));
        }
    }

    /// Takes in the store's answers.
    pub(crate) fn poll(&mut self, context: &mut Context<'_>) -> Option<Notice> {
        let mut notice = None;
        while let Some(answer) = self.waits.next(context) {
            let has_failed =
                matches!(answer, Answer::Appended(.., Err(_)) | Answer::Noted(_, Err(_)));
            match answer {
                Answer::Appended(id, length, outcome) => {
                    notice = self.appended(&id, length, outcome).or(notice)
                }
                Answer::Reread(id, stored) => notice = self.reread(&id, stored.ok()).or(notice),
                Answer::Noted(Note::Drafts, outcome) => self.drafts.answered(outcome),
                Answer::Noted(_, outcome) => self.settings.answered(outcome),
                Answer::Retry => {
                    self.is_retry_due = false;
                    self.save();
                }
            }
            if has_failed && !mem::replace(&mut self.is_retry_due, true) {
                self.waits.push((self.sleep)(RETRY_PAUSE).map(|()| Answer::Retry));
            }
        }
        notice
    }

    fn appended(
        &mut self,
        id: &GameId,
        length: usize,
        outcome: Result<(), AppendError>,
    ) -> Option<Notice> {
        if id.is_event() {
            let copy = self.new_id().of_event();
            let has_lost = self.events.answered(id, length, outcome, copy);
            return has_lost.then(|| {
                self.save();
                Notice::EventCopied
            });
        }
        let progress = &mut self.journal(id)?.progress;
        if progress.has_lost_to_another(length, outcome)
            && !mem::replace(&mut progress.is_overtaken, true)
        {
            let id = id.clone();
            let stored = read_game(&*self.store, id.clone());
            self.waits.push(stored.map(move |log| Answer::Reread(id, Box::new(log))));
        }
        self.left.retain(|journal| !journal.is_durable());
        None
    }

    fn reread(&mut self, id: &GameId, stored: Option<Log>) -> Option<Notice> {
        let journal = self.journal(id)?;
        if stored.and_then(|stored| journal.join(stored)).is_some() {
            self.has_joined |= *id == self.open.id;
            self.save();
            return None;
        }
        let copy = self.new_id();
        self.drafts.value.hand_on(id, &copy);
        self.journal(id)?.become_copy(copy);
        self.save();
        Some(Notice::ContinuedInCopy)
    }
}
