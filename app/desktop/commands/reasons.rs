//! Why the library failed, in the commands' English. It is the app's, except where the
//! commands give the system's own words, or have a sentence of their own.

use scoresheet_library::{
    IntakeError, LogError,
    tasks::{TaskError, Unreadable},
};
use scoresheet_sheet::NotRead;
use scoresheet_state::shared::Wording;
use scoresheet_words::commands;

pub(super) fn unusable(reason: &IntakeError) -> String {
    match reason {
        IntakeError::NewerBackup(version) => commands::not_read(&NotRead::NewerFormat(*version)),
        _ => Wording::default().unusable(reason),
    }
}

pub(super) fn unreadable(reason: &Unreadable) -> String {
    match reason {
        Unreadable::Log(LogError::Newer { version }) => {
            format!("it was saved by a newer Scoresheet (format {version})")
        }
        Unreadable::Log(LogError::Cut) => "it is damaged: it ends before its first entry".into(),
        Unreadable::Store(error) => error.to_string(),
        _ => Wording::default().why_unreadable(reason),
    }
}

pub(super) fn stopped(stop: &TaskError) -> String {
    match stop {
        TaskError::Store(error) => error.to_string(),
        TaskError::Intake(reason) => unusable(reason),
        TaskError::Edit(error) => commands::edit_error(*error),
        TaskError::Game(id, reason) => format!("game {id}: {}", unreadable(reason)),
        TaskError::BackupCut(games) => format!(
            "the backup is damaged or cut short, and {games} of its games could not be read"
        ),
        // No command cancels a task.
        TaskError::Conflict | TaskError::Cancelled => Wording::default().why_stopped(stop),
    }
}
