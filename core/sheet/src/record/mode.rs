use crate::{EditError, Slot};

/// Whether the app may show what the rules say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Checked,
    /// Nothing has depended on legality from this move on.
    Tournament { from: Slot },
    /// A tournament game that was recorded on after its final result. Once it has had a move, it
    /// cannot return to tournament mode.
    Lapsed,
}

impl Mode {
    pub fn is_tournament(self) -> bool {
        matches!(self, Self::Tournament { .. })
    }

    /// Tournament mode can be turned off only on a sheet that has never had an entry, and on only
    /// in a game that is not over.
    pub(crate) fn switched(
        self,
        on: bool,
        next: Slot,
        is_blank: bool,
        is_final: bool,
    ) -> Result<Self, EditError> {
        match (self, on) {
            (Self::Checked, true) if !is_final => Ok(Self::Tournament { from: next }),
            (Self::Lapsed, true) if is_blank && !is_final => Ok(Self::Tournament { from: next }),
            (Self::Tournament { .. }, false) if is_blank => Ok(Self::Checked),
            _ => Err(EditError::Mode),
        }
    }
}
