use super::{Effect, Notice, Question, Route, Setting, Settings, Written};
use scoresheet_sheet::{Action, Edit, Mark, Mode, Scope, Tags};

/// In tournament mode, Undo goes this far before it asks, so that nobody tries out moves.
const FREE_TAKE_BACKS: usize = 2;

/// What several screens, and the keyboard, do to the open game.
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
    pub(crate) fn effect(self, game: &Written, settings: &Settings) -> Option<Effect> {
        let ask = |question: Question| Effect::Go(Route::Question(question));
        Some(match self {
            Self::Undo if !game.can_undo(Scope::Board) => return None,
            Self::Undo if game.is_blind && game.plies_back_after_undo > FREE_TAKE_BACKS => {
                ask(Question::UndoFurther)
            }
            Self::Undo => Effect::Record(Action::Undo { scope: Scope::Board }),
            Self::Redo if !game.can_redo(Scope::Board) => return None,
            Self::Redo => Effect::Record(Action::Redo { scope: Scope::Board }),
            Self::Flip => Effect::Set(Setting::Flipped(!settings.flipped)),
            Self::MissedMove => Edit::Add { entry: Mark::Missing.into() }.into(),
            Self::SwapColours => Effect::Record(swapping(&game.tags).into()),
            Self::ToggleTournament
                if game.is_final || game.mode == Mode::Lapsed && !game.is_untouched =>
            {
                return None;
            }
            Self::ToggleTournament if game.is_untouched => {
                Edit::Tournament { on: !game.is_blind }.into()
            }
            Self::ToggleTournament if game.is_blind => Notice::StaysInTournament.into(),
            Self::ToggleTournament => ask(Question::Tournament),
        })
    }
}

fn swapping(tags: &Tags) -> Vec<Edit> {
    let twin = |name: &str| match (name.strip_prefix("White"), name.strip_prefix("Black")) {
        (Some(rest), _) => Some(format!("Black{rest}")),
        (_, rest) => rest.map(|rest| format!("White{rest}")),
    };
    let mut edits = Vec::new();
    for (name, value, twin) in
        tags.iter().filter_map(|(name, value)| Some((name, value, twin(name)?)))
    {
        if tags.get(&twin).is_empty() {
            edits.push(Edit::Tag { name: name.to_owned(), value: String::new() });
        }
        edits.push(Edit::Tag { name: twin, value: value.to_owned() });
    }
    edits
}
