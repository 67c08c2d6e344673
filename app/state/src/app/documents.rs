//! Making documents, and sending them off.

use super::App;
use crate::{
    services::tasks::{self, Collected},
    shared::{
        Effect, Games, HostError, Job, MadeBackup, Notice, Prepared, Route, Same, Setting, Via,
    },
};
use scoresheet_event::Round;
use scoresheet_export::{Audience, Document, Export, ExportError, Format, Style};
use scoresheet_fonts::Script;
use scoresheet_library::{
    GameId, ask,
    tasks::{Index, Work},
};

impl App {
    pub(super) fn prepare(&mut self, games: Games, format: Format) {
        if matches!(games, Games::Open) {
            let prepared = self.prepared_open_game(format);
            return self.offer_with_fonts(prepared, move |app| app.prepare(games, format));
        }
        let (mut export, unsaved, begun) =
            (self.export(format), self.storage.unsaved_logs(), self.now());
        export.add_settings(self.storage.settings.value.for_backup(begun));
        let source = games.clone();
        let events =
            self.storage.events.logs().map(|(id, log)| (id.clone(), log.clone())).collect();
        let task = async move |work: &Work, _: &mut Index| {
            Ok((tasks::collect(work, games, &unsaved, events, &mut export).await?, export))
        };
        self.run_task(Some(Job::Collecting), task, move |app, (collected, export)| {
            if let Ok(Collected { left_out: count @ 1.., .. }) = collected {
                app.notices.tell(Notice::LeftOutOfBackup(count));
            }
            let games = source.clone();
            let prepared = collected.and_then(|Collected { unsettled, .. }| {
                let backup = MadeBackup { at: begun, coverage: export.coverage() };
                let backup = (format == Format::Backup).then(|| Same::new(backup));
                Ok(Prepared { backup, unsettled, ..app.finish(export, format, source)? })
            });
            app.offer_with_fonts(prepared, move |app| app.prepare(games, format));
        });
    }

    pub(super) fn hand_out(&mut self, id: GameId, format: Format, round: Round) {
        match self.document_of_event(&id, format, round) {
            Some(document) => {
                let prepared = document.map(|document| self.plain(document, format));
                self.offer_with_fonts(prepared, move |app| app.hand_out(id, format, round));
            }
            None => self.prepare(Games::Events(vec![id]), format),
        }
    }

    pub(super) fn copy_round(&mut self, id: &GameId, round: Round) {
        if let Some(Ok(document)) = self.document_of_event(id, Format::Round, round) {
            self.send(document, Via::Copy, None);
        }
    }

    fn document_of_event(
        &self,
        id: &GameId,
        format: Format,
        round: Round,
    ) -> Option<Result<Document, ExportError>> {
        let (_, log) = self.storage.events.logs().find(|(other, _)| *other == id)?;
        Document::of_event(format, id, log, round, &self.style())
    }

    fn plain(&self, document: Document, format: Format) -> Prepared {
        Prepared {
            document,
            format,
            games: 0,
            broken_off: 0,
            unsettled: [0; 2],
            is_linked: false,
            remarked: None,
            carries_remarks: !self.storage.settings.value.withholds_remarks,
            is_open_game: false,
            backup: None,
        }
    }

    pub(super) fn prepared_open_game(&self, format: Format) -> Result<Prepared, ExportError> {
        let mut export = self.export(format);
        export.add_stored(&self.storage.open.id, &self.storage.open.log);
        self.finish(export, format, Games::Open)
    }

    /// A document that lacked a font is made `again` once that has come.
    fn offer_with_fonts(
        &mut self,
        prepared: Result<Prepared, ExportError>,
        again: impl FnOnce(&mut Self) + 'static,
    ) {
        let missed = Script::take_missed();
        if missed.is_empty() {
            return self.offer(prepared);
        }
        let fetched = ask(|reply| self.device.host.fetch_fonts(missed, reply));
        self.after(fetched, |app, fetched| match fetched {
            Ok(()) => again(app),
            Err(_) => {
                app.notices.tell(Notice::FontMissing);
                app.offer(prepared);
            }
        });
    }

