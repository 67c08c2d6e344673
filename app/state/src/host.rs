use chrono::{DateTime, FixedOffset, Local};
use scoresheet_library::Reply;

/// A point in time, in the user's time zone.
pub type Moment = DateTime<FixedOffset>;

/// All that differs by platform, apart from the store.
///
/// A request that can fail or wait on the user returns at once and answers through its [`Reply`].
pub trait Host {
    fn now(&self) -> Moment {
        Local::now().fixed_offset()
    }

    /// Lets the user choose where to keep a file.
    fn save_file(&self, document: Document, reply: Reply<Result<(), HostError>>);

    fn copy_text(&self, text: String, reply: Reply<Result<(), HostError>>);
}

/// A file on its way out of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// A bare name with its extension, safe on every platform.
    pub name: String,
    pub media_type: String,
    pub bytes: Vec<u8>,
}

/// Why a request to the host came to nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HostError {
    #[error("cancelled")]
    Cancelled,
    #[error("{reason}")]
    Failed { reason: String },
}

impl HostError {
    pub fn failed(reason: impl ToString) -> Self {
        Self::Failed { reason: reason.to_string() }
    }
}
