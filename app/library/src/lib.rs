//! Games and events in storage: the log format, the [`Store`] that the app talks to, and the folder behind
//! it on platforms that have files. `docs/reference/storage.md` specifies the format.

mod arrived;
pub mod backup;
mod coverage;
mod disk;
mod event_log;
mod folder;
mod id;
mod intake;
mod lines;
mod log;
mod store;
mod summary;
pub mod tasks;
mod worker;

pub use arrived::Arrived;
pub use disk::{Disk, RealDisk};
pub use event_log::EventLog;
pub use folder::Folder;
pub use id::GameId;
pub use intake::{Intake, IntakeError};
pub use lines::{Damage, FORMAT, LogError, Timestamp};
pub use log::Log;
pub use store::{
    Answer, Append, AppendError, Cause, Listed, Note, Reply, Request, Store, StoreError, ask,
};
pub use summary::{Fingerprint, Summary};
pub use worker::Worker;
