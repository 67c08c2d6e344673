//! Going on from the real board, with no moves that lead to it.

use super::GameSnapshot;
use scoresheet_rules::{Color, FenError, Impossible, Placement, Setup};
use scoresheet_sheet::{Action, Edit, Entry, MAX_PLIES, Mark, Slot, Verdict, repair::fewest_moves};

/// Why an arranged board is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Fen(FenError),
    Impossible(Impossible),
    /// A Chess960 number is from 0 to 959.
    Number,
    /// The stated move is before the one that is due, or far beyond any game.
    Slot,
}

/// The earliest move that can be due on the real board. A dash on the sheet accounts for one of the
/// moves that the pieces have needed.
pub(crate) fn likely_due(game: &GameSnapshot, real: &Placement) -> Slot {
    let plies = game.replay.plies();
    let next = game.replay.next_slot();
    let noted = game.entries.iter().rposition(|entry| entry.noted_board().is_some());
    let dashes = plies[noted.map_or(0, |index| index + 1)..]
        .iter()
        .filter(|ply| ply.verdict == Verdict::Missing);
    let needed = Color::ALL.map(|side| {
        let moved = fewest_moves(game.replay.end().placement(), real, side);
        let unexplained =
            moved.saturating_sub(dashes.clone().filter(|ply| ply.slot.color == side).count());
        (2 * unexplained).saturating_sub(usize::from(side == next.color))
    });
    next.after(needed[0].max(needed[1]))
}

/// In tournament mode only the pieces are counted, since anything more would be advice.
pub(crate) fn check(game: &GameSnapshot, real: Placement, turn: Color) -> Result<(), Refusal> {
    match Setup::new(real, turn).validate() {
        Err(Impossible::WrongSideInCheck(_) | Impossible::Check) if game.is_tournament => Ok(()),
        checked => checked.map(drop).map_err(Refusal::Impossible),
    }
}

/// Dashes up to the move that is due, with the board noted after the last, as one step.
pub(crate) fn keep(game: &GameSnapshot, real: Placement, due: Slot) -> Result<Action, Refusal> {
    check(game, real, due.color)?;
    let count = game.entries.len();
    let missed = due.since(game.replay.next_slot());
    let missed = missed
        .filter(|&plies| (1..=MAX_PLIES).contains(&count.saturating_add(plies)))
        .ok_or(Refusal::Slot)?;
    let note = |entry: &mut Entry| entry.set_noted_board(Some(real));
    let mut gap = vec![Entry::from(Mark::Missing); missed];
    let Some(last) = gap.last_mut() else {
        let has_dash = game.entries.iter().any(|entry| entry.mark == Mark::Missing);
        let is_news = has_dash || real != *game.replay.end().placement();
        let edit = if is_news { game.annotating(count - 1, note) } else { None };
        return Ok(Vec::from_iter(edit).into());
    };
    note(last);
    Ok(gap.into_iter().map(|entry| Edit::Add { entry }).collect::<Vec<_>>().into())
}
