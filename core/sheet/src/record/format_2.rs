//! What only logs of format 2 have: one Undo and one Redo over the steps of all scopes, signatures
//! included. The app no longer writes them.

use crate::{Action, Edit, EditError, Incident, Recording, Sheet};

impl Recording {
    pub(super) fn format_2_undo(&mut self) -> Result<Vec<Incident>, EditError> {
        let (scope, step) = self.done.pop_any().ok_or(EditError::NothingToUndo)?;
        Ok(self.undo(scope, step))
    }

    pub(super) fn format_2_redo(&mut self) -> Result<Vec<Incident>, EditError> {
        let (scope, step) = self.undone.pop_any().ok_or(EditError::NothingToRedo)?;
        Ok(self.redo(scope, step))
    }
}

/// The action that gives `behind` the signatures of `sheet`, after such an Undo or Redo.
pub(super) fn signing(sheet: &Sheet, behind: &Sheet) -> Option<Action> {
    if let Some(gone) = behind.signatures().get(sheet.signatures().len()) {
        return Some(Action::Unsign { signer: gone.signer });
    }
    let back = sheet.signatures().get(behind.signatures().len())?;
    Some(Edit::Sign { signer: back.signer, strokes: back.strokes.clone() }.into())
}
