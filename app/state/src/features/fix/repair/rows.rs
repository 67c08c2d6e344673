//! The list of corrections.

use super::{Message, View, search::Way};
use crate::{
    context::{FullCx, Icon, List, Tone},
    shared::{RepairTask, Wording},
};
use scoresheet_sheet::{Mark, bare, repair::Slip};
use scoresheet_words::say;

pub(super) fn of(view: &View, wording: Wording) -> List<FullCx, Message> {
    let (mut list, words) = (List::default(), wording.words);
    if !view.dragged.is_empty() {
        let dragged =
            Vec::from_iter(view.dragged.iter().map(|&dragged| bare(&Mark::Dragged(dragged))));
        let dragged = wording.moves(&dragged.join(", "));
        match view.task {
            RepairTask::ByHand { .. } => {
                list.icon_row(Icon::Close, say!(words, "Start again")).hint(dragged)
            }
            _ => list.icon_row(Icon::Close, say!(words, "Forget {}", dragged)),
        }
        .sends(Message::Forget);
    }
    if view.gap.is_some() {
        return list;
    }
    for (row, way) in view.ways.iter().enumerate() {
        let is_chosen = view.chosen == Some(row);
        add_way(&mut list, way, view, wording);
        list.checked(is_chosen)
            .tone(if is_chosen { Tone::Good } else { Tone::Plain })
            .sends(Message::Choose(row));
    }
    if view.count > view.ways.len() {
        list.row(say!(words, "Show more")).sends(Message::ShowMore);
    }
    list
}

fn add_way(list: &mut List<FullCx, Message>, way: &Way, view: &View, wording: Wording) {
    let (words, old) = (wording.words, wording.moves(&way.old));
    let cause = match way.slip {
        Slip::Missed => None,
        Slip::Ambiguous => Some(say!(words, "One reading of {}", old)),
        Slip::Repeated => Some(say!(words, "Entered twice")),
        Slip::Twin => Some(say!(words, "Not {}: the other piece", old)),
        Slip::Neighbour => Some(say!(words, "Not {}: the next square", old)),
        Slip::Mirrored => Some(say!(words, "Not {}: the mirrored square", old)),
        Slip::Letter => Some(say!(words, "Not {}: one letter off", old)),
        Slip::TakenBack | Slip::Stray => Some(say!(words, "It was not played")),
        Slip::SkippedPair | Slip::SkippedPly => Some(say!(words, "Skipped on the sheet")),
        _ => Some(say!(words, "In place of {}", old)),
    };
    let order = (way.is_reordering && !view.differ_only_in_order)
        .then(|| say!(words, "Only the order differs"));
    let reach =
        way.next_fault.as_ref().map(|name| say!(words, "Then fails at {}", wording.name(name)));
    let moves = match (way.new.is_empty(), old.is_empty()) {
        (false, _) => wording.moves(&way.new),
        (true, false) => say!(words, "Without {}", old),
        (true, true) => say!(words, "The sheet has this board already"),
    };
    let hint = [cause, order, reach].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    list.row(moves).hint(hint);
}
