//! The repair page: a search, its candidates, and the one on preview. Nothing changes until the
//! user applies one.

use crate::{App, Notice, Page, gesture::Gesture};
use scoresheet_rules::{Bitboard, Placement};
use scoresheet_sheet::{
    Board, Dragged, Edit, Entry, Mark, Replay, Sheet, Splice, Verdict,
    repair::{self, Candidate, Repairs, Search, Slip},
};
use std::ops::Range;

/// A longer list is to be narrowed by a remembered move.
pub const SHORT_LIST: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The faulty entry at an index, or the gap that it is in.
    Fault(usize),
    /// A refused move that really was played.
    Played(Dragged),
    CatchUp(Placement),
    /// The user drags the moves that go at an index, over those there or before them.
    ByHand {
        at: usize,
        overwrites: bool,
    },
}

pub struct Repair {
    pub task: Task,
    /// What is being mended: the open game, and for [`Task::Played`] that move.
    sheet: Sheet,
    pub replay: Replay,
    search: Option<Search>,
    pub found: Repairs,
    /// What the user has dragged: moves that are remembered, or by hand the new ones.
    pub dragged: Vec<Dragged>,
    pub chosen: Option<usize>,
    /// How many candidates the list has room for.
    pub listed: usize,
    /// The user would rather keep a gap than choose a way.
    pub keeps_gap: bool,
    preview: Option<Preview>,
    /// How many entries lie before the board in view.
    pub shown: usize,
}

struct Preview {
    edit: Edit,
    replay: Replay,
    new_plies: Range<usize>,
}

impl Repair {
    /// From 0 to 1, while the search runs.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(Search::progress)
    }

    /// The real board, once a gap is to be kept with it: by choice, or since no way leads there.
    pub fn kept_board(&self) -> Option<Placement> {
        let has_no_way =
            self.search.is_none() && self.found.candidates.is_empty() && self.dragged.is_empty();
        match self.task {
            Task::CatchUp(real) if self.keeps_gap || has_no_way => Some(real),
            _ => None,
        }
    }

    pub fn can_apply(&self) -> bool {
        self.preview.is_some()
    }

    /// The game on the board: as it would be, or with nothing chosen as it is.
    pub fn in_view(&self) -> &Replay {
        self.preview.as_ref().map_or(&self.replay, |preview| &preview.replay)
    }

    pub fn mended(&self, candidate: &Candidate) -> Replay {
        self.after(&candidate.edit(&self.sheet))
    }

    /// How many entries of the preview do not work, from the change on.
    pub fn faults_left(&self) -> usize {
        let later = self.preview.iter().flat_map(|it| it.replay.plies().get(it.new_plies.start..));
        later.flatten().filter(|ply| ply.verdict.is_fault()).count()
    }

    pub(crate) fn board(&self) -> &Board {
        self.in_view().board_after(self.shown)
    }

    /// The squares of the new moves that lead to the board in view, or else of its last move.
    pub(crate) fn marked(&self) -> Bitboard {
        let last = self.shown.saturating_sub(1);
        let new_plies =
            self.preview.as_ref().map(|it| &it.new_plies).filter(|it| it.contains(&last));
        let plies = &self.in_view().plies()[new_plies.map_or(last, |it| it.start)..self.shown];
        plies.iter().filter_map(|ply| ply.squares).flat_map(<[_; 2]>::from).collect()
    }

    pub fn choose(&mut self, choice: usize) {
        let Some(candidate) = self.found.candidates.get(choice) else { return };
        let first = candidate.corrections.first();
        let new_plies = first.map_or(self.shown..self.shown, |it| it.at..it.at + it.insert.len());
        self.show(candidate.edit(&self.sheet), new_plies);
        self.chosen = Some(choice);
    }

    pub fn step(&mut self, plies: isize) {
        self.shown = self.shown.saturating_add_signed(plies).min(self.in_view().plies().len());
    }

    /// Starts again, with nothing dragged.
    pub fn forget(&mut self) {
        self.dragged.clear();
        self.restart();
    }

    pub(crate) fn take(&mut self, dragged: Dragged) {
        self.dragged.push(dragged);
        self.restart();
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

    fn restart(&mut self) {
        let (sheet, count) = (&self.sheet, self.sheet.entries().len());
        let (search, shown) = match self.task {
            Task::Fault(index) => (Some(Search::fault(sheet, index)), index),
            Task::Played(_) => (Some(Search::before_last(sheet)), count - 1),
            Task::CatchUp(target) => (Some(Search::catch_up(sheet, target)), count),
            Task::ByHand { at, .. } => (None, at),
        };
        self.search = search.map(|search| search.remembering(&self.dragged));
        (self.found, self.chosen, self.preview) = Default::default();
        (self.shown, self.listed) = (shown, 2 * SHORT_LIST);
        if let (Task::ByHand { at, overwrites }, plies @ 1..) =
            (self.task.clone(), self.dragged.len())
        {
            let marks = self.dragged.iter().copied().map(Mark::Dragged).collect();
            let remove = if overwrites { plies.min(count - at) } else { 0 };
            self.show(repair::by_hand(&self.sheet, at, remove, marks), at..at + plies);
        }
    }

    fn advance(&mut self) {
        if let Some(search) = self.search.take_if(|search| !search.step()) {
            self.found = search.finish();
            let kinds =
                self.found.candidates.iter().map(|it| (it.slip == Slip::Missed, it.slip.is_near()));
            let kinds: Vec<_> = kinds.take(SHORT_LIST + 1).collect();
            // A few close ways at the head of a long list are as good as a short list.
            if kinds.get(SHORT_LIST) != kinds.first() {
                self.choose(0);
            }
        }
    }

    /// The refused move is recorded by the same edit, so that one Undo takes back both.
    fn edit(&self) -> Option<Edit> {
        let mut edit = self.preview.as_ref()?.edit.clone();
        if let (Task::Played(played), Edit::Repair { splices }) = (&self.task, &mut edit) {
            let at = self.sheet.entries().len() - 1;
            match splices.last_mut().filter(|last| last.at + last.remove > at) {
                Some(last) => last.remove -= 1,
                None => {
                    let insert = vec![Entry::from(Mark::Dragged(*played))];
                    splices.push(Splice { at, remove: 0, insert });
                }
            }
        }
        Some(edit)
    }
}

