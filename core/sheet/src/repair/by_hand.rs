use super::{candidate::rebuilt, record::from_twin};
use crate::{Dragged, Edit, Mark, Replay, Sheet, Verdict};

/// The edit that puts the user's own marks in place of `remove` entries from index `at`, and keeps
/// the rest. A later drag that no longer works comes from the twin piece if it can, and otherwise
/// stays as it is.
pub fn by_hand(sheet: &Sheet, at: usize, remove: usize, marks: Vec<Mark>) -> Edit {
    let seen = Replay::of(sheet);
    let first = rebuilt(sheet, at, remove, marks);
    let mut board =
        first.insert.iter().fold(*seen.board_after(first.at), |board, new| board.follow(new).after);
    let mut splices = vec![first];
    for (index, entry) in sheet.entries().iter().enumerate().skip(at + remove) {
        let mut step = board.follow(entry);
        if let (Verdict::Illegal, Mark::Dragged(dragged), Some(position)) =
            (step.verdict, &entry.mark, board.position())
            && let Some(twin) = from_twin(*dragged, seen.board_after(index).placement(), position)
        {
            let mark = Mark::Dragged(Dragged::of(position.turn(), twin));
            let splice = rebuilt(sheet, index, 1, vec![mark]);
            step = board.follow(&splice.insert[0]);
            splices.push(splice);
        }
        board = step.after;
    }
    Edit::Repair { splices }
}
