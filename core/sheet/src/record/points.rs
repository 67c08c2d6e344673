use crate::Reason;
use scoresheet_rules::{Color, Ending};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What each side scored. An arbiter may give any points, such as 0–½ (Laws 12.9), which display as
/// `0-1/2`. A game with no result has `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Points([u8; 2]);

impl Points {
    pub const WHITE_WINS: Self = Self([2, 0]);
    pub const BLACK_WINS: Self = Self([0, 2]);
    pub const DRAW: Self = Self([1, 1]);
    pub const BOTH_LOSE: Self = Self([0, 0]);
    /// ½–0.
    pub const HALF_FOR_WHITE: Self = Self([1, 0]);
    /// 0–½.
    pub const HALF_FOR_BLACK: Self = Self([0, 1]);

    /// The results that are no [award](Points::is_award).
    pub(crate) const USUAL: [Self; 4] =
        [Self::WHITE_WINS, Self::BLACK_WINS, Self::DRAW, Self::BOTH_LOSE];

    /// From each side's half points, which are 0, 1 or 2.
    pub fn from_halves(white: u8, black: u8) -> Option<Self> {
        (white <= 2 && black <= 2).then_some(Self([white, black]))
    }

    /// One side's half points.
    pub fn halves(self, side: Color) -> u8 {
        self.0[side as usize]
    }

    /// Whether it is other than a win, a draw or a loss for both sides.
    pub fn is_award(self) -> bool {
        !Self::USUAL.contains(&self)
    }

    /// The reasons that can lead to it, the most common first.
    pub fn reasons(self) -> &'static [Reason] {
        use Reason::*;
        match self {
            Self::WHITE_WINS | Self::BLACK_WINS => {
                &[Resignation, Checkmate, Time, SecondIllegalMove, Forfeit, Arbiter]
            }
            Self::DRAW => {
                &[Agreement, Repetition, Stalemate, MoveCount, DeadPosition, Time, Arbiter]
            }
            Self::BOTH_LOSE => &[Forfeit, Arbiter],
            _ => &[Arbiter, Forfeit],
        }
    }

    /// PGN's termination marker, which is `*` for all but a win or a draw.
    pub(crate) fn marker(points: Option<Self>) -> &'static str {
        match points {
            Some(Self::WHITE_WINS) => "1-0",
            Some(Self::BLACK_WINS) => "0-1",
            Some(Self::DRAW) => "1/2-1/2",
            _ => "*",
        }
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let halves = |side: &str| SHARES.iter().position(|it| *it == side).map(|it| it as u8);
        let (white, black) = text.split_once('-')?;
        Some(Self([halves(white)?, halves(black)?]))
    }
}

const SHARES: [&str; 3] = ["0", "1/2", "1"];

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|halves| SHARES[usize::from(halves)]).join("-"))
    }
}

impl From<Ending> for Points {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Checkmate { winner: Color::White } => Self::WHITE_WINS,
            Ending::Checkmate { winner: Color::Black } => Self::BLACK_WINS,
            Ending::Stalemate => Self::DRAW,
        }
    }
}

impl From<Points> for String {
    fn from(points: Points) -> Self {
        points.to_string()
    }
}

impl TryFrom<String> for Points {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("expected a result such as 0-1/2")
    }
}

/// The stored field `score`. It is `*` for no result, and for an award, which the tag
/// `AwardedResult` holds.
pub(super) mod stored_score {
    use super::Points;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(points: &Option<Points>, to: S) -> Result<S::Ok, S::Error> {
        match points {
            Some(points) if !points.is_award() => to.collect_str(points),
            _ => to.serialize_str("*"),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Points>, D::Error> {
        match String::deserialize(from)? {
            text if text == "*" => Ok(None),
            text => text.try_into().map(Some).map_err(D::Error::custom),
        }
    }
}
