//! Trying each correction, a bounded number at a time.

use super::{
    Correction, MAX_MISSING_PLIES, Repairs, Slip, bounds, catch_up::CatchUp, dashes::Filling,
    distance, reach_cache::ReachCache, record::Record, shortlist::Shortlist, slip::letters,
};
use crate::{Dragged, Mark, Sheet, Verdict};
use scoresheet_rules::{Placement, Position};

/// In moves played. A step takes a few milliseconds, and all the work a few seconds at most.
const STEP_WORK: usize = 60_000;
const MAX_WORK: usize = 50_000_000;

/// A correction that still lacks `plies` moves, and the position that it has reached.
struct Draft {
    correction: Correction,
    plies: usize,
    position: Position,
    /// `None` for a replaced move, whose slip depends on the move.
    slip: Option<Slip>,
}

/// A search for repairs. Dropping it cancels it.
pub struct Search {
    record: Record,
    /// The last is tried first.
    drafts: Vec<Draft>,
    catch_up: Option<CatchUp>,
    shortlist: Shortlist,
    reach_cache: ReachCache,
    work: usize,
    drafts_at_start: usize,
}

impl Search {
    fn new(sheet: &Sheet) -> Self {
        Self {
            record: Record::of(sheet),
            drafts: Vec::new(),
            catch_up: None,
            shortlist: Shortlist::new(0, sheet.slot_of(0)),
            reach_cache: ReachCache::default(),
            work: 0,
            drafts_at_start: 0,
        }
    }

    /// The repairs of a sheet's first fault or gap. A clean sheet has none.
    pub fn first_fault(sheet: &Sheet) -> Self {
        let search = Self::new(sheet);
        let index = search.record.legal_plies;
        search.mending(index)
    }

    /// The repairs of the faulty entry at an index, or of the gap that it is in.
    pub fn fault(sheet: &Sheet, index: usize) -> Self {
        Self::new(sheet).mending(index)
    }

    /// The ways from the end of a sheet to a placement.
    pub fn catch_up(sheet: &Sheet, target: Placement) -> Self {
        let mut search = Self::new(sheet);
        let catch_up = CatchUp::new(&search.record, target);
        let end = catch_up.end;
        (search.shortlist.furthest, search.shortlist.is_a_race) = (end, false);
        search.shortlist.is_cut = search.record.cells.len() - end > MAX_MISSING_PLIES;
        (0..end).for_each(|at| search.draft(at, 1, 1, None));
        if let Some(last) = end.checked_sub(1) {
            search.draft(last, 1, 0, Some(Slip::TakenBack));
        }
        search.draft(end, 0, 0, Some(Slip::Missed));
        Self { catch_up: Some(catch_up), ..search }
    }

    /// Keeps only the candidates that make each of these moves.
    #[must_use]
    pub fn remembering(mut self, moves: &[Dragged]) -> Self {
        self.shortlist.remembered = moves.to_vec();
        self
    }

    fn mending(mut self, index: usize) -> Self {
        match self.record.cells.get(index).map(|cell| cell.verdict) {
            Some(Verdict::Missing) => self.draft_gap(index),
            Some(verdict) if verdict.is_fault() => self.draft_slips(index),
            _ => {}
        }
        self
    }

    fn draft_gap(&mut self, index: usize) {
        let cells = &self.record.cells;
        let goes_on = |at: usize| cells[at].mark == Mark::Missing && cells[at].noted.is_none();
        let start = index - (0..index).rev().take_while(|&at| goes_on(at)).count();
        // A noted board ends a gap, even if more is missing after it.
        let unnoted = index + (index..cells.len()).take_while(|&at| goes_on(at)).count();
        let has_board = cells.get(unnoted).is_some_and(|cell| cell.mark == Mark::Missing);
        let end = unnoted + usize::from(has_board);
        // A way must lead to something that was recorded.
        self.shortlist.furthest = cells.len().min(unnoted + 1);
        match end - start {
            plies @ ..=MAX_MISSING_PLIES => self.draft(start, plies, plies, Some(Slip::Missed)),
            _ => self.shortlist.is_cut = true,
        }
    }

    /// The places nearest to the fault are tried first, and single moves before pairs.
    fn draft_slips(&mut self, fault: usize) {
        self.shortlist.furthest = fault + 1;
        let is_legal = |&at: &usize| matches!(self.record.cells[at].verdict, Verdict::Legal(_));
        let first = fault - (0..fault).rev().take_while(is_legal).count();
        (first..=fault).for_each(|at| self.draft(at, 0, 2, Some(Slip::SkippedPair)));
        (first..=fault).for_each(|at| self.draft(at, 0, 1, Some(Slip::SkippedPly)));
        let changeable = first..fault + 1;
        for at in changeable.clone() {
            self.draft(at, 1, 1, None);
            for plies in [1, 2] {
                // Of two cuts that leave the same game, the earlier is made.
                let is_first = at == first || !self.repeats(at - 1, plies);
                if is_first && self.repeats(at, plies) {
                    self.draft(at, plies, 0, Some(Slip::Repeated));
                }
            }
        }
        if !self.repeats(fault, 1) {
            self.draft(fault, 1, 0, Some(Slip::Stray));
        }
    }

