//! A sheet that was handed in, and whether its remarks may go further.

use crate::{Event, Outcome, Round, SheetId};
use scoresheet_sheet::{MoveName, PublicSheet, Remarks, Replay, Sheet, Signer, pgn};
use serde::{Deserialize, Serialize};

/// Its signatures are not kept, only who gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    /// Its file's name, if it had one.
    pub source: String,
    pub signers: Vec<Signer>,
    /// These three repeat the text, so that a table or a list needs no game read.
    pub players: [String; 2],
    pub round: Option<Round>,
    pub outcome: Option<Outcome>,
    /// The public form. Format 2 stored the whole game, with any remarks and tags.
    pgn: String,
}

/// What is written on a filed sheet, for the secretary to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiledRemarks {
    /// The game's come under the start. A text is empty for a variation or a sign.
    pub texts: Vec<(MoveName, String)>,
    pub is_shared_by_author: bool,
    pub is_published: bool,
}

impl Filed {
    pub fn new(source: &str, sheet: &Sheet) -> Self {
        let has_signed =
            |&signer: &Signer| sheet.signature_of(signer).is_some_and(|last| last.holds_for(sheet));
        Self {
            source: source.to_owned(),
            signers: Signer::ALL.into_iter().filter(has_signed).collect(),
            players: ["White", "Black"].map(|side| sheet.tags().get(side).to_owned()),
            round: crate::read::round_of(sheet),
            outcome: Outcome::of(sheet),
            pgn: pgn::write(&PublicSheet::of(sheet, Remarks::IfShared)),
        }
    }

    /// Whether a new sheet is this one again.
    pub(crate) fn is_same(&self, new: &Self) -> bool {
        let is_alike = (&self.source, &self.signers, &self.players, self.round)
            == (&new.source, &new.signers, &new.players, new.round);
        is_alike && (self.pgn == new.pgn || self.in_public(Remarks::IfShared) == *new)
    }

    fn in_public(&self, remarks: Remarks) -> Self {
        Self { pgn: pgn::write(&PublicSheet::of(&self.stored(), remarks)), ..self.clone() }
    }

    fn stored(&self) -> Sheet {
        let game = pgn::Reader::from_text(self.pgn.clone()).ok().and_then(|mut all| all.next());
        game.map(|game| game.sheet).unwrap_or_default()
    }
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
