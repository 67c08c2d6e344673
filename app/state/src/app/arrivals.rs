//! Games on their way in: from a file, the clipboard, a link or another app. In the middle of a
//! game they are only offered.

use super::{App, Mode};
use crate::{
    features::pairings,
    modes::Place,
    shared::{HostError, Incoming, Job, Notice, Prepared, Report, Restored, Route, Same},
};
use scoresheet_export::Format;
use scoresheet_library::{
    backup,
    tasks::{Imported, Importer, Index, TaskError, Work},
};
use scoresheet_sheet::link;
use std::mem;

/// Of more files than this, those with nothing to say about them are reported as one.
const MOST_REPORTS: usize = 5;

pub(super) struct Arrival {
    file: Incoming,
    is_link: bool,
    /// It came during a tournament game, whose signing it must not interrupt.
    has_waited: bool,
    /// The events are being read, since one of them may be the one that it names.
    awaits_events: bool,
}

impl App {
    pub(super) fn receive_files(&mut self, files: Result<Vec<Incoming>, HostError>) {
        self.unless_failed(files).into_iter().flatten().for_each(|file| self.queue(file, false));
    }

    pub(super) fn receive_link(&mut self, fragment: String) {
        if link::is_game(&fragment) || scoresheet_event::link::is_in(&fragment) {
            self.queue(Incoming::of_text(fragment), true);
        }
    }

    fn queue(&mut self, file: Incoming, is_link: bool) {
        self.arrivals.push(Arrival { file, is_link, has_waited: false, awaits_events: false });
    }

    pub(super) fn receive_waiting(&mut self) {
        match self.mode {
            Mode::Starting => {}
            Mode::Sealed(_) => {
                for arrival in self.arrivals.iter_mut().filter(|it| !it.has_waited) {
                    arrival.has_waited = true;
                    self.notices.tell(Notice::ArrivalWaits);
                }
            }
            Mode::Open(_) => {
                self.notices.withdraw(|notice| {
                    matches!(notice, Notice::ArrivalWaits | Notice::LowBattery(_))
                        && !self.snapshots.latest.is_blind
                });
                self.sort_arrivals();
            }
        }
    }

    /// Pairings come first, and whatever came with them waits until they have been kept.
    fn sort_arrivals(&mut self) {
        let Mode::Open(open) = &self.mode else { return };
        if self.arrivals.is_empty() || open.shows_pairings() || self.arrivals[0].awaits_events {
            return;
        }
        let is_in_club = open.place() == Place::Club;
        let read = |(index, it): (usize, &Arrival)| {
            Some((index, pairings::read(&it.file.bytes, is_in_club)?))
        };
        match self.arrivals.iter().enumerate().find_map(read) {
            Some(_) if !self.holdings.events.is_read => {
                self.arrivals[0].awaits_events = true;
                self.read_events(|app| {
                    app.arrivals.iter_mut().for_each(|it| it.awaits_events = false)
                });
            }
            Some((index, handed)) => {
                let has_waited = self.arrivals.remove(index).has_waited;
                self.go_or_offer(Route::Pairings(Same::new(handed)), has_waited);
                self.sort_arrivals();
            }
            None => {
                let (event, all) =
                    (self.event_in_hand(), mem::take(&mut self.arrivals).into_iter());
                let (sheets, others): (Vec<_>, _) =
                    all.partition(|it| event.is_some() && !backup::has_event(&it.file.bytes));
                if let Some(event) = event.filter(|_| !sheets.is_empty()) {
                    self.file_files(event, sheets.into_iter().map(|it| it.file).collect());
                }
                self.import(others);
            }
        }
    }

