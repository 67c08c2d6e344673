//! Which game is open, and the one path by which it changes.

use super::{App, Mode};
use crate::{
    modes::{Open, Sealed},
    services::{self, Found, Journal},
    shared::{Checked, Notice, Preset, Question, Route, Same, Setting, Settings, Undone, Written},
};
use scoresheet_library::{GameId, Log, tasks::Unreadable};
use scoresheet_rules::Color;
use scoresheet_sheet::{Action, Edit, Mode::Checked as Unsealed, Phase, Scope, Verdict};
use std::mem;

/// At this percentage or below, a tournament game warns.
const LOW_BATTERY: u8 = 15;

/// The open game as it is, and as far as the store has answered for it.
pub(super) struct Snapshots {
    pub(super) latest: Same<Written>,
    pub(super) recorded: Same<Written>,
    /// A move waits to be shown as recorded, and felt.
    owes_pulse: bool,
    has_warned_of_battery: bool,
}

impl Snapshots {
    pub(super) fn of(log: &Log) -> Self {
        let latest = Same::new(Written::of(log));
        Self { recorded: latest.clone(), latest, owes_pulse: false, has_warned_of_battery: false }
    }

    /// Says whether a move has just become recorded.
    pub(super) fn catch_up(&mut self) -> bool {
        self.recorded = self.latest.clone();
        mem::take(&mut self.owes_pulse)
    }
}

impl App {
    pub(super) fn record_or_ask(&mut self, action: Action) {
        let recording = self.storage.open.log.recording();
        let loses_mark = || {
            let mut after = recording.clone();
            after.apply(&action).is_ok() && after.sheet().tournament_mark().is_none()
        };
        match recording.phase() == Phase::Correcting
            && recording.sheet().tournament_mark().is_some()
            && loses_mark()
        {
            true => self.pass_on(Route::Question(Question::LoseMark(action)).into()),
            false => self.record(action),
        }
    }

    pub(super) fn record(&mut self, action: Action) {
        if matches!(&action, Action::Step { edits, .. } if edits.is_empty()) {
            return;
        }
        if !self.storage.open.log.recording().permits(&action) {
            return self.notices.tell(Notice::Finished);
        }
        let is_repair = matches!(action, Action::Edit(Edit::Repair { .. }));
        let is_only_history = matches!(&action, Action::Edit(edit) if edit.is_only_history());
        let is_move = matches!(action.edits().last(), Some(Edit::Move { .. }));
        if let Err(error) = self.storage.open.record(self.device.host.now(), action.clone()) {
            return self.notices.tell(Notice::EditRefused(error));
        }
        // The store works while the game is replayed, so a late move is saved no later.
        self.storage.save();
        let before = mem::replace(
            &mut self.snapshots.latest,
            Same::new(Written::of(&self.storage.open.log)),
        );
        self.snapshots.owes_pulse |= is_move;
        follow(&mut self.storage.settings.value, &before, &self.snapshots.latest);
        self.enter_mode();
        if !is_only_history {
            self.notices.note_change();
            self.storage.change_drafts(|it| {
                it.board.iter_mut().for_each(|board| board.is_open = false);
                it.reading.iter_mut().for_each(|reading| reading.is_open = false);
            });
        }
        if let Some(notice) = said_of_undo(&action, &before, &self.snapshots.latest) {
            self.notices.tell(notice);
        }
        if is_repair {
            let plies = self.snapshots.latest.replay.plies().iter();
            let is_broken = |verdict: Verdict| verdict.is_fault() && verdict != Verdict::Missing;
            self.notices.tell(Notice::Fixed(plies.filter(|ply| is_broken(ply.verdict)).count()));
        }
        self.storage.save();
        self.watch_battery();
    }

