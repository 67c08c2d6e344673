//! Writing on a move, or on the game. Each keystroke is stored as a draft, and the whole text is one
//! step for Undo.

use crate::shared::{BoardView, Checked, Effect, Effects, RemarkDraft, Written};
use scoresheet_sheet::{Action, Edit, Entry, Glyph, MoveName, Scope};

/// In characters. Lichess keeps as many of a comment in a study.
pub const LONGEST: usize = 4_000;

pub(crate) struct Model {
    index: Option<usize>,
    /// With none, the text is the stored one.
    typed: Option<String>,
    /// How often in a row what was typed was too long.
    refusals: usize,
    board: BoardView,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Type(String),
    /// Gives the move a glyph, or takes it away if it has that one.
    Toggle(Glyph),
    Remove,
    /// Takes back the last change of this remark or glyph.
    Undo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// With none, it is on the game.
    pub name: Option<MoveName>,
    pub glyph: Option<Glyph>,
    pub text: String,
    pub refusals: usize,
    pub can_undo: bool,
    /// It came from a file and is past the limit, so that only its beginning is shown.
    pub is_too_long: bool,
}

impl Model {
    fn text(&self, checked: &Checked) -> String {
        self.typed.clone().unwrap_or_else(|| stored(self.index, checked))
    }

    fn scope(&self, game: &Written) -> Scope {
        Scope::Remark(self.index.and_then(|index| game.ids.get(index).copied()))
    }

    /// What stores the typed text, if that differs.
    fn edit(&self, game: &Written, checked: &Checked) -> Option<Edit> {
        let text =
            self.typed.clone().filter(|text| text.trim() != stored(self.index, checked).trim())?;
        let entry = self.index.and_then(|index| game.ids.get(index).copied());
        (entry.is_some() == self.index.is_some()).then_some(Edit::Remark { entry, text })
    }

    fn take_typed(&mut self, text: String) -> Effects {
        (self.typed, self.refusals) = (Some(text.clone()), 0);
        vec![Effect::KeepRemark(Some(RemarkDraft { index: self.index, text }))]
    }
}

pub(crate) fn open(index: Option<usize>, draft: Option<&RemarkDraft>, board: BoardView) -> Model {
    let typed = draft.filter(|draft| draft.index == index).map(|draft| draft.text.clone());
    Model { index, typed, refusals: 0, board }
}

pub(crate) fn update(
    model: &mut Model,
    message: Message,
    game: &Written,
    checked: &Checked,
) -> Effects {
    match message {
        Message::Type(text) if is_too_long(&text) || is_too_long(&model.text(checked)) => {
            model.refusals += 1;
            Vec::new()
        }
        Message::Type(text) => model.take_typed(text),
        Message::Undo if !view(model, game, checked).can_undo => Vec::new(),
        // What is typed becomes a step first, so that Redo can bring it back.
        Message::Undo => {
            let mut effects = leave(model, game, checked);
            effects.push(Effect::Record(Action::Undo { scope: model.scope(game) }));
            (model.typed, model.refusals) = (None, 0);
            effects
        }
        Message::Toggle(glyph) => Vec::from_iter(model.index.and_then(|index| {
            let (&entry, old) = game.ids.get(index).zip(game.entries.get(index))?;
            Some(Edit::Glyph { entry, glyph: (old.glyph() != Some(glyph)).then_some(glyph) }.into())
        })),
        Message::Remove => model.take_typed(String::new()),
    }
}

/// Whichever way the page is left.
pub(crate) fn leave(model: &Model, game: &Written, checked: &Checked) -> Effects {
    model
        .edit(game, checked)
        .map(Effect::from)
        .into_iter()
        .chain([Effect::KeepRemark(None)])
        .collect()
}

pub(crate) fn view(model: &Model, game: &Written, checked: &Checked) -> View {
    let text = model.text(checked);
    View {
        name: model.index.map(|index| game.name(index)),
        glyph: model.index.and_then(|index| game.entries.get(index)?.glyph()),
        text: text.chars().take(LONGEST).collect(),
        refusals: model.refusals,
        can_undo: model.edit(game, checked).is_some() || game.can_undo(model.scope(game)),
        is_too_long: is_too_long(&text),
    }
}

pub(crate) fn board(model: &Model) -> BoardView {
    model.board
}

fn stored(index: Option<usize>, Checked { sheet, .. }: &Checked) -> String {
    match index {
        Some(index) => sheet.entries().get(index).map(Entry::remark).unwrap_or_default(),
        None => sheet.remark(),
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST).is_some()
}
