use crate::shared::{Link, Wording};
use scoresheet_state::features::finished::{Message, View};
use scoresheet_ui::FinishedState;
use scoresheet_words::lines;
use slint::SharedString;

/// A comment from a file may hold a megabyte, which would take seconds to lay out.
const LONGEST_SHOWN: usize = 4_000;

pub(super) fn wire(state: &FinishedState<'_>, link: &Link) {
    state.on_write_remark(link.on(Message::Remark));
    state.on_correct(link.on(Message::Correct));
    state.on_resume(link.on(Message::Resume));
}

pub(super) fn show(state: &FinishedState<'_>, view: &View, Wording { words, .. }: Wording) {
    let result =
        [words.result(view.points)].into_iter().chain(view.reason.map(|it| words.reason(it)));
    state.set_result(result.collect::<Vec<_>>().join(" · ").into());
    state.set_void_signatures(words.void_signatures(&view.void_signers).into());
    state.set_remark(shown(&view.remark));
    state.set_game_remark(view.game_remark.as_deref().map(shown).unwrap_or_default());
    state.set_invites_remark(view.game_remark.as_deref() == Some(""));
    state.set_has_remarks(view.has_remarks);
    state.set_has_result(view.points.is_some());
    state.set_is_analysis_barred(view.is_analysis_barred);
    state.set_can_resume(view.can_resume);
    state.set_is_in_event(view.is_in_event);
}

fn shown(remark: &str) -> SharedString {
    match remark.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => lines(&remark[..end]) + "…",
        None => lines(remark),
    }
    .into()
}
