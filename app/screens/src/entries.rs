use crate::{models::index, moves, session::Link};
use scoresheet_rules::Color;
use scoresheet_sheet::{Entry, Verdict, clock_text};
use scoresheet_state::{App, Panel, Question};
use scoresheet_ui::{self as ui, EntryState, MainWindow};
use slint::{ComponentHandle, SharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<EntryState>();
    state.on_answer_yes(link.call(App::answer_yes));
    state.on_answer_correction(link.call(App::answer_correction));
    state.on_write(
        link.pass_two(|app, text: SharedString, overwrites| app.write_entry(&text, overwrites)),
    );
    state.on_delete(link.pass(|app, count| app.delete_entries(index(count))));
    state.on_toggle_draw_offer(link.call(|app| app.toggle_draw_offer(app.hand().index)));
    state.on_read_clock(link.call(|app| app.take_up_entry(Some(app.hand().index), Panel::Clock)));
    state.on_key_clock(
        link.pass(|app, key: SharedString| key.chars().for_each(|key| app.key_clock(key))),
    );
    state.on_enter_clock(link.call(App::enter_clock));
    state.on_add_dash(link.call(App::add_dash));
    state.on_begin_gap(link.call(App::begin_gap));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let (state, hand, recorded) = (window.global::<EntryState>(), app.hand(), app.recorded());
    if let Some(question) = app.question() {
        state.set_question(match question {
            Question::GoSilent => ui::Question::GoSilent,
            Question::UndoFurther => ui::Question::UndoFurther,
            Question::Reopen(_) => ui::Question::Reopen,
            Question::SameColour(dragged) if dragged.piece.color == Color::White => {
                ui::Question::WhiteTwice
            }
            Question::SameColour(_) => ui::Question::BlackTwice,
        });
    }
    if let Some(ply) = recorded.replay.plies().get(hand.index) {
        state.set_name(slint::format!(
            "{} {}",
            ply.slot,
            moves::in_letters(ply, app.settings().letters)
        ));
        state.set_is_faulty(ply.verdict.is_fault());
        state.set_is_missing(ply.verdict == Verdict::Missing);
        state.set_has_reply(hand.index + 1 < recorded.replay.plies().len());
    }
    state.set_unreadable(hand.is_unreadable);
    state.set_offers_draw(recorded.sheet.entries().get(hand.index).is_some_and(Entry::offers_draw));
    state.set_clock_keys(hand.clock.as_str().into());
    state.set_clock_reading(hand.clock_reading().map(clock_text).unwrap_or_default().into());
}
