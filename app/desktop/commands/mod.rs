//! The commands that need no display.

mod check;
mod documents;
pub mod files;
mod import;
mod library;
mod merge;
mod parallel;
mod repair;

pub use check::check;
pub use documents::{Printing, print, publish};
pub use import::import;
pub use library::{Form, export, list};
pub use merge::merge;
pub use repair::{placement, repair};

use scoresheet_library::{Folder, tasks::Work};
use std::{io, rc::Rc, sync::Arc};

/// How a command that ran ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Clean,
    Faults,
    /// A file could not be read, which has been said.
    Incomplete,
}

/// Why a command could not run to its end.
pub enum Failure {
    Message(String),
    /// Standard output cannot be written.
    Output(io::Error),
    /// Whoever read the output has all that they wanted.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self::Message(message.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Output(error),
        }
    }
}

fn work_on(folder: &Folder) -> Work {
    Work::new(Rc::new(folder.clone()), Arc::new(|| {}))
}

/// Users' text for a terminal, where a control character would be a command.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
