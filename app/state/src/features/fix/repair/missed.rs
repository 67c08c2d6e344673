//! The moves that were missed before a board. Where more than one way leads there, the user is asked.

use super::{Button, Message, View, apply, preview::Preview};
use crate::{
    context::{FullCx, Icon, List, Screen},
    shared::{BoardView, RepairTask, Route, Touch, Wording, gap},
};
use scoresheet_rules::{Color, Move};
use scoresheet_sheet::{Sheet, repair::Inquiry, san};
use scoresheet_words::say;

type Rows = List<FullCx, Message>;

pub(crate) struct MissedMoves {
    sheet: Sheet,
    inquiry: Inquiry,
    /// The user has just set up the board. Any other was noted with a gap.
    is_catching_up: bool,
    /// What the user had said before each of their answers, for Back.
    earlier: Vec<Vec<Move>>,
    agreed: Vec<Move>,
    choices: Vec<Vec<Move>>,
    preview: Preview,
    /// A gap is to be kept, once the user has said who is to move.
    asks_turn: bool,
}

impl MissedMoves {
    pub(crate) fn new(sheet: Sheet, inquiry: Inquiry, is_catching_up: bool) -> Self {
        let preview = Preview::new(&sheet, None, inquiry.at()..inquiry.at());
        let (earlier, agreed, choices) = Default::default();
        let mut page = Self {
            sheet,
            inquiry,
            is_catching_up,
            earlier,
            agreed,
            choices,
            preview,
            asks_turn: false,
        };
        page.search();
        page
    }

    /// Most searches end in their first step, and so never show as under way.
    fn search(&mut self) {
        self.inquiry.step();
        let is_done = self.inquiry.progress().is_none();
        self.agreed = if is_done { self.inquiry.agreed() } else { self.inquiry.told().to_vec() };
        self.choices = if is_done { self.inquiry.choices() } else { Vec::new() };
        let edit = self.inquiry.edit(&self.sheet, &self.agreed, 0);
        self.preview = Preview::new(&self.sheet, Some(edit), self.inquiry.at()..self.end());
    }

    /// How many entries lie before the first move that is not agreed.
    fn end(&self) -> usize {
        self.inquiry.at() + self.agreed.len()
    }

    fn is_settled(&self) -> bool {
        self.inquiry.progress().is_none() && self.inquiry.length() == Some(self.agreed.len())
    }

    fn answer(&mut self, moves: Vec<Move>) {
        self.earlier.push(self.inquiry.told().to_vec());
        self.inquiry.tell(moves);
        self.search();
    }

    fn keep_gap(&self, turn: Color, cx: &mut FullCx) {
        let told = self.inquiry.told();
        if told.is_empty() && !self.is_catching_up {
            return cx.go(Route::Record);
        }
        apply(self.inquiry.edit(&self.sheet, told, self.inquiry.plies_left(turn)), cx);
    }

    /// The sides that can be to move on the board.
    fn turns(&self, cx: &FullCx) -> Vec<Color> {
        let sides = Color::ALL
            .into_iter()
            .filter(|&side| self.inquiry.turn().is_none_or(|turn| turn == side));
        sides.filter(|&side| gap::check(&cx.game, self.inquiry.target(), side).is_ok()).collect()
    }

    /// `9. h3 Nb8`, for moves that follow others in the gap.
    fn named(&self, before: &[Move], moves: &[Move], wording: Wording) -> String {
        let mut position = self.inquiry.after(before);
        let mut words = Vec::new();
        for (index, &legal) in (self.inquiry.at() + before.len()..).zip(moves) {
            let slot = self.sheet.slot_of(index);
            let text = san(&position, legal);
            let is_numbered = words.is_empty() || slot.color == Color::White;
            words.push(if is_numbered { format!("{slot}\u{a0}{text}") } else { text });
            position.play(legal);
        }
        wording.moves(&words.join(" "))
    }

    fn headline(&self, wording: Wording) -> String {
        let words = wording.words;
        let slot = self.sheet.slot_of(self.end());
        match self.inquiry.length() {
            _ if self.inquiry.progress().is_some() => say!(words, "Looking for the moves…"),
            Some(0) => say!(words, "The sheet has this board already."),
            _ if self.is_settled() => {
                say!(words, "Missed: {}", self.named(&[], &self.agreed, wording))
            }
            Some(_) if self.choices.is_empty() => say!(words, "Drag {}.", words.slot(slot)),
            Some(_) => say!(words, "What came next? Choose, or drag the move."),
            None if self.agreed.is_empty() => {
                say!(words, "No missed moves were found that lead to that board.")
            }
            None => say!(
                words,
                "No way was found from here to that board. Drag the next move, or start again."
            ),
        }
    }
}

