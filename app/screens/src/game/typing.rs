use crate::shared::Link;
use scoresheet_state::features::game::typing::{Message, View};
use scoresheet_ui::TypingState;
use slint::{SharedString, ToSharedString};

pub(crate) fn wire(state: &TypingState<'_>, link: &Link) {
    state.on_edited(link.with(|text: SharedString| Message::Edited(text.into())));
    state.on_enter(link.on(Message::Enter));
}

pub(crate) fn show(state: &TypingState<'_>, view: &View) {
    state.set_text(view.text.as_str().into());
    state.set_slot(view.due.to_shared_string());
}
