//! A sheet that was handed in.

use crate::{MAX_ROUNDS, Outcome, Round};
use scoresheet_sheet::{PublicSheet, Remarks, Sheet, Signer, pgn};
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

impl Filed {
    pub fn new(source: &str, sheet: &Sheet) -> Self {
        let has_signed =
            |&signer: &Signer| sheet.signature_of(signer).is_some_and(|last| last.holds_for(sheet));
        Self {
            source: source.to_owned(),
            signers: Signer::ALL.into_iter().filter(has_signed).collect(),
            players: ["White", "Black"].map(|side| sheet.tags().get(side).to_owned()),
            round: round_of(sheet),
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

    pub(crate) fn in_public(&self, remarks: Remarks) -> Self {
        Self { pgn: pgn::write(&PublicSheet::of(&self.stored(), remarks)), ..self.clone() }
    }

    pub(crate) fn stored(&self) -> Sheet {
        let game = pgn::Reader::from_text(self.pgn.clone()).ok().and_then(|mut all| all.next());
        game.map(|game| game.sheet).unwrap_or_default()
    }
}

pub(crate) fn round_of(sheet: &Sheet) -> Option<Round> {
    sheet.tags().round().trim().parse().ok().filter(|round| (1..=MAX_ROUNDS).contains(round))
}