    fn import(&mut self, arrivals: Vec<Arrival>) {
        let Some(is_link) = arrivals.first().map(|first| first.is_link) else { return };
        let is_aside = arrivals.iter().any(|it| it.has_waited) || self.is_busy();
        let now = self.now();
        let task = async move |work: &Work, index: &mut Index| {
            let (mut importer, mut reports) = (Importer::new(work, index, now), Vec::new());
            for Arrival { file, .. } in arrivals {
                let mut imported = importer.take_in(&file.bytes).await;
                if imported.stop.is_none() {
                    imported.stop = work.pause(work.progress()).await.err();
                }
                let is_cancelled = imported.stop == Some(TaskError::Cancelled);
                reports.push(Report {
                    file: file.name,
                    files: 1,
                    imported,
                    settings: Restored::NothingNew,
                });
                if is_cancelled {
                    break;
                }
            }
            importer.finish().await;
            Ok(shortened(reports))
        };
        let is_alone = self.library.job().is_none();
        self.run_task((!is_aside).then_some(Job::Importing), task, move |app, mut reports| {
            app.reread_open_game();
            reports.iter_mut().for_each(|report| app.restore_settings(report));
            let has_settings = reports[0].settings != Restored::NothingNew;
            let Imported { added, known, unbinned, refused, first, events, remarks, stop, .. } =
                &reports[0].imported;
            let is_only_event = (reports.len(), added + known + unbinned + refused) == (1, 0)
                && stop.is_none()
                && !has_settings;
            if let ([(id, _)], true) = (&events[..], is_only_event) {
                let route = Route::Event(id.clone());
                return app.read_events(move |app| app.go_or_offer(route, is_aside));
            }
            if reports.iter().any(|it| !it.imported.events.is_empty()) {
                app.read_events(|_| {});
            }
            // One game with nothing to say about it needs no report.
            let is_plain = (reports.len(), added + known + unbinned, *refused) == (1, 1, 0)
                && stop.is_none()
                && !has_settings
                && events.is_empty()
                && (remarks.is_empty() || is_link);
            if is_plain && *unbinned == 1 {
                app.notices.tell(Notice::Unbinned(1));
            }
            match first.clone().filter(|_| is_plain && is_alone && app.library.job().is_none()) {
                Some(id) if is_link && !is_aside && !app.is_busy() => {
                    app.open_game(id, Self::offer_linked_game)
                }
                Some(id) => app.go_or_offer(Route::Game(id), is_aside),
                None => app.go_or_offer(Route::Report(Same::new(reports)), is_aside),
            }
        });
    }

    fn restore_settings(&mut self, report: &mut Report) {
        let Some(carried) = report.imported.settings.take() else { return };
        report.settings = self.storage.settings.value.restore(carried);
        self.follow_settings();
        self.storage.save();
    }

    pub(super) fn is_busy(&self) -> bool {
        !matches!(&self.mode, Mode::Open(open) if !open.is_busy(self.snapshots.latest.phase))
    }

    fn go_or_offer(&mut self, route: Route, is_aside: bool) {
        match is_aside || self.is_busy() {
            true => self.notices.tell(Notice::Arrived(route)),
            false => self.pass_on(route.into()),
        }
    }

    /// A browser may keep its games apart from those of the app on the home screen.
    fn offer_linked_game(&mut self) {
        let prepared = self.prepared_open_game(Format::Pgn);
        self.offer(prepared.map(|it| {
            let remarked = it.remarked.clone().filter(|_| !it.carries_remarks);
            Prepared { is_linked: true, remarked, ..it }
        }));
    }
}

fn shortened(reports: Vec<Report>) -> Vec<Report> {
    let is_many = reports.len() > MOST_REPORTS;
    let is_plain = |it: &Report| {
        is_many
            && it.imported.remarks.is_empty()
            && it.imported.stop.is_none()
            && it.settings == Restored::NothingNew
            && it.imported.events.is_empty()
    };
    let (plain, others): (Vec<Report>, Vec<Report>) = reports.into_iter().partition(is_plain);
    let together = plain.into_iter().reduce(|mut all, Report { imported, .. }| {
        all.files += 1;
        all.imported.added += imported.added;
        all.imported.known += imported.known;
        all.imported.unbinned += imported.unbinned;
        all
    });
    together.into_iter().chain(others).collect()
}
