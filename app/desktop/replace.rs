//! Writing files so that each is replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};
use tempfile::TempPath;

pub const DRAFT_PREFIX: &str = ".scoresheet-";

/// New contents that are being written beside their file, which stays as it was if this is dropped.
pub struct Draft {
    file: File,
    /// A device or a pipe has nothing to keep, and is written directly.
    paths: Option<(TempPath, PathBuf)>,
    replaces: bool,
}

/// A draft that is complete, and holds no file open.
pub struct Ready(Option<(TempPath, PathBuf)>);

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        if is_stream(path) {
            return Ok(Self { file: File::create(path)?, paths: None, replaces: false });
        }
        let old = fs::metadata(path).ok().map(|old| old.permissions());
        if old.as_ref().is_some_and(|old| old.readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // A link stays, and the file that it leads to is replaced.
        let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        // Made as any new file is, since a private one would be hidden from a web server.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        let ((file, draft), replaces) = (draft.into_parts(), old.is_some());
        old.map_or(Ok(()), |old| file.set_permissions(old))?;
        Ok(Self { file, paths: Some((draft, path)), replaces })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    /// It is synced only if an old file depends on that, since a site may have thousands.
    pub fn close(self) -> io::Result<Ready> {
        if self.replaces {
            self.file.sync_all()?;
        }
        Ok(Ready(self.paths))
    }

    /// Succeeds once the bytes are on the disk, under the file's name.
    pub fn finish(mut self) -> io::Result<()> {
        self.replaces = self.paths.is_some();
        self.close()?.put_in_place()
    }
}

impl Ready {
    pub fn put_in_place(self) -> io::Result<()> {
        self.0.map_or(Ok(()), |(draft, path)| Ok(draft.persist(path)?))
    }
}

/// Standard output is one by its name too, even where the shell has led it into a file.
pub fn is_stream(path: &Path) -> bool {
    let is_named = path == Path::new("/dev/stdout") || path.starts_with("/dev/fd");
    is_named || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

pub fn draft_of(path: &Path, bytes: &[u8]) -> io::Result<Draft> {
    let mut draft = Draft::new(path)?;
    draft.write(bytes).map(|()| draft)
}
