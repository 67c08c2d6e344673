//! Lists whose rows carry the message that a tap sends.

use super::{Link, index, updated};
use scoresheet_event::Round;
use scoresheet_state::Message;
use scoresheet_ui::{Item, ItemKind, ItemsState, ListScreen, Tone};
use scoresheet_words::{Words, say};
use slint::{Model, ModelRc, ModelTracker};
use std::{any::Any, cell::RefCell};

/// It is given a field's text, or a stepper's way.
type Action = Box<dyn Fn(&str) -> Message>;

#[derive(Default)]
pub(crate) struct List {
    title: String,
    items: Vec<Item>,
    actions: Vec<Option<Action>>,
}

struct Shown {
    items: ModelRc<Item>,
    actions: RefCell<Vec<Option<Action>>>,
}

pub(crate) fn wire(state: &ItemsState<'_>, link: &Link) {
    let link = link.clone();
    state.on_chose(move |items, row, text| {
        let shown = items.as_any().downcast_ref::<Shown>();
        let message =
            shown.and_then(|it| Some(it.actions.borrow().get(index(row))?.as_ref()?(&text)));
        message.into_iter().for_each(|message| link.send(message));
    });
}

impl List {
    /// For a screen that is only this list.
    pub(crate) fn titled(title: &str) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub(crate) fn screen(self, old: ListScreen) -> ListScreen {
        ListScreen { title: self.title.as_str().into(), items: self.replacing(old.items) }
    }

    fn add(&mut self, kind: ItemKind, label: &str) -> &mut Self {
        self.items.push(Item { kind, label: label.into(), ..Item::default() });
        self.actions.push(None);
        self
    }

    fn with(&mut self, change: &dyn Fn(&mut Item)) -> &mut Self {
        self.items.last_mut().into_iter().for_each(change);
        self
    }

    fn acts(&mut self, action: Action) -> &mut Self {
        self.actions.pop();
        self.actions.push(Some(action));
        self.with(&|it| it.can_be_tapped = true)
    }

    pub(crate) fn heading(&mut self, text: &str) -> &mut Self {
        self.add(ItemKind::Heading, text)
    }

    pub(crate) fn note(&mut self, text: &str) -> &mut Self {
        self.add(ItemKind::Note, text)
    }

    pub(crate) fn row(&mut self, label: &str) -> &mut Self {
        self.add(ItemKind::Row, label)
    }

    pub(crate) fn field(
        &mut self,
        label: &str,
        value: &str,
        typed: fn(&str) -> Message,
    ) -> &mut Self {
        self.add(ItemKind::Field, label).value(value).acts(Box::new(typed))
    }

    pub(crate) fn stepper(&mut self, round: Round, words: Words, chosen: fn(Round) -> Message) {
        let action =
            move |way: &str| chosen(round.saturating_add_signed(if way == "+" { 1 } else { -1 }));
        self.add(ItemKind::Stepper, &say!(words, "Round {}", round)).acts(Box::new(action));
    }

    pub(crate) fn hint(&mut self, text: &str) -> &mut Self {
        self.with(&|it| it.hint = text.into())
    }

    pub(crate) fn lead(&mut self, text: &str) -> &mut Self {
        self.with(&|it| (it.lead, it.spoken_lead) = (text.into(), text.into()))
    }

    pub(crate) fn board_number(&mut self, label: &str, words: Words) -> &mut Self {
        let spoken = if label.is_empty() { String::new() } else { say!(words, "board {}", label) };
        self.lead(label).with(&|it| it.spoken_lead = spoken.as_str().into())
    }

    pub(crate) fn value(&mut self, text: &str) -> &mut Self {
        self.with(&|it| it.value = text.into())
    }

    pub(crate) fn tone(&mut self, tone: Tone) -> &mut Self {
        self.with(&|it| it.tone = tone)
    }

    pub(crate) fn checked(&mut self, is_checked: bool) -> &mut Self {
        self.with(&|it| (it.checkable, it.checked) = (true, is_checked))
    }

    pub(crate) fn sends(&mut self, message: impl Into<Message>) -> &mut Self {
        self.sends_message(message.into())
    }

    fn sends_message(&mut self, message: Message) -> &mut Self {
        self.acts(Box::new(move |_| message.clone()))
    }

    /// The next row begins another card.
    pub(crate) fn gap(&mut self) {
        self.with(&|it| it.is_last = true);
    }

    /// Where it can be, it is the old model with only the changed rows set, so a field keeps its focus.
    pub(crate) fn replacing(mut self, old: ModelRc<Item>) -> ModelRc<Item> {
        for at in 0..self.items.len() {
            let is_row = |at: usize| self.items.get(at).is_some_and(|it| it.kind == ItemKind::Row);
            let is_first = at == 0 || !is_row(at - 1) || self.items[at - 1].is_last;
            let is_last = self.items[at].is_last || !is_row(at + 1);
            (self.items[at].is_first, self.items[at].is_last) = (is_first, is_last);
        }
        let Some(shown) = old.as_any().downcast_ref::<Shown>() else {
            return ModelRc::new(Shown {
                items: updated(ModelRc::default(), self.items),
                actions: self.actions.into(),
            });
        };
        shown.actions.replace(self.actions);
        updated(shown.items.clone(), self.items);
        old
    }
}

impl Model for Shown {
    type Data = Item;

    fn row_count(&self) -> usize {
        self.items.row_count()
    }

    fn row_data(&self, row: usize) -> Option<Item> {
        self.items.row_data(row)
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        self.items.model_tracker()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}
