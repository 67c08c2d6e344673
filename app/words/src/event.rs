//! How an event and its troubles are named.

use crate::{Words, clipped, figures, say};
use scoresheet_event::{
    ChangeError, Event, Figure, Kind, Outcome, TieBreak,
    read::{ReadError, RowError},
};
use scoresheet_rules::Color;

/// `3½`.
pub fn points(figure: Figure) -> String {
    let text = figure.to_string();
    text.strip_suffix(".5")
        .map_or(text.clone(), |whole| whole.trim_start_matches('0').to_owned() + "½")
}

/// `1–0`, `+ –` for a forfeit, or one figure for a bye.
pub fn outcome(event: &Event, outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Forfeit(points)) => {
            Color::ALL.map(|side| ["−", "½", "+"][usize::from(points.halves(side))]).join(" ")
        }
        Some(bye @ Outcome::Bye(_)) => {
            ["0", "½", "1"][usize::from(event.halves(bye, Color::White).unwrap_or(0))].into()
        }
        other => figures(other.and_then(Outcome::points)),
    }
}

impl Words {
    pub fn event(self, event: &Event) -> String {
        if event.name.trim().is_empty() {
            say!(self, "Event with no name")
        } else {
            clipped(&event.name)
        }
    }

    /// `12.25`, or `12,25`.
    pub fn decimal(self, figure: Figure) -> String {
        figure.to_string().replace('.', &say!(self, "the decimal sign" => "."))
    }

    pub fn kind(self, kind: Kind) -> String {
        match kind {
            Kind::AllPlayAll => say!(self, "All-play-all"),
            Kind::Teams => say!(self, "Team match or league"),
            Kind::ClubNight => say!(self, "Club night, with no table"),
            Kind::Swiss => say!(self, "Swiss"),
        }
    }

    pub fn tie_break(self, which: TieBreak) -> String {
        match which {
            TieBreak::BuchholzCut1 => say!(self, "Buchholz without the lowest"),
            TieBreak::Buchholz => say!(self, "Buchholz"),
            TieBreak::SonnebornBerger => say!(self, "Sonneborn-Berger"),
            TieBreak::DirectEncounter => say!(self, "Direct encounter"),
            TieBreak::Wins => say!(self, "Wins"),
            TieBreak::GamesWithBlack => say!(self, "Games with Black"),
            TieBreak::ProgressiveScore => say!(self, "Progressive score"),
        }
    }

    pub fn change_error(self, error: ChangeError) -> String {
        match error {
            ChangeError::TooManyPlayers => say!(self, "an event has at most 5,000 players"),
            ChangeError::TooManyRounds => say!(self, "an event has at most 200 rounds"),
            ChangeError::TooManyBoards => {
                say!(self, "an event has at most 100,000 boards, and as many sheets")
            }
            ChangeError::NameTooLong => self.row_error(RowError::NameTooLong),
            ChangeError::OwnOpponent => say!(self, "these two have played each other"),
            ChangeError::NotThere => say!(self, "that is no longer in the event"),
        }
    }

    pub fn row_error(self, error: RowError) -> String {
        match error {
            RowError::Names => say!(self, "it does not name two players, or one with a bye"),
            RowError::Result => say!(self, "its result is none that is known"),
            RowError::Round => self.change_error(ChangeError::TooManyRounds),
            RowError::NameTooLong => say!(self, "a name has at most 200 letters"),
            RowError::Opponent => say!(self, "the opponent’s line says otherwise"),
        }
    }

    pub fn read_error(self, error: ReadError) -> String {
        match error {
            ReadError::TooLarge | ReadError::TooManyLines => {
                say!(self, "a table has at most 8 MiB and 100,000 lines")
            }
            ReadError::LinkDamaged => say!(self, "the link is damaged or cut short"),
            ReadError::Scoring => {
                say!(self, "it gives other points than 1, ½ and 0 for a win, a draw and a loss")
            }
        }
    }
}
