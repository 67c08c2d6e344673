//! The open game, and the edits made to it.

use crate::{App, Notice, Typing, gesture::Gesture, saving::Journal};
use scoresheet_library::{GameId, Log};
use scoresheet_rules::Ending;
use scoresheet_sheet::{Edit, Finding, Replay, Score, Sheet, review};
use std::{rc::Rc, slice};

/// A sheet at one moment, played through.
pub struct Snapshot {
    pub sheet: Sheet,
    pub replay: Replay,
    pub findings: Vec<Finding>,
}

impl Snapshot {
    fn of(log: &Log) -> Rc<Self> {
        let (sheet, replay) = (log.sheet().clone(), Replay::of(log.sheet()));
        Rc::new(Self { findings: review(&sheet, &replay), sheet, replay })
    }
}

pub(crate) struct Game {
    pub(crate) journal: Journal,
    /// With every edit. The pieces follow this, so that the next move need not wait for the disk.
    pub(crate) latest: Rc<Snapshot>,
    /// What is shown as recorded. It lags behind until the store has answered.
    pub(crate) recorded: Rc<Snapshot>,
    /// How many entries lie before the earlier position in view.
    pub(crate) viewing: Option<usize>,
    /// A move waits to be shown as recorded, and felt.
    pub(crate) owes_pulse: bool,
    pub(crate) typing: Typing,
}

impl Game {
    pub(crate) fn new(journal: Journal) -> Self {
        let latest = Snapshot::of(&journal.log);
        Self {
            journal,
            recorded: latest.clone(),
            latest,
            viewing: None,
            owes_pulse: false,
            typing: Typing::default(),
        }
    }

    pub(crate) fn awaits_store(&self) -> bool {
        !Rc::ptr_eq(&self.latest, &self.recorded)
    }
}

impl App {
    pub fn game_id(&self) -> &GameId {
        &self.game.journal.id
    }

    /// The open game as far as it is durable, or whole while [`App::storage_failure`] says why not.
    pub fn recorded(&self) -> &Rc<Snapshot> {
        &self.game.recorded
    }

    pub(crate) fn edit(&mut self, edit: &Edit) {
        self.edit_all(slice::from_ref(edit));
    }

    /// Makes several edits, which go to the store in one write.
    pub(crate) fn edit_all(&mut self, edits: &[Edit]) {
        if !self.ready || edits.is_empty() {
            return;
        }
        let now = self.host.now();
        match edits.iter().try_for_each(|edit| self.game.journal.record(now, edit)) {
            Ok(()) => self.game.owes_pulse |= matches!(edits, [Edit::Move { .. }]),
            Err(error) => self.tell(Notice::EditRefused(error)),
        }
        self.game.latest = Snapshot::of(&self.game.journal.log);
        self.remember_open_game();
        self.save();
    }

    pub fn can_undo(&self) -> bool {
        self.game.viewing.is_none() && self.game.latest.sheet.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.game.viewing.is_none() && self.game.latest.sheet.can_redo()
    }

    pub fn undo(&mut self) {
        self.gesture = Gesture::Idle;
        if self.can_undo() {
            self.edit(&Edit::Undo);
        }
    }

    pub fn redo(&mut self) {
        self.gesture = Gesture::Idle;
        if self.can_redo() {
            self.edit(&Edit::Redo);
        }
    }

    /// How many entries lie before the earlier position in view, if one is.
    pub fn viewing(&self) -> Option<usize> {
        self.game.viewing
    }

    /// Shows the position after that many entries. At or past the last, the game goes on.
    pub fn view(&mut self, entries: usize) {
        self.dismiss_brief_notice();
        self.gesture = Gesture::Idle;
        self.game.viewing =
            Some(entries).filter(|&count| count < self.game.latest.replay.plies().len());
    }

    /// Shows a position some plies before or after the one in view.
    pub fn step(&mut self, plies: isize) {
        let shown = self.game.viewing.unwrap_or(self.game.latest.replay.plies().len());
        self.view(shown.saturating_add_signed(plies));
    }

    /// Mate or stalemate on the board that the result does not yet agree with.
    pub fn proposal(&self) -> Option<Ending> {
        let Snapshot { sheet, replay, .. } = &*self.game.recorded;
        replay.ending().filter(|&ending| Score::from(ending) != sheet.score())
    }

    pub fn set_result(&mut self, score: Score) {
        self.panel = None;
        if score != self.game.latest.sheet.score() {
            self.edit(&Edit::Result { score });
        }
    }
}
