//! Writing on a move, or on the game. Each keystroke is stored as a draft, and the whole text is one
//! step for Undo.

use crate::{
    context::{FullCx, Screen},
    shared::{BoardView, RemarkDraft},
};
use scoresheet_sheet::{Action, Edit, Entry, EntryId, Glyph, MoveName, Scope};

/// In characters. Lichess keeps as many of a comment in a study.
pub const LONGEST: usize = 4_000;

pub(crate) struct Remark {
    index: Option<usize>,
    /// With none, the text is the stored one.
    typed: Option<String>,
    /// How often in a row what was typed was too long.
    refusals: usize,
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

impl Remark {
    pub(crate) fn new(index: Option<usize>, cx: &FullCx) -> Self {
        let draft = cx.drafts().remark.as_ref().filter(|draft| draft.index == index);
        Self { index, typed: draft.map(|draft| draft.text.clone()), refusals: 0 }
    }

    fn stored(&self, cx: &FullCx) -> String {
        match self.index {
            Some(index) => cx.game.entries.get(index).map(Entry::remark).unwrap_or_default(),
            None => cx.verdicts().sheet.remark(),
        }
    }

    fn text(&self, cx: &FullCx) -> String {
        self.typed.clone().unwrap_or_else(|| self.stored(cx))
    }

    fn entry_id(&self, cx: &FullCx) -> Option<EntryId> {
        cx.game.ids.get(self.index?).copied()
    }

    /// What stores the typed text, if that differs.
    fn edit(&self, cx: &FullCx) -> Option<Edit> {
        let text = self.typed.clone().filter(|text| text.trim() != self.stored(cx).trim())?;
        let entry = self.entry_id(cx);
        (entry.is_some() == self.index.is_some()).then_some(Edit::Remark { entry, text })
    }

    fn can_undo(&self, cx: &FullCx) -> bool {
        self.edit(cx).is_some() || cx.game.can_undo(Scope::Remark(self.entry_id(cx)))
    }

    fn keep_draft(&mut self, text: String, cx: &mut FullCx) {
        self.typed = Some(text.clone());
        self.refusals = 0;
        cx.change_drafts(|drafts| drafts.remark = Some(RemarkDraft { index: self.index, text }));
    }

    fn record_draft(&mut self, cx: &mut FullCx) {
        if let Some(edit) = self.edit(cx) {
            cx.record(edit);
        }
        self.typed = None;
        self.refusals = 0;
        cx.change_drafts(|drafts| drafts.remark = None);
    }
}

impl Screen<FullCx> for Remark {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let text = self.text(cx);
        View {
            name: self.index.map(|index| cx.game.name(index)),
            glyph: self.index.and_then(|index| cx.game.entries.get(index)?.glyph()),
            text: text.chars().take(LONGEST).collect(),
            refusals: self.refusals,
            can_undo: self.can_undo(cx),
            is_too_long: is_too_long(&text),
        }
    }

    fn board(&self, cx: &FullCx) -> Option<BoardView> {
        let entries = cx.game.entries.len();
        let shown = self.index.map_or(entries, |index| entries.min(index + 1));
        Some(cx.verdicts().viewer(BoardView::after(&cx.game.replay, shown), shown))
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match message {
            Message::Type(text) if is_too_long(&text) || is_too_long(&self.text(cx)) => {
                self.refusals += 1
            }
            Message::Type(text) => self.keep_draft(text, cx),
            Message::Remove => self.keep_draft(String::new(), cx),
            Message::Undo if !self.can_undo(cx) => {}
            Message::Undo => {
                // What is typed becomes a step first, so that Redo can bring it back.
                self.record_draft(cx);
                let scope = Scope::Remark(self.entry_id(cx));
                cx.record(Action::Undo { scope });
            }
            Message::Toggle(glyph) => {
                if let Some(entry) = self.entry_id(cx) {
                    let glyph = (self.view(cx).glyph != Some(glyph)).then_some(glyph);
                    cx.record(Edit::Glyph { entry, glyph });
                }
            }
        }
    }

    fn back(&mut self, cx: &mut FullCx) -> bool {
        self.record_draft(cx);
        true
    }

    fn before_route(&mut self, cx: &mut FullCx) {
        self.record_draft(cx);
        cx.close();
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST).is_some()
}
