use crate::shared::{ByAddress, RepairTask};
use scoresheet_rules::{Bitboard, Color};
use scoresheet_sheet::{
    Dragged, Edit, EditError, Entry, Mark, MoveName, Replay, Sheet, Splice,
    repair::{self, Candidate, Repairs, Search, Slip},
};
use std::ops::Range;

/// A longer list is to be narrowed by a remembered move.
pub const SHORT_LIST: usize = 10;

/// A search on a copy of the sheet, and a preview of what it would change.
pub(super) struct RepairSearch {
    pub(super) task: RepairTask,
    /// The open game, and for [`RepairTask::Played`] that move.
    sheet: Sheet,
    pub(super) replay: Replay,
    search: Option<Search>,
    pub(super) found: Repairs,
    pub(super) ways: ByAddress<Vec<Way>>,
    /// What the user has dragged: moves that are remembered, or by hand the new ones.
    pub(super) dragged: Vec<Dragged>,
    pub(super) chosen: Option<usize>,
    preview: Option<Preview>,
    /// How many entries lie before the board in view.
    pub(super) shown: usize,
}

/// A candidate in the list.
#[derive(Clone, Debug)]
pub struct Way {
    /// The moves that go and those that come, in English letters. Either may be none.
    pub(crate) old: String,
    pub(crate) new: String,
    pub(crate) slip: Slip,
    /// The first later move that still does not work.
    pub(crate) next_fault: Option<MoveName>,
    pub(crate) is_reordering: bool,
}

struct Preview {
    edit: Edit,
    replay: Replay,
    new_plies: Range<usize>,
}

impl RepairSearch {
    pub(super) fn new(task: RepairTask, mut sheet: Sheet) -> Result<Self, EditError> {
        match task {
            RepairTask::Played(dragged) => sheet.apply(&Edit::Move { dragged })?,
            RepairTask::Fault(at) | RepairTask::ByHand { at, .. }
                if at >= sheet.entries().len() =>
            {
                return Err(EditError::NoSuchEntry);
            }
            _ => {}
        }
        let mut mending = Self {
            task,
            replay: Replay::of(&sheet),
            sheet,
            search: None,
            found: Repairs::default(),
            ways: ByAddress::default(),
            dragged: Vec::new(),
            chosen: None,
            preview: None,
            shown: 0,
        };
        mending.remember(Vec::new());
        Ok(mending)
    }