impl Screen<FullCx> for MissedMoves {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let words = cx.words();
        if self.asks_turn {
            return View {
                headline: say!(words, "Whose move is it?"),
                is_in_doubt: true,
                ..View::default()
            };
        }
        let label = if self.agreed.is_empty() { say!(words, "Done") } else { say!(words, "Add") };
        View {
            headline: self.headline(cx.wording()),
            is_in_doubt: !self.is_settled() && self.inquiry.progress().is_none(),
            progress: self.inquiry.progress(),
            button: self.is_settled().then_some(Button { label, is_safe: true }),
            ..self.preview.view(self.end())
        }
    }

    fn list(&self, cx: &FullCx) -> Rows {
        let mut list = Rows::default();
        let words = cx.words();
        if self.asks_turn {
            self.turns(cx)
                .into_iter()
                .for_each(|side| _ = list.row(words.side(side)).sends(Message::Turn(side)));
            return list;
        }
        for (index, choice) in self.choices.iter().enumerate() {
            list.icon_row(Icon::Plus, self.named(&self.agreed, choice, cx.wording()))
                .sends(Message::Choose(index));
        }
        if !self.is_settled() {
            let label = match self.inquiry.length() {
                Some(_) => say!(words, "I do not remember"),
                None => say!(words, "Keep a gap"),
            };
            list.icon_row(Icon::Dash, label)
                .hint(say!(words, "Dashes stand for the moves, and the game goes on"))
                .sends(Message::KeepGap);
        } else if !self.agreed.is_empty() {
            list.note(say!(words, "If a move is wrong, step back to it and drag the right one."));
        }
        if !self.earlier.is_empty() {
            list.icon_row(Icon::Close, say!(words, "Start again")).sends(Message::Forget);
        } else if self.is_catching_up && self.inquiry.length() != Some(0) && self.inquiry.at() > 0 {
            list.icon_row(Icon::Edit, say!(words, "An earlier move is wrong"))
                .leads_to(Route::Repair(RepairTask::EarlierMove(self.inquiry.target())));
        }
        list
    }

    fn board(&self, _: &FullCx) -> Option<BoardView> {
        Some(if self.asks_turn {
            BoardView::of(self.inquiry.target())
        } else {
            self.preview.board()
        })
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match message {
            Message::Choose(index) => {
                if let Some(choice) = self.choices.get(index) {
                    self.answer([&self.agreed[..], choice].concat());
                }
            }
            Message::Step(plies) => self.preview.step(plies, self.end()),
            Message::Forget => {
                self.answer(Vec::new());
                self.earlier.clear();
            }
            Message::KeepGap => match self.turns(cx)[..] {
                [only] => self.keep_gap(only, cx),
                _ => self.asks_turn = true,
            },
            Message::Turn(turn) => self.keep_gap(turn, cx),
            Message::Apply if !self.is_settled() => {}
            Message::Apply
                if self.agreed.is_empty() && self.inquiry.at() == self.sheet.entries().len() =>
            {
                cx.notices.refused.clear();
                cx.go(Route::Record);
            }
            Message::Apply => apply(self.inquiry.edit(&self.sheet, &self.agreed, 0), cx),
            Message::ShowMore => {}
        }
    }

    /// A move on the board in view is the one that was played there.
    fn touch(&mut self, touch: Touch, cx: &mut FullCx) {
        let Some(kept) =
            self.preview.shown.checked_sub(self.inquiry.at()).filter(|_| !self.asks_turn)
        else {
            return;
        };
        let before = &self.agreed[..kept];
        let dragged = self.preview.next_move(touch, cx);
        if let Some(legal) =
            dragged.and_then(|dragged| dragged.legal_in(&self.inquiry.after(before)))
        {
            self.answer([before, &[legal]].concat());
        }
    }

    /// It takes back the last answer.
    fn back(&mut self, _: &mut FullCx) -> bool {
        if std::mem::take(&mut self.asks_turn) {
            return false;
        }
        let Some(told) = self.earlier.pop() else { return true };
        self.inquiry.tell(told);
        self.search();
        false
    }

    fn has_work(&self) -> bool {
        self.inquiry.progress().is_some()
    }

    fn work(&mut self, _: &mut FullCx) {
        self.inquiry.step();
        if !self.has_work() {
            self.search();
        }
    }
}
