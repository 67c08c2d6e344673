use crate::shared::{Wording, updated};
use scoresheet_sheet::Incident;
use scoresheet_state::features::history::View;
use scoresheet_ui::{HistoryRow, HistoryState};
use scoresheet_words::{clipped, figures, say};
use slint::ToSharedString;

pub(super) fn show(state: &HistoryState<'_>, view: &View, wording: Wording) {
    let rows = view.lines.iter().map(|(at, incident)| HistoryRow {
        time: at.format("%H:%M:%S").to_shared_string(),
        text: told(incident, wording).into(),
    });
    state.set_counts(wording.counts(view.counts));
    state.set_rows(updated(state.get_rows(), rows));
}

fn told(incident: &Incident, wording: Wording) -> String {
    let (words, moves) = (wording.words, |english: &String| wording.moves(&clipped(english)));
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
