//! What the Laws say of a finished game, and who has signed it.

use crate::shared::{Checked, Effects, Route, Same, Written};
use scoresheet_sheet::{Edit, Finding, Signer, Stroke};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The board after so many entries.
    Show(usize),
    Sign(Signer),
    /// The record is right, whatever was wrong with the text that it was read from.
    DismissTextFaults,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signed {
    pub strokes: Vec<Stroke>,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub game: Same<Written>,
    /// The first move that was recorded in tournament mode, if the sheet has that mark.
    pub tournament_from: Option<String>,
    pub findings: Same<Vec<Finding>>,
    pub has_text_faults: bool,
    /// Each signer's last.
    pub signatures: [(Signer, Option<Signed>); 3],
}

pub(crate) fn update(message: Message) -> Effects {
    vec![match message {
        Message::Show(entries) => Route::Position(entries).into(),
        Message::DismissTextFaults => Edit::dismiss_text_faults().into(),
        Message::Sign(signer) => Route::Signing(signer).into(),
    }]
}

pub(crate) fn view(game: &Same<Written>, checked: &Checked) -> View {
    let sheet = &checked.sheet;
    let signed = |signer: Signer| {
        let last = sheet.signature_of(signer);
        (
            signer,
            last.map(|last| Signed { strokes: last.strokes.clone(), holds: last.holds_for(sheet) }),
        )
    };
    View {
        game: game.clone(),
        tournament_from: sheet.tournament_mark(),
        findings: checked.findings.clone(),
        has_text_faults: sheet.has_text_faults(),
        signatures: Signer::ALL.map(signed),
    }
}
