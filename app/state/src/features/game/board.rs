//! What the board screen has in both modes. `tournament` and `checked` are the two boards.

use super::{moves, typing};
use crate::{
    context::GameCx,
    shared::{BoardView, ByAddress, GameSnapshot, Route},
};
use scoresheet_rules::Ending;
use scoresheet_sheet::{Entry, Finding, Points, Signer, Slot};

/// Each that is about a move is about the one whose position is on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    ToggleDrawOffer,
    ReadClock,
    /// Before the first move, it writes on the game.
    Remark,
    /// The app never ends a game by itself.
    AcceptResult,
    EndCorrections,
    /// Goes on recording an imported game that has no result.
    Resume,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub line: StatusLine,
    pub moves: moves::View,
    pub typing: typing::View,
    /// False while the board shows an earlier position, or a mate.
    pub awaits_move: bool,
    /// With no move on the board, `None`.
    pub offers_draw: Option<bool>,
    /// Mate or stalemate on the board, until it is entered.
    pub proposal: Option<Ending>,
    pub fault: Option<Finding>,
    /// The fault is one of a move, or one that can be dismissed.
    pub can_fix: bool,
    pub finished: Option<Finished>,
    pub corrections: Option<Corrections>,
}

/// What the one line under the board is about, while there is no notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusLine {
    Phase,
    EarlierPosition,
    /// A mate, or a fault.
    Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    /// With its result, which the store may not have yet.
    pub game: ByAddress<GameSnapshot>,
    pub void_signers: Vec<Signer>,
    /// That of the move on the board.
    pub remark: String,
    /// It is shown at the start and at the end.
    pub game_remark: Option<String>,
    /// Of any move, or of the game.
    pub has_remarks: bool,
}

/// What has changed in a finished game since it was opened for corrections.
#[derive(Clone, Debug, PartialEq)]
pub struct Corrections {
    /// The first and the last.
    pub moves: Option<(Slot, Slot)>,
    /// The result that it had, if that has changed.
    pub old_result: Option<Option<Points>>,
    /// With no signature, nothing.
    pub signatures_hold: Option<bool>,
}

impl Message {
    /// Carries out those that a tournament game has too. `shown` entries lie before the position on
    /// the board.
    pub(crate) fn run(self, shown: usize, cx: &mut GameCx) {
        match (self, shown.checked_sub(1)) {
            (Self::ToggleDrawOffer, Some(index)) => cx.annotate(index, toggle_draw_offer),
            (Self::ReadClock, Some(index)) => cx.go(Route::Clock(index)),
            _ => {}
        }
    }
}

pub(super) fn toggle_draw_offer(entry: &mut Entry) {
    entry.set_draw_offer(!entry.offers_draw());
}

/// The board screen after so many entries, with no verdict.
pub(super) fn plain_view(shown: usize, cx: &GameCx) -> (View, BoardView) {
    let mut board = BoardView::after(&cx.game.replay, shown);
    // The highlight says "recorded", so it waits for the store.
    if cx.game != cx.recorded {
        board.last_move = Default::default();
    }
    let view = View {
        line: StatusLine::Phase,
        moves: moves::View::of(shown, cx),
        typing: typing::View {
            text: cx.drafts().typed_move.clone(),
            due: cx.game.replay.next_slot(),
        },
        awaits_move: true,
        offers_draw: cx.game.entries[..shown].last().map(Entry::offers_draw),
        proposal: None,
        fault: None,
        can_fix: false,
        finished: None,
        corrections: None,
    };
    (view, board)
}
