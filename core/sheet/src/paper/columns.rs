//! One or two sheets, laid side by side so that each column holds the cells of one move.

use super::{
    cell::{Cell, Played},
    price::{self, Price},
};
use scoresheet_rules::{Placement, Position};

/// How far two sheets may run apart, in cells.
const MOST_SHIFT: usize = 40;
const SHIFT: Price = 90;
const FURTHER_SHIFT: Price = 30;

#[derive(Clone, Debug)]
pub(super) struct Column {
    /// The index of its entry on the sheet that is being read. The opponent may have it alone.
    pub(super) entry: Option<usize>,
    /// One or two, a legible one first.
    pub(super) cells: Vec<Cell>,
    /// The other sheet runs past it with no such cell.
    is_disputed: bool,
    /// Where the user says that the pieces stood after it.
    pub(super) board: Option<Placement>,
}

impl Column {
    fn of(entry: Option<usize>, mut cells: Vec<Cell>, is_disputed: bool) -> Self {
        cells.sort_by_key(|cell| cell.senses.first().map_or(Price::MAX, |sense| sense.strain));
        if cells.last().is_some_and(|cell| !cell.is_legible()) {
            cells.truncate(1);
        }
        Self { entry, cells, is_disputed, board: None }
    }

    /// The cell of the sheet that is being read, if it is legible.
    pub(super) fn own(&self) -> Option<&Cell> {
        self.cells.iter().find(|cell| !cell.is_other && cell.is_legible())
    }

    pub(super) fn is_legible(&self) -> bool {
        self.cells[0].is_legible()
    }

    /// Players copy from each other, so two mistakes are less than twice as rare as one.
    pub(super) fn price(&self, played: &Played) -> Price {
        let first = self.cells[0].price(played);
        self.cells
            .get(1)
            .map(|it| it.price(played))
            .map_or(first, |second| first.min(second) + first.max(second) / 2)
    }

    pub(super) fn price_of_signs(&self, played: &Played, after: &Position) -> Price {
        let prices = self.cells.iter().map(|cell| cell.price_of_signs(played, after));
        prices.sum::<Price>() / self.cells.len() as Price
    }

    /// What it costs to say that no move goes with `columns[at]`.
    pub(super) fn price_as_stray(columns: &[Self], at: usize, is_shifted: bool) -> Price {
        let column = &columns[at];
        let repeats = columns[at.saturating_sub(2)..at]
            .iter()
            .any(|above| above.cells[0].senses == column.cells[0].senses);
        let plain = price::STRAY[usize::from(is_shifted)];
        match () {
            // Or a run of blanks would be cheaper to leave out than to fill.
            _ if !column.is_legible() => price::UNKNOWN + plain / 3,
            _ if column.is_disputed || repeats => plain - plain * price::LIKELY_STRAY / 100,
            _ => plain + (column.cells.len() as Price - 1) * price::UNKNOWN,
        }
    }
}

pub(super) fn alone(cells: Vec<Cell>) -> Vec<Column> {
    cells
        .into_iter()
        .enumerate()
        .map(|(at, cell)| Column::of(Some(at), vec![cell], false))
        .collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Take {
    Both,
    Own,
    Other,
}

/// None if the two have too little in common to be sheets of one game.
pub(super) fn side_by_side(own: &[Cell], other: &[Cell]) -> Option<Vec<Column>> {
    let takes = align(own, other);
    let (mut a, mut b, mut columns) = (0, 0, Vec::new());
    let (mut compared, mut alike) = (0, 0);
    for take in takes {
        let mine = if take == Take::Other { None } else { own.get(a) };
        let theirs = if take == Take::Own { None } else { other.get(b) };
        let is_disputed = take != Take::Both && a < own.len() && b < other.len();
        let other_cell = theirs.map(|cell| Cell { is_other: true, ..cell.clone() });
        let cells: Vec<Cell> = mine.cloned().into_iter().chain(other_cell).collect();
        let column = Column::of(mine.map(|_| a), cells, is_disputed);
        if let [first, second] = &column.cells[..] {
            alike += usize::from(first.distance(second) == 0);
        }
        compared += usize::from(column.cells.len() == 2 || is_disputed);
        (a, b) = (a + usize::from(mine.is_some()), b + usize::from(theirs.is_some()));
        columns.push(column);
    }
    (2 * alike >= compared).then_some(columns)
}

/// The cheapest way to pair the cells off in order. What one has past the other's end is free.
fn align(own: &[Cell], other: &[Cell]) -> Vec<Take> {
    const BAND: usize = 2 * MOST_SHIFT + 1;
    let slot = |a: usize, b: usize| {
        (b + MOST_SHIFT).checked_sub(a).filter(|&shift| shift < BAND).map(|shift| a * BAND + shift)
    };
    let mut best: Vec<Option<(Price, Take)>> = vec![None; (own.len() + 1) * BAND];
    best[MOST_SHIFT] = Some((0, Take::Both));
    let mut end = (Price::MAX, 0, 0);
    for a in 0..=own.len() {
        for b in a.saturating_sub(MOST_SHIFT)..=other.len().min(a + MOST_SHIFT) {
            let Some((so_far, last)) = slot(a, b).and_then(|at| best[at]) else { continue };
            let (Some(mine), Some(theirs)) = (own.get(a), other.get(b)) else {
                end = end.min((so_far, a, b));
                continue;
            };
            let shift = |take: Take| if take == last { FURTHER_SHIFT } else { SHIFT };
            for (take, to, price) in [
                (Take::Both, slot(a + 1, b + 1), mine.distance(theirs)),
                (Take::Own, slot(a + 1, b), shift(Take::Own)),
                (Take::Other, slot(a, b + 1), shift(Take::Other)),
            ] {
                if let Some(to) = to
                    && best[to].is_none_or(|(known, _)| so_far + price < known)
                {
                    best[to] = Some((so_far + price, take));
                }
            }
        }
    }
    let (_, mut a, mut b) = end;
    let mut takes = vec![Take::Own; own.len() - a];
    takes.extend(vec![Take::Other; other.len() - b]);
    while a + b > 0
        && let Some((_, take)) = slot(a, b).and_then(|at| best[at])
    {
        takes.push(take);
        (a, b) = (a - usize::from(take != Take::Other), b - usize::from(take != Take::Own));
    }
    takes.reverse();
    takes
}
