//! The device around the app.

use crate::{App, HostError, Notice, Page};
use scoresheet_library::tasks::Stop;

impl App {
    /// Whether the app has the screen and the focus to itself. It may be killed once it has not.
    pub fn set_present(&mut self, is_present: bool) {
        if !is_present {
            self.drop_held_piece();
            self.flush();
        }
        self.log_presence(is_present);
    }

    /// Whether the platform may clear the store when it likes, as a browser may.
    pub fn is_evictable(&self) -> bool {
        self.is_evictable
    }

    pub fn set_evictable(&mut self, is_evictable: bool) {
        self.is_evictable = is_evictable;
    }

    /// The host's answer. If there is none, the user is told why, unless they cancelled.
    pub(crate) fn unless_failed<T>(&mut self, outcome: Result<T, HostError>) -> Option<T> {
        if let Err(HostError::Failed { reason }) = &outcome {
            self.tell(Notice::RequestFailed(reason.clone()));
        }
        outcome.ok()
    }

    /// A task's outcome, likewise.
    pub(crate) fn unless_stopped<T>(&mut self, outcome: Result<T, Stop>) -> Option<T> {
        self.unless_failed(outcome.map_err(|stop| match stop {
            Stop::Cancelled => HostError::Cancelled,
            stop => HostError::failed(stop),
        }))
    }

    /// A game lasts from its first move to its result.
    pub(crate) fn update_screen_lock(&mut self) {
        let sheet = &self.game.latest.sheet;
        let is_in_game =
            !sheet.entries().is_empty() && !sheet.is_final() && !self.pages.contains(&Page::Games);
        if is_in_game != self.keeps_screen_on {
            self.keeps_screen_on = is_in_game;
            self.host.keep_screen_on(is_in_game);
        }
    }
}
