use crate::shared::{Link, Wording};
use scoresheet_sheet::clock_text;
use scoresheet_state::features::game::clock::{Message, Problem, View};
use scoresheet_ui::ClockState;
use scoresheet_words::say;
use slint::SharedString;

pub(crate) fn wire(state: &ClockState<'_>, link: &Link) {
    state.on_key(link.with_some(|key: SharedString| key.chars().next().map(Message::Key)));
    state.on_rub_out(link.on(Message::RubOut));
    state.on_enter(link.on(Message::Enter));
}

pub(crate) fn show(state: &ClockState<'_>, view: &View, wording: Wording) {
    let problem = view.reading.err().map(|problem| match problem {
        Problem::PastSixty => say!(wording.words, "After a colon, 59 is the most."),
        Problem::TenHoursOrMore => say!(wording.words, "Too many minutes. Is a colon missing?"),
    });
    state.set_name(wording.name(&view.name).into());
    state.set_keys(view.keys.as_str().into());
    state.set_reading(view.reading.ok().flatten().map(clock_text).unwrap_or_default().into());
    state.set_problem(problem.unwrap_or_default().into());
}
