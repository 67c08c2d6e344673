//! Games on their way in: from a file, the clipboard or another app.

use crate::{App, HostError, Incoming, Job, Page};
use scoresheet_library::tasks::{self, Imported};

/// What became of one file.
pub struct Report {
    /// Empty for text that was pasted or shared.
    pub file: String,
    pub imported: Imported,
}

impl App {
    pub fn import_file(&mut self) {
        self.panel = None;
        self.host.pick_files(self.inbox.reply(|app, files| {
            app.unless_failed(files).into_iter().flatten().for_each(|file| app.receive(Ok(file)));
        }));
    }

    pub fn import_clipboard(&mut self) {
        self.panel = None;
        self.host.paste_text(self.inbox.reply(|app, text: Result<String, HostError>| {
            app.receive(text.map(|text| Incoming { name: String::new(), bytes: text.into() }));
        }));
    }

    /// The web app was opened by a link with this fragment.
    pub fn follow_link(&mut self, fragment: String) {
        self.came_by_link = self.page() != Page::Club;
        self.receive(Ok(Incoming { name: String::new(), bytes: fragment.into() }));
    }

    /// Imports a file, lists its pairings or adds it to the round in view, or says why a file could not be had.
    pub fn receive(&mut self, file: Result<Incoming, HostError>) {
        let Some(file) = self.unless_failed(file) else { return };
        if !self.ready {
            return self.early_files.push(file);
        }
        if self.refuses_as_sealed() {
            return self.came_by_link = false;
        }
        if self.page() == Page::Club {
            return self.merge_file(file);
        }
        if self.opens_as_pairings(&file) {
            return self.came_by_link = false;
        }
        let Incoming { name, bytes } = file;
        let now = self.host.now().timestamp_millis();
        self.run_job(Job::Importing, async move |work, index| {
            let imported = tasks::take_in(work, index, &bytes, now).await;
            move |app: &mut App| app.finish_import(Report { file: name, imported })
        });
    }

    /// The files imported since the report was last closed.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    fn finish_import(&mut self, report: Report) {
        let Imported { added, known, first, remarks, stop, .. } = &report.imported;
        let is_alone = self.reports.is_empty() && self.job().is_none();
        let is_plain = remarks.is_empty() || self.came_by_link;
        // One game with nothing to say about it needs no report.
        if let Some(id) =
            first.clone().filter(|_| is_alone && added + known == 1 && is_plain && stop.is_none())
        {
            self.reread_open_game();
            return self.open_game(id);
        }
        self.came_by_link = false;
        self.reread_open_game();
        if self.page() != Page::Report {
            self.show_page(Page::Games);
            self.show_page(Page::Report);
        }
        self.reports.push(report);
    }
}
