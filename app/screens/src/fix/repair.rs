use crate::shared::{Link, Wording, due, slot};
use scoresheet_state::{
    features::fix::repair::{Message, SHORT_LIST, View},
    shared::RepairTask,
};
use scoresheet_ui::RepairState;
use scoresheet_words::say;

pub(crate) fn wire(state: &RepairState<'_>, link: &Link) {
    state.on_step(link.with(|plies: i32| Message::Step(plies as isize)));
    state.on_state_due(link.with(|due| Message::Due(slot(due))));
    state.on_do_otherwise(link.on(Message::Otherwise));
    state.on_apply(link.on(Message::Apply));
}

pub(crate) fn show(state: &RepairState<'_>, view: &View, wording: Wording) {
    let words = wording.words;
    let title = match view.task {
        RepairTask::Fault(_) if view.is_about_gap => say!(words, "Fill the gap"),
        RepairTask::Fault(_) | RepairTask::Played(_) => say!(words, "Fix the record"),
        RepairTask::CatchUp(_) => say!(words, "Catch up"),
        RepairTask::ByHand { overwrites: true, .. } => say!(words, "Change a move"),
        RepairTask::ByHand { .. } => say!(words, "Insert moves"),
    };
    let otherwise = match view.task {
        RepairTask::Played(_) => say!(words, "Record it anyway"),
        RepairTask::CatchUp(_) if view.gap.is_none() => say!(words, "Keep a gap instead"),
        RepairTask::Fault(_) if view.is_paper => say!(words, "Read the whole sheet"),
        RepairTask::Fault(_) => say!(words, "Enter the moves by hand"),
        _ => String::new(),
    };
    state.set_title(title.into());
    state.set_headline(headline(view, wording).into());
    state.set_progress(view.progress.unwrap_or(-1.0));
    state.set_has_preview(view.has_preview);
    state.set_is_by_hand(matches!(view.task, RepairTask::ByHand { .. }));
    state.set_otherwise(otherwise.into());
    state.set_keeps_gap(view.gap.is_some());
    state.set_due(view.gap.map(due).unwrap_or_default());
    state.set_refusal(wording.refusal(view.refusal).into());
    state.set_shown_move(wording.name(&view.shown).into());
    state.set_can_step_on(view.can_step_on);
}

fn headline(view: &View, wording: Wording) -> String {
    let words = wording.words;
    let subject = wording.name(&view.subject);
    let count = view.count;
    if let RepairTask::ByHand { overwrites, .. } = view.task {
        return match (view.dragged.is_empty(), view.faults_left) {
            (true, _) if overwrites => {
                say!(words, "Drag the move that was played in place of {}.", subject)
            }
            (true, _) => say!(words, "Drag the moves that came before {}.", subject),
            (false, 0) => say!(words, "All later moves still work."),
            (false, faults) => say!(
                words,
                "{n} later move does not work. It is kept, and marked."
                    | "{n} later moves do not work. They are kept, and marked." % faults
            ),
        };
    }
    let is_mistake = !view.is_about_gap && !matches!(view.task, RepairTask::CatchUp(_));
    match (count, view.is_complete) {
        _ if view.progress.is_some() => say!(words, "Looking for corrections…"),
        (0, false) if view.gap.is_some() => {
            say!(words, "A limit cut the search short. Which move is due?")
        }
        (0, true) if view.gap.is_some() => {
            say!(words, "No three moves or fewer lead there. Which move is due?")
        }
        _ if view.gap.is_some() => say!(words, "Which move is due?"),
        (0, _) if !view.dragged.is_empty() => say!(words, "No correction has that move."),
        (0, false) if view.is_about_gap => say!(
            words,
            "A gap of more than three dashes cannot be filled. Enter what you remember by hand."
        ),
        (0, false) => say!(words, "The search was cut short, and found nothing."),
        (0, true) if view.is_about_gap => {
            say!(words, "No moves fit this gap. The mistake may be before or after it.")
        }
        (0, true) => say!(words, "No single correction makes {} legal.", subject),
        (_, false) => {
            say!(words, "The list is cut short at {}. Drag a move that you remember.", count)
        }
        _ if count > SHORT_LIST && view.has_preview => say!(
            words,
            "{n} possible correction. To narrow them, drag a move."
                | "{n} possible corrections, closest first. To narrow them, drag a move." % count
        ),
        _ if count > SHORT_LIST => say!(
            words,
            "{n} possible correction. Drag a move that you remember."
                | "{n} possible corrections. Drag a move that you remember." % count
        ),
        _ if view.differ_only_in_order => {
            say!(words, "Only the order differs. Choose the one that was played.")
        }
        _ if is_mistake => say!(
            words,
            "One correction makes {} legal." | "{n} corrections make {} legal." % count,
            subject
        ),
        _ => say!(words, "One possible correction." | "{n} possible corrections." % count),
    }
}
