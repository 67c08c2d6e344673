//! What has happened to the open game besides its moves.

use crate::{
    context::{GameCx, List, ListScreen},
    shared::Wording,
};
use chrono::DateTime;
use scoresheet_sheet::Incident;
use scoresheet_words::{clipped, figures, say};

pub(crate) struct History;

impl ListScreen<GameCx> for History {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        let wording = cx.wording();
        let zone = *cx.now().offset();
        let mut list = List::page(say!(wording.words, "History"));
        list.heading(wording.counts(cx.game.counts()));
        for (at, incident) in &cx.game.history {
            let time =
                DateTime::from_timestamp_millis(*at).unwrap_or_default().with_timezone(&zone);
            list.row(told(incident, wording)).lead(&time.format("%H:%M:%S").to_string());
        }
        Some(list)
    }
}

fn told(incident: &Incident, wording: Wording) -> String {
    let words = wording.words;
    let moves = |english: &String| wording.moves(&clipped(english));
    match incident {
        Incident::SignatureRemoved(signer) => {
            say!(words, "Signature taken back: {}", words.signer(*signer))
        }
        Incident::Correcting(true) => say!(words, "Began to correct the finished game"),
        Incident::Correcting(false) => say!(words, "Ended the corrections"),
        Incident::Analysed => say!(words, "Opened the game on Lichess"),
        Incident::TookBack(old) => say!(words, "Took back {}", moves(old)),
        Incident::PutBack(new) => say!(words, "Put back {}", moves(new)),
        Incident::Corrected { old, new } if old.is_empty() => {
            say!(words, "Inserted {}", moves(new))
        }
        Incident::Corrected { old, new } if new.is_empty() => {
            say!(words, "Deleted {}", moves(old))
        }
        Incident::Corrected { old, new } => {
            say!(words, "Corrected {} to {}", moves(old), moves(new))
        }
        Incident::Repaired { old, new } if old.is_empty() => {
            say!(words, "Fixed the record: added {}", moves(new))
        }
        Incident::Repaired { old, new } if new.is_empty() => {
            say!(words, "Fixed the record: removed {}", moves(old))
        }
        Incident::Repaired { old, new } => {
            say!(words, "Fixed the record: {} became {}", moves(old), moves(new))
        }
        Incident::RepairOpened => say!(words, "Opened a board to fix the record"),
        Incident::RepairUndone => say!(words, "Took the fix back"),
        Incident::RepairRedone => say!(words, "Made the fix again"),
        Incident::BoardNoted(slot) => say!(words, "Set the pieces by hand after move {}", slot),
        Incident::DetailChanged { name, old, new } => {
            say!(words, "Changed {} from “{}” to “{}”", words.tag(name), clipped(old), clipped(new))
        }
        Incident::ResultSet(None) => say!(words, "Left the game with no result"),
        Incident::ResultSet(points) => {
            say!(words, "Entered the result {}", figures(*points))
        }
        Incident::Signed(signer) => say!(words, "{} signed", words.signer(*signer)),
        Incident::TournamentBegan(slot) => say!(words, "Tournament mode from move {}", slot),
        Incident::Left => say!(words, "Left the app"),
        Incident::Returned => say!(words, "Came back"),
        Incident::ExportedBare => say!(words, "Shared the bare moves, as storage had failed"),
    }
}