    pub(super) fn offer(&mut self, prepared: Result<Prepared, ExportError>) {
        match prepared {
            Ok(prepared) => self.pass_on(Route::Prepared(Same::new(prepared)).into()),
            Err(error) => self.notices.tell(Notice::NotExported(error)),
        }
    }

    pub(super) fn send_open_game(&mut self, format: Format, via: Via) {
        match self.prepared_open_game(format) {
            Ok(prepared) => self.send(prepared.document, via, None),
            Err(error) => self.notices.tell(Notice::NotExported(error)),
        }
    }

    pub(super) fn send_prepared(&self, prepared: &Prepared, via: Via) {
        self.send(prepared.document.clone(), via, prepared.backup.clone());
    }

    pub(super) fn note_backup(&mut self, backup: Same<MadeBackup>) {
        let at = backup.at;
        let task = async move |work: &Work, index: &mut Index| {
            Ok(index.cover(work, backup.coverage.clone()).await?)
        };
        self.run_task(None, task, move |app, ()| {
            app.notices.tell(Notice::BackedUp);
            app.carry_out(Effect::Set(Setting::BackedUp(at)));
        });
    }

    fn style(&self) -> Style {
        self.storage.settings.value.style(self.words(), self.device.host.now())
    }

    fn export(&self, format: Format) -> Export {
        Export::new(format, self.style())
    }

    fn finish(
        &self,
        export: Export,
        format: Format,
        source: Games,
    ) -> Result<Prepared, ExportError> {
        let is_open_game = matches!(source, Games::Open);
        // The club gets remarks by the game, so only the open one has a switch.
        let (has_switch, carries_remarks) = match format.audience() {
            Audience::Owner => (false, true),
            Audience::ChosenByUser => (true, !self.storage.settings.value.withholds_remarks),
            Audience::Club => (is_open_game, self.storage.open.log.sheet().shares_remarks()),
        };
        Ok(Prepared {
            is_open_game,
            carries_remarks,
            games: export.games(),
            broken_off: export.broken_off(),
            remarked: (export.has_remarks() && has_switch).then_some(source),
            ..self.plain(export.finish()?, format)
        })
    }

    fn send(&self, document: Document, via: Via, backup: Option<Same<MadeBackup>>) {
        let host = &self.device.host;
        match via {
            Via::Copy => self
                .after(ask(|reply| host.copy_text(document.text(), reply)), |app, outcome| {
                    app.sent(outcome, Some(Notice::Copied), None)
                }),
            Via::Save if host.confirms_saving() => self.save(document, Notice::Saved, backup),
            Via::Save => self.save(document, Notice::Downloading, backup),
            Via::Share => {
                let shared = ask(|reply| host.share_file(document.clone(), reply));
                self.after(shared, |app, outcome| match outcome {
                    Err(HostError::NotShareable) => {
                        app.save(document, Notice::DownloadedInstead, backup)
                    }
                    // No share sheet tells reliably whether the file went anywhere.
                    outcome => app.sent(outcome, None, backup),
                });
            }
        }
    }

    fn save(&self, document: Document, done: Notice, backup: Option<Same<MadeBackup>>) {
        let saved = ask(|reply| self.device.host.save_file(document, reply));
        self.after(saved, |app, outcome| app.sent(outcome, Some(done), backup));
    }

    /// A backup counts only once the host or the user has said that it was kept.
    fn sent(
        &mut self,
        outcome: Result<(), HostError>,
        done: Option<Notice>,
        backup: Option<Same<MadeBackup>>,
    ) {
        if self.unless_failed(outcome).is_none() {
            return;
        }
        match (backup, done) {
            (Some(backup), Some(Notice::Saved)) => self.note_backup(backup),
            (Some(backup), done) => {
                self.notices.withdraw(|notice| matches!(notice, Notice::BackupUnconfirmed(_)));
                if done == Some(Notice::DownloadedInstead) {
                    self.notices.tell(Notice::DownloadedInstead);
                }
                self.notices.tell(Notice::BackupUnconfirmed(backup));
            }
            (None, Some(done)) => self.notices.tell(done),
            (None, None) => {}
        }
    }
}
