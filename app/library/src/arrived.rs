use crate::{EventLog, GameId, Log};
use scoresheet_sheet::{NotRead, pgn::Game};

/// One game or event of a file.
pub enum Arrived {
    Text(Game),
    /// With its history, and its line.
    Stored(usize, GameId, Log),
    Event(GameId, EventLog),
}

impl Arrived {
    /// `None` for an event, and for a game in the bin.
    pub fn game(self) -> Option<Game> {
        match self {
            Self::Text(game) => Some(game),
            Self::Event(..) => None,
            Self::Stored(_, _, log) if log.is_binned() => None,
            Self::Stored(line, _, log) if log.sheet().is_tournament_under_way() => {
                Some(Game::unreadable(NotRead::TournamentGame, line))
            }
            Self::Stored(line, _, log) => Some(Game::of(log.sheet().clone(), line)),
        }
    }
}
