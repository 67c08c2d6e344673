//! A sheet that has no mistake, and only leaves out capitals and signs.

use super::{
    cell::{Cell, Played},
    columns::Column,
    price::{self, Habits},
};
use crate::Entry;
use scoresheet_rules::{Move, Position};

/// With more games than this at once, the cells say too little.
const MOST_GAMES: usize = 32;

/// The games in which every move is what its cell says, the closest first. `None` if there is none.
pub(super) fn games(
    start: Position,
    columns: &[Column],
    entries: &[Entry],
) -> Option<Vec<Vec<Move>>> {
    let mut games = vec![(0, start, Vec::new())];
    for column in columns {
        let own = column.own().filter(|cell| !cell.is_doubtful && names_its_square(cell))?;
        let cell = Cell { habits: Habits::default(), ..own.clone() };
        let mut longer = Vec::new();
        for (paid, position, moves) in &games {
            position.for_each_legal_move(|legal| {
                let after = position.after(legal);
                let price = cell.price(&Played::new(position, legal));
                if price < price::MISFIT
                    && (cell.checks != Some(true) || after.is_check())
                    && column.board.is_none_or(|board| board == *after.placement())
                {
                    longer.push((paid + price, after, [&moves[..], &[legal]].concat()));
                }
            });
        }
        games = Some(longer).filter(|games| (1..=MOST_GAMES).contains(&games.len()))?;
    }
    games.sort_by_key(|(paid, ..)| *paid);
    (columns.len() == entries.len()).then(|| games.into_iter().map(|(.., moves)| moves).collect())
}

/// Half a square is a scrawl, which the result or the later moves must settle.
fn names_its_square(cell: &Cell) -> bool {
    cell.senses.iter().any(|sense| sense.castles.is_some() || sense.to.square().is_some())
}
