use crate::shared::{Link, Wording, fresh, index, int};
use scoresheet_library::{
    GameId,
    tasks::{Imported, Remark},
};
use scoresheet_rules::Color;
use scoresheet_state::{
    features::report::{Message, View},
    shared::{Report, Restored},
};
use scoresheet_ui::{FileReport, RemarkRow, ReportState};
use scoresheet_words::{pair, say};
use slint::SharedString;

/// More than anyone reads on a phone. `scoresheet check` prints them all.
const MOST_REMARKS: usize = 100;

pub(super) fn wire(state: &ReportState<'_>, link: &Link) {
    let link = link.clone();
    state.on_open(move |id: SharedString, entries| {
        GameId::try_from(String::from(id))
            .into_iter()
            .for_each(|id| link.send(Message(id, index(entries))))
    });
}

pub(super) fn show(state: &ReportState<'_>, View(reports): &View, wording: Wording) {
    state.set_files(fresh(
        reports
            .iter()
            .flat_map(|some| some.iter())
            .take(MOST_REMARKS)
            .map(|it| file_report(it, wording)),
    ));
}

fn file_report(
    Report { file, files, imported, settings }: &Report,
    wording: Wording,
) -> FileReport {
    let (faults, notes): (Vec<&Remark>, Vec<&Remark>) =
        imported.remarks.iter().partition(|it| it.finding.kind.is_fault());
    let rows = faults.into_iter().chain(notes).take(MOST_REMARKS).map(|it| row(it, wording));
    let (words, Imported { known, unbinned, faulty, refused, .. }) = (wording.words, imported);
    let counts = [
        (*known, say!(words, "{n} was here already." | "{n} were here already." % *known)),
        (
            *unbinned,
            say!(words, "{n} came back from the bin." | "{n} came back from the bin." % *unbinned),
        ),
        (
            *faulty,
            say!(
                words,
                "{n} has a fault, and is kept whole."
                    | "{n} have a fault, and are kept whole." % *faulty
            ),
        ),
        (*refused, say!(words, "{n} could not be read." | "{n} could not be read." % *refused)),
        (
            imported.events.len(),
            say!(
                words,
                "{n} event is in Club." | "{n} events are in Club." % imported.events.len()
            ),
        ),
        (
            usize::from(*settings == Restored::Taken),
            say!(words, "The backup’s settings were taken, except where you had your own."),
        ),
        (
            usize::from(*settings == Restored::SomebodyElses),
            say!(words, "The backup’s settings are under another name, and were not taken."),
        ),
    ];
    FileReport {
        file: if *files > 1 {
            say!(words, "{n} file" | "{n} files" % *files)
        } else {
            wording.file(file)
        }
        .into(),
        added: int(imported.added),
        counts: fresh(
            counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text.into()),
        ),
        stop: imported.stop.as_ref().map(|stop| wording.stop(stop)).unwrap_or_default().into(),
        remarks: fresh(rows),
        more_remarks: int(imported.remarks.len().saturating_sub(MOST_REMARKS)),
    }
}

fn row(Remark { game, id, players, finding }: &Remark, wording: Wording) -> RemarkRow {
    let words = wording.words;
    let names = pair(&Color::ALL.map(|side| words.player(&players[side as usize], side)));
    RemarkRow {
        title: if players.iter().all(String::is_empty) {
            say!(words, "Game {}", game)
        } else {
            names
        }
        .into(),
        place: say!(words, "line {}", finding.line).into(),
        message: wording.finding(finding),
        is_fault: finding.kind.is_fault(),
        id: id.as_ref().map_or("", GameId::as_str).into(),
        ply: int(finding.ply),
    }
}
