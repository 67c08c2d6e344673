use scoresheet_rules::{Color, Ending};
use serde::{Deserialize, Serialize};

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
}

impl Score {
    /// The PGN termination marker.
    pub fn marker(self) -> &'static str {
        match self {
            Self::Unfinished => "*",
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
        }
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
