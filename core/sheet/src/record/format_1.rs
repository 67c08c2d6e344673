//! What only logs of format 1 have: [`Edit::Undo`] and [`Edit::Redo`], which go by entries and
//! repairs, and not by steps. The app no longer writes them.

use super::{
    entries::{Entries, Undone},
    history::named,
    undo::Steps,
};
use crate::{Edit, EditError, Incident, Recording, Scope, Sheet};
use std::slice;

impl Recording {
    /// It takes the last entry whichever step made it, so the steps that it passes are forgotten.
    pub(super) fn format_1_undo_or_redo(
        &mut self,
        edit: &Edit,
    ) -> Result<Vec<Incident>, EditError> {
        let (step, incidents) = self.make(slice::from_ref(edit))?;
        if *edit == Edit::Undo {
            self.done = Steps::default();
            self.undone.push(Some(Scope::Board), step);
            self.is_set_aside = false;
        } else {
            self.undone = Steps::default();
            self.done.push(Some(Scope::Board), step);
        }
        self.may_continue = false;
        Ok(incidents)
    }
}

impl Incident {
    pub(super) fn of_format_1_undo(sheet: &Sheet) -> Option<Self> {
        if sheet.entries.undoes_repair() {
            return Some(Self::RepairUndone);
        }
        let last = sheet.entries().len().checked_sub(1)?;
        Some(Self::TookBack(named(sheet, last, &sheet.entries()[last..])))
    }

    pub(super) fn of_format_1_redo(sheet: &Sheet) -> Option<Self> {
        Some(match sheet.entries.undone.last()? {
            Undone::Entry(_, entry) => {
                Self::PutBack(named(sheet, sheet.entries().len(), slice::from_ref(entry)))
            }
            Undone::Repair(_) => Self::RepairRedone,
        })
    }
}

impl Entries {
    fn undoes_repair(&self) -> bool {
        self.repairs.last().is_some_and(|(count, _)| *count == self.all.len())
    }

    pub(super) fn redoes_entry(&self) -> bool {
        matches!(self.undone.last(), Some(Undone::Entry(..)))
    }

    /// The start and the end of the entries that an Undo or a Redo may change.
    pub(super) fn touched_by_format_1(&self, edit: &Edit) -> (usize, usize) {
        let count = self.all.len();
        match edit {
            Edit::Undo if !self.undoes_repair() => (count.saturating_sub(1), count),
            Edit::Redo if self.redoes_entry() => (count, count),
            _ => (0, count),
        }
    }

    pub(crate) fn undo(&mut self) -> Result<(), EditError> {
        let undone = match self.repairs.pop_if(|(count, _)| *count == self.all.len()) {
            Some((_, back)) => Undone::Repair(self.exchange(back)),
            None => {
                let last = self.ids.pop().zip(self.all.pop());
                last.map(|(id, entry)| Undone::Entry(id, entry)).ok_or(EditError::NothingToUndo)?
            }
        };
        self.undone.push(undone);
        Ok(())
    }

    pub(crate) fn redo(&mut self) -> Result<(), EditError> {
        match self.undone.pop().ok_or(EditError::NothingToRedo)? {
            Undone::Entry(id, entry) => {
                self.ids.push(id);
                self.all.push(entry);
            }
            Undone::Repair(again) => {
                let back = self.exchange(again);
                self.repairs.push((self.all.len(), back));
            }
        }
        Ok(())
    }
}
