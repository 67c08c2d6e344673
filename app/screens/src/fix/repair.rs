use crate::shared::{Link, Wording};
use scoresheet_state::features::fix::repair::{Message, View};
use scoresheet_ui::RepairState;

pub(crate) fn wire(state: &RepairState<'_>, link: &Link) {
    state.on_step(link.with(|plies: i32| Message::Step(plies as isize)));
    state.on_apply(link.on(Message::Apply));
}

pub(crate) fn show(state: &RepairState<'_>, view: &View, wording: Wording) {
    state.set_headline(view.headline.as_str().into());
    state.set_is_in_doubt(view.is_in_doubt);
    state.set_progress(view.progress.unwrap_or(-1.0));
    state.set_button(view.button.as_ref().map_or("", |button| &button.label).into());
    state.set_is_safe(view.button.as_ref().is_some_and(|button| button.is_safe));
    state.set_has_stepper(view.shown.is_some());
    state.set_shown_move(
        view.shown.as_ref().map(|name| wording.name(name)).unwrap_or_default().into(),
    );
    state.set_is_preview(view.is_preview);
    state.set_can_step_on(view.can_step_on);
}
