//! The limits of an event, and the choices that decide its table.

use serde::{Deserialize, Serialize};

pub(crate) const MAX_PLAYERS: usize = 5_000;

pub const MAX_ROUNDS: Round = 200;

/// In all rounds together. An event holds as many sheets.
pub(crate) const MAX_BOARDS: usize = 100_000;

pub(crate) const MAX_NAME_LETTERS: usize = 200;

/// Counted from 1.
pub type Round = u16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Swiss,
    AllPlayAll,
    /// A match or a league.
    Teams,
    /// It has no table.
    ClubNight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TieBreak {
    #[serde(rename = "BH-C1")]
    BuchholzCut1,
    #[serde(rename = "BH")]
    Buchholz,
    #[serde(rename = "SB")]
    SonnebornBerger,
    #[serde(rename = "DE")]
    DirectEncounter,
    /// Rounds that scored a whole point, played or not.
    #[serde(rename = "WIN")]
    Wins,
    #[serde(rename = "BPG")]
    GamesWithBlack,
    #[serde(rename = "PS")]
    ProgressiveScore,
}

impl TieBreak {
    pub const ALL: &[Self] = &[
        Self::BuchholzCut1,
        Self::Buchholz,
        Self::SonnebornBerger,
        Self::DirectEncounter,
        Self::Wins,
        Self::GamesWithBlack,
        Self::ProgressiveScore,
    ];

    /// FIDE's short name.
    pub fn code(self) -> &'static str {
        ["BH-C1", "BH", "SB", "DE", "WIN", "BPG", "PS"][self as usize]
    }

    pub(crate) fn usual(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Swiss => &[Self::BuchholzCut1, Self::Buchholz, Self::SonnebornBerger],
            Kind::AllPlayAll => &[Self::DirectEncounter, Self::Wins, Self::SonnebornBerger],
            Kind::Teams | Kind::ClubNight => &[],
        }
    }
}
