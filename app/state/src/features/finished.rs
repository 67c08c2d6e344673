//! What stands in front of a finished game.

use crate::shared::{BoardView, Checked, Effect, Effects, Route, Written};
use scoresheet_sheet::{Action, Entry, Points, Reason, Signer};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Correct,
    /// Goes on recording an imported game that has no result.
    Resume,
    /// Writes on the move whose position is on the board, or before the first on the game.
    Remark,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub points: Option<Points>,
    pub reason: Option<Reason>,
    pub void_signers: Vec<Signer>,
    pub can_resume: bool,
    pub is_in_event: bool,
    /// That of the move on the board.
    pub remark: String,
    /// It is shown at the start and at the end.
    pub game_remark: Option<String>,
    /// Of any move, or of the game.
    pub has_remarks: bool,
    /// Another game is being recorded.
    pub is_analysis_barred: bool,
}

/// `shown` entries lie before the position on the board.
pub(crate) fn update(message: Message, shown: usize) -> Effects {
    vec![match message {
        Message::Correct => Effect::Record(Action::Correcting { on: true }),
        Message::Resume => Effect::Record(Action::Resume),
        Message::Remark => Route::Remark(shown.checked_sub(1)).into(),
    }]
}

pub(crate) fn view(
    game: &Written,
    checked: &Checked,
    shown: usize,
    is_analysis_barred: bool,
) -> View {
    let is_at_an_end = shown == 0 || shown == game.entries.len();
    View {
        points: game.points,
        reason: game.reason,
        void_signers: checked.void_signers.clone(),
        can_resume: !game.is_final,
        is_in_event: !game.tags.get("Event").is_empty(),
        remark: game.entries[..shown].last().map(Entry::remark).unwrap_or_default(),
        game_remark: is_at_an_end.then(|| checked.sheet.remark()),
        has_remarks: checked.has_prose,
        is_analysis_barred,
    }
}

/// Where the rules have lost track of the pieces, they go on as the record says.
pub(crate) fn board(board: BoardView, checked: &Checked, shown: usize) -> BoardView {
    let board = BoardView { is_viewer: true, ..board };
    match shown.checked_sub(1).and_then(|index| checked.sketches.get(index)) {
        Some(sketch) => {
            BoardView { placement: sketch.placement, last_move: sketch.touched, ..board }
        }
        None => board,
    }
}
