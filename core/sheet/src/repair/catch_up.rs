//! The last plies, which lead from the end of a record to the pieces as they stand.

use super::{
    Correction, MAX_MISSING_PLIES, Slip, distance,
    record::{Cell, Record},
};
use crate::Mark;
use scoresheet_rules::{Move, Placement, Position};

pub(super) struct CatchUp {
    target: Placement,
    /// Where the record ends, less any dashes, which the last plies replace.
    pub(super) end: usize,
    /// The fewest further plies of a way that corrects no earlier move.
    fewest_plies: usize,
}

impl CatchUp {
    pub(super) fn new(record: &Record, target: Placement) -> Self {
        let is_recorded = |cell: &Cell| cell.mark != Mark::Missing || cell.noted.is_some();
        let end = record.cells.iter().rposition(is_recorded).map_or(0, |last| last + 1);
        Self { target, end, fewest_plies: usize::MAX }
    }

    /// The runs of moves that are worth listing after a correction. The empty one must come first.
    pub(super) fn endings(
        &mut self,
        record: &Record,
        correction: &Correction,
        end: &Position,
        work: &mut usize,
    ) -> Vec<Vec<Move>> {
        let mut endings = Vec::new();
        self.walk(end, MAX_MISSING_PLIES, &mut Vec::new(), &mut endings, work);
        let is_last = correction.at + 1 == self.end;
        match (correction.remove, correction.insert.len()) {
            (0, _) => self.fewest_plies = endings.iter().map(Vec::len).min().unwrap_or(usize::MAX),
            _ if self.fewest_plies == 0 => endings.clear(),
            (_, 0) => {
                let taken_back = record.cells[correction.at].legal();
                endings.retain(|moves| moves.first().is_none_or(|&it| Some(it) != taken_back));
                let further = endings.iter().map(|moves| moves.len().saturating_sub(1).max(1));
                self.fewest_plies = further.fold(self.fewest_plies, usize::min);
            }
            // An earlier move is doubted only where that makes for a shorter way. The ways that
            // replace the last move are those that take it back, unless they are a ply longer.
            _ => endings.retain(|moves| {
                moves.len() < self.fewest_plies && (!is_last || moves.len() == MAX_MISSING_PLIES)
            }),
        }
        endings
    }

    /// Each run of so many plies at most that leads to the target.
    pub(super) fn walk(
        &self,
        from: &Position,
        plies: usize,
        moves: &mut Vec<Move>,
        all: &mut Vec<Vec<Move>>,
        work: &mut usize,
    ) {
        *work += 1;
        if *from.placement() == self.target {
            all.push(moves.clone());
        }
        if plies > 0 && distance::may_reach(from, &self.target, plies) {
            from.for_each_legal_move(|legal| {
                moves.push(legal);
                self.walk(&from.after(legal), plies - 1, moves, all, work);
                moves.pop();
            });
        }
    }

    /// The correction and its ending. A move that is taken back and then made otherwise is replaced.
    pub(super) fn join(
        &self,
        record: &Record,
        (mut first, mut slip): (Correction, Slip),
        moves: Vec<Move>,
    ) -> ((Correction, Slip), Option<Correction>) {
        let mut ending =
            Correction { at: self.end, remove: record.cells.len() - self.end, insert: moves };
        if slip == Slip::TakenBack {
            if let Some((before, &legal)) =
                record.position_before(first.at).zip(ending.insert.first())
            {
                slip = Slip::between(&record.cells[first.at], before, legal);
            }
            first.insert.append(&mut ending.insert);
            first.remove += ending.remove;
            return ((first, slip), None);
        }
        ((first, slip), Some(ending))
    }
}
