//! Rows that several of the club's lists have.

use crate::{
    context::{FullCx, List},
    shared::Wording,
};
use scoresheet_event::{BoardId, Event};
use scoresheet_words::{Words, clipped, outcome, say};

/// A row with a board's number, players and result.
pub(super) fn add_board<'a, Message: 'static>(
    list: &'a mut List<FullCx, Message>,
    event: &Event,
    board: BoardId,
    wording: Wording,
) -> &'a mut List<FullCx, Message> {
    list.row(wording.pairing(event, board))
        .board_number(&clipped(&event[board].label), wording.words)
        .value(outcome(event, event.outcome(&event[board])))
}

/// `8 players · 3 rounds`.
pub(super) fn size_of(event: &Event, words: Words) -> String {
    let players = say!(words, "{n} player" | "{n} players" % event.players().count());
    format!("{players} · {}", say!(words, "{n} round" | "{n} rounds" % event.last_round()))
}
