//! The bin. A game in it is whole, and only out of the list.

use crate::{App, Job, Notice, Page};
use scoresheet_library::tasks;
use std::iter;

impl App {
    /// Deletes the selected games, or in the bin restores them.
    pub fn move_selected(&mut self) {
        let (is_binned, now) = (self.page() != Page::Bin, self.host.now().timestamp_millis());
        let mut ids = self.shelf.take_selected();
        let count = ids.len();
        self.set_selecting(!is_binned);
        // A game that is in memory has one writer: its journal.
        for journal in iter::once(&mut self.game.journal).chain(&mut self.unsaved) {
            if let Some(index) = ids.iter().position(|id| *id == journal.id) {
                ids.remove(index);
                journal.log.set_binned(now, is_binned);
            }
        }
        self.save();
        if self.game.journal.log.is_binned() {
            self.replace_with_blank();
        }
        self.run_job(Job::Binning, async move |work, index| {
            let moved = tasks::set_binned(work, index, &ids, is_binned, now).await;
            let outcome = index.refresh(work).await.and(moved);
            move |app: &mut App| {
                if app.unless_stopped(outcome).is_some() {
                    app.tell(if is_binned {
                        Notice::Binned(count)
                    } else {
                        Notice::Unbinned(count)
                    });
                }
            }
        });
    }
}
