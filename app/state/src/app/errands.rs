//! What is asked for outside a tournament game.

use super::App;
use crate::{
    features::{reading, repair},
    services,
    shared::{Errand, Games, HostError, Incoming, Job, Notice, Preset, Route, Same},
};
use futures::TryFutureExt;
use scoresheet_export::Format;
use scoresheet_library::{
    GameId, ask,
    tasks::{Index, TaskError, Unreadable, Work, set_binned},
};
use scoresheet_sheet::pgn;

impl App {
    pub(super) fn run_errand(&mut self, errand: Errand) {
        let host = self.device.host.clone();
        match errand {
            Errand::Effect(effect) => self.carry_out(effect),
            Errand::Begin(preset) => {
                self.pass_on(Route::Record.into());
                self.begin(preset);
            }
            Errand::Open(id, route) => self
                .open_game(id, move |app| route.into_iter().for_each(|it| app.pass_on(it.into()))),
            Errand::List => self.list(),
            Errand::ListThen(route) => self.list_then(route),
            Errand::OpenLink(link) => self
                .after(ask(|reply| host.open_link(link, reply)), |app, it| {
                    _ = app.unless_failed(it)
                }),
            Errand::PickFiles => {
                self.after(ask(|reply| host.pick_files(reply)), Self::receive_files)
            }
            Errand::Paste => {
                let as_file = |text: String| vec![Incoming::of_text(text)];
                self.after(
                    ask(|reply| host.paste_text(reply)).map_ok(as_file),
                    Self::receive_files,
                );
            }
            Errand::Bin(ids, is_binned) => self.bin(ids, is_binned),
            Errand::Merge(ids) => self.file_games(ids),
            Errand::Import(sheet) => {
                self.pass_on(Route::Games.into());
                self.receive_files(Ok(vec![Incoming::of_text(pgn::write(&sheet))]));
            }
            Errand::ReadEvents => self.read_events(|_| {}),
            Errand::NewEvent(changes, part) => self.new_event(changes, part),
            Errand::Step(id, step) => self.take_step(&id, step),
            Errand::Play(id, board, preset) => self.play(&id, board, *preset),
            Errand::HandOut(id, format, round) => self.hand_out(id, format, round),
            Errand::Prepare(games, format) => self.prepare(games, format),
            Errand::CopyRound(id, round) => self.copy_round(&id, round),
            Errand::AcceptTab => self.device.is_in_tab = false,
            Errand::NoteBackup(backup) => self.note_backup(backup),
            Errand::OfferUnsaved => {
                let ids: Vec<GameId> = self.storage.unsaved().map(|it| it.id.clone()).collect();
                if let Some(event) = self.storage.events.unsaved().filter(|_| ids.is_empty()) {
                    return self.hand_out(event.clone(), Format::Event, 0);
                }
                match ids.iter().all(|id| *id == self.storage.open.id) {
                    true => self.pass_on(Route::Export.into()),
                    false => self.prepare(Games::Stored(ids), Format::Pgn),
                }
            }
            Errand::Send(prepared, via) => self.send_prepared(&prepared, via),
            Errand::SendOpenGame(format, via) => self.send_open_game(format, via),
            Errand::SearchOn => self.pass_on_soon(repair::Message::SearchOn.into()),
            Errand::ReadOn => self.pass_on_soon(reading::Message::ReadOn.into()),
            Errand::FetchSheet(id) => self.fetch_sheet(id),
        }
    }

    fn fetch_sheet(&mut self, id: GameId) {
        self.after(services::read_game(&*self.device.store, id.clone()), |app, log| {
            let sheet = match log {
                Ok(log) if log.sheet().is_in_tournament() => Err(Unreadable::InTournament),
                other => other.map(|log| Same::new(log.sheet().clone())),
            };
            if let Err(reason) = &sheet {
                app.notices.tell(Notice::Unreadable(id.clone(), reason.clone()));
            }
            app.pass_on(reading::Message::Fetched(id, sheet.ok()).into());
        });
    }

    /// If the task stops short the user is told why, unless they cancelled it.
    pub(super) fn run_task<T: 'static>(
        &mut self,
        job: Option<Job>,
        task: impl AsyncFnOnce(&Work, &mut Index) -> Result<T, TaskError> + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let running = self.library.run(job, task);
        self.after(running, |app, (index, outcome)| {
            app.shelve(&index);
            match outcome {
                Ok(outcome) => then(app, outcome),
                Err(TaskError::Cancelled) => {}
                Err(stop) => app.notices.tell(Notice::Stopped(stop)),
            }
        });
    }

    fn bin(&mut self, mut ids: Vec<GameId>, is_binned: bool) {
        let now = self.now();
        let notice =
            if is_binned { Notice::Binned(ids.len()) } else { Notice::Unbinned(ids.len()) };
        ids.retain(|id| {
            self.storage.journal(id).map(|it| it.log.set_binned(now, is_binned)).is_none()
        });
        self.storage.save();
        if self.storage.open.log.is_binned() {
            self.begin(Preset::blank(&self.storage.settings.value));
        }
        let task = async move |work: &Work, index: &mut Index| {
            let moved = set_binned(work, index, &ids, is_binned, now).await;
            index.refresh(work).await.and(moved)
        };
        self.run_task(Some(Job::Binning), task, |app, ()| app.notices.tell(notice));
    }

    /// The host's answer. If there is none, the user is told why, unless they cancelled.
    pub(super) fn unless_failed<T>(&mut self, outcome: Result<T, HostError>) -> Option<T> {
        match &outcome {
            Err(HostError::Failed { reason }) => {
                self.notices.tell(Notice::RequestFailed(reason.clone()))
            }
            Err(HostError::NoAnswer | HostError::NotShareable) => {
                self.notices.tell(Notice::NoAnswer)
            }
            Ok(_) | Err(HostError::Cancelled) => {}
        }
        outcome.ok()
    }
}
