//! Keeping the lists of games and events in line with the store. The start never waits for them.

use super::full::{FullCx, Listing};
use crate::shared::Notice;
use scoresheet_library::tasks::{TaskError, read_events};
use scoresheet_sheet::Phase;
use std::time::Duration;

/// By then the board has been drawn.
const IDLE: Duration = Duration::from_millis(400);

impl FullCx {
    pub(crate) fn is_loading(&self) -> bool {
        self.listing == Listing::Reading
    }

    pub(crate) fn list_games(&mut self) {
        if !self.is_loading() {
            self.read_list(|_| {});
        }
    }

    /// Goes on once the list is current, unless the user has meanwhile turned to something else.
    pub(crate) fn with_current_list(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        if self.listing == Listing::Current {
            return then(self);
        }
        let id = self.game_id().clone();
        self.read_list(move |cx| {
            if id == *cx.game_id() && !cx.is_busy() {
                then(cx);
            }
        });
    }

    /// A finished game has to know of the others: whether one is being recorded, and whether a backup
    /// is due. A browser opens a tab only straight after a tap, so that is too late to find out.
    pub(crate) fn list_when_idle(&mut self) {
        if self.game.phase == Phase::Finished && self.listing == Listing::Stale {
            self.listing = Listing::Due;
            self.pending.after((self.tasks.sleep)(IDLE), |cx, ()| {
                if cx.listing == Listing::Due {
                    cx.list_games();
                }
            });
        }
    }

    /// The open game is about to be one of the others.
    pub(super) fn expire_list(&mut self) {
        let open = &self.storage.open;
        let mut games = self.library.games.iter();
        let is_listed =
            games.any(|game| game.id == open.id && game.summary.edited == open.log.edited());
        if !is_listed && open.has_begun() && self.listing == Listing::Current {
            self.listing = Listing::Stale;
        }
    }

    pub(super) fn read_list(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        self.listing = Listing::Reading;
        self.run_task(
            None,
            async |work, index| Ok(index.refresh(work).await),
            |cx, refreshed| {
                cx.listing = Listing::Current;
                // While storage is failing, that has been said already.
                if let (Err(TaskError::Store(error)), None) = (refreshed, cx.storage_failure()) {
                    cx.tell(Notice::ListUnreadable(error));
                }
                then(cx);
            },
        );
    }

    pub(crate) fn read_events(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        self.run_task(
            None,
            async |work, _| Ok(read_events(work).await),
            |cx, read| {
                cx.events.unreadable.clear();
                match read {
                    Ok(all) => {
                        for (id, log) in all {
                            match log {
                                Ok(log) => cx.storage.take_read_event(id, log),
                                Err(reason) => cx.events.unreadable.push((id, reason)),
                            }
                        }
                    }
                    Err(_) if cx.storage_failure().is_some() => {}
                    Err(stop) => cx.tell(Notice::Stopped(stop)),
                }
                cx.events.is_read = true;
                cx.show_events();
                then(cx);
            },
        );
    }

    /// After any change of an event's log.
    pub(crate) fn show_events(&mut self) {
        self.events.all = self.storage.stored_events();
        self.is_stale = true;
    }
}
