//! The difference between two states of a sheet, which takes it from one to the other and back.

use super::{history::named, remark::with_remarks_of, tags::PlacedTag};
use crate::{Annotation, Entry, EntryId, Incident, Mode, Points, Sheet, Signature, Start};
use std::{iter, mem};

/// Entries in place of `count` others, from index `at`.
#[derive(Clone, Debug)]
pub(super) struct Cut {
    pub(super) at: usize,
    pub(super) count: usize,
    pub(super) entries: Vec<Entry>,
    pub(super) ids: Vec<EntryId>,
}

/// The other state's parts, where they differ.
#[derive(Clone, Debug, Default)]
pub(super) struct Change {
    pub(super) cut: Option<Cut>,
    pub(super) introduction: Option<Vec<Annotation>>,
    pub(super) tags: Vec<PlacedTag>,
    pub(super) start: Option<Box<Start>>,
    pub(super) mode: Option<Mode>,
    pub(super) points: Option<Option<Points>>,
    /// The signatures from an index on.
    pub(super) signatures: Option<(usize, Vec<Signature>)>,
}

impl Change {
    /// What takes the last entry off a sheet.
    pub(super) fn without_last(sheet: &Sheet) -> Self {
        let at = sheet.entries().len() - 1;
        let cut = Cut { at, count: 1, entries: Vec::new(), ids: Vec::new() };
        Self { cut: Some(cut), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.is_of_tags_alone()
    }

    pub(super) fn is_of_tags_alone(&self) -> bool {
        !self.reaches_moves_or_result()
            && self.introduction.is_none()
            && self.mode.is_none()
            && self.signatures.is_none()
    }

    pub(super) fn reaches_moves_or_result(&self) -> bool {
        self.cut.is_some() || self.start.is_some() || self.points.is_some()
    }

    /// How many entries fewer it leaves.
    pub(super) fn plies_lost(&self) -> usize {
        self.cut.as_ref().map_or(0, |cut| cut.count.saturating_sub(cut.entries.len()))
    }

    /// Makes the change, and becomes the one that takes it back.
    pub(super) fn swap(&mut self, sheet: &mut Sheet) {
        fn exchange<T>(other: Option<&mut T>, own: &mut T) {
            if let Some(other) = other {
                mem::swap(other, own);
            }
        }
        if let Some(Cut { at, count, entries, ids }) = &mut self.cut {
            let gone = *at..*at + mem::replace(count, entries.len());
            *entries = sheet.entries.all.splice(gone.clone(), mem::take(entries)).collect();
            *ids = sheet.entries.ids.splice(gone, mem::take(ids)).collect();
            sheet.entries.forget_edits();
        }
        if let Some((at, others)) = &mut self.signatures {
            let own = sheet.signatures.split_off(sheet.signatures.len().min(*at));
            sheet.signatures.extend(mem::replace(others, own));
        }
        sheet.tags.exchange(&mut self.tags);
        exchange(self.introduction.as_mut(), &mut sheet.introduction);
        exchange(self.start.as_deref_mut(), &mut sheet.start);
        exchange(self.mode.as_mut(), &mut sheet.mode);
        exchange(self.points.as_mut(), &mut sheet.points);
    }

    /// Makes it leave a sheet's remarks as they are now, which may have been written since.
    pub(super) fn spare_remarks(&mut self, sheet: &Sheet) {
        let Some(cut) = &mut self.cut else { return };
        let own = &sheet.entries()[cut.at..cut.at + cut.count];
        // An entry takes over the remark of the one whose place it takes, as in a correction.
        for (other, own) in iter::zip(&mut cut.entries, own) {
            other.annotations = with_remarks_of(&other.annotations, &own.annotations);
        }
    }

    /// Makes it change nothing but the remark of the entry that is now at an index.
    pub(super) fn confine_to_remark(&mut self, sheet: &Sheet, index: usize) {
        let Some(cut) = &mut self.cut else { return };
        let mut entry = sheet.entries()[index].clone();
        entry.annotations = with_remarks_of(&entry.annotations, &cut.entries[0].annotations);
        (cut.at, cut.entries[0]) = (index, entry);
    }

    /// What it is about to do to a sheet.
    pub(super) fn incidents(&self, sheet: &Sheet) -> Vec<Incident> {
        let mut incidents = Vec::from_iter(self.cut.as_ref().and_then(|cut| cut.incident(sheet)));
        match self.points {
            Some(points) => incidents.push(Incident::ResultSet(points)),
            None => incidents.extend(
                self.tags.iter().filter_map(|tag| Incident::of_tag(sheet, &tag.name, &tag.value)),
            ),
        }
        if let Some((at, others)) = &self.signatures {
            incidents.extend(others.iter().map(|other| Incident::Signed(other.signer)));
            let gone = sheet.signatures().iter().skip(*at);
            incidents.extend(gone.map(|own| Incident::SignatureRemoved(own.signer)));
        }
        incidents
    }
}

impl Cut {
    fn incident(&self, sheet: &Sheet) -> Option<Incident> {
        let gone = &sheet.entries()[self.at..self.at + self.count];
        if gone.iter().map(|entry| &entry.mark).eq(self.entries.iter().map(|entry| &entry.mark)) {
            let mut pairs = iter::zip(gone, &self.entries);
            let noted = pairs.position(|(old, new)| old.noted_board() != new.noted_board())?;
            return Some(Incident::BoardNoted(sheet.slot_of(self.at + noted).to_string()));
        }
        let old = named(sheet, self.at, gone);
        let new = named(sheet, self.at, &self.entries);
        Some(match self.at + self.count == sheet.entries().len() {
            true if new.is_empty() => Incident::TookBack(old),
            true if old.is_empty() => Incident::PutBack(new),
            _ => Incident::Corrected { old, new },
        })
    }
}
