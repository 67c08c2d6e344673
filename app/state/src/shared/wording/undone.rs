use super::Wording;
use crate::shared::Undone;
use scoresheet_words::{clipped, figures, pair, say};

impl Wording {
    /// What follows `Taken back:` or `Put back:`.
    pub fn undone(self, undone: &Undone) -> String {
        let words = self.words;
        let players =
            |names: &[String]| pair(&Vec::from_iter(names.iter().map(|name| clipped(name))));
        match undone {
            Undone::Moves(first, last) if first == last => self.name(first).into(),
            Undone::Moves(first, last) => {
                say!(words, "{} to {}", self.name(first), self.name(last))
            }
            Undone::Correction(slot) => say!(words, "the correction at move {}", slot.number),
            Undone::DrawOffer(name) => {
                say!(words, "the change of the draw offer at {}", self.name(name))
            }
            Undone::Clock(name) => say!(words, "the clock reading at {}", self.name(name)),
            Undone::Result(None) => say!(words, "the change of the result"),
            Undone::Result(points) => say!(words, "the result {}", figures(*points)),
            Undone::StartPosition => say!(words, "the start position"),
            Undone::TournamentMode => say!(words, "the change of tournament mode"),
            Undone::Details(tags) => {
                Vec::from_iter(tags.iter().take(4).map(|tag| words.tag(tag))).join(", ")
            }
            Undone::Remark => say!(words, "the last change of this remark"),
            Undone::Pairings(round) => say!(words, "the table of round {}", round),
            Undone::Sheets(count) => {
                say!(words, "the filing of {n} sheet" | "the filing of {n} sheets" % *count)
            }
            Undone::BoardResult(names) => say!(words, "the result of {}", players(names)),
            Undone::BoardChange(names) => say!(words, "the change to {}", players(names)),
            Undone::Player(name) => say!(words, "the change to {}", clipped(name)),
            Undone::HandOver => say!(words, "the changes from the other phone"),
            Undone::EventDetails => say!(words, "the event’s details"),
        }
    }
}
