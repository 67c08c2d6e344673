use super::Slip;
use crate::{Dragged, Edit, Entry, Finding, Mark, Replay, Sheet, Splice, Verdict};
use scoresheet_rules::{Color, Move};

/// Legal moves in place of `remove` entries, from the one at index `at` of the sheet as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub at: usize,
    pub remove: usize,
    pub insert: Vec<Move>,
}

/// One way to mend a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// They ascend and do not overlap. The first is the slip. Any others are later drags that then
    /// come from the twin piece, and the moves that catch up.
    pub corrections: Vec<Correction>,
    /// How many plies of the mended game are legal, from its start.
    pub legal_plies: usize,
    /// The index in the mended game of the first entry after the slip that still does not work.
    pub next_fault: Option<usize>,
    pub slip: Slip,
    /// An earlier candidate has the same moves in another order.
    pub is_reordering: bool,
}

impl Candidate {
    /// Each correction, with the index of its first move in the mended game.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (usize, &Correction)> {
        self.corrections.iter().scan((0, 0), |(added, removed), correction| {
            let index = correction.at + *added - *removed;
            (*added, *removed) = (*added + correction.insert.len(), *removed + correction.remove);
            Some((index, correction))
        })
    }

    /// The moves that go and those that come, as `12. Nf3 Nc6`, from the game played through
    /// before and after its edit. Dashes, and drags that only change their piece, are not said to go.
    pub fn in_words(&self, before: &Replay, after: &Replay) -> (String, String) {
        let words = |replay: &Replay, at: usize, count: usize| {
            let plies = replay.plies().iter().enumerate().skip(at).take(count);
            let named =
                plies.filter(|(_, ply)| ply.verdict != Verdict::Missing).map(|(index, ply)| {
                    let is_numbered = index == at || ply.slot.color == Color::White;
                    if is_numbered { replay.name_of(index + 1) } else { Finding::quote(&ply.text) }
                });
            named.collect::<Vec<_>>().join(" ")
        };
        let old = self.corrections.first().map(|first| words(before, first.at, first.remove));
        let new = self.placed().map(|(index, it)| words(after, index, it.insert.len()));
        let new: Vec<String> = new.filter(|words| !words.is_empty()).collect();
        (old.unwrap_or_default(), new.join(", "))
    }

    /// The edit that applies it to the sheet that was searched.
    pub fn edit(&self, sheet: &Sheet) -> Edit {
        let splice = |(index, correction): (usize, &Correction)| {
            let marks = (index..).zip(&correction.insert).map(|(index, &legal)| {
                Mark::Dragged(Dragged::of(sheet.slot_of(index).color, legal))
            });
            rebuilt(sheet, correction.at, correction.remove, marks.collect())
        };
        Edit::Repair { splices: self.placed().map(splice).collect() }
    }
}

/// A splice whose new entries are marked as rebuilt, and keep the annotations of those that go.
pub(super) fn rebuilt(sheet: &Sheet, at: usize, remove: usize, marks: Vec<Mark>) -> Splice {
    let mut splice = Splice::rewriting(sheet.entries(), at, remove, marks);
    splice.include_one(sheet.entries());
    splice.insert.iter_mut().for_each(Entry::set_rebuilt);
    splice
}
