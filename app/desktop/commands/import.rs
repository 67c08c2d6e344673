use super::{Failure, Outcome, files, now, printable, reasons, settings, work_on};
use futures::executor::block_on;
use scoresheet_library::{
    Folder,
    tasks::{Importer, Index, TaskError},
};
use scoresheet_state::shared::Restored;
use std::path::PathBuf;

pub fn import(folder: &Folder, paths: &[PathBuf]) -> Result<Outcome, Failure> {
    let bar = files::Progress::new("Importing");
    let work = work_on(folder, bar.setter());
    let mut index = Index::default();
    let mut importer = Importer::new(&work, &mut index, now());
    let outcome = files::for_each(paths, |file, _| {
        let report = block_on(importer.take_in(&file.bytes));
        // The games matter more than the report, so a closed pipe must not stop the next file.
        let say = |line: String| drop(bar.say(&line));
        report
            .remarks
            .iter()
            .for_each(|remark| say(files::describe(&file.name, remark.game, &remark.finding)));
        if report.added + report.known + report.unbinned + report.refused > 0 {
            let others = [
                (report.known, "already in the library"),
                (report.unbinned, "back from the bin"),
                (report.faulty, "with a fault"),
                (report.refused, "not read"),
            ];
            let others = files::other_counts(&others);
            say(printable(&format!("{}: {} added{others}", file.name, files::games(report.added))));
        }
        if !report.events.is_empty() {
            let all = report.events.len();
            let new = report.events.iter().filter(|(_, is_new)| *is_new).count();
            let noun = if new == 1 { "event" } else { "events" };
            let known = files::other_counts(&[(all - new, "already in the library")]);
            say(printable(&format!(
                "{}: {new} {noun} added or brought up to date{known}",
                file.name
            )));
        }
        // A disk that took no games will take no settings, and the games matter more.
        let carried = report.settings.filter(|_| !matches!(report.stop, Some(TaskError::Store(_))));
        match carried.map(|carried| settings::restore(folder, carried)).transpose()? {
            Some(Restored::Taken) => say(printable(&format!(
                "{}: its settings were taken, except where you had your own",
                file.name
            ))),
            Some(Restored::SomebodyElses) => say(printable(&format!(
                "{}: its settings are under another name, and were not taken",
                file.name
            ))),
            Some(Restored::NothingNew) | None => {}
        }
        match report.stop {
            Some(TaskError::Store(error)) => {
                Err(Failure::new(format!("the library could not take its games: {error}")))
            }
            Some(stop) => Err(Failure::new(reasons::stopped(&stop))),
            None if report.faulty + report.refused > 0 => Ok(Outcome::Faults),
            None => Ok(Outcome::Clean),
        }
    });
    block_on(importer.finish());
    outcome
}
