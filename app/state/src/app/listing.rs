//! Keeping the list of games in line with the store. The start never waits for it.

use super::{App, Mode, situation};
use crate::{
    modes::Listing,
    shared::{Notice, Route, Shelf},
};
use scoresheet_library::{
    Summary,
    tasks::{Index, TaskError},
};
use scoresheet_sheet::Phase;
use std::{rc::Rc, time::Duration};

/// By then the board has been drawn.
const IDLE: Duration = Duration::from_millis(400);

impl App {
    pub(super) fn list(&mut self) {
        if self.holdings.listing != Listing::Reading {
            self.read_list(|_| {});
        }
    }

    pub(super) fn list_then(&mut self, route: Route) {
        let id = self.storage.open.id.clone();
        self.read_list(move |app| {
            if id == app.storage.open.id && !app.is_busy() {
                app.pass_on(route.into());
            }
        });
    }

    /// A finished game has to know of the others: whether one is being recorded, and whether a backup
    /// is due. A browser opens a tab only straight after a tap, so that is too late to find out.
    pub(super) fn list_when_idle(&mut self) {
        let is_finished = self.snapshots.latest.phase == Phase::Finished;
        if is_finished && self.holdings.listing == Listing::Stale {
            self.holdings.listing = Listing::Due;
            self.after((self.device.sleep)(IDLE), |app, ()| {
                if app.holdings.listing == Listing::Due {
                    app.list();
                }
            });
        }
    }

    /// The open game is about to be one of the others.
    pub(super) fn expire_list(&mut self) {
        let (open, games) = (&self.storage.open, &self.holdings.shelf.games);
        let is_listed =
            games.iter().any(|it| it.id == open.id && it.summary.edited == open.log.edited());
        if !is_listed && open.has_begun() && self.holdings.listing == Listing::Current {
            self.holdings.listing = Listing::Stale;
        }
    }

    fn read_list(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        self.holdings.listing = Listing::Reading;
        self.run_task(
            None,
            async |work, index| Ok(index.refresh(work).await),
            |app, refreshed| {
                app.holdings.listing = Listing::Current;
                // While storage is failing, that has been said already.
                if let (Err(TaskError::Store(error)), None) = (refreshed, app.storage.failure()) {
                    app.notices.tell(Notice::ListUnreadable(error));
                }
                if matches!(app.mode, Mode::Starting) {
                    app.resume_from_shelf();
                }
                then(app);
            },
        );
    }

    pub(super) fn shelve(&mut self, index: &Index) {
        let in_memory: Vec<_> = self
            .storage
            .unsaved()
            .map(|it| (it.id.clone(), Rc::new(Summary::of(&it.log))))
            .collect();
        let stored =
            index.games().filter(|(id, _)| in_memory.iter().all(|(other, _)| other != *id));
        let games =
            stored.map(|(id, summary)| (id.clone(), summary.clone())).chain(in_memory.clone());
        self.holdings.coverage = index.coverage();
        self.holdings.shelf = Shelf::of(games, index.unreadable().to_vec());
        self.show_holdings();
    }

    pub(super) fn show_holdings(&mut self) {
        let at = situation(&self.storage, &self.snapshots, &self.device);
        if let Mode::Open(open) = &mut self.mode {
            open.follow_holdings(at, &self.holdings);
        }
    }
}
