use super::{App, Mode, situation};
use crate::{
    features::notices,
    modes::{Line, Place, Scene},
    shared::{Job, Notation, Notice, Unbacked},
};
use scoresheet_sheet::{Phase, Scope};
use scoresheet_words::Words;

/// All that is shown, as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// False until the game of the last run has been read.
    pub is_ready: bool,
    pub words: Words,
    pub notation: Notation,
    pub phase: Phase,
    /// In tournament mode, with no result yet.
    pub is_tournament: bool,
    pub is_flipped: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub scene: Scene,
    pub notice: Option<Notice>,
    /// What the user is waiting for, and how far it has come, from 0 to 1.
    pub job: Option<(Job, f32)>,
    pub can_share: bool,
    pub is_evictable: bool,
    /// Closing the app now would lose something of a game or an event.
    pub has_unsaved_edits: bool,
}

impl App {
    pub fn view(&self) -> View {
        let (game, settings, words) =
            (&self.snapshots.latest, &self.storage.settings.value, self.words());
        let (scene, job) = (self.scene(), self.library.job());
        let notice = self.notice_in(&scene);
        View {
            is_ready: !matches!(self.mode, Mode::Starting),
            words,
            notation: settings.notation(words),
            phase: game.phase,
            is_tournament: game.is_blind,
            is_flipped: settings.flipped,
            can_undo: game.can_undo(Scope::Board) || matches!(notice, Some(Notice::DraftKept(_))),
            can_redo: game.can_redo(Scope::Board),
            scene: Scene { can_go_back: scene.can_go_back || job.is_some(), ..scene },
            notice,
            job,
            can_share: self.device.host.can_share(),
            is_evictable: self.device.is_evictable,
            has_unsaved_edits: self.storage.has_unsaved_edits(),
        }
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        self.notice_in(&self.scene())
    }

    fn scene(&self) -> Scene {
        let at = situation(&self.storage, &self.snapshots, &self.device);
        match &self.mode {
            Mode::Starting => Scene::default(),
            Mode::Open(open) => open.view(at, &self.holdings),
            Mode::Sealed(sealed) => sealed.view(at),
        }
    }

    fn notice_in(&self, scene: &Scene) -> Option<Notice> {
        // Once there is a game to lose, and never in the way of one.
        let has_room = scene.place == Some(Place::Record)
            && scene.line == Line::Phase
            && self.snapshots.latest.phase == Phase::Finished;
        let reminder = (self.device.is_evictable && has_room).then(|| self.reminder()).flatten();
        // It must not keep a check or a claim out of view.
        let warns_of_sleep = self.device.may_sleep
            && self.device.keeps_screen_on
            && scene.line == Line::Phase
            && scene.page.is_none()
            && !self.storage.settings.value.knows_of_sleep;
        let is_before_move_1 = self.snapshots.latest.phase == Phase::Ready && scene.page.is_none();
        let reminder = reminder.or(warns_of_sleep.then_some(Notice::ScreenMaySleep)).or((self
            .device
            .is_in_tab
            && is_before_move_1)
            .then_some(Notice::InBrowserTab));
        notices::view(&self.notices, self.storage.failure(), reminder)
    }

    /// Where the games may be cleared.
    fn reminder(&self) -> Option<Notice> {
        let at = situation(&self.storage, &self.snapshots, &self.device);
        let is_recent =
            |last: i64| self.now().saturating_sub(last) < Unbacked::LONG * Unbacked::DAY;
        let overdue = self
            .holdings
            .unbacked(at)
            .filter(|it| it.is_overdue() && !at.settings.reminded.is_some_and(is_recent));
        (!at.settings.knows_of_eviction)
            .then_some(Notice::Evictable)
            .or(overdue.map(Notice::BackupDue))
    }
}
