//! The commands that need no display.

mod library;

pub use library::{export, list};

use std::io;

/// How a command that ran ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Clean,
    Faults,
}

/// Why a command could not run to its end.
pub enum Failure {
    Message(String),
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
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}

/// Users' text for a terminal, where a control character would be a command.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
