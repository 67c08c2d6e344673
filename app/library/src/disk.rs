//! The few things that a [`Folder`](crate::Folder) asks of a file system. Tests cut its power.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
    time::{Duration, SystemTime},
};

/// Nothing that is done here survives a power cut until it has been synced.
pub trait Disk {
    type File;

    /// With any that are missing above it. Says whether it was missing.
    fn make_folder(&self, folder: &Path) -> io::Result<bool>;
    /// Makes a folder's list of names durable.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
    /// Each file's name and [stamp](crate::Listed::stamp).
    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Option<u64>)>>;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// No other writer has the file until it is dropped.
    fn open(&self, path: &Path, may_create: bool) -> io::Result<Self::File>;
    /// `None` if the file is shorter.
    fn read_from(&self, file: &mut Self::File, at: u64) -> io::Result<Option<Vec<u8>>>;
    fn truncate(&self, file: &mut Self::File, length: u64) -> io::Result<()>;
    fn write_at(&self, file: &mut Self::File, at: u64, bytes: &[u8]) -> io::Result<()>;
    fn sync(&self, file: &mut Self::File) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RealDisk;

impl Disk for RealDisk {
    type File = File;

    fn make_folder(&self, folder: &Path) -> io::Result<bool> {
        if folder.is_dir() { Ok(false) } else { fs::create_dir_all(folder).map(|()| true) }
    }

    /// Windows cannot open a folder, and journals its names.
    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        let folder = if folder == Path::new("") { Path::new(".") } else { folder };
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Option<u64>)>> {
        let mut files = Vec::new();
        let now = SystemTime::now();
        for file in fs::read_dir(folder)? {
            let file = file?;
            // A file that cannot be measured is listed too: reading it will say what is wrong.
            let stamp = file.metadata().ok().and_then(|file| stamp(&file, now));
            files.extend(file.file_name().into_string().map(|name| (name, stamp)));
        }
        Ok(files)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn open(&self, path: &Path, may_create: bool) -> io::Result<File> {
        let file = File::options().read(true).write(true).create(may_create).open(path)?;
        match file.lock() {
            // Android has no such lock, and no second instance either.
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }

    fn read_from(&self, file: &mut File, at: u64) -> io::Result<Option<Vec<u8>>> {
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(at))?;
        file.read_to_end(&mut tail)?;
        Ok((file.metadata()?.len() >= at).then_some(tail))
    }

    fn truncate(&self, file: &mut File, length: u64) -> io::Result<()> {
        file.set_len(length)
    }

    fn write_at(&self, file: &mut File, at: u64, bytes: &[u8]) -> io::Result<()> {
        file.seek(SeekFrom::Start(at))?;
        file.write_all(bytes)
    }

    fn sync(&self, file: &mut File) -> io::Result<()> {
        file.sync_data()
    }
}

/// A file that was written within a tick of the file system's clock may change again unseen.
fn stamp(file: &Metadata, now: SystemTime) -> Option<u64> {
    let written = file.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    // A program can set the time of writing back, but not the time of the last change.
    #[cfg(unix)]
    let changed = {
        use std::os::unix::fs::MetadataExt;
        Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?)
    };
    #[cfg(not(unix))]
    let changed = written;
    let tick = Duration::from_millis(if changed.subsec_nanos() == 0 { 2_000 } else { 20 });
    let is_settled = now.duration_since(SystemTime::UNIX_EPOCH).ok()?.abs_diff(changed) > tick;
    let parts = [file.len().into(), written.as_nanos(), changed.as_nanos()].map(u128::to_le_bytes);
    (is_settled && file.is_file()).then(|| xxhash_rust::xxh3::xxh3_64(parts.as_flattened()))
}
