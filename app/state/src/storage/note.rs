use scoresheet_library::StoreError;

/// A value that is stored whole whenever it changes.
#[derive(Default)]
pub(crate) struct StoredValue<T> {
    pub(crate) value: T,
    /// What the store has or is being given, unless that failed.
    submitted: Option<T>,
    /// What the store has is known, so that writing over it loses nothing.
    is_writable: bool,
    pub(super) failure: Option<StoreError>,
}

impl<T: Clone + PartialEq> StoredValue<T> {
    pub(super) fn read(value: T) -> Self {
        Self { submitted: Some(value.clone()), value, is_writable: true, failure: None }
    }

    pub(super) fn take_change(&mut self) -> Option<&T> {
        let has_changed = self.is_writable && self.submitted.as_ref() != Some(&self.value);
        has_changed.then(|| &*self.submitted.insert(self.value.clone()))
    }

    pub(super) fn answered(&mut self, outcome: Result<(), StoreError>) {
        self.failure = outcome.err();
        if self.failure.is_some() {
            self.submitted = None;
        }
    }
}
