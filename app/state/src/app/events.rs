//! The one path by which an event changes, and sheets on their way into one.

use super::{App, Mode};
use crate::{
    services::tasks::{self, HandedIn},
    shared::{Incoming, Job, Notice, Part, Preset, Route, Undone},
};
use scoresheet_event::{BoardId, Change, ChangeError, Event, Filing, Kind, Step};
use scoresheet_library::{
    EventLog, GameId,
    tasks::{Index, Work, read_events},
};

impl App {
    pub(super) fn read_events(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        let task = async |work: &Work, _: &mut Index| Ok(read_events(work).await);
        self.run_task(None, task, |app, read| {
            app.holdings.events.unreadable.clear();
            match read {
                Ok(all) => all.into_iter().for_each(|(id, log)| match log {
                    Ok(log) => app.storage.events.take_read(id, log),
                    Err(reason) => app.holdings.events.unreadable.push((id, reason)),
                }),
                // While storage is failing, that has been said already.
                Err(_) if app.storage.failure().is_some() => {}
                Err(stop) => app.notices.tell(Notice::Stopped(stop)),
            }
            app.holdings.events.is_read = true;
            app.show_events();
            then(app);
        });
    }

    pub(super) fn show_events(&mut self) {
        self.holdings.events.all = self.storage.events.held();
        self.show_holdings();
    }

    pub(super) fn new_event(&mut self, changes: Vec<Change>, part: Part) {
        let (mut log, id) = (EventLog::new(self.now()), self.storage.new_id().of_event());
        // The first step cannot be undone, so it has nothing but the name.
        let (names, rest): (Vec<Change>, _) =
            changes.into_iter().partition(|it| matches!(it, Change::Name(_)));
        let steps = [names].into_iter().chain(Some(rest).filter(|it| !it.is_empty()));
        if let Err(error) = steps.map(Step::Do).try_for_each(|step| log.record(self.now(), step)) {
            return self.notices.tell(Notice::ChangeRefused(error));
        }
        self.storage.events.add_new(id.clone(), log);
        self.storage.save();
        self.show_events();
        self.pass_on(Route::Event(id).into());
        self.pass_on(Route::Part(part).into());
    }

    pub(super) fn take_step(&mut self, id: &GameId, step: Step) {
        if matches!(&step, Step::Do(changes) if changes.is_empty()) {
            return;
        }
        let now = self.now();
        let Some(log) = self.storage.events.log_mut(id) else {
            return self.notices.tell(Notice::ChangeRefused(ChangeError::NotThere));
        };
        let last_done =
            |log: &EventLog| Some(Undone::of_event(log.history().to_undo()?, log.event()));
        let taken_back = (step == Step::Undo).then(|| last_done(log)).flatten();
        let is_redo = step == Step::Redo;
        if let Err(error) = log.record(now, step) {
            return self.notices.tell(Notice::ChangeRefused(error));
        }
        let put_back = is_redo.then(|| last_done(log)).flatten();
        self.storage.save();
        self.show_events();
        let (notice, round) = match (taken_back, put_back) {
            (Some((what, round)), _) => (Notice::TakenBack(what, None), round),
            (_, Some((what, round))) => (Notice::PutBack(what, None), round),
            _ => return,
        };
        if let Some(round) = round {
            self.pass_on(Route::Part(Part::Round(round)).into());
        }
        self.notices.tell(notice);
    }

    pub(super) fn play(&mut self, id: &GameId, board: BoardId, preset: Preset) {
        self.pass_on(Route::Record.into());
        self.begin(preset);
        let game = self.storage.open.id.to_string();
        self.take_step(id, Step::Recording(board, game));
    }

    pub(super) fn event_in_hand(&self) -> Option<GameId> {
        if let Mode::Open(open) = &self.mode { open.event_in_hand().cloned() } else { None }
    }

    pub(super) fn file_files(&mut self, id: GameId, files: Vec<Incoming>) {
        let task = async move |work: &Work, _: &mut Index| {
            let (mut sheets, mut unread) = (HandedIn::default(), Vec::new());
            for file in files {
                tasks::read_sheets(work, &file, &mut sheets, &mut unread).await?;
            }
            Ok((sheets, unread))
        };
        self.run_task(Some(Job::Collecting), task, move |app, (sheets, mut unread)| {
            unread.dedup_by(|a, b| a.0 == b.0);
            unread
                .into_iter()
                .for_each(|(file, reason)| app.notices.tell(Notice::NotFiled(file, reason)));
            app.file(Some(id), sheets, String::new());
        });
    }

    pub(super) fn file_games(&mut self, ids: Vec<GameId>) {
        let (unsaved, in_hand) = (self.storage.unsaved_logs(), self.event_in_hand());
        let task = async move |work: &Work, _: &mut Index| {
            tasks::stored_sheets(work, &ids, &unsaved).await
        };
        self.read_events(|_| {});
        self.run_task(Some(Job::Collecting), task, |app, (sheets, name)| {
            let id = in_hand.or_else(|| app.holdings.events.named(&name).map(|it| it.id.clone()));
            if let Some(id) = id.as_ref().filter(|&id| Some(id) != app.event_in_hand().as_ref()) {
                app.pass_on(Route::Event(id.clone()).into());
            }
            app.pass_on(Route::Part(Part::Overview).into());
            app.file(id, sheets, name);
        });
    }

    /// With no event, they make a club night of that name.
    fn file(
        &mut self,
        id: Option<GameId>,
        HandedIn { sheets, unremarked }: HandedIn,
        name: String,
    ) {
        let held = id.as_ref().and_then(|id| self.holdings.events.get(id));
        let first = if held.is_some() {
            Vec::new()
        } else {
            vec![Change::Name(name), Change::Kind(Kind::ClubNight)]
        };
        let (mut event, count) =
            (held.map(|it| Event::clone(it)).unwrap_or_default(), sheets.len());
        let filed = event.apply_all(&first).and_then(|()| {
            let mut filing = Filing::new(&event);
            let known = sheets
                .into_iter()
                .try_fold(0, |known, it| Ok(known + usize::from(!filing.add(it)?)))?;
            Ok((known, [first, filing.changes()].concat()))
        });
        match (filed, held.map(|it| it.id.clone())) {
            (Err(error), _) => self.notices.tell(Notice::ChangeRefused(error)),
            _ if count == 0 => {}
            (Ok((known, changes)), id) => {
                match id {
                    Some(id) => self.take_step(&id, Step::Do(changes)),
                    None => self.new_event(changes, Part::Overview),
                }
                self.notices.tell(Notice::Filed(count, known));
                if unremarked > 0 && known < count {
                    self.notices.tell(Notice::RemarksLeftOut(unremarked));
                }
            }
        }
    }
}