    /// Whether so many entries from an index are those before it again.
    fn repeats(&self, at: usize, plies: usize) -> bool {
        let Some(both) = at.checked_sub(plies).and_then(|it| self.record.cells.get(it..at + plies))
        else {
            return false;
        };
        both.iter().zip(&both[plies..]).all(|(one, other)| match (&one.mark, &other.mark) {
            (Mark::Written(one), Mark::Written(other)) => letters(one) == letters(other),
            (one, other) => one == other && *one != Mark::Missing,
        })
    }

    fn draft(&mut self, at: usize, remove: usize, plies: usize, slip: Option<Slip>) {
        let removed = &self.record.cells[at..at + remove];
        let loses_board = plies == 0 && removed.iter().any(|cell| cell.noted.is_some());
        if !loses_board && let Some(&position) = self.record.position_before(at) {
            let correction = Correction { at, remove, insert: Vec::new() };
            self.drafts.push(Draft { correction, plies, position, slip });
            self.drafts_at_start += 1;
        }
    }

    /// Does some of the work, and says whether any is left.
    pub fn step(&mut self) -> bool {
        if self.work == 0
            && let Some(catch_up) = &self.catch_up
        {
            let (ways, are_all) = Filling::ways(&self.record, catch_up);
            ways.into_iter().for_each(|way| self.shortlist.add_filled(&self.record, way));
            self.shortlist.is_cut |= !are_all;
            self.work += 1;
        }
        let until = self.work + STEP_WORK;
        while self.work < until
            && let Some(mut draft) = self.drafts.pop()
        {
            match draft.plies {
                0 => self.try_out(&draft.correction, draft.slip, &draft.position),
                _ => self.extend(&mut draft),
            }
        }
        if self.work >= MAX_WORK && !self.drafts.is_empty() {
            self.shortlist.is_cut = true;
            self.drafts.clear();
        }
        !self.drafts.is_empty()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let left = self.drafts.partition_point(|draft| draft.correction.insert.is_empty());
        1.0 - left as f32 / self.drafts_at_start.max(1) as f32
    }

    /// Does the rest.
    pub fn finish(mut self) -> Repairs {
        while self.step() {}
        self.shortlist.finish(&self.record)
    }

    /// Goes on with each legal move.
    fn extend(&mut self, Draft { correction, plies, position, slip }: &mut Draft) {
        let (at, index) = (correction.at, correction.at + correction.insert.len());
        // The recorded move is no correction, and before itself it is one that comes a ply later.
        let recorded = if index == at { self.record.cells[at].legal() } else { None };
        position.for_each_legal_move(|legal| {
            self.work += 1;
            let (after, plies) = (position.after(legal), *plies - 1);
            let is_allowed = correction.remove == 0 || self.record.cells[index].allows(&after);
            if Some(legal) == recorded || !is_allowed {
                return;
            }
            correction.insert.push(legal);
            if plies == 0 {
                self.try_out(correction, *slip, &after);
            } else if self.may_join(correction, &after, plies) {
                let correction = correction.clone();
                self.drafts.push(Draft { correction, plies, position: after, slip: *slip });
            }
            correction.insert.pop();
        });
    }

    /// Whether so many more plies may lead to what was recorded next.
    fn may_join(&self, correction: &Correction, position: &Position, plies: usize) -> bool {
        let (cells, resumes) = (&self.record.cells, correction.at + correction.remove);
        let noted = cells[correction.at..resumes].last().and_then(|last| last.noted.as_ref());
        let must_play = (resumes..self.shortlist.furthest).take(2);
        noted.is_none_or(|noted| distance::may_reach(position, noted, plies))
            && (plies..)
                .zip(must_play)
                .all(|(plies, at)| bounds::may_play(position, &cells[at], plies))
    }

    fn try_out(&mut self, correction: &Correction, slip: Option<Slip>, after: &Position) {
        let resumes = correction.at + correction.remove;
        let (reach, end) = match slip {
            Some(Slip::SkippedPair) => {
                (self.reach_cache.reach(&self.record, resumes, &correction.insert, after), *after)
            }
            _ => self.record.follow(*after, resumes..usize::MAX, |_, _, _| {}),
        };
        self.work += reach - resumes;
        if reach < self.shortlist.furthest {
            return;
        }
        let (record, at) = (&self.record, correction.at);
        let slip = || {
            let replaced = record.position_before(at).zip(correction.insert.first());
            let between = |(before, &legal)| Slip::between(&record.cells[at], before, legal);
            slip.or_else(|| replaced.map(between)).unwrap_or(Slip::Other)
        };
        let Some(catch_up) = &mut self.catch_up else {
            self.work += 3 * (reach - resumes);
            return self.shortlist.add(record, (correction.clone(), slip()), after, None);
        };
        for moves in catch_up.endings(record, correction, &end, &mut self.work) {
            let (first, ending) = catch_up.join(record, (correction.clone(), slip()), moves);
            self.shortlist.add(record, first, after, ending);
        }
    }
}