impl App {
    pub fn repair(&self) -> Option<&Repair> {
        self.repair.as_ref().filter(|_| self.page() == Page::Repair)
    }

    pub fn change_repair(&mut self, change: impl FnOnce(&mut Repair)) {
        self.gesture = Gesture::Idle;
        if let Some(repair) = &mut self.repair {
            change(repair);
        }
    }

    /// The index of the entry that Mend is about: the first slip, or else the first gap.
    pub fn mendable(&self) -> Option<usize> {
        let plies = self.game.latest.replay.plies();
        // A gap that ends in a noted board is in nobody's way, so a later fault comes first.
        let is_bridged = |index: usize| {
            let gap = plies[index..].iter().take_while(|ply| ply.verdict == Verdict::Missing);
            gap.last().is_some_and(|last| last.after.position().is_some())
        };
        let faults = (0..plies.len()).filter(|&index| plies[index].verdict.is_fault());
        let first = faults.clone().find(|&index| !is_bridged(index)).or(faults.min());
        first.filter(|_| !self.game.latest.sheet.is_blind())
    }

    pub fn begin_repair(&mut self, task: Task) {
        let mut sheet = self.game.latest.sheet.clone();
        if sheet.is_blind() {
            return self.tell(Notice::Sealed);
        }
        if let Task::Played(dragged) = task
            && let Err(error) = sheet.apply(&Edit::Move { dragged })
        {
            return self.tell(Notice::EditRefused(error));
        }
        if !self.game.latest.sheet.is_final() {
            self.edit(&Edit::RepairOpened);
        }
        self.view(usize::MAX);
        self.show_page(Page::Repair);
        let mut repair = Repair {
            task,
            replay: Replay::of(&sheet),
            sheet,
            search: None,
            found: Repairs::default(),
            dragged: Vec::new(),
            chosen: None,
            listed: 0,
            keeps_gap: false,
            preview: None,
            shown: 0,
        };
        repair.restart();
        self.repair = Some(repair);
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.repair().is_some_and(|repair| repair.search.is_some())
    }

    pub(crate) fn advance_search(&mut self) {
        self.repair.iter_mut().for_each(Repair::advance);
    }

    pub fn apply_repair(&mut self) {
        let Some((repair, edit)) = self.repair().and_then(|it| Some((it, it.edit()?))) else {
            return;
        };
        let played = usize::from(matches!(repair.task, Task::Played(_)));
        let searched = &repair.sheet.entries()[..repair.sheet.entries().len() - played];
        let is_current = searched == self.game.latest.sheet.entries();
        self.return_to_game();
        if is_current && edit != (Edit::Repair { splices: Vec::new() }) {
            self.mend(&edit);
        }
    }

    /// Makes a repair, and says what it has left.
    pub(crate) fn mend(&mut self, edit: &Edit) {
        let before = self.game.journal.log.bytes().len();
        self.edit(edit);
        if self.game.journal.log.bytes().len() > before {
            let plies = self.game.latest.replay.plies().iter();
            let is_broken = |verdict: Verdict| verdict.is_fault() && verdict != Verdict::Missing;
            self.tell(Notice::Mended(plies.filter(|ply| is_broken(ply.verdict)).count()));
        }
    }

    /// Keeps the refused move as it stands.
    pub fn record_anyway(&mut self) {
        if let Some(&Repair { task: Task::Played(dragged), .. }) = self.repair() {
            self.return_to_game();
            self.make(dragged);
        }
    }
}
