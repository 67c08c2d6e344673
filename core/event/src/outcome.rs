use scoresheet_rules::Color;
use scoresheet_sheet::{Points, Sheet};
use serde::{Deserialize, Serialize};

/// What became of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Played(Points),
    Forfeit(Points),
    /// For a board with one player.
    Bye(Bye),
    Postponed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bye {
    /// The odd player's. It scores what the event gives for it.
    Paired,
    Full,
    Half,
    Zero,
}

impl Outcome {
    /// A sheet's result.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        sheet.points().map(if sheet.is_forfeit() { Self::Forfeit } else { Self::Played })
    }

    /// The result of a board with two players.
    pub fn points(self) -> Option<Points> {
        match self {
            Self::Played(points) | Self::Forfeit(points) => Some(points),
            Self::Bye(_) | Self::Postponed => None,
        }
    }

    /// With the colours exchanged.
    pub(crate) fn turned(self) -> Self {
        let turn = |points: Points| {
            Points::from_halves(points.halves(Color::Black), points.halves(Color::White))
                .unwrap_or(points)
        };
        match self {
            Self::Played(points) => Self::Played(turn(points)),
            Self::Forfeit(points) => Self::Forfeit(turn(points)),
            other => other,
        }
    }
}

impl Bye {
    /// From the half points that a table gives for it.
    pub(crate) fn scoring(halves: u8) -> Self {
        [Self::Zero, Self::Half].get(usize::from(halves)).copied().unwrap_or(Self::Paired)
    }
}
