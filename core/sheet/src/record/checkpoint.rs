//! Making edits so that they can be taken back. Only what they touch is copied, so a step costs no
//! more in a long game than in a short one.

use super::{
    change::{Change, Cut},
    tags::{PlacedTag, SET_BY_THE_SHEET},
};
use crate::{Annotation, Edit, EditError, Entry, EntryId, Incident, Mode, Points, Sheet, Start};
use std::{iter, ops::Range};

/// Makes all the edits or none. Gives what takes them back, and what goes into the history.
pub(super) fn make(
    sheet: &mut Sheet,
    edits: &[Edit],
) -> Result<(Change, Vec<Incident>), EditError> {
    let mut checkpoint = Checkpoint::before(sheet, edits);
    let entries_ever = sheet.entries.ever;
    let mut incidents = Vec::new();
    for edit in edits {
        checkpoint.cover(sheet, edit);
        incidents.extend(Incident::of(sheet, edit));
        if let Err(error) = sheet.apply(edit) {
            checkpoint.change_back(sheet).swap(sheet);
            sheet.entries.ever = entries_ever;
            return Err(error);
        }
    }
    Ok((checkpoint.change_back(sheet), incidents))
}

/// The parts of a sheet that some edits may change, as they were.
struct Checkpoint {
    entries: Option<Window>,
    introduction: Option<Vec<Annotation>>,
    tags: Vec<PlacedTag>,
    start: Start,
    mode: Mode,
    points: Option<Points>,
    signatures: usize,
}

/// The entries but for the first `head` and the last `tail`, which no edit has touched.
struct Window {
    head: usize,
    tail: usize,
    cells: Vec<(EntryId, Entry)>,
}

impl Checkpoint {
    fn before(sheet: &Sheet, edits: &[Edit]) -> Self {
        let mut names: Vec<&str> = Vec::new();
        for edit in edits {
            match edit {
                Edit::Tag { name, .. } => names.push(name),
                Edit::Import { game } => names.extend(game.tags.iter().map(|(name, _)| &**name)),
                Edit::Remark { .. } | Edit::Glyph { .. } | Edit::Annotate { .. } => {}
                _ => names.extend(SET_BY_THE_SHEET),
            }
        }
        let is_on_game =
            |edit| matches!(edit, &Edit::Remark { entry: None, .. } | &Edit::Import { .. });
        Self {
            entries: None,
            introduction: edits.iter().any(is_on_game).then(|| sheet.introduction.clone()),
            tags: sheet.tags.placed(names),
            start: sheet.start,
            mode: sheet.mode,
            points: sheet.points(),
            signatures: sheet.signatures.len(),
        }
    }

    /// Copies the entries that an edit is about to touch, unless it has them.
    fn cover(&mut self, sheet: &Sheet, edit: &Edit) {
        let Some(range) = touched(sheet, edit) else { return };
        let count = sheet.entries().len();
        let window = self.entries.get_or_insert_with(|| Window {
            head: range.start,
            tail: count - range.start,
            cells: Vec::new(),
        });
        let copy = |range| cells(sheet, range).map(|(&id, entry)| (id, entry.clone()));
        if range.start < window.head {
            window.cells.splice(..0, copy(range.start..window.head));
            window.head = range.start;
        }
        if range.end > count - window.tail {
            window.cells.extend(copy(count - window.tail..range.end));
            window.tail = count - range.end;
        }
    }

    fn change_back(self, now: &Sheet) -> Change {
        let has_other_tags = now.tags.placed(self.tags.iter().map(|tag| &*tag.name)) != self.tags;
        Change {
            cut: self.entries.and_then(|window| window.cut_back(now)),
            introduction: self.introduction.filter(|before| *before != now.introduction),
            tags: if has_other_tags { self.tags } else { Vec::new() },
            start: (self.start != now.start).then(|| Box::new(self.start)),
            mode: (self.mode != now.mode).then_some(self.mode),
            points: (self.points != now.points).then_some(self.points),
            signatures: (self.signatures < now.signatures.len())
                .then_some((self.signatures, Vec::new())),
        }
    }
}

impl Window {
    /// The shortest cut that puts these entries back.
    fn cut_back(mut self, now: &Sheet) -> Option<Cut> {
        let range = self.head..now.entries().len() - self.tail;
        let old = || self.cells.iter().map(|(id, entry)| (id, entry));
        let new = || cells(now, range.clone());
        let same_head = iter::zip(old(), new()).take_while(|(old, new)| old == new).count();
        let same_tail = iter::zip(old().rev(), new().rev())
            .take(self.cells.len().min(range.len()) - same_head)
            .take_while(|(old, new)| old == new)
            .count();
        let count = range.len() - same_head - same_tail;
        self.cells.truncate(self.cells.len() - same_tail);
        let (ids, entries): (Vec<_>, _) = self.cells.into_iter().skip(same_head).unzip();
        (count > 0 || !ids.is_empty()).then_some(Cut {
            at: self.head + same_head,
            count,
            entries,
            ids,
        })
    }
}

fn cells(
    sheet: &Sheet,
    range: Range<usize>,
) -> impl DoubleEndedIterator<Item = (&EntryId, &Entry)> {
    iter::zip(&sheet.entry_ids()[range.clone()], &sheet.entries()[range])
}

/// The entries that an edit may change, or the place where it adds some.
fn touched(sheet: &Sheet, edit: &Edit) -> Option<Range<usize>> {
    let count = sheet.entries().len();
    let (start, end) = match edit {
        Edit::Tournament { .. } | Edit::Import { .. } => (0, count),
        Edit::Undo | Edit::Redo => sheet.entries.touched_by_format_1(edit),
        Edit::Move { .. } | Edit::Add { .. } => (count, count),
        Edit::Splice(splice) => (splice.at, splice.at.saturating_add(splice.remove)),
        Edit::Repair { splices } => {
            let last = splices.last()?;
            (splices[0].at, last.at.saturating_add(last.remove))
        }
        Edit::Annotate { entry, .. }
        | Edit::Glyph { entry, .. }
        | Edit::Remark { entry: Some(entry), .. } => {
            let index = sheet.index_of(*entry)?;
            (index, index + 1)
        }
        _ => return None,
    };
    // The sheet refuses any other.
    (start <= end && end <= count).then_some(start..end)
}