    /// The mode is what the sheet says, and nothing else sets it.
    fn enter_mode(&mut self) {
        let game = &self.snapshots.latest;
        let checked = || Checked::of(&self.storage.open.log, game);
        match (&mut self.mode, game.is_sealed()) {
            (Mode::Sealed(_), true) => {}
            (Mode::Open(open), false) => open.follow(checked()),
            (mode, false) => *mode = Mode::Open(Box::new(Open::new(checked()))),
            (mode, true) => {
                *mode = Mode::Sealed(Sealed::default());
                // What was recorded a moment ago may have been checked.
                if !self.snapshots.recorded.is_blind {
                    self.snapshots.recorded = game.clone();
                }
            }
        }
    }

    fn watch_battery(&mut self) {
        let is_watched = self.snapshots.latest.is_blind && !self.snapshots.has_warned_of_battery;
        let percent = is_watched.then(|| self.device.host.battery_percent()).flatten();
        if let Some(percent) = percent.filter(|&percent| percent <= LOW_BATTERY) {
            self.snapshots.has_warned_of_battery = true;
            self.notices.tell(Notice::LowBattery(percent));
        }
    }

    pub(super) fn resume(&mut self, mut found: Found) {
        self.storage.take_over(&mut found);
        found.notice.into_iter().for_each(|notice| self.notices.tell(notice));
        match found.game {
            Some((id, log)) => self.resume_game(id, log),
            None => self.list(),
        }
    }

    /// With no settings to go by, the game in progress is the one edited last.
    pub(super) fn resume_from_shelf(&mut self) {
        let last = self.holdings.shelf.games.iter().max_by_key(|game| game.summary.edited);
        let last = last.filter(|game| !game.summary.is_final && !game.summary.is_imported);
        let id = last.map(|game| game.id.clone()).unwrap_or_else(|| self.storage.new_id());
        self.after(services::read_game(&*self.device.store, id.clone()), |app, log| {
            app.resume_game(id, log)
        });
    }

    fn resume_game(&mut self, id: GameId, log: Result<Log, Unreadable>) {
        let (blank, now) = (Preset::blank(&self.storage.settings.value), self.device.host.now());
        match log {
            // The board stays the way round that it was left.
            Ok(log) if !log.is_binned() => self.take_up(Journal::stored(id, log)),
            // The settings go on naming it until another has begun, since it may open next time.
            other => {
                self.storage.stand_in(&id, blank, now);
                self.look_anew();
                if let Some(reason) = other.err().filter(|it| *it != Unreadable::Gone) {
                    self.notices.tell(Notice::Unreadable(id, reason));
                }
            }
        }
        // An app that was killed had no time to say that it was left.
        self.log_presence(false);
        self.log_presence(true);
        if self.storage.drafts().cell.is_some() && self.snapshots.latest.is_editable() {
            self.pass_on(Route::Keypad.into());
        }
        if self.storage.drafts().reading.as_ref().is_some_and(|it| it.is_open) {
            self.pass_on(Route::Reading(None).into());
        }
        let entries = self.snapshots.latest.entries.len();
        if let Some(draft) =
            self.storage.drafts().board.as_ref().filter(|it| it.is_open && it.entries == entries)
        {
            self.pass_on(Route::Arrange(draft.purpose).into());
        }
        if let Some(index) = self.storage.drafts().remark.as_ref().map(|draft| draft.index) {
            self.pass_on(Route::Remark(index).into());
        }
    }

    pub(super) fn begin(&mut self, preset: Preset) {
        let journal = Journal::new(self.storage.new_id(), preset, self.device.host.now());
        self.switch_to(journal);
    }

    /// A game that is not stored yet is what the settings give, so it follows them.
    pub(super) fn renew_blank_game(&mut self) {
        let blank = Preset::blank(&self.storage.settings.value);
        if self.storage.open.renew(blank, self.device.host.now()) {
            self.snapshots = Snapshots::of(&self.storage.open.log);
            self.enter_mode();
        }
    }

