//! A site's folder, while `publish` has it to itself.

use super::{Failure, Outcome, Printing, complain, documents::unwritten, files, own};
use crate::replace::{self, DRAFT_PREFIX};
use scoresheet_export::{Record, RecordError, Site};
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

const LOCK: &str = ".scoresheet.lock";
const FOLDERS: [&str; 6] = ["games", "rounds", "players", "tables", "pieces", ""];
/// Another core makes so many files ahead of those that are written.
const MOST_WAITING: usize = 64;

pub struct SiteFolder<'a> {
    path: &'a Path,
    /// It is released with the process, however that ends.
    _lock: File,
}

impl<'a> SiteFolder<'a> {
    /// Waits for any other run, and removes the drafts that a killed one has left.
    pub fn lock(path: &'a Path) -> Result<Self, Failure> {
        let take = || loop {
            fs::create_dir_all(path)?;
            let file = match File::create(path.join(LOCK)) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                file => file?,
            };
            file.lock()?;
            // The run that we waited for has removed the file that we hold, and another may have made it anew.
            let held = same_file::Handle::from_file(file.try_clone()?)?;
            if same_file::Handle::from_path(path.join(LOCK)).is_ok_and(|named| named == held) {
                return io::Result::Ok(file);
            }
        };
        let lock = take().map_err(|error| unwritten(path, &error))?;
        let files =
            FOLDERS.iter().flat_map(|folder| fs::read_dir(path.join(folder))).flatten().flatten();
        for draft in
            files.filter(|file| file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX))
        {
            _ = fs::remove_file(draft.path());
        }
        Ok(Self { path, _lock: lock })
    }

    pub fn record(&self) -> Result<Option<Record>, Failure> {
        let path = self.path.join(Record::PATH);
        let reason = match fs::read(&path).map(|bytes| Record::parse(&bytes)) {
            Ok(Ok(record)) => return Ok(Some(record)),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => error.to_string(),
            Ok(Err(RecordError::Newer(version))) => {
                format!("it was written by a newer Scoresheet (format {version})")
            }
            Ok(Err(RecordError::Damaged)) => {
                "it is damaged; without it, the games are taken from the site's PGN files".into()
            }
        };
        Err(Failure::new(format!(
            "cannot read {}, so nothing was changed: {reason}",
            path.display()
        )))
    }

    pub fn old_site(&self) -> own::Site<'a> {
        own::Site::new(self.path)
    }

    /// No file changes until all are ready. The record goes first, so that a run which is killed after
    /// that has lost no game, and the files that have left the site go last. It gives how many games there are.
    pub fn draw(
        &self,
        record: Record,
        earlier: &Record,
        printing: &Printing,
    ) -> Result<(usize, Outcome), Failure> {
        let old_site = self.old_site();
        let is_ours = |name: &String, bytes: &[u8]| match earlier.files.get(name) {
            Some(digests) => digests.contains(&Record::digest(bytes)),
            None => name == Record::PATH || old_site.wrote(&self.path.join(name), bytes),
        };
        let progress = files::Progress::new("Publishing");
        let (sender, made) = mpsc::sync_channel(MOST_WAITING);
        let style = printing.style();
        let maker = thread::spawn(move || {
            let mut site = Site::new(record, style);
            while site.next().is_some_and(|file| sender.send((file, site.progress())).is_ok()) {}
            site.games()
        });
        let mut drafts = Vec::new();
        let mut new_record = Vec::new();
        for ((name, bytes), done) in made {
            let path = self.path.join(&name);
            let old = path.is_file().then(|| fs::read(&path).ok()).flatten();
            if old.as_ref() != Some(&bytes) {
                let is_same = |old: &[u8]| Record::digest(old) == Record::digest(&bytes);
                printing.may_replace(&path, || {
                    old.is_some_and(|old| is_same(&old) || is_ours(&name, &old))
                })?;
                drafts
                    .push((draft(&path, &bytes).map_err(|error| unwritten(&path, &error))?, path));
            }
            new_record = bytes;
            progress.set(done);
        }
        let count = maker.join().expect("making a site does not panic");

        let mut both = Record::parse(&new_record).expect("a record reads back");
        let mut unwanted: BTreeSet<String> = old_site.files().into_iter().collect();
        unwanted.retain(|name| !both.files.contains_key(name));
        let is_unchanged =
            |name: &String| fs::read(self.path.join(name)).is_ok_and(|bytes| is_ours(name, &bytes));
        let (ours, changed): (Vec<String>, Vec<String>) =
            unwanted.into_iter().partition(is_unchanged);
        if drafts.len() > 1 || !ours.is_empty() {
            for (name, digests) in &earlier.files {
                both.files.entry(name.clone()).or_default().extend(digests.iter().cloned());
            }
            self.write_record(&both.bytes())?;
        }
        drafts.pop_if(|(_, path)| path.ends_with(Record::PATH));
        for (draft, path) in drafts {
            draft.put_in_place().map_err(|error| unwritten(&path, &error))?;
        }
        let outcome = self.remove(&ours, &changed)?;
        self.write_record(&new_record)?;
        Ok((count, outcome))
    }

    fn write_record(&self, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.path.join(Record::PATH);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        replace::draft_of(&path, bytes)
            .and_then(replace::Draft::finish)
            .map_err(|error| unwritten(&path, &error))
    }

    fn remove(&self, ours: &[String], changed: &[String]) -> Result<Outcome, Failure> {
        let path = |name: &String| -> PathBuf { self.path.join(name) };
        for path in changed.iter().map(path) {
            complain(&format!(
                "note: {} is no longer part of the site, but is not as Scoresheet wrote it, and stays",
                path.display()
            ))?;
        }
        let mut outcome = Outcome::Clean;
        for path in ours.iter().map(path) {
            if let Err(error) = fs::remove_file(&path) {
                outcome = Outcome::Incomplete;
                complain(&format!(
                    "cannot remove {}, which has left the site: {error}",
                    path.display()
                ))?;
            }
        }
        Ok(outcome)
    }
}

/// Folders that have stayed empty go too.
impl Drop for SiteFolder<'_> {
    fn drop(&mut self) {
        _ = fs::remove_file(self.path.join(LOCK));
        FOLDERS.iter().for_each(|folder| _ = fs::remove_dir(self.path.join(folder)));
    }
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<replace::Ready> {
    path.parent().filter(|folder| !folder.is_dir()).map_or(Ok(()), fs::create_dir_all)?;
    replace::draft_of(path, bytes)?.close()
}
