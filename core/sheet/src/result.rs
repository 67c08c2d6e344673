use scoresheet_rules::{Color, Ending};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Who got the point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    #[default]
    #[serde(rename = "*")]
    Unfinished,
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "0-0")]
    BothLose,
}

impl Score {
    /// The PGN termination marker. There is none for a game that both sides lose.
    pub fn marker(self) -> &'static str {
        match self {
            Self::Unfinished | Self::BothLose => "*",
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::BothLose { "0-0" } else { self.marker() })
    }
}

impl From<Ending> for Score {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Checkmate { winner: Color::White } => Self::WhiteWins,
            Ending::Checkmate { winner: Color::Black } => Self::BlackWins,
            Ending::Stalemate => Self::Draw,
        }
    }
}
