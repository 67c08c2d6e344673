use scoresheet_rules::Ending;
use serde::{Deserialize, Serialize};

/// Why a game ended as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Checkmate,
    Resignation,
    Time,
    Agreement,
    Stalemate,
    Repetition,
    MoveCount,
    DeadPosition,
    SecondIllegalMove,
    Forfeit,
    Arbiter,
    /// It was closed with no result.
    Abandoned,
}

impl Reason {
    pub const ALL: &[Self] = &[
        Self::Checkmate,
        Self::Resignation,
        Self::Time,
        Self::Agreement,
        Self::Stalemate,
        Self::Repetition,
        Self::MoveCount,
        Self::DeadPosition,
        Self::SecondIllegalMove,
        Self::Forfeit,
        Self::Arbiter,
        Self::Abandoned,
    ];

    /// The value of the `ResultReason` tag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
            Self::Stalemate => "stalemate",
            Self::Repetition => "repetition",
            Self::MoveCount => "move count",
            Self::DeadPosition => "dead position",
            Self::SecondIllegalMove => "second illegal move",
            Self::Forfeit => "forfeit",
            Self::Arbiter => "arbiter",
            Self::Abandoned => "abandoned",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.name() == name)
    }

    /// The value of the `Termination` tag (PGN standard, 9.8.1, which has none for a forfeit).
    pub(crate) fn termination(self) -> &'static str {
        match self {
            Self::Time => "time forfeit",
            Self::SecondIllegalMove => "rules infraction",
            Self::Forfeit => "forfeit",
            Self::Arbiter => "adjudication",
            Self::Abandoned => "abandoned",
            _ => "normal",
        }
    }
}

impl From<Ending> for Reason {
    fn from(ending: Ending) -> Self {
        if ending == Ending::Stalemate { Self::Stalemate } else { Self::Checkmate }
    }
}
