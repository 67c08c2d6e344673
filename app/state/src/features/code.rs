//! The open game, or a round's pairings, as a QR code or a link.

use crate::shared::{Errand, Errands, Route, Same, Settings, StoredEvent, Via};
use scoresheet_event::Round;
use scoresheet_export::{Address, Code, Format};
use scoresheet_library::GameId;
use scoresheet_sheet::{PublicSheet, Remarks, Sheet};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A link holds the whole game, even where a code cannot.
    CopyLink,
    ToggleRemarks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// `None` if the game does not fit one.
    pub code: Option<Same<Code>>,
    pub address: Option<Address>,
    /// With none, it is of the open game.
    pub round: Option<(GameId, Round)>,
    /// Whether the game's remarks go with it, if it has any.
    pub carries_remarks: Option<bool>,
}

pub(crate) fn open(sheet: &Sheet, settings: &Settings) -> View {
    let address = settings.club_address();
    View {
        code: Code::of(&PublicSheet::of(sheet, Remarks::IfShared), address.as_ref()).map(Same::new),
        address,
        round: None,
        carries_remarks: sheet.has_remarks().then(|| sheet.shares_remarks()),
    }
}

pub(crate) fn of_round(event: &StoredEvent, round: Round, settings: &Settings) -> View {
    let address = settings.club_address();
    View {
        code: Code::of_round(event, round, address.as_ref()).map(Same::new),
        address,
        round: Some((event.id.clone(), round)),
        carries_remarks: None,
    }
}

pub(crate) fn update(view: &View, message: Message, sheet: &Sheet) -> Errands {
    if message == Message::ToggleRemarks {
        let toggle =
            |is_shared: bool| vec![sheet.sharing_remarks(!is_shared).into(), Route::Code.into()];
        return view.carries_remarks.map(toggle).unwrap_or_default();
    }
    if let Some((event, round)) = view.round.clone() {
        return vec![Errand::HandOut(event, Format::Round, round)];
    }
    Vec::from_iter(view.address.is_some().then_some(Errand::SendOpenGame(Format::Link, Via::Copy)))
}
