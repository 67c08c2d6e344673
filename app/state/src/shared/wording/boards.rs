//! How an event's boards and sheets are named.

use super::Wording;
use crate::shared::FROM_GAMES;
use scoresheet_event::{BoardId, Event, Filed};
use scoresheet_words::{clipped, pair, say};

impl Wording {
    /// `Ash, Anna – Berg, Bo`.
    pub fn pairing(self, event: &Event, board: BoardId) -> String {
        let names = [Some(event[board].white), event[board].black].into_iter().flatten();
        pair(&Vec::from_iter(names.map(|player| clipped(&event[player].name))))
    }

    /// `Round 3, board 2`.
    pub fn place(self, event: &Event, board: BoardId) -> String {
        say!(self.words, "Round {}, board {}", event[board].round, clipped(&event[board].label))
    }

    pub(crate) fn sheet_players(self, sheet: &Filed) -> String {
        pair(
            &sheet
                .players
                .each_ref()
                .map(|name| if name.is_empty() { "?".into() } else { clipped(name) }),
        )
    }

    /// `ash.pgn, signed by White`.
    pub fn whose(self, sheet: &Filed) -> String {
        let words = self.words;
        let source = if sheet.source.starts_with(FROM_GAMES) {
            say!(words, "From Games")
        } else {
            self.file(&sheet.source)
        };
        let signers: Vec<String> =
            sheet.signers.iter().map(|&signer| words.signer(signer)).collect();
        if signers.is_empty() {
            say!(words, "{}, not signed", source)
        } else {
            say!(words, "{}, signed: {}", source, signers.join(", "))
        }
    }
}
