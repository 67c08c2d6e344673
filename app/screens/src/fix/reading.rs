use crate::shared::{Link, Wording, index, updated};
use scoresheet_rules::Color;
use scoresheet_state::features::fix::reading::{Asked, Message, View};
use scoresheet_ui::ReadingState;
use scoresheet_words::say;

pub(crate) fn wire(state: &ReadingState<'_>, link: &Link) {
    state.on_accept(link.on(Message::Accept));
    state.on_choose(link.with(|choice| Message::Choose(index(choice))));
    state.on_step(link.with(|plies: i32| Message::Step(plies as isize)));
    state.on_pass(link.on(Message::Pass));
}

pub(crate) fn show(state: &ReadingState<'_>, view: &View, wording: Wording) {
    let words = wording.words;
    let mut title = say!(words, "The whole sheet");
    let mut progress = -1.0;
    let mut choices = &[][..];
    match view {
        View::Busy { progress: done, .. } => {
            progress = *done;
            state.set_question(say!(words, "Reading the sheet…").into());
        }
        View::Overview(_) => {}
        View::Asking(asked) => {
            choices = &asked.choices;
            if let Some(open) = asked.open {
                title = say!(words, "{n} move to check" | "{n} moves to check" % open);
            }
            ask(state, asked, wording);
        }
        View::ChoosingSheet { .. } => title = say!(words, "The opponent’s sheet"),
    }
    let choices = choices.iter().map(|choice| wording.moves(choice).into());
    state.set_title(title.into());
    state.set_progress(progress);
    state.set_choices(updated(state.get_choices(), choices));
    state.set_offers_accept(matches!(view, View::Overview(_)));
    state.set_can_accept(matches!(view, View::Overview(it) if it.can_accept));
    state.set_is_sure(matches!(view, View::Overview(it) if it.doubtful == 0));
    state.set_is_asking(matches!(
        view,
        View::Asking(_) | View::Busy { is_between_questions: true, .. }
    ));
}

fn ask(state: &ReadingState<'_>, asked: &Asked, wording: Wording) {
    let words = wording.words;
    let number = asked.slot.number;
    let question = match asked.slot.color {
        Color::White => say!(words, "What was White’s move {}?", number),
        Color::Black => say!(words, "What was Black’s move {}?", number),
    };
    let hint = if asked.choices.is_empty() {
        say!(words, "If you know it, make it on the board.")
    } else {
        say!(words, "Or make another move on the board.")
    };
    let other = asked.other_cell.as_ref().map(|cell| format!(" {}.", wording.on_other_sheet(cell)));
    let own = wording.written(asked.cell.as_ref());
    state.set_question(format!("{question} {own}.{}", other.unwrap_or_default()).into());
    state.set_hint(hint.into());
    state.set_can_step_back(asked.can_step_back);
}
