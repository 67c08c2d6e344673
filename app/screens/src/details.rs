use crate::{
    models::{index, updated},
    session::Link,
};
use scoresheet_rules::Color;
use scoresheet_sheet::date::DateError;
use scoresheet_state::{App, Detail, Page};
use scoresheet_ui::{DateProblem, DetailsState, MainWindow};
use slint::{ComponentHandle, SharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<DetailsState>();
    state.on_edited(link.pass_two(|app, field, text: SharedString| {
        detail(field).into_iter().for_each(|detail| app.type_detail(detail, text.to_string()));
    }));
    // Nothing changes but the completions to show.
    state.on_focused(link.call(|_| {}));
    let weak = window.as_weak();
    state.on_complete(link.pass(move |app, value: SharedString| {
        if let Some(detail) = weak.upgrade().and_then(|window| completing(&window)) {
            app.complete(detail, value.into());
        }
    }));
    state
        .on_claim_side(link.pass(|app, side| app.claim_side(Color::ALL.get(index(side)).copied())));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<DetailsState>();
    if app.page() != Page::Details {
        return state.set_completing(-1);
    }
    state.set_values(updated(
        state.get_values(),
        Detail::ALL.map(|detail| app.detail(detail).into()).into(),
    ));
    let completions = completing(window).map(|detail| app.completions(detail)).unwrap_or_default();
    state.set_completions(updated(
        state.get_completions(),
        completions.iter().map(Into::into).collect(),
    ));
    state.set_asks_who(app.settings().me.is_none());
    state.set_date_problem(match app.date_problem() {
        None => DateProblem::None,
        Some(DateError::EitherOrder) => DateProblem::EitherOrder,
        Some(DateError::NotADate) => DateProblem::NotADate,
    });
}

fn detail(field: i32) -> Option<Detail> {
    Detail::ALL.get(index(field)).copied()
}

fn completing(window: &MainWindow) -> Option<Detail> {
    detail(window.global::<DetailsState>().get_completing())
}
