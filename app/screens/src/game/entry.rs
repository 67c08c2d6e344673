use crate::shared::{Link, Wording};
use scoresheet_state::features::game::entry::{Message, View};
use scoresheet_ui::EntryState;
use slint::SharedString;

pub(crate) fn wire(state: &EntryState<'_>, link: &Link) {
    state.on_write(link.with_two(|text: SharedString, overwrites| Message::Write {
        text: text.into(),
        overwrites,
    }));
}

pub(crate) fn show(state: &EntryState<'_>, view: &View, wording: Wording) {
    state.set_name(wording.name(&view.name).into());
    state.set_is_unreadable(view.is_unreadable);
}
