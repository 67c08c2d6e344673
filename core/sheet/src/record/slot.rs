use scoresheet_rules::{Color, Position};
use std::fmt;

/// A cell of the paper sheet: a move number and a side. It displays as `12.` or `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub number: u32,
    pub color: Color,
}

impl Slot {
    /// The cell of the move about to be made in a position.
    pub fn of(position: &Position) -> Self {
        Self { number: position.move_number(), color: position.turn() }
    }

    #[must_use]
    pub fn next(self) -> Self {
        self.after(1)
    }

    /// The cell that many plies on.
    #[must_use]
    pub fn after(self, plies: usize) -> Self {
        let from_white = plies.saturating_add(self.color as usize);
        let number = self.number.saturating_add(u32::try_from(from_white / 2).unwrap_or(u32::MAX));
        Self { number, color: Color::ALL[from_white % 2] }
    }

    /// How many plies lie between an earlier cell and this one, if it is not later.
    pub fn since(self, earlier: Self) -> Option<usize> {
        let plies = |slot: Self| 2 * u64::from(slot.number) + slot.color as u64;
        plies(self).checked_sub(plies(earlier))?.try_into().ok()
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.color == Color::White { "." } else { "..." })
    }
}
