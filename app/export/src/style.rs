use crate::Address;
use chrono::NaiveDateTime;
use scoresheet_sheet::Remarks;
use scoresheet_words::Words;
use serde::{Deserialize, Serialize};

/// How documents look, and where their links lead.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub paper: PaperSize,
    /// The club's copy of the web app.
    pub address: Option<Address>,
    pub words: Words,
    /// Whether a document for [whoever the user chooses](crate::Audience::ChosenByUser) goes without remarks.
    pub withholds_remarks: bool,
    /// Whether such PGN goes without the comments that say which moves were mended.
    pub withholds_working_notes: bool,
    /// Which remarks go to [the club](crate::Audience::Club).
    pub club_remarks: Remarks,
    /// By the user's clock.
    pub made_at: NaiveDateTime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
}

impl PaperSize {
    pub(crate) fn in_points(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}
