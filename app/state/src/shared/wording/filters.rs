//! A filter in words.

use super::Wording;
use crate::shared::{Filter, Outcome};
use scoresheet_sheet::Points;
use scoresheet_words::{clipped, say};

impl Wording {
    pub fn colour(self, is_white: bool) -> String {
        if is_white { say!(self.words, "As White") } else { say!(self.words, "As Black") }
    }

    pub fn outcome_name(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => say!(self.words, "Won"),
            Outcome::Drawn => say!(self.words, "Drawn"),
            Outcome::Lost => say!(self.words, "Lost"),
            Outcome::WhiteWon => self.words.result(Some(Points::WHITE_WINS)),
            Outcome::BlackWon => self.words.result(Some(Points::BLACK_WINS)),
        }
    }

    /// Each thing that it asks for.
    pub fn filter(self, filter: &Filter) -> Vec<String> {
        let words = self.words;
        let ends = filter.span.ends().map(|end| Some(words.date(&end.ok()??)));
        let span = match ends {
            [Some(from), Some(to)] if from == to => Some(from),
            [Some(from), Some(to)] => Some(format!("{from} – {to}")),
            [Some(from), None] => Some(say!(words, "From {}", from)),
            [None, to] => to.map(|to| say!(words, "Until {}", to)),
        };
        let parts = [
            filter.is_personal().then(|| say!(words, "My games")),
            filter
                .opponent
                .first()
                .filter(|name| !name.is_empty())
                .map(|name| say!(words, "Against {}", clipped(name))),
            filter.as_white.map(|is_white| self.colour(is_white)),
            filter.outcome.map(|outcome| self.outcome_name(outcome)),
            filter.event.as_deref().map(clipped),
            span,
            filter.needs_attention.then(|| say!(words, "Needs attention")),
        ];
        parts.into_iter().flatten().collect()
    }
}
