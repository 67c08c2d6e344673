//! How a game is named on a screen, on paper and on a page.

use crate::{Words, say};
use scoresheet_rules::Color;
use scoresheet_sheet::{Points, Reason, Signer, Slot, Tags, time_control::Period};
use unicode_bidi::{BidiClass, bidi_class};

/// A line has no room for more, and a tag may hold a megabyte.
const LONGEST_DETAIL: usize = 200;

/// Whether a terminal or a label would obey a character, and not show it: a control character, or
/// one that turns the writing around.
pub fn is_control_character(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}' | '\u{61c}')
}

/// A user's text as one line of bounded length.
pub fn clipped(text: &str) -> String {
    let mut letters =
        text.chars().map(|letter| if is_control_character(letter) { ' ' } else { letter });
    let kept: String = letters.by_ref().take(LONGEST_DETAIL).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}

/// A user's text of several lines, with nothing else in it that a label would obey.
pub fn lines(text: &str) -> String {
    text.replace(|letter| letter != '\n' && is_control_character(letter), " ")
}

/// `Ash – Berg`. The first stands on the left, as its score does, even if it is written from the right.
pub fn pair(names: &[String]) -> String {
    let is_from_right = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    let in_place = |name: &String| match name.contains(is_from_right) {
        true => format!("\u{200e}{name}\u{200e}"),
        false => name.clone(),
    };
    names.iter().map(in_place).collect::<Vec<_>>().join(" – ")
}

/// `1–0`, or nothing for no result.
pub fn figures(points: Option<Points>) -> String {
    points.map_or(String::new(), |_| Color::ALL.map(|side| share(points, side)).join("–"))
}

/// One side's figure in a result: `1`, `½` or `0`.
pub fn share(points: Option<Points>, side: Color) -> &'static str {
    points.map_or("", |points| ["0", "½", "1"][usize::from(points.halves(side))])
}

/// For a sentence that begins with a word which is small elsewhere.
pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Words {
    /// Some languages write it small there.
    pub fn side_in_sentence(self, side: Color) -> String {
        match side {
            Color::White => say!(self, "inside a sentence" => "White"),
            Color::Black => say!(self, "inside a sentence" => "Black"),
        }
    }

    pub fn side(self, side: Color) -> String {
        match side {
            Color::White => say!(self, "White"),
            Color::Black => say!(self, "Black"),
        }
    }

    pub fn signer(self, signer: Signer) -> String {
        match signer {
            Signer::White => self.side(Color::White),
            Signer::Black => self.side(Color::Black),
            Signer::Arbiter => say!(self, "Arbiter"),
        }
    }

    /// A PGN tag as the form of details calls it.
    pub fn tag(self, name: &str) -> String {
        match name {
            "White" => self.side(Color::White),
            "Black" => self.side(Color::Black),
            "WhiteElo" => say!(self, "White’s rating"),
            "BlackElo" => say!(self, "Black’s rating"),
            "Event" => say!(self, "Event"),
            "Site" => say!(self, "Site"),
            "Round" => say!(self, "Round"),
            "Board" => say!(self, "Board"),
            "Date" => say!(self, "Date"),
            "TimeControl" => say!(self, "Time control"),
            other => clipped(other),
        }
    }

    /// Empty while all hold.
    pub fn void_signatures(self, signers: &[Signer]) -> String {
        match signers {
            [] => String::new(),
            [only] => say!(self, "{}’s signature: void, the game was changed", self.signer(*only)),
            _ => say!(self, "The signatures are void: the game was changed"),
        }
    }

    /// `Black’s move 14`.
    pub fn slot(self, Slot { number, color }: Slot) -> String {
        match color {
            Color::White => say!(self, "White’s move {}", number),
            Color::Black => say!(self, "Black’s move {}", number),
        }
    }

    /// A name, or the colour for a player who has none.
    pub fn player(self, name: &str, side: Color) -> String {
        if name.is_empty() { self.side(side) } else { clipped(name) }
    }

    /// `Ash, Anna – Berg, Søren`.
    pub fn players(self, tags: &Tags) -> String {
        pair(&Color::ALL.map(|side| self.player(tags.get(&side.to_string()), side)))
    }

    /// `Winter Open, round 3, board 2`, as far as that is known.
    pub fn occasion(self, tags: &Tags) -> String {
        let known = |value: &str| Some(clipped(value)).filter(|value| !value.is_empty());
        let parts = [
            known(tags.get("Event")),
            known(tags.round()).map(|round| say!(self, "round {}", round)),
            known(tags.board()).map(|board| say!(self, "board {}", board)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn result(self, points: Option<Points>) -> String {
        match points {
            Some(Points::WHITE_WINS) => say!(self, "White won"),
            Some(Points::BLACK_WINS) => say!(self, "Black won"),
            Some(Points::DRAW) => say!(self, "Draw"),
            Some(Points::BOTH_LOSE) => say!(self, "Both lost"),
            Some(Points::HALF_FOR_WHITE) => say!(self, "Half a point for White"),
            Some(Points::HALF_FOR_BLACK) => say!(self, "Half a point for Black"),
            Some(_) => figures(points),
            None => say!(self, "No result"),
        }
    }

    pub fn reason(self, reason: Reason) -> String {
        match reason {
            Reason::Checkmate => say!(self, "Checkmate"),
            Reason::Resignation => say!(self, "Resignation"),
            Reason::Time => say!(self, "Time"),
            Reason::Agreement => say!(self, "Agreement"),
            Reason::Stalemate => say!(self, "Stalemate"),
            Reason::Repetition => say!(self, "Repetition"),
            Reason::MoveCount => say!(self, "50 or 75 moves"),
            Reason::DeadPosition => say!(self, "Dead position"),
            Reason::SecondIllegalMove => say!(self, "Second illegal move"),
            Reason::Forfeit => say!(self, "Forfeit"),
            Reason::Arbiter => say!(self, "The arbiter’s decision"),
            Reason::Abandoned => say!(self, "Abandoned"),
        }
    }

    /// `90 minutes for 40 moves, then 30 minutes, plus 30 seconds a move`.
    pub fn time_control(self, periods: &[Period]) -> String {
        let period = |period: &Period| {
            let mut text = match (period.seconds / 60, period.seconds % 60) {
                (minutes, 0) => say!(self, "{n} minute" | "{n} minutes" % minutes),
                _ => say!(self, "{n} second" | "{n} seconds" % period.seconds),
            };
            if let Some(moves) = period.moves {
                text = say!(self, "{} for {n} move" | "{} for {n} moves" % moves, text);
            }
            match period.increment.filter(|&seconds| seconds > 0) {
                Some(n) => say!(
                    self,
                    "{}, plus {n} second a move" | "{}, plus {n} seconds a move" % n,
                    text
                ),
                None => text,
            }
        };
        let join = |before: String, after: String| say!(self, "{}; then {}", before, after);
        periods.iter().map(period).reduce(join).unwrap_or_default()
    }
}
