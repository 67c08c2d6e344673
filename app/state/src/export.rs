//! The open game on its way out. It comes from memory, so a failing store does not stop it.

use crate::{App, Document, HostError, Notice};
use scoresheet_library::Reply;
use scoresheet_sheet::{Sheet, pgn};

/// In characters. Three such parts of four bytes a character still fit a file name.
const MAX_NAME_PART: usize = 20;

impl App {
    pub fn can_share(&self) -> bool {
        self.host.can_share()
    }

    pub fn share_pgn(&mut self) {
        // No share sheet tells reliably whether the file went anywhere.
        let reply = self.report(None);
        self.host.share_file(pgn_document(&self.game.latest.sheet), reply);
    }

    pub fn save_pgn(&mut self) {
        let reply = self.report(Some(Notice::Saved));
        self.host.save_file(pgn_document(&self.game.latest.sheet), reply);
    }

    pub fn copy_pgn(&mut self) {
        let reply = self.report(Some(Notice::Copied));
        self.host.copy_text(pgn::write(&self.game.latest.sheet), reply);
    }

    /// Closes the panel that asked, and tells the user how the request ends.
    fn report(&mut self, success: Option<Notice>) -> Reply<Result<(), HostError>> {
        self.panel = None;
        self.inbox.reply(|app, outcome| {
            if let Some(notice) = app.unless_failed(outcome).and(success) {
                app.tell(notice);
            }
        })
    }
}

fn pgn_document(sheet: &Sheet) -> Document {
    Document {
        name: format!("{}.pgn", file_stem(sheet)),
        media_type: "application/x-chess-pgn".into(),
        bytes: pgn::write(sheet).into_bytes(),
    }
}

/// `2026-03-14_Ash_vs_Berg`, of letters and digits alone, whatever was typed.
fn file_stem(sheet: &Sheet) -> String {
    let part = |tag: &str, unknown: &str| {
        let family_name = sheet.tags().get(tag).split(',').next().unwrap_or_default();
        let words = family_name.split(|letter: char| !letter.is_alphanumeric());
        let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let kept = if joined.is_empty() { unknown } else { &joined };
        kept.chars().take(MAX_NAME_PART).collect::<String>()
    };
    format!("{}_{}_vs_{}", part("Date", "Game"), part("White", "White"), part("Black", "Black"))
}
