//! How a correction relates to what was recorded.

use super::record::Cell;
use crate::{Mark, Verdict, notation::written::Pattern, san};
use scoresheet_rules::{Move, Position, Square};

/// What a candidate supposes to have gone wrong. The near slips come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// Nothing: moves are only missing, in a gap or at the end.
    Missed,
    /// The text fits several moves, and this is one.
    Ambiguous,
    /// A move, or a pair, was entered twice.
    Repeated,
    /// The other piece of that kind went there.
    Twin,
    /// It went to the next square.
    Neighbour,
    /// The rank or the file was counted from the other side.
    Mirrored,
    /// One letter was dropped, added or mistyped.
    Letter,
    /// The last move was not played.
    TakenBack,
    /// Another move was played.
    Other,
    /// The entry is no move of the game.
    Stray,
    SkippedPair,
    SkippedPly,
}

impl Slip {
    pub fn is_near(self) -> bool {
        self < Self::TakenBack
    }

    /// The slip that records a move as this cell.
    pub(super) fn between(cell: &Cell, position: &Position, played: Move) -> Self {
        let mut fits = false;
        for pattern in &cell.patterns {
            pattern.for_each_fit(position, |legal| fits |= legal == played);
        }
        if fits && cell.verdict == Verdict::Ambiguous {
            return Self::Ambiguous;
        }
        let by_squares = cell.patterns.iter().filter_map(|&pattern| by_squares(pattern, played));
        by_squares.min().unwrap_or_else(|| match &cell.mark {
            Mark::Written(text) if is_one_letter_off(text, &san(position, played)) => Self::Letter,
            _ => Self::Other,
        })
    }
}

fn by_squares(recorded: Pattern, played: Move) -> Option<Slip> {
    let (role, from, to) = match (recorded, played) {
        (Pattern::Castle(_), Move::Castle { .. }) => return Some(Slip::Mirrored),
        (Pattern::Castle(_), _) | (_, Move::Castle { .. }) => return None,
        (Pattern::Piece { role, from, to, .. }, _) => (role, from, to),
    };
    let to = to.single()?;
    let is_same_kind = role.map_or(from.contains(played.from()), |role| role == played.role());
    let mirrors = [Square::new(to.file(), 7 - to.rank()), Square::new(7 - to.file(), to.rank())];
    let (files, ranks) = (played.to().file(), played.to().rank());
    match files.abs_diff(to.file()).max(ranks.abs_diff(to.rank())) {
        0 if from.contains(played.from()) && played.promotion().is_some() => Some(Slip::Letter),
        0 if is_same_kind || role.is_none() => Some(Slip::Twin),
        1 if is_same_kind => Some(Slip::Neighbour),
        _ if is_same_kind && mirrors.contains(&Some(played.to())) => Some(Slip::Mirrored),
        _ => None,
    }
}

/// Signs are left out, since people write them or not as they please.
pub(crate) fn letters(text: &str) -> String {
    text.replace(['x', '+', '#', '='], "")
}

fn is_one_letter_off(recorded: &str, played: &str) -> bool {
    // A word that is no move may be a megabyte long.
    let is_close = |a: &str, b: &str| a.len() <= 4 * b.len() && strsim::osa_distance(a, b) <= 1;
    is_close(recorded, played) || is_close(&letters(recorded), &letters(played))
}
