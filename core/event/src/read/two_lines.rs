//! A wall chart that gives each player two lines, as one with a line each.

use super::{
    cell::{Cell, Shape},
    grid::{Line, Table},
};
use crate::Figure;

/// The second line has the player's id, and for each round either the colour or the points so far.
pub(super) fn join_lines(table: &mut Table) {
    let is_pair =
        |pair: &[Line]| matches!(pair, [first, second] if is_numbered(first) && is_second(second));
    if table.rows.len() <= 3 || !table.rows.chunks(2).all(is_pair) {
        return;
    }
    let mut upper_cells = table.rows.iter().step_by(2).flat_map(|row| &row.cells);
    let has_colours_above = upper_cells.any(|cell| game(cell).is_some_and(|(_, side)| side == 'b'));
    let mut rows = std::mem::take(&mut table.rows).into_iter();
    while let (Some(mut first), Some(second)) = (rows.next(), rows.next()) {
        if has_colours_above {
            add_results(&mut first.cells, &second.cells);
        } else {
            add_colours(&mut first.cells, &second.cells);
        }
        table.rows.push(first);
    }
}

fn is_numbered(row: &Line) -> bool {
    row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| cell.label().is_some())
}

fn is_second(row: &Line) -> bool {
    let is_name = |cell: &Cell| cell.shape == Shape::Name && !cell.text.contains(char::is_numeric);
    !is_numbered(row) && !row.cells.iter().any(is_name)
}

/// The opponent and the letter of `W 12` or `B 12`.
fn game(cell: &Cell) -> Option<(u32, char)> {
    let letter = cell.plain.chars().next().filter(|letter| "wb".contains(*letter))?;
    Some((cell.plain[1..].trim().parse().ok()?, letter))
}

/// `L 12` above `B` becomes `L 12(b)`.
fn add_colours(upper: &mut [Cell], lower: &[Cell]) {
    for (cell, colour) in upper.iter_mut().zip(lower) {
        if ["w", "b"].contains(&&*colour.plain) && cell.text.ends_with(char::is_numeric) {
            *cell = Cell::new(&format!("{}({})", cell.text, colour.plain));
        }
    }
}

/// `B 12` above points that have grown by a half becomes `12b½`. An X or an F before them marks a forfeit.
fn add_results(upper: &mut Vec<Cell>, lower: &[Cell]) {
    upper.resize(upper.len().max(lower.len()), Cell::default());
    let mut before = Figure::ZERO;
    let mut has_rounds = false;
    for (cell, below) in upper.iter_mut().zip(lower) {
        let Some(points) = Figure::parse(below.plain.trim_start_matches(['x', 'f', 'h', 'b', 'u']))
        else {
            continue;
        };
        let gained = points - before;
        let text = match game(cell) {
            Some((opponent, side)) if below.plain.starts_with('x') => format!("{opponent}{side}+"),
            Some((opponent, side)) if below.plain.starts_with('f') => format!("{opponent}{side}-"),
            Some((opponent, side)) => format!("{opponent}{side}{gained}"),
            None if cell.shape == Shape::Bye || cell.plain.starts_with("--") => {
                format!("-{gained}").replace("0.5", "½")
            }
            // After the rounds comes the total.
            None if has_rounds && cell.is_empty() => below.text.clone(),
            None => continue,
        };
        *cell = Cell::new(&text);
        before = points;
        has_rounds = true;
    }
}
