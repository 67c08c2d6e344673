use crate::{Edit, Scope, Signer};
use serde::{Deserialize, Serialize};

/// One thing that happens to a [`Recording`](crate::Recording). Its serde form is a line of the
/// stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
pub enum Action {
    /// Edits that are one thing to the user, and so to Undo. All are made, or none.
    Step {
        edits: Vec<Edit>,
        /// It goes on with the step before, as the letters of one name do.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        continues: bool,
    },
    #[serde(rename = "take-back")]
    Undo {
        scope: Scope,
    },
    #[serde(rename = "put-back")]
    Redo {
        scope: Scope,
    },
    /// Format 2's Undo, of the last step in any scope.
    #[serde(rename = "undo-step")]
    UndoAny,
    #[serde(rename = "redo-step")]
    RedoAny,
    /// Sets tags, and is no step for Undo. A signed sheet has its details so.
    Details {
        tags: Vec<(String, String)>,
    },
    /// Removes somebody's last signature.
    Unsign {
        signer: Signer,
    },
    Correcting {
        on: bool,
    },
    /// An imported game with no result is recorded on.
    Resume,
    /// The date only stands in, until it is set or the game begins.
    ProvisionalDate,
    /// The moves were handed to an analysis board. It is only for the history.
    Analysed,
    /// An edit by itself, as format 1 has them. It is a step, except for the details that a blank
    /// sheet begins with.
    #[serde(untagged, skip_deserializing)]
    Edit(Edit),
}

impl Action {
    /// The edits that it makes.
    pub fn edits(&self) -> &[Edit] {
        match self {
            Self::Edit(edit) => std::slice::from_ref(edit),
            Self::Step { edits, .. } => edits,
            _ => &[],
        }
    }
}

impl From<Edit> for Action {
    /// The step that makes one edit.
    fn from(edit: Edit) -> Self {
        if edit.is_preparation() { vec![edit].into() } else { Self::Edit(edit) }
    }
}

impl From<Vec<Edit>> for Action {
    fn from(edits: Vec<Edit>) -> Self {
        Self::Step { edits, continues: false }
    }
}
