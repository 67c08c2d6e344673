//! Whether the remarks of a filed sheet may go further.

use crate::{Event, Filed, SheetId};
use scoresheet_sheet::{MoveName, PublicSheet, Remarks, Replay, Sheet};

/// What is written on a filed sheet, for the secretary to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiledRemarks {
    /// The game's come under the start. A text is empty for a variation or a sign.
    pub texts: Vec<(MoveName, String)>,
    pub is_shared_by_author: bool,
    pub is_published: bool,
}

impl Event {
    /// A filed sheet's game. No other form of it leaves the event.
    pub fn sheet(&self, id: SheetId) -> PublicSheet {
        PublicSheet::of(&self[id].stored(), self.choice_of_remarks(id))
    }

    pub(crate) fn public_filed(&self, id: SheetId) -> Filed {
        self[id].in_public(self.choice_of_remarks(id))
    }

    /// `None` if a sheet has none.
    pub fn remarks_of(&self, id: SheetId) -> Option<FiledRemarks> {
        let sheet = Some(self[id].stored()).filter(Sheet::has_remarks)?;
        let replay = Replay::of(&sheet);
        let of_game = Some((MoveName::Start, sheet.remark())).filter(|(_, text)| !text.is_empty());
        let of_moves = (1..).zip(sheet.entries()).filter(|(_, entry)| entry.has_remarks());
        let of_moves = of_moves.map(|(ply, entry)| {
            let glyph = entry.glyph().map(|glyph| format!("{glyph} ")).unwrap_or_default();
            (replay.move_name(ply), (glyph + &entry.remarks_in_full()).trim().to_owned())
        });
        Some(FiledRemarks {
            texts: of_game.into_iter().chain(of_moves).collect(),
            is_shared_by_author: sheet.shares_remarks(),
            is_published: self.remarks.get(&id).copied().unwrap_or(sheet.shares_remarks()),
        })
    }

    fn choice_of_remarks(&self, id: SheetId) -> Remarks {
        match self.remarks.get(&id) {
            Some(true) => Remarks::Included,
            Some(false) => Remarks::Withheld,
            None => Remarks::IfShared,
        }
    }
}
