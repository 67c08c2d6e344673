//! The store, and long work on it. Everything that waits is a future.

mod journal;
mod ledgers;
mod library;
mod note;
mod progress;
mod start;
mod storage;
pub(crate) mod tasks;
mod waits;

pub(crate) use journal::Journal;
pub(crate) use library::Library;
pub(crate) use start::{Found, read_game, read_last_run};
pub(crate) use storage::Storage;
pub use waits::Sleep;
pub(crate) use waits::Waits;
