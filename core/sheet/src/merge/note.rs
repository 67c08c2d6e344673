use crate::{Finding, Slot};

/// What joining sheets did that a secretary should know. With no source, a sheet has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Lacked {
        sheet: Option<String>,
        plies: usize,
    },
    /// A fault of one sheet that the joined game no longer shows.
    HadFault {
        sheet: Option<String>,
        fault: Finding,
    },
    GivenUp(Slot),
    TagDiffers {
        name: String,
        kept: String,
        dropped: String,
    },
}
