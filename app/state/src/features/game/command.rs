use crate::{
    context::GameCx,
    shared::{Notice, Question, Route},
};
use scoresheet_sheet::{Action, Edit, Mark, Mode, Scope, Tags};

/// In tournament mode, Undo goes this far before it asks, so that nobody tries out moves.
const FREE_TAKE_BACKS: usize = 2;

/// What the board's tools, the menu and the keyboard do to the open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Of what is on the board. The other screens have their own.
    Undo,
    Redo,
    Flip,
    /// A dash for one move.
    MissedMove,
    /// Exchanges the players, with their ratings, titles and teams.
    SwapColours,
    ToggleTournament,
}

impl Command {
    pub(crate) fn run(self, cx: &mut GameCx) {
        let game = cx.game.clone();
        match self {
            Self::Undo if !game.can_undo(Scope::Board) => {}
            Self::Undo if game.is_tournament && game.plies_back_after_undo > FREE_TAKE_BACKS => {
                cx.go(Route::Question(Question::UndoFurther))
            }
            Self::Undo => cx.record(Action::Undo { scope: Scope::Board }),
            Self::Redo if !game.can_redo(Scope::Board) => {}
            Self::Redo => cx.record(Action::Redo { scope: Scope::Board }),
            Self::Flip => cx.change_settings(|settings| settings.flipped = !settings.flipped),
            Self::MissedMove => cx.record(Edit::Add { entry: Mark::Missing.into() }),
            Self::SwapColours => cx.record(swapping_colours(&game.tags)),
            Self::ToggleTournament if game.is_final => {}
            Self::ToggleTournament if game.is_untouched => {
                cx.record(Edit::Tournament { on: !game.is_tournament })
            }
            Self::ToggleTournament if game.mode == Mode::Lapsed => {}
            Self::ToggleTournament if game.is_tournament => cx.tell(Notice::StaysInTournament),
            Self::ToggleTournament => cx.go(Route::Question(Question::Tournament)),
        }
    }
}

fn swapping_colours(tags: &Tags) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (name, value) in tags.iter() {
        let twin = match (name.strip_prefix("White"), name.strip_prefix("Black")) {
            (Some(rest), _) => format!("Black{rest}"),
            (_, Some(rest)) => format!("White{rest}"),
            _ => continue,
        };
        if tags.get(&twin).is_empty() {
            edits.push(Edit::Tag { name: name.to_owned(), value: String::new() });
        }
        edits.push(Edit::Tag { name: twin, value: value.to_owned() });
    }
    edits
}
