//! Catching up with a board when moves were recorded on after a dash.

use super::{Correction, MAX_MISSING_PLIES, catch_up::CatchUp, record::Record};
use crate::Mark;
use scoresheet_rules::{Move, Position};

/// In moves played. It is done in one step, so it must stay short.
const MAX_WORK: usize = 3_000_000;

/// Fills the dashes that no noted board has bridged, so that the record leads to the target.
pub(super) struct Filling<'a> {
    record: &'a Record,
    catch_up: &'a CatchUp,
    spare_plies: usize,
    corrections: Vec<Correction>,
    /// Those that need the fewest plies after the last entry.
    ways: Vec<Vec<Correction>>,
    work: usize,
}

impl<'a> Filling<'a> {
    /// The ways, and whether they are all.
    pub(super) fn ways(record: &'a Record, catch_up: &'a CatchUp) -> (Vec<Vec<Correction>>, bool) {
        let known = (0..=catch_up.end).rev().find_map(|at| Some((at, record.position_before(at)?)));
        let Some((at, position)) = known else { return (Vec::new(), true) };
        let cells = &record.cells[at..catch_up.end];
        let dashes = cells.iter().filter(|cell| cell.mark == Mark::Missing).count();
        if !(1..=MAX_MISSING_PLIES).contains(&dashes) {
            return (Vec::new(), dashes == 0);
        }
        let (spare_plies, corrections, ways) = (MAX_MISSING_PLIES - dashes, Vec::new(), Vec::new());
        let mut filling = Self { record, catch_up, spare_plies, corrections, ways, work: 0 };
        filling.go_on(at, *position);
        (filling.ways, filling.work < MAX_WORK)
    }

    fn go_on(&mut self, mut at: usize, mut position: Position) {
        let (cells, kept) = (&self.record.cells[..self.catch_up.end], self.corrections.len());
        while let Some(cell) = cells.get(at)
            && let Some(legal) = cell.resolve(&position)
        {
            if matches!(cell.mark, Mark::Dragged(it) if it.from != legal.from()) {
                self.corrections.push(Correction { at, remove: 1, insert: vec![legal] });
            }
            (at, position, self.work) = (at + 1, position.after(legal), self.work + 1);
        }
        match cells.get(at) {
            None => self.end(&position),
            Some(cell) if cell.mark == Mark::Missing && self.work < MAX_WORK => {
                position.for_each_legal_move(|legal| {
                    self.corrections.push(Correction { at, remove: 1, insert: vec![legal] });
                    self.go_on(at + 1, position.after(legal));
                    self.corrections.pop();
                });
            }
            Some(_) => {}
        }
        self.corrections.truncate(kept);
    }

    fn end(&mut self, position: &Position) {
        let mut endings: Vec<Vec<Move>> = Vec::new();
        self.catch_up.walk(
            position,
            self.spare_plies,
            &mut Vec::new(),
            &mut endings,
            &mut self.work,
        );
        for insert in endings {
            if insert.len() < self.spare_plies {
                self.spare_plies = insert.len();
                self.ways.clear();
            }
            if insert.len() == self.spare_plies {
                let at = self.catch_up.end;
                let mut way = Vec::<Correction>::new();
                let ending = Correction { at, remove: self.record.cells.len() - at, insert };
                for next in self.corrections.iter().cloned().chain([ending]) {
                    match way.last_mut().filter(|last| last.at + last.remove == next.at) {
                        Some(last) => {
                            last.remove += next.remove;
                            last.insert.extend(next.insert);
                        }
                        None => way.push(next),
                    }
                }
                self.ways.push(way);
            }
        }
    }
}
