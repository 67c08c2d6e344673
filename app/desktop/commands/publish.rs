use super::{
    Failure, Outcome, Printing, complain, documents::unwritten, edition::Edition, files, own,
    printable,
};
use crate::replace;
use scoresheet_export::{Site, Style};
use scoresheet_sheet::PublicSheet;
use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
};

/// No file of the site changes until all are ready, and those that have left it go last.
pub fn publish(printing: Printing, folder: &Path, adds: bool) -> Result<Outcome, Failure> {
    let remarks = printing.style().club_remarks;
    let mut sheets = Vec::new();
    let mut outcome = printing.read(|sheet| sheets.push(PublicSheet::of(&sheet, remarks)))?;
    let old_site = own::Site::new(folder);
    let edition = Edition::of(sheets, old_site.games(), adds);
    let notes = notes(&edition);
    let count = edition.games.len();
    let progress = files::Progress::new("Publishing");
    let (site, maker) = made_ahead(edition, printing.style());
    let mut folders = NewFolders::default();
    let mut drafts = Vec::new();
    let mut wanted = HashSet::new();
    for ((name, bytes), done) in site {
        let path = folder.join(&name);
        wanted.insert(name);
        let old = path.is_file().then(|| fs::read(&path).ok()).flatten();
        if old.as_ref() != Some(&bytes) {
            printing.may_replace(&path, || old.is_some_and(|old| old_site.wrote(&path, &old)))?;
            let draft =
                folders.make_for(&path).and_then(|()| replace::draft_of(&path, &bytes)?.close());
            drafts.push((draft.map_err(|error| unwritten(&path, &error))?, path));
        }
        progress.set(done);
    }
    maker.join().expect("making a site does not panic");
    let unwanted = old_site.files().into_iter().filter(|name| !wanted.contains(name));
    let is_ours = |path: &PathBuf| fs::read(path).is_ok_and(|bytes| old_site.wrote(path, &bytes));
    let (ours, changed): (Vec<PathBuf>, Vec<PathBuf>) =
        unwanted.map(|name| folder.join(name)).partition(is_ours);
    for (draft, path) in drafts {
        draft.put_in_place().map_err(|error| unwritten(&path, &error))?;
    }
    notes.iter().try_for_each(|note| complain(note))?;
    for path in changed {
        complain(&format!(
            "note: {} is no longer part of the site, but is not as Scoresheet wrote it, and stays",
            path.display()
        ))?;
    }
    for path in ours {
        if let Err(error) = fs::remove_file(&path) {
            outcome = Outcome::Incomplete;
            complain(&format!(
                "cannot remove {}, which has left the site: {error}",
                path.display()
            ))?;
        }
    }
    let index = folder.join("index.html");
    progress.say(&printable(&format!(
        "{} published; open {}",
        files::games(count),
        index.display()
    )))?;
    Ok(outcome)
}

/// A file's path and bytes, and how much of the site is done with it.
type Made = ((String, Vec<u8>), f32);

/// Another core makes the files while the first ones are written.
fn made_ahead(edition: Edition, style: Style) -> (Receiver<Made>, JoinHandle<()>) {
    const MOST_WAITING: usize = 64;
    let (sender, files) = mpsc::sync_channel(MOST_WAITING);
    let maker = thread::spawn(move || {
        let mut site = Site::new(edition.games, edition.events, style);
        while site.next().is_some_and(|file| sender.send((file, site.progress())).is_ok()) {}
    });
    (files, maker)
}

/// Folders that were made on the way. Those that have stayed empty go when it is dropped.
#[derive(Default)]
struct NewFolders(Vec<PathBuf>);

impl NewFolders {
    fn make_for(&mut self, file: &Path) -> io::Result<()> {
        let missing = file.parent().filter(|folder| !folder.is_dir());
        missing.map_or(Ok(()), |folder| {
            self.0.push(folder.to_owned());
            fs::create_dir_all(folder)
        })
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}

fn notes(edition: &Edition) -> Vec<String> {
    let mut notes = Vec::new();
    for title in &edition.disputes {
        notes.push(format!("dispute: {title}: the sheets disagree; both are published"));
    }
    for title in &edition.corrected {
        notes.push(format!(
            "note: {title}: the site had other moves or another result, and is corrected"
        ));
    }
    for title in &edition.unlisted {
        notes.push(format!(
            "note: {title}: it had left the index earlier, and now its files are removed"
        ));
    }
    if edition.left_out > 0 {
        notes.push(format!(
            "note: the site is without {} that it had, whose files are removed",
            files::games(edition.left_out)
        ));
    }
    if edition.unremarked > 0 {
        notes.push(format!(
            "note: the remarks of {} are taken off the site; to publish them, name those games with --remarks",
            files::games(edition.unremarked)
        ));
    }
    notes
}
