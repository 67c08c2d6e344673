//! The library as files: `games/ID.jsonl`, and the notes beside that folder.
//!
//! What a crash leaves at each step of an append:
//!
//! 1. *Cut off a torn tail.* Those bytes were never acknowledged, so either length is good.
//! 2. *Write.* Some whole lines and perhaps a torn one, which a reader drops.
//! 3. *Sync the file, and for a new game the folders that name it.* Only then is the append
//!    acknowledged. Before that a new file may be empty or absent, and is then no game.
//!
//! No step changes an acknowledged byte or touches another game's file.

use crate::{
    Append, AppendError, GameId, Listed, Note, Request, Store, StoreError, may_replace_tail,
};
use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

const EXTENSION: &str = ".jsonl";

/// A library in a folder, which is made when the first thing is written. Its calls block.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Where a game's log is.
    pub fn path_of(&self, id: &GameId) -> PathBuf {
        self.games().join(format!("{id}{EXTENSION}"))
    }

    fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    pub fn list(&self) -> Result<Vec<Listed>, StoreError> {
        let files = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        let mut listed = Vec::new();
        for file in files {
            let file = file?;
            let name = file.file_name();
            let stem = name.to_str().and_then(|name| name.strip_suffix(EXTENSION));
            if let Some(id) = stem.and_then(|stem| GameId::try_from(stem.to_owned()).ok()) {
                // A file that cannot be measured is listed too: reading it will say what is wrong.
                listed.push(Listed { id, length: file.metadata().map_or(0, |file| file.len()) });
            }
        }
        Ok(listed)
    }

    /// A game's bytes, which are empty if there is no such game.
    pub fn read(&self, id: &GameId) -> Result<Vec<u8>, StoreError> {
        read(&self.path_of(id))
    }

    pub fn append(&self, append: &Append) -> Result<(), AppendError> {
        let is_new = append.at == 0;
        if is_new {
            fs::create_dir_all(self.games())?;
        }
        let path = self.path_of(&append.id);
        let mut file = match File::options().read(true).write(true).create(is_new).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && !is_new => {
                return Err(AppendError::Conflict);
            }
            file => file?,
        };
        match file.lock() {
            // Android has no such lock, and no second instance either.
            Err(error) if error.kind() == ErrorKind::Unsupported => {}
            locked => locked?,
        }
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(append.at))?;
        file.read_to_end(&mut tail)?;
        if file.metadata()?.len() < append.at || !may_replace_tail(&tail, &append.bytes) {
            return Err(AppendError::Conflict);
        }
        if !tail.is_empty() {
            // Whole lines stay in place, since another instance may have read them by now.
            let same = tail.iter().zip(&append.bytes).take_while(|(old, new)| old == new).count();
            file.set_len(append.at + same as u64)?;
            file.seek(SeekFrom::Start(append.at))?;
        }
        file.write_all(&append.bytes)?;
        file.sync_data()?;
        if is_new {
            sync_folder(&self.games())?;
            sync_folder(&self.root)?;
        }
        Ok(())
    }

    fn write_note(&self, note: Note, bytes: &[u8]) -> Result<(), StoreError> {
        fs::create_dir_all(&self.root)?;
        let mut draft = tempfile::NamedTempFile::new_in(&self.root)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_data()?;
        draft.persist(self.root.join(note.name())).map_err(io::Error::from)?;
        Ok(sync_folder(&self.root)?)
    }
}

/// Each request is answered before `submit` returns.
impl Store for Folder {
    fn submit(&self, request: Request) {
        match request {
            Request::List(reply) => reply.send(self.list()),
            Request::Read(id, reply) => reply.send(self.read(&id)),
            Request::Append(append, reply) => reply.send(self.append(&append)),
            Request::ReadNote(note, reply) => reply.send(read(&self.root.join(note.name()))),
            Request::WriteNote(note, bytes, reply) => reply.send(self.write_note(note, &bytes)),
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        bytes => Ok(bytes?),
    }
}

/// Makes a folder's list of names durable. Windows cannot open a folder, and journals its names.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
