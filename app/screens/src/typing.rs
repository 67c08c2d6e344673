use crate::session::Link;
use scoresheet_sheet::Verdict;
use scoresheet_state::App;
use scoresheet_ui::{MainWindow, TypingProblem, TypingState};
use slint::{ComponentHandle, SharedString, ToSharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<TypingState>();
    state.on_edited(link.pass(|app, text: SharedString| app.type_moves(text.into())));
    state.on_enter(link.call(App::enter_typed));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<TypingState>();
    state.set_text(app.typing().text.as_str().into());
    state.set_slot(app.recorded().replay.next_slot().to_shared_string());
    state.set_problem(match app.typing().problem {
        None => TypingProblem::None,
        Some(Verdict::Illegal) => TypingProblem::Illegal,
        Some(Verdict::Ambiguous) => TypingProblem::Ambiguous,
        Some(_) => TypingProblem::Unreadable,
    });
}
