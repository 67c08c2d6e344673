//! What results are worth, and the points that no board gives.

use crate::{Bye, Event, Figure, Outcome, PlayerId, Round, TeamId};
use scoresheet_rules::Color;
use scoresheet_sheet::Points;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Scoring {
    /// For a loss, a draw and a win.
    pub game: [Figure; 3],
    /// For a loss by forfeit, or a round without a board.
    pub absence: Figure,
    /// For the odd player, where that is not what some result of a game scores.
    pub bye: Option<Figure>,
    /// For a team's loss, draw and win.
    pub of_match: [Figure; 3],
    /// The odd team's match points and board points, where they are not a drawn match's.
    pub team_bye: Option<[Figure; 2]>,
    /// Teams rank by those before match points.
    pub ranks_by_board_points: bool,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            game: [Figure::ZERO, Figure::HALF, Figure::ONE],
            absence: Figure::ZERO,
            bye: None,
            of_match: [0, 1, 2].map(Figure::whole),
            team_bye: None,
            ranks_by_board_points: false,
        }
    }
}

impl Scoring {
    pub const THREE_ONE_NIL: [Figure; 3] = [Figure::ZERO, Figure::ONE, Figure(300)];
}

/// Points that come from no board. Round 0 is the event as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Award {
    /// A penalty or a bonus. Tie-breaks leave it out.
    Player {
        round: Round,
        player: PlayerId,
        points: Figure,
    },
    Team {
        round: Round,
        team: TeamId,
        match_points: Figure,
        points: Figure,
    },
    TeamBye {
        round: Round,
        team: TeamId,
        bye: Bye,
    },
    /// A whole match that was not played.
    Forfeit {
        round: Round,
        teams: [TeamId; 2],
        points: Points,
    },
}

impl Award {
    pub fn round(&self) -> Round {
        let (Self::Player { round, .. }
        | Self::Team { round, .. }
        | Self::TeamBye { round, .. }
        | Self::Forfeit { round, .. }) = self;
        *round
    }

    pub(crate) fn player_mut(&mut self) -> Option<&mut PlayerId> {
        if let Self::Player { player, .. } = self { Some(player) } else { None }
    }

    pub(crate) fn teams(&self) -> &[TeamId] {
        match self {
            Self::Player { .. } => &[],
            Self::Team { team, .. } | Self::TeamBye { team, .. } => std::slice::from_ref(team),
            Self::Forfeit { teams, .. } => teams,
        }
    }

    pub(crate) fn teams_mut(&mut self) -> &mut [TeamId] {
        match self {
            Self::Player { .. } => &mut [],
            Self::Team { team, .. } | Self::TeamBye { team, .. } => std::slice::from_mut(team),
            Self::Forfeit { teams, .. } => teams,
        }
    }
}

impl Event {
    /// Whether one side has lost, drawn or won: 0, 1 or 2.
    pub fn halves(&self, outcome: Outcome, side: Color) -> Option<u8> {
        match outcome {
            Outcome::Bye(Bye::Paired) => Some(self.bye),
            Outcome::Bye(Bye::Full) => Some(2),
            Outcome::Bye(Bye::Half) => Some(1),
            Outcome::Bye(Bye::Zero) => Some(0),
            other => other.points().map(|points| points.halves(side)),
        }
    }

    /// What one side scores, once the board has a result.
    pub fn points(&self, outcome: Outcome, side: Color) -> Option<Figure> {
        let halves = self.halves(outcome, side)?;
        Some(match (outcome, self.scoring.bye) {
            (Outcome::Bye(Bye::Paired), Some(points)) => points,
            (Outcome::Bye(_) | Outcome::Forfeit(_), _) if halves == 0 => self.scoring.absence,
            _ => self.scoring.game[usize::from(halves)],
        })
    }
}