    pub(super) fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(Search::progress)
    }

    pub(super) fn has_no_way(&self) -> bool {
        self.search.is_none() && self.found.candidates.is_empty() && self.dragged.is_empty()
    }

    pub(super) fn has_preview(&self) -> bool {
        self.preview.is_some()
    }

    /// The game on the board: as it would be, or with nothing chosen as it is.
    pub(super) fn in_view(&self) -> &Replay {
        self.preview.as_ref().map_or(&self.replay, |preview| &preview.replay)
    }

    pub(super) fn turn(&self) -> Color {
        self.sheet.slot_of(self.shown).color
    }

    pub(super) fn faults_left(&self) -> usize {
        let later = self
            .preview
            .iter()
            .flat_map(|preview| preview.replay.plies().get(preview.new_plies.start..));
        later.flatten().filter(|ply| ply.verdict.is_fault()).count()
    }

    /// The squares of the new moves that lead to the board in view, or else of its last move.
    pub(super) fn marked(&self) -> Bitboard {
        let last = self.shown.saturating_sub(1);
        let new_plies = self
            .preview
            .as_ref()
            .map(|preview| &preview.new_plies)
            .filter(|plies| plies.contains(&last));
        let plies =
            &self.in_view().plies()[new_plies.map_or(last, |plies| plies.start)..self.shown];
        plies.iter().filter_map(|ply| ply.squares).flat_map(<[_; 2]>::from).collect()
    }

    pub(super) fn choose(&mut self, choice: usize) {
        let Some(candidate) = self.found.candidates.get(choice) else { return };
        let first = candidate.corrections.first();
        let new_plies = first.map_or(self.shown..self.shown, |correction| {
            correction.at..correction.at + correction.insert.len()
        });
        self.show(candidate.edit(&self.sheet), new_plies);
        self.chosen = Some(choice);
    }

    pub(super) fn step(&mut self, plies: isize) {
        self.shown = self.shown.saturating_add_signed(plies).min(self.in_view().plies().len());
    }

    /// Starts again with these moves.
    pub(super) fn remember(&mut self, dragged: Vec<Dragged>) {
        let sheet = &self.sheet;
        let count = self.sheet.entries().len();
        let (search, shown) = match self.task {
            RepairTask::Fault(index) => (Some(Search::fault(sheet, index)), index),
            RepairTask::Played(_) => (Some(Search::before_last(sheet)), count - 1),
            RepairTask::CatchUp(target) => (Some(Search::catch_up(sheet, target)), count),
            RepairTask::ByHand { at, .. } => (None, at),
        };
        self.search = search.map(|search| search.remembering(&dragged));
        (self.found, self.ways, self.chosen, self.preview) = Default::default();
        (self.shown, self.dragged) = (shown, dragged);
        if let (RepairTask::ByHand { at, overwrites }, plies @ 1..) =
            (self.task, self.dragged.len())
        {
            let marks = self.dragged.iter().copied().map(Mark::Dragged).collect();
            let remove = if overwrites { plies.min(count - at) } else { 0 };
            self.show(repair::by_hand(&self.sheet, at, remove, marks), at..at + plies);
        }
    }

    pub(super) fn advance(&mut self) {
        let Some(search) = self.search.take_if(|search| !search.step()) else { return };
        self.found = search.finish();
        self.list(2 * SHORT_LIST);
        let kind = |way: &Way| (way.slip == Slip::Missed, way.slip.is_near());
        // A few close ways at the head of a long list are as good as a short list.
        if self.ways.get(SHORT_LIST).map(kind) != self.ways.first().map(kind) {
            self.choose(0);
        }
    }

    /// Each way replays the game, so only those in the list are made.
    pub(super) fn list(&mut self, more: usize) {
        let way = |candidate: &Candidate| {
            let mended = self.after(&candidate.edit(&self.sheet));
            let (old, new) = candidate.in_words(&self.replay, &mended);
            let next_fault = candidate.next_fault.map(|at| mended.move_name(at + 1));
            Way {
                old,
                new,
                slip: candidate.slip,
                next_fault,
                is_reordering: candidate.is_reordering,
            }
        };
        let added = self.found.candidates.iter().skip(self.ways.len()).take(more).map(way);
        self.ways = ByAddress::new(self.ways.iter().cloned().chain(added).collect());
    }

    /// The refused move is recorded by the same edit, so that one Undo takes back both.
    pub(super) fn edit(&self) -> Option<Edit> {
        let mut edit = self.preview.as_ref()?.edit.clone();
        if let (RepairTask::Played(played), Edit::Repair { splices }) = (self.task, &mut edit) {
            let at = self.sheet.entries().len() - 1;
            match splices.last_mut().filter(|last| last.at + last.remove > at) {
                Some(last) => last.remove -= 1,
                None => splices.push(Splice {
                    at,
                    remove: 0,
                    insert: vec![Entry::from(Mark::Dragged(played))],
                }),
            }
        }
        Some(edit)
    }

    fn after(&self, edit: &Edit) -> Replay {
        let mut sheet = self.sheet.clone();
        // Past the limit of plies the preview shows no change, and applying it says why.
        let _ = sheet.apply(edit);
        Replay::of(&sheet)
    }

    fn show(&mut self, edit: Edit, new_plies: Range<usize>) {
        let replay = self.after(&edit);
        self.shown = new_plies.end.min(replay.plies().len());
        self.preview = Some(Preview { edit, replay, new_plies });
    }
}
