//! The open game, and the edits made to it.

use crate::{App, Moment, Notice, gesture::Gesture, saving::Journal};
use scoresheet_library::{GameId, Log};
use scoresheet_rules::Ending;
use scoresheet_sheet::{Edit, Replay, Score, Sheet};
use std::rc::Rc;

/// A sheet at one moment, played through.
pub struct Snapshot {
    pub sheet: Sheet,
    pub replay: Replay,
}

impl Snapshot {
    fn of(log: &Log) -> Rc<Self> {
        Rc::new(Self { sheet: log.sheet().clone(), replay: Replay::of(log.sheet()) })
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
}

impl Game {
    pub(crate) fn new(journal: Journal) -> Self {
        let latest = Snapshot::of(&journal.log);
        Self { journal, recorded: latest.clone(), latest, viewing: None, owes_pulse: false }
    }

    pub(crate) fn blank(id: GameId, now: Moment) -> Self {
        Self::new(Journal::blank(id, now.timestamp_millis()))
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
        if !self.ready {
            return;
        }
        let now = self.host.now();
        let at = now.timestamp_millis();
        let journal = &mut self.game.journal;
        // A game is dated by its first edit, not by when the blank board appeared.
        let dated = if journal.is_blank {
            journal.log = Log::new(at);
            journal.log.record(at, &Edit::Tag { name: "Date".into(), value: pgn_date(now) })
        } else {
            Ok(())
        };
        if let Err(error) = dated.and_then(|()| journal.log.record(at, edit)) {
            return self.tell(Notice::EditRefused(error));
        }
        journal.is_blank = false;
        self.game.latest = Snapshot::of(&journal.log);
        self.game.owes_pulse |= matches!(edit, Edit::Move { .. });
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
        let Snapshot { sheet, replay } = &*self.game.recorded;
        replay.ending().filter(|&ending| Score::from(ending) != sheet.score())
    }

    pub fn set_result(&mut self, score: Score) {
        self.panel = None;
        if score != self.game.latest.sheet.score() {
            self.edit(&Edit::Result { score });
        }
    }
}

pub(crate) fn pgn_date(moment: Moment) -> String {
    moment.format("%Y.%m.%d").to_string()
}
