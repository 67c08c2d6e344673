//! The list of games: what is in it, what is searched for, and what is selected.

use crate::{
    App, Job, Notice, Page,
    search::{Query, fold},
};
use scoresheet_library::{
    GameId, Summary,
    tasks::{Index, Stop, Unreadable},
};
use std::{collections::HashSet, rc::Rc};

/// A game in the list.
pub struct Shelved {
    pub id: GameId,
    pub summary: Rc<Summary>,
    /// The players, the event and the date, folded.
    searched: String,
}

/// The library as last read.
#[derive(Default)]
pub struct Shelf {
    /// Newest first, those in the bin too.
    pub(crate) games: Vec<Rc<Shelved>>,
    found: Rc<[Rc<Shelved>]>,
    unreadable: Vec<(GameId, Unreadable)>,
    query: String,
    /// `None` while a tap opens a game.
    selection: Option<HashSet<GameId>>,
}

impl Shelf {
    /// The games that the search finds, in the library or in the bin, newest first.
    pub fn found(&self) -> &Rc<[Rc<Shelved>]> {
        &self.found
    }

    pub fn unreadable(&self) -> &[(GameId, Unreadable)] {
        &self.unreadable
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn selection(&self) -> Option<&HashSet<GameId>> {
        self.selection.as_ref()
    }

    /// Oldest first, as a file should have them.
    pub(crate) fn take_selected(&mut self) -> Vec<GameId> {
        let selection = self.selection.take().unwrap_or_default();
        self.games
            .iter()
            .rev()
            .map(|game| game.id.clone())
            .filter(|id| selection.contains(id))
            .collect()
    }
}

impl App {
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn is_listing(&self) -> bool {
        self.background.has(Job::Listing)
    }

    pub fn search(&mut self, query: String) {
        let (wanted, in_bin) = (Query::new(&query), self.page() == Page::Bin);
        let is_found =
            |game: &&Rc<Shelved>| game.summary.is_binned == in_bin && wanted.finds(&game.searched);
        self.shelf.found = self.shelf.games.iter().filter(is_found).cloned().collect();
        self.shelf.query = query;
    }

    pub fn set_selecting(&mut self, is_selecting: bool) {
        self.shelf.selection = is_selecting.then(HashSet::new);
    }

    /// A tap on a game of the list.
    pub fn choose_game(&mut self, id: GameId) {
        let opens = self.shelf.unreadable.iter().all(|(other, _)| *other != id);
        match self.shelf.selection.as_mut().filter(|_| opens) {
            Some(selection) if selection.contains(&id) => drop(selection.remove(&id)),
            Some(selection) => drop(selection.insert(id)),
            None => self.open_game(id),
        }
    }

    /// Selects all that the search finds, or none of it if all is selected.
    pub fn toggle_all(&mut self) {
        let selection = self.shelf.selection.get_or_insert_default();
        let had_all = self.shelf.found.iter().all(|game| selection.contains(&game.id));
        for game in self.shelf.found.iter() {
            if had_all {
                selection.remove(&game.id)
            } else {
                selection.insert(game.id.clone())
            };
        }
    }

    /// Begins a visit to the library or the bin.
    pub(crate) fn reset_shelf(&mut self) {
        self.set_selecting(self.page() == Page::Bin);
        self.search(String::new());
    }

    pub(crate) fn refresh_shelf(&mut self) {
        if self.is_listing() {
            return;
        }
        self.run_job(Job::Listing, async |work, index| {
            let refreshed = index.refresh(work).await;
            move |app: &mut App| {
                // While the banner shows, it has said so already.
                if let (Err(Stop::Store(error)), None) = (refreshed, app.storage_failure()) {
                    app.tell(Notice::ListUnreadable(error));
                }
                if !app.ready {
                    app.resume_from_shelf();
                }
            }
        });
    }

    pub(crate) fn fill_shelf(&mut self, index: &Index) {
        let unsaved = self.unsaved_logs();
        let stored = index.games().filter(|(id, _)| unsaved.iter().all(|(other, _)| other != *id));
        let in_memory = unsaved.iter().map(|(id, log)| (id.clone(), Rc::new(Summary::of(log))));
        let shelve = |(id, summary): (GameId, Rc<Summary>)| {
            let searched =
                fold(&[&*summary.white, &summary.black, &summary.event, &summary.date].join("\n"));
            Rc::new(Shelved { id, summary, searched })
        };
        self.shelf.games = stored
            .map(|(id, summary)| (id.clone(), summary.clone()))
            .chain(in_memory)
            .map(shelve)
            .collect();
        self.shelf.games.sort_unstable_by(|a, b| {
            a.summary.newest_first(&b.summary).then_with(|| a.id.cmp(&b.id))
        });
        self.shelf.unreadable = index.unreadable().to_vec();
        self.search(self.shelf.query.clone());
    }
}
