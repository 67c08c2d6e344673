use crate::models::{fresh, int};
use scoresheet_library::tasks::{Remark, Stop};
use scoresheet_state::{App, Job, Report};
use scoresheet_ui::{self as ui, FileReport, MainWindow, RemarkRow, ReportState};
use slint::{ComponentHandle, Model, ToSharedString};

/// More than anyone reads on a phone. `scoresheet check` prints them all.
const MOST_REMARKS: usize = 100;

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<ReportState>();
    if state.get_files().row_count() != app.reports().len() {
        state.set_files(fresh(app.reports().iter().map(file_report)));
    }
    let (job, progress) = app.job().unwrap_or((Job::Listing, 0.0));
    state.set_progress(progress);
    state.set_job(match job {
        Job::Listing => ui::Job::None,
        Job::Importing => ui::Job::Importing,
        Job::Exporting | Job::Merging => ui::Job::Exporting,
        Job::Binning => ui::Job::Binning,
    });
}

fn file_report(Report { file, imported }: &Report) -> FileReport {
    let (faults, notes): (Vec<&Remark>, Vec<&Remark>) =
        imported.remarks.iter().partition(|remark| remark.finding.kind.is_fault());
    let rows =
        faults.into_iter().chain(notes).take(MOST_REMARKS).map(|Remark { game, finding }| {
            RemarkRow {
                game: int(*game),
                line: int(finding.line),
                message: finding.message.as_str().into(),
                is_fault: finding.kind.is_fault(),
            }
        });
    let failure = imported.stop.as_ref().filter(|&stop| *stop != Stop::Cancelled);
    FileReport {
        file: file.into(),
        added: int(imported.added),
        known: int(imported.known),
        faulty: int(imported.faulty),
        refused: int(imported.refused),
        cancelled: imported.stop == Some(Stop::Cancelled),
        failure: failure.map(ToSharedString::to_shared_string).unwrap_or_default(),
        remarks: fresh(rows),
        more_remarks: int(imported.remarks.len().saturating_sub(MOST_REMARKS)),
    }
}
