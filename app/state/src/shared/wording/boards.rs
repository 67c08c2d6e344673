//! How an event's boards and sheets are named.

use super::Wording;
use crate::shared::FROM_GAMES;
use scoresheet_event::{BoardId, Event, Filed, SheetId};
use scoresheet_sheet::Signer;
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

    /// `Sheet 2: ash.pgn, signed: Ash, Anna`. A sheet keeps its number while it is on its board.
    pub fn whose(self, event: &Event, id: SheetId) -> String {
        let words = self.words;
        let sheet = &event[id];
        let source = if sheet.source.starts_with(FROM_GAMES) {
            say!(words, "From Games")
        } else {
            self.file(&sheet.source)
        };
        let signer = |&signer: &Signer| match Signer::ALL
            .iter()
            .position(|own| *own == signer)
            .and_then(|side| sheet.players.get(side))
        {
            Some(name) if !name.is_empty() => clipped(name),
            _ => words.signer(signer),
        };
        let signers: Vec<String> = sheet.signers.iter().map(signer).collect();
        let text = if signers.is_empty() {
            say!(words, "{}, not signed", source)
        } else {
            say!(words, "{}, signed: {}", source, signers.join(" · "))
        };
        let beside = event.board_of(id).map_or(&[][..], |board| &event[board].sheets);
        match beside.iter().position(|other| *other == id).filter(|_| beside.len() > 1) {
            Some(index) => words.labelled(say!(words, "Sheet {}", index + 1), text),
            None => text,
        }
    }
}
