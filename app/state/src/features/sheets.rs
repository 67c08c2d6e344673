//! A board's sheets, and what they disagree on.

use crate::shared::{Errand, Errands, Same, StoredEvent};
use scoresheet_event::{BoardId, Change, FiledRemarks, Game, SheetId};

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
    pub game: Same<Game>,
    /// Of each sheet that has any.
    pub remarks: Vec<(SheetId, FiledRemarks)>,
}

pub(crate) fn update(board: BoardId, message: Message, event: &StoredEvent) -> Errands {
    let mut game = Game::of(event, board);
    match message {
        Message::Settle(side) => {
            Vec::from_iter(game.dispute.map(|it| event.change(it.settle(board, side))))
        }
        Message::PublishRemarks(sheet, is_published) => {
            vec![event.change([Change::Remarks(sheet, is_published)])]
        }
        Message::OpenGame => vec![Errand::Import(Box::new(game.versions.swap_remove(0).into()))],
    }
}

pub(crate) fn view(board: BoardId, event: &StoredEvent) -> View {
    let sheets = event[board].sheets.iter();
    let remarks = sheets.filter_map(|&sheet| Some((sheet, event.remarks_of(sheet)?))).collect();
    View { event: event.clone(), remarks, board, game: Same::new(Game::of(event, board)) }
}
