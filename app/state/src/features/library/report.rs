//! What became of imported files.

use crate::{
    context::{FullCx, ItemKind, List, ListScreen, Tone},
    shared::{Report, Restored, Route, Wording},
};
use scoresheet_library::tasks::{Imported, Remark};
use scoresheet_rules::Color;
use scoresheet_words::{Words, pair, say};

/// More than anyone reads on a phone. `scoresheet check` prints them all.
const MOST_SHOWN: usize = 100;

pub(crate) struct ReportPage;

impl ListScreen<FullCx> for ReportPage {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let words = cx.words();
        let mut list = List::page(say!(words, "Import"));
        list.add(ItemKind::Button, say!(words, "Done")).closes();
        for report in cx.reports.iter().flat_map(|reports| reports.iter()).take(MOST_SHOWN) {
            add_file(&mut list, report, cx.wording());
        }
        Some(list)
    }
}

fn add_file(list: &mut List<FullCx>, report: &Report, wording: Wording) {
    let (Report { file, files, imported, .. }, words) = (report, wording.words);
    list.heading(if *files > 1 {
        say!(words, "{n} file" | "{n} files" % *files)
    } else {
        wording.file(file)
    });
    list.title(say!(words, "{n} game added" | "{n} games added" % imported.added));
    if let Some(stop) = &imported.stop {
        list.note(wording.stop(stop)).tone(Tone::Danger);
    }
    for sentence in counts(report, words).into_iter().flatten() {
        list.note(sentence);
    }
    let (faults, notes): (Vec<&Remark>, _) =
        imported.remarks.iter().partition(|remark| remark.finding.kind.is_fault());
    for Remark { game, id, players, finding } in faults.into_iter().chain(notes).take(MOST_SHOWN) {
        let title = if players.iter().all(String::is_empty) {
            say!(words, "Game {}", game)
        } else {
            pair(&Color::ALL.map(|side| words.player(&players[side as usize], side)))
        };
        list.row(title).hint(wording.finding(finding)).value(say!(words, "line {}", finding.line));
        if finding.kind.is_fault() {
            list.tone(Tone::Danger);
        }
        if let Some(id) = id.clone() {
            let position = Route::Position(finding.ply);
            list.on_tap(|cx| cx.open_game(id, |cx| cx.go(position)));
        }
    }
    if let more @ 1.. = imported.remarks.len().saturating_sub(MOST_SHOWN) {
        list.note(say!(words, "And {n} more." | "And {n} more." % more));
    }
}

fn counts(report: &Report, words: Words) -> [Option<String>; 6] {
    let Imported { known, unbinned, faulty, refused, .. } = report.imported;
    let events = report.imported.events.len();
    [
        (known > 0)
            .then(|| say!(words, "{n} was here already." | "{n} were here already." % known)),
        (unbinned > 0).then(|| {
            say!(words, "{n} came back from the bin." | "{n} came back from the bin." % unbinned)
        }),
        (faulty > 0).then(|| {
            say!(
                words,
                "{n} has a fault, and is kept whole."
                    | "{n} have a fault, and are kept whole." % faulty
            )
        }),
        (refused > 0)
            .then(|| say!(words, "{n} could not be read." | "{n} could not be read." % refused)),
        (events > 0)
            .then(|| say!(words, "{n} event is in Club." | "{n} events are in Club." % events)),
        match report.settings {
            Restored::NothingNew => None,
            Restored::Taken => Some(say!(
                words,
                "The backup’s settings were taken, except where you had your own."
            )),
            Restored::SomebodyElses => Some(say!(
                words,
                "The backup’s settings are under another name, and were not taken."
            )),
        },
    ]
}
