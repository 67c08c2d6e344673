//! What the Laws say of a finished game, and who has signed it.

use crate::{
    context::{FullCx, Icon, List, Screen, Tone},
    shared::{ByAddress, GameSnapshot, Route},
};
use scoresheet_sheet::{Edit, Finding, Signer, Stroke};
use scoresheet_words::say;

/// After one mistake, nearly every later move may be illegal.
const MOST_FINDINGS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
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
    pub game: ByAddress<GameSnapshot>,
    pub findings: ByAddress<Vec<Finding>>,
    /// Each signer's last.
    pub signatures: [(Signer, Option<Signed>); 3],
}

pub(crate) struct Review;

impl Screen<FullCx> for Review {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let sheet = &cx.verdicts().sheet;
        let signed = |signer: Signer| {
            let last = sheet.signature_of(signer)?;
            Some(Signed { strokes: last.strokes.clone(), holds: last.holds_for(sheet) })
        };
        View {
            game: cx.game.clone(),
            findings: cx.verdicts().findings.clone(),
            signatures: Signer::ALL.map(|signer| (signer, signed(signer))),
        }
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        let verdicts = cx.verdicts();
        let wording = cx.wording();
        let words = cx.words();
        let mut list = List::default();
        let history = match verdicts.sheet.tournament_mark() {
            Some(first_move) => say!(words, "Tournament mode from move {}", first_move),
            None => say!(words, "History"),
        };
        list.icon_row(Icon::Clock, history)
            .hint(wording.counts(cx.game.counts()))
            .leads_to(Route::History);
        list.heading(say!(words, "By the Laws"));
        if verdicts.findings.is_empty() {
            list.note(say!(words, "Every move is legal, and nothing contradicts the result."));
        }
        for finding in verdicts.findings.iter().take(MOST_FINDINGS) {
            list.row(wording.finding(finding)).leads_to(Route::Position(finding.ply));
            if finding.kind.is_fault() {
                list.tone(Tone::Danger);
            }
        }
        if verdicts.sheet.has_text_faults() {
            list.end_card();
            list.row(say!(words, "I have checked this"))
                .tone(Tone::Good)
                .sends(Message::DismissTextFaults);
        }
        list
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match message {
            Message::DismissTextFaults => cx.record(Edit::dismiss_text_faults()),
            Message::Sign(signer) => cx.go(Route::Signing(signer)),
        }
    }
}
