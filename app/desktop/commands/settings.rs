//! The app's settings, where a command needs them.

use super::Failure;
use futures::executor::block_on;
use scoresheet_library::{Folder, Note, Request, Store, ask, backup};
use scoresheet_state::shared::{Restored, Settings};

pub fn read(folder: &Folder) -> Result<Settings, Failure> {
    let failed = |error: &dyn ToString| {
        Failure::new(format!("cannot read the settings: {}", error.to_string()))
    };
    let bytes = block_on(ask(|reply| folder.submit(Request::ReadNote(Note::Settings, reply))));
    match bytes.map_err(|error| failed(&error))? {
        bytes if bytes.is_empty() => Ok(Settings::default()),
        bytes => Settings::read(&bytes).map_err(|error| failed(&error)),
    }
}

pub fn restore(folder: &Folder, carried: backup::Settings) -> Result<Restored, Failure> {
    let mut settings = read(folder)?;
    let restored = settings.restore(carried);
    let write =
        |reply| folder.submit(Request::WriteNote(Note::Settings, settings.to_bytes(), reply));
    block_on(ask(write))
        .map_err(|error| Failure::new(format!("cannot store the settings: {error}")))?;
    Ok(restored)
}
