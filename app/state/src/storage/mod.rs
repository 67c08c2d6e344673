//! The store, and long work on it. Everything that waits is a future.

mod journal;
mod note;
mod pending;
mod saving;
mod start;
mod task_runner;
pub(crate) mod tasks;

pub(crate) use journal::Journal;
pub(crate) use pending::Pending;
pub use pending::Sleep;
pub(crate) use saving::Storage;
pub(crate) use start::{LastRun, read_game, read_last_run};
pub(crate) use task_runner::TaskRunner;
