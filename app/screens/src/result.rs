use crate::{
    game::{chosen_score, shown_score},
    models::{index, int, updated},
    session::Link,
};
use scoresheet_rules::Color;
use scoresheet_sheet::{Reason, Score};
use scoresheet_state::{App, Panel};
use scoresheet_ui::{MainWindow, ResultState};
use slint::ComponentHandle;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<ResultState>();
    state.on_choose(link.pass(|app, score| app.choose_score(chosen_score(score))));
    state.on_give_reason(link.pass(|app, reason| {
        app.set_result(app.chosen_score(), Reason::ALL.get(index(reason)).copied())
    }));
    state.on_clear(link.call(|app| app.set_result(Score::Unfinished, None)));
}

/// A draw count is advice, so none of this is worked out until the result is being entered.
pub(crate) fn show(window: &MainWindow, app: &App) {
    if !matches!(app.panel(), Some(Panel::Result | Panel::Reason)) {
        return;
    }
    let state = window.global::<ResultState>();
    let facts = app.recorded().findings.iter().filter(|finding| !finding.kind.is_fault());
    state.set_facts(updated(
        state.get_facts(),
        facts.map(|fact| fact.message.as_str().into()).collect(),
    ));
    let is_open = app.recorded().replay.ending().is_none();
    state.set_white_cannot_mate(is_open && app.cannot_mate(Color::White));
    state.set_black_cannot_mate(is_open && app.cannot_mate(Color::Black));
    state.set_chosen(shown_score(app.chosen_score()));
    let reasons = Reason::for_score(app.chosen_score()).iter().map(|&reason| reason_number(reason));
    state.set_reasons(updated(state.get_reasons(), reasons.collect()));
}

/// As `score.slint` numbers them.
pub(crate) fn reason_number(reason: Reason) -> i32 {
    Reason::ALL.iter().position(|&known| known == reason).map_or(-1, int)
}
