//! The user drags the moves that go at an index, over those there or before them.

use super::{Button, Message, View, apply, preview::Preview};
use crate::{
    context::{FullCx, Icon, List, Screen},
    shared::{BoardView, Touch},
};
use scoresheet_sheet::{Dragged, Mark, Sheet, bare, repair};
use scoresheet_words::say;

pub(crate) struct ByHand {
    sheet: Sheet,
    at: usize,
    overwrites: bool,
    dragged: Vec<Dragged>,
    preview: Preview,
}

impl ByHand {
    pub(crate) fn new(sheet: Sheet, at: usize, overwrites: bool) -> Self {
        let preview = Preview::new(&sheet, None, at..at);
        Self { sheet, at, overwrites, dragged: Vec::new(), preview }
    }

    fn show(&mut self) {
        let later = &self.sheet.entries()[self.at..];
        // More moves than a gap has dashes make it longer, and leave what follows it alone.
        let room = match later.iter().take_while(|entry| entry.mark == Mark::Missing).count() {
            _ if !self.overwrites => 0,
            0 => later.len(),
            dashes => dashes,
        };
        let plies = self.dragged.len();
        let marks = self.dragged.iter().copied().map(Mark::Dragged).collect();
        let edit =
            (plies > 0).then(|| repair::by_hand(&self.sheet, self.at, plies.min(room), marks));
        self.preview = Preview::new(&self.sheet, edit, self.at..self.at + plies);
    }
}

impl Screen<FullCx> for ByHand {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let words = cx.words();
        let subject = cx.wording().name(&cx.game.name(self.at));
        let faults = if self.dragged.is_empty() { 0 } else { self.preview.faults_left() };
        let headline = match (self.dragged.is_empty(), faults) {
            (true, _) if self.overwrites => {
                say!(words, "Drag the move that was played in place of {}.", subject)
            }
            (true, _) => say!(words, "Drag the moves that came before {}.", subject),
            (false, 0) => say!(words, "All later moves still work."),
            (false, faults) => say!(
                words,
                "{n} later move does not work. It is kept, and marked."
                    | "{n} later moves do not work. They are kept, and marked." % faults
            ),
        };
        let button = Button { label: say!(words, "Apply"), is_safe: faults == 0 };
        View {
            headline,
            is_in_doubt: faults > 0,
            button: (!self.dragged.is_empty()).then_some(button),
            ..View::default()
        }
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        let mut list = List::default();
        if !self.dragged.is_empty() {
            let dragged =
                Vec::from_iter(self.dragged.iter().map(|&dragged| bare(&Mark::Dragged(dragged))));
            list.icon_row(Icon::Close, say!(cx.words(), "Start again"))
                .hint(cx.wording().moves(&dragged.join(", ")))
                .sends(Message::Forget);
        }
        list
    }

    fn board(&self, _: &FullCx) -> Option<BoardView> {
        Some(self.preview.board())
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match (message, self.preview.edit.clone()) {
            (Message::Apply, Some(edit)) => apply(edit, cx),
            (Message::Forget, _) => {
                self.dragged.clear();
                self.show();
            }
            _ => {}
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut FullCx) {
        if let Some(dragged) = self.preview.next_move(touch, cx) {
            self.dragged.push(dragged);
            self.show();
        }
    }
}
