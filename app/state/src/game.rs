//! The open game, and the edits made to it.

use crate::{App, Notice, Question, Typing, gesture::Gesture, saving::Journal};
use scoresheet_library::{GameId, Log};
use scoresheet_rules::Mobility;
use scoresheet_sheet::{Edit, Finding, Replay, Sheet, review};
use std::{rc::Rc, slice};

/// In Silent mode, Undo goes this far before it asks, so that the board is no place to try moves.
const FREE_TAKE_BACKS: usize = 2;

/// A sheet at one moment, played through.
pub struct Snapshot {
    pub sheet: Sheet,
    pub replay: Replay,
    pub findings: Vec<Finding>,
}

impl Snapshot {
    fn of(log: &Log) -> Rc<Self> {
        let sheet = log.sheet().clone();
        // Every screen is drawn from here, so in Silent mode the rules are never asked.
        let replay = if sheet.is_blind() { Replay::blind(&sheet) } else { Replay::of(&sheet) };
        let findings = if sheet.is_blind() { Vec::new() } else { review(&sheet, &replay) };
        Rc::new(Self { sheet, replay, findings })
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
    /// Of the last board, for the drag targets.
    pub(crate) mobility: Mobility,
}

impl Game {
    pub(crate) fn new(journal: Journal) -> Self {
        let latest = Snapshot::of(&journal.log);
        Self {
            journal,
            mobility: Mobility::of(latest.replay.end().placement()),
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

    /// Makes several edits, after asking if they would cost the game its Silent mark.
    pub(crate) fn edit_all(&mut self, edits: &[Edit]) {
        let sheet = &self.game.latest.sheet;
        match sheet.mode().is_silent() && edits.iter().any(|edit| sheet.is_reopened_by(edit)) {
            true => self.ask(Question::Reopen(edits.to_vec())),
            false => self.record(edits),
        }
    }

    /// The edits go to the store in one write.
    pub(crate) fn record(&mut self, edits: &[Edit]) {
        if !self.ready || edits.is_empty() {
            return;
        }
        let now = self.host.now();
        match edits.iter().try_for_each(|edit| self.game.journal.record(now, edit)) {
            Ok(()) => self.game.owes_pulse |= matches!(edits.last(), Some(Edit::Move { .. })),
            Err(error) => self.tell(Notice::EditRefused(error)),
        }
        self.remember_open_game();
        // The store works while the game is replayed, so a late move is saved as soon as an early one.
        self.submit_edits();
        self.take_snapshot();
    }

    pub(crate) fn take_snapshot(&mut self) {
        let game = &mut self.game;
        game.latest = Snapshot::of(&game.journal.log);
        game.mobility.update(game.latest.replay.end().placement());
        game.viewing = game.viewing.filter(|&entries| entries < game.latest.sheet.entries().len());
        self.battery = self.host.battery_percent();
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
        let sheet = &self.game.latest.sheet;
        match self.can_undo() {
            true if sheet.is_blind() && sheet.plies_back() >= FREE_TAKE_BACKS => {
                self.ask(Question::UndoFurther)
            }
            true => self.edit(&Edit::Undo),
            false => {}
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
        self.game.viewing = Some(entries).filter(|&count| {
            count < self.game.latest.replay.plies().len() && !self.game.latest.sheet.is_blind()
        });
    }

    /// Shows a position some plies before or after the one in view.
    pub fn step(&mut self, plies: isize) {
        let shown = self.game.viewing.unwrap_or(self.game.latest.replay.plies().len());
        self.view(shown.saturating_add_signed(plies));
    }
}
