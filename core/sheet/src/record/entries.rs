//! A sheet's entries, with what [format 1's Undo](super::format_1) needs.

use crate::{Annotation, EditError, Entry, EntryId, MAX_PLIES, Splice};

/// Splices that keep their entries' ids. Making them gives the splices that take them back.
pub(super) type Exchange = Vec<(Splice, Vec<EntryId>)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Undone {
    Entry(EntryId, Entry),
    Repair(Exchange),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entries {
    pub(crate) all: Vec<Entry>,
    pub(crate) ids: Vec<EntryId>,
    /// For each repair, how many entries it left, and what takes it back.
    pub(super) repairs: Vec<(usize, Exchange)>,
    pub(crate) undone: Vec<Undone>,
    pub(crate) ever: u32,
}

impl Entries {
    /// For a sheet that has never had any.
    pub(crate) fn of(mut all: Vec<Entry>) -> Result<Self, EditError> {
        all.shrink_to_fit();
        all.iter().flat_map(|entry| &entry.annotations).try_for_each(Annotation::check)?;
        if all.len() > MAX_PLIES {
            return Err(EditError::TooManyPlies);
        }
        let ever = all.len() as u32;
        Ok(Self { all, ids: (0..ever).map(EntryId).collect(), ever, ..Self::default() })
    }

    pub(crate) fn add(&mut self, entry: Entry) -> Result<(), EditError> {
        self.make(vec![Splice { at: self.all.len(), remove: 0, insert: vec![entry] }]).map(drop)
    }

    /// It cannot be undone, and so neither can any repair before it.
    pub(crate) fn splice(&mut self, splice: Splice) -> Result<(), EditError> {
        self.make(vec![splice])?;
        self.forget_repairs();
        Ok(())
    }

    pub(crate) fn forget_repairs(&mut self) {
        self.repairs.clear();
        if self.undone.iter().any(|undone| matches!(undone, Undone::Repair(_))) {
            self.undone.clear();
        }
    }

    /// For when the entries were changed directly, so that format 1's Undo no longer fits them.
    pub(crate) fn forget_edits(&mut self) {
        self.repairs.clear();
        self.undone.clear();
    }

    pub(crate) fn repair(&mut self, splices: Vec<Splice>) -> Result<(), EditError> {
        let back = self.make(splices)?;
        self.repairs.push((self.all.len(), back));
        Ok(())
    }

    /// Makes all the splices or none, with new ids.
    fn make(&mut self, splices: Vec<Splice>) -> Result<Exchange, EditError> {
        let mut end = 0;
        let mut count = self.all.len();
        for Splice { at, remove, insert } in &splices {
            let next = at.checked_add(*remove).filter(|&next| end <= *at && next <= self.all.len());
            end = next.ok_or(EditError::NoSuchEntry)?;
            count = count - remove + insert.len();
            insert.iter().flat_map(|entry| &entry.annotations).try_for_each(Annotation::check)?;
        }
        if count > MAX_PLIES {
            return Err(EditError::TooManyPlies);
        }
        let with_ids = |splice: Splice| {
            let first = self.ever;
            self.ever += splice.insert.len() as u32;
            (splice, (first..self.ever).map(EntryId).collect())
        };
        let exchange = splices.into_iter().map(with_ids).collect();
        self.undone.clear();
        Ok(self.exchange(exchange))
    }

    pub(super) fn exchange(&mut self, exchange: Exchange) -> Exchange {
        let (mut added, mut removed) = (0, 0);
        let swap = |(Splice { at, remove, insert }, ids): (Splice, Vec<EntryId>)| {
            let (at, count) = (at + added - removed, insert.len());
            (added, removed) = (added + count, removed + remove);
            let insert = self.all.splice(at..at + remove, insert).collect();
            (Splice { at, remove: count, insert }, self.ids.splice(at..at + remove, ids).collect())
        };
        exchange.into_iter().map(swap).collect()
    }
}