    pub(super) fn open_game(&mut self, id: GameId, then: impl FnOnce(&mut Self) + 'static) {
        let show = move |app: &mut Self, journal: Option<Journal>| {
            app.pass_on(Route::Record.into());
            journal.into_iter().for_each(|journal| app.switch_to(journal));
            then(app);
        };
        if self.storage.journal(&id).is_some() {
            let left = self.storage.take_left(&id);
            return show(self, left);
        }
        let was_busy = self.is_busy();
        self.after(
            services::read_game(&*self.device.store, id.clone()),
            move |app, log| match log {
                // A second tap asked for it again, and memory is by now ahead of these bytes.
                _ if !matches!(app.mode, Mode::Open(_)) || app.storage.journal(&id).is_some() => {}
                Ok(_) if app.is_busy() && !was_busy => {
                    app.notices.tell(Notice::Arrived(Route::Game(id)))
                }
                Ok(log) => show(app, Some(Journal::stored(id, log))),
                Err(reason) => app.notices.tell(Notice::Unreadable(id, reason)),
            },
        );
    }

    /// Shows the open game with what another window has added to it.
    pub(super) fn follow_other_window(&mut self) {
        let latest = Same::new(Written::of(&self.storage.open.log));
        let shown = &self.snapshots.latest;
        if (&latest.entries, latest.phase) == (&shown.entries, shown.phase) {
            self.snapshots.latest = latest;
            self.enter_mode();
        } else {
            self.look_anew();
        }
        if self.device.is_present {
            self.log_presence(true);
        }
    }

    /// Takes up what a restored backup or another window has added to the open game.
    pub(super) fn reread_open_game(&mut self) {
        let id = self.storage.open.id.clone();
        self.after(services::read_game(&*self.device.store, id.clone()), move |app, log| {
            let known = &app.storage.open.log;
            let is_ahead =
                |log: &Log| log.bytes().len() > known.bytes().len() && log.begins_with(known);
            if let Some(log) = log.ok().filter(|log| id == app.storage.open.id && is_ahead(log)) {
                app.take_up(Journal::stored(id, log));
            }
        });
    }

    fn switch_to(&mut self, mut journal: Journal) {
        // Moves must never go into the bin.
        if journal.log.is_binned() {
            journal.log.set_binned(self.device.host.now().timestamp_millis(), false);
        }
        let settings = &mut self.storage.settings.value;
        settings.flipped = settings
            .my_side(journal.log.sheet().tags())
            .map_or(settings.flipped, |side| side == Color::Black);
        self.take_up(journal);
    }

    fn take_up(&mut self, journal: Journal) {
        self.expire_list();
        self.storage.replace(journal, self.device.host.now());
        self.storage.save();
        self.look_anew();
    }

    fn look_anew(&mut self) {
        self.snapshots = Snapshots::of(&self.storage.open.log);
        match &mut self.mode {
            Mode::Starting => {}
            Mode::Open(open) => open.forget_game(),
            Mode::Sealed(sealed) => *sealed = Sealed::default(),
        }
        self.enter_mode();
    }
}

fn said_of_undo(action: &Action, before: &Written, after: &Written) -> Option<Notice> {
    // The board has a button for it.
    let redo = |scope: Scope| (scope != Scope::Board && after.can_redo(scope)).then_some(scope);
    match *action {
        Action::Undo { scope } => {
            Some(Notice::TakenBack(Undone::of_game(scope, before, after), redo(scope)))
        }
        Action::Redo { scope } => {
            Some(Notice::PutBack(Undone::of_game(scope, after, before), redo(scope)))
        }
        _ => None,
    }
}

/// The settings follow the sheet, whether it changed by a tap or by Undo.
fn follow(settings: &mut Settings, before: &Written, after: &Written) {
    if [before, after].iter().any(|game| game.mode == Unsealed) && before.mode != after.mode {
        settings.set(Setting::Tournament(after.mode.is_tournament()));
    }
    if before.tags == after.tags {
        return;
    }
    let side = settings.my_side(&after.tags);
    if side.is_some() && side != settings.my_side(&before.tags) {
        settings.flipped = side == Some(Color::Black);
    }
}
