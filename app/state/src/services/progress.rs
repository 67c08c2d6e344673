use scoresheet_library::{AppendError, StoreError};

/// How much of a log the store has.
#[derive(Default)]
pub(super) struct Progress {
    durable: usize,
    /// How much the store has been given, less what failed.
    submitted: usize,
    pub(super) failure: Option<StoreError>,
    /// Another writer has added to the log, and nothing more is submitted until that has been read.
    pub(super) is_overtaken: bool,
}

impl Progress {
    pub(super) fn stored(length: usize) -> Self {
        Self { durable: length, submitted: length, ..Self::default() }
    }

    pub(super) fn has_all(&self, length: usize) -> bool {
        self.durable == length
    }

    /// Where the store is known to end, if there is more to give it. So an append may repeat one that is
    /// still under way.
    pub(super) fn submit(&mut self, length: usize) -> Option<usize> {
        (self.durable != length && self.submitted != length && !self.is_overtaken).then(|| {
            self.submitted = length;
            self.durable
        })
    }

    /// Takes the store's answer, and says whether another writer has changed the log.
    pub(super) fn has_lost_to_another(
        &mut self,
        length: usize,
        outcome: Result<(), AppendError>,
    ) -> bool {
        match outcome {
            Ok(()) => (self.durable, self.failure) = (length.max(self.durable), None),
            Err(_) if length <= self.durable => {}
            Err(AppendError::Conflict) => return true,
            Err(AppendError::Store(error)) => {
                (self.submitted, self.failure) = (self.durable, Some(error))
            }
        }
        false
    }
}
