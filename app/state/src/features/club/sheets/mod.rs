//! A board's sheets, and what they disagree on.

mod rows;

use super::changes::changing;
use crate::{
    context::{FullCx, List, Screen},
    features::library::arrivals::receive_files,
    shared::{ByAddress, Incoming, Route, StoredEvent},
};
use scoresheet_event::{BoardId, Change, FiledRemarks, Game, SheetId};
use scoresheet_library::GameId;
use scoresheet_sheet::pgn;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Side 0 or 1 of the dispute is right.
    Settle(usize),
    PublishRemarks(SheetId, bool),
    OpenGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub event: StoredEvent,
    pub board: BoardId,
    pub game: ByAddress<Game>,
    /// Of each sheet that has any.
    pub remarks: Vec<(SheetId, FiledRemarks)>,
}

pub(crate) struct Sheets(View);

impl Sheets {
    pub(crate) fn new(id: &GameId, board: BoardId, cx: &FullCx) -> Option<Self> {
        let event = cx.events.get(id)?;
        let sheets = event.board(board)?.sheets.iter();
        let remarks = sheets.filter_map(|&sheet| Some((sheet, event.remarks_of(sheet)?))).collect();
        Some(Self(View {
            event: event.clone(),
            remarks,
            board,
            game: ByAddress::new(Game::of(event, board)),
        }))
    }
}

impl Screen<FullCx> for Sheets {
    type Message = Message;
    type View = View;

    fn view(&self, _: &FullCx) -> View {
        self.0.clone()
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        rows::of(&self.0, cx.wording())
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        let Some(anew) = Self::new(&self.0.event.id, self.0.board, cx) else { return false };
        *self = anew;
        true
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let View { event, board, game, .. } = &self.0;
        match (message, &game.dispute) {
            (Message::Settle(side), Some(dispute)) => {
                changing(&event.id, dispute.settle(*board, side))(cx)
            }
            (Message::Settle(_), None) => {}
            (Message::PublishRemarks(sheet, is_published), _) => {
                changing(&event.id, [Change::Remarks(sheet, is_published)])(cx)
            }
            (Message::OpenGame, _) => {
                cx.go(Route::Games);
                receive_files(cx, Ok(vec![Incoming::of_text(pgn::write(&game.versions[0]))]));
            }
        }
    }
}
