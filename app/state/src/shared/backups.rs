//! What has been backed up, and what has not.

use scoresheet_library::{Timestamp, tasks::Coverage};

/// A backup that has been made, and that counts once it is known to have been kept.
#[derive(Debug, Default)]
pub struct MadeBackup {
    pub(crate) at: Timestamp,
    pub(crate) coverage: Coverage,
}

/// The games, or the events, that no backup has as they are now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unbacked {
    pub count: usize,
    /// How long the oldest change has waited, in whole days.
    pub days: i64,
}

impl Unbacked {
    /// Safari may clear a site's storage after so many days without a visit.
    pub(crate) const LONG: i64 = 7;
    pub(crate) const DAY: Timestamp = 24 * 3_600_000;

    /// Of such things, with the times at which each was made and last changed.
    pub(crate) fn among(
        times: impl Iterator<Item = [Timestamp; 2]>,
        last_backup: Option<Timestamp>,
        now: Timestamp,
    ) -> Option<Self> {
        let last = last_backup.unwrap_or(Timestamp::MIN);
        // One with older times has come from elsewhere, at some time since.
        let changes = times.map(|times| times.into_iter().find(|&at| at > last).unwrap_or(last));
        let (count, oldest) =
            changes.fold((0, now), |(count, oldest), at| (count + 1, oldest.min(at)));
        (count > 0).then_some(Self { count, days: now.saturating_sub(oldest) / Self::DAY })
    }

    pub(crate) fn is_overdue(self) -> bool {
        self.days >= Self::LONG
    }
}
