use crate::shared::{Link, Wording, fresh, index, int, updated};
use scoresheet_state::{
    features::library::filter::{Choice, Message, View},
    shared::{FilterScope, Outcome, Span},
};
use scoresheet_ui::{FilterChoice, FilterLine, FilterState};
use scoresheet_words::{clipped, say};
use slint::SharedString;

pub(crate) fn wire(state: &FilterState<'_>, link: &Link) {
    state.on_toggle(link.with(|row| Message::Toggle(index(row))));
    state.on_set_span(link.with_two(|from: SharedString, to: SharedString| {
        Message::Span(Span { from: from.into(), to: to.into() })
    }));
    state.on_clear(link.on(Message::Clear));
}

pub(crate) fn show(state: &FilterState<'_>, view: &View, wording: Wording) {
    let words = wording.words;
    let choices = |belongs: fn(&Choice) -> bool| -> Vec<FilterChoice> {
        let own = view.choices.iter().enumerate().filter(|(_, (choice, _))| belongs(choice));
        let shown = own.map(|(index, (choice, is_on))| FilterChoice {
            index: int(index),
            name: name(choice, wording).into(),
            is_on: *is_on,
        });
        shown.collect()
    };
    let lines = [
        (String::new(), choices(|choice| matches!(choice, Choice::Mine | Choice::NeedsAttention))),
        (say!(words, "My colour"), choices(|choice| matches!(choice, Choice::AsWhite(_)))),
        (
            say!(words, "Result"),
            choices(|choice| {
                matches!(choice, Choice::Outcome(Outcome::Won | Outcome::Drawn | Outcome::Lost))
            }),
        ),
        (
            String::new(),
            choices(|choice| {
                matches!(choice, Choice::Outcome(Outcome::WhiteWon | Outcome::BlackWon))
            }),
        ),
        (
            say!(words, "Dates"),
            choices(|choice| matches!(choice, Choice::Season(_) | Choice::Year(_))),
        ),
    ];
    let lines = lines.into_iter().filter(|(_, choices)| !choices.is_empty());
    let lines = lines
        .map(|(heading, choices)| FilterLine { heading: heading.into(), choices: fresh(choices) });
    let [from_problem, to_problem] = view.span.ends().map(|end| match end {
        Ok(_) => String::new(),
        Err(_) => say!(words, "Type a year, or a date like 2026.03.14."),
    });
    let title = match view.scope {
        FilterScope::Games => say!(words, "Filter"),
        FilterScope::Season => say!(words, "Dates or event"),
    };
    state.set_title(title.into());
    state.set_lines(updated(state.get_lines(), lines));
    state.set_from(view.span.from.as_str().into());
    state.set_to(view.span.to.as_str().into());
    state.set_from_problem(from_problem.into());
    state.set_to_problem(to_problem.into());
    state.set_games(int(view.games));
}

fn name(choice: &Choice, wording: Wording) -> String {
    match choice {
        Choice::Mine => say!(wording.words, "My games"),
        Choice::NeedsAttention => say!(wording.words, "Needs attention"),
        Choice::AsWhite(is_white) => wording.colour(*is_white),
        Choice::Outcome(outcome) => wording.outcome_name(*outcome),
        Choice::Season(year) => format!("{year}/{:02}", (year + 1) % 100),
        Choice::Year(year) => year.to_string(),
        Choice::Event(event) => clipped(event),
    }
}
