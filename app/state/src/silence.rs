//! Silent mode: turning it on, and the record that it keeps for the arbiter.

use crate::{App, Moment, Notice, Question};
use chrono::DateTime;
use scoresheet_sheet::{Edit, Happening};

/// At this percentage or below, a Silent game warns.
const LOW_BATTERY: u8 = 15;

/// How often a sheet was changed, or the app left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub take_backs: usize,
    pub corrections: usize,
    pub absences: usize,
}

impl App {
    /// Whether a Silent game is under way, which puts everything else out of reach.
    pub fn is_sealed(&self) -> bool {
        self.game.latest.sheet.is_sealed()
    }

    /// The same, with a word to the user who has just asked for something else.
    pub(crate) fn refuses_as_sealed(&mut self) -> bool {
        let is_sealed = self.is_sealed();
        if is_sealed {
            self.tell(Notice::Sealed);
        }
        is_sealed
    }

    /// Before the first move it goes both ways. After it, it asks first, since there is no way back.
    pub fn toggle_silence(&mut self) {
        let sheet = &self.game.latest.sheet;
        match (sheet.is_untouched(), sheet.mode().is_silent()) {
            (true, is_silent) => self.set_silence(!is_silent),
            (false, false) => self.ask(Question::GoSilent),
            (false, true) => self.tell(Notice::StaysSilent),
        }
    }

    pub(crate) fn set_silence(&mut self, on: bool) {
        self.view(usize::MAX);
        self.change_settings(|settings| settings.silent = on);
        match self.game.journal.set_preset_silence(on, self.host.now()) {
            true => self.take_snapshot(),
            false => self.edit(&Edit::Silence { on }),
        }
    }

    pub(crate) fn log_presence(&mut self, is_present: bool) {
        let is_presence =
            |happening: &&Happening| matches!(happening, Happening::Left | Happening::Returned);
        let last = self
            .game
            .journal
            .log
            .history()
            .iter()
            .map(|(_, happening)| happening)
            .rfind(is_presence);
        if self.is_sealed() && is_present == (last == Some(&Happening::Left)) {
            self.edit(&if is_present { Edit::Returned } else { Edit::Left });
        }
    }

    /// What has happened to the open game besides its moves, oldest first.
    pub fn history(&self) -> impl Iterator<Item = (Moment, &Happening)> {
        let zone = *self.host.now().offset();
        let history = self.game.journal.log.history().iter();
        history.map(move |(at, happening)| {
            (
                DateTime::from_timestamp_millis(*at).unwrap_or_default().with_timezone(&zone),
                happening,
            )
        })
    }

    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for (_, happening) in self.game.journal.log.history() {
            match happening {
                Happening::TookBack(_) => counts.take_backs += 1,
                Happening::Corrected { .. }
                | Happening::Repaired { .. }
                | Happening::BoardNoted(_) => counts.corrections += 1,
                Happening::Left => counts.absences += 1,
                _ => {}
            }
        }
        counts
    }

    /// The battery's percentage, while it is low in a Silent game. It is read at each edit.
    pub fn low_battery(&self) -> Option<u8> {
        self.battery.filter(|&percent| percent <= LOW_BATTERY && self.game.latest.sheet.is_blind())
    }
}
