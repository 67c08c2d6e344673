//! The open game, or a round's pairings, as a QR code or a link.

use super::{documents, export::add_remarks_switch};
use crate::{
    context::{FullCx, List, Screen, Tone},
    shared::{ByAddress, Via},
};
use scoresheet_event::Round;
use scoresheet_export::{Address, Audience, Code, Format};
use scoresheet_library::GameId;
use scoresheet_sheet::{PublicSheet, Remarks};
use scoresheet_words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A link holds the whole game, even where a code cannot.
    CopyLink,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// `None` if the game does not fit one.
    pub code: Option<ByAddress<Code>>,
    pub address: Option<Address>,
    /// With none, it is of the open game.
    pub round: Option<(GameId, Round)>,
}

#[derive(Default)]
pub(crate) struct CodePage(View);

impl CodePage {
    pub(crate) fn of_round(event: GameId, round: Round) -> Self {
        Self(View { round: Some((event, round)), ..View::default() })
    }
}

impl Screen<FullCx> for CodePage {
    type Message = Message;
    type View = View;

    fn view(&self, _: &FullCx) -> View {
        self.0.clone()
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        let view = &mut self.0;
        view.address = cx.settings().club_address();
        let code = if let Some((id, round)) = &view.round {
            let Some(event) = cx.events.get(id) else { return false };
            Code::of_round(event, *round, view.address.as_ref())
        } else {
            Code::of(
                &PublicSheet::of(&cx.verdicts().sheet, Remarks::IfShared),
                view.address.as_ref(),
            )
        };
        view.code = code.map(ByAddress::new);
        true
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        let mut list = List::default();
        let sheet = &cx.verdicts().sheet;
        if self.0.round.is_none() && sheet.has_remarks() {
            let toggle = sheet.sharing_remarks(!sheet.shares_remarks());
            add_remarks_switch(&mut list, Audience::Club, sheet.shares_remarks(), cx.words());
            list.on_tap(|cx| cx.record(toggle));
        }
        let (View { code, address, round }, words) = (&self.0, cx.words());
        if code.as_ref().is_some_and(|code| !code.is_whole) {
            list.note(say!(words, "The comments and clock readings do not fit, and are left out."))
                .tone(Tone::Caution);
        }
        list.note(match (round, address, code) {
    (Some(_), Some(_), _) => say!(words, "It opens the round in your club’s copy of the app, with each player’s own board on top."),
    (Some(_), None, _) => say!(words, "Players copy it as text, and paste it in Club. With your club’s address in Settings it is a link."),
    (None, None, Some(_)) => say!(words, "Any camera app can copy the game as PGN. With your club’s address it opens as a link."),
    (None, None, None) => say!(words, "With your club’s address it is packed much smaller."),
    (None, Some(_), Some(_)) => say!(words, "It opens the game in your club’s copy of the app. No server sees the moves."),
    (None, Some(_), None) => say!(words, "A link still holds all of it."),
});
        list
    }

    fn update(&mut self, Message::CopyLink: Message, cx: &mut FullCx) {
        match self.0.round.clone() {
            Some((event, round)) => documents::hand_out(cx, event, Format::Round, round),
            None if self.0.address.is_some() => {
                documents::send_open_game(cx, Format::Link, Via::Copy)
            }
            None => {}
        }
    }
}
