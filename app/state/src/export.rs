//! Games on their way out. What the store lacks comes from memory, so a failing disk stops nothing.

use crate::{App, Document, HostError, Job, Notice, Page, Panel};
use scoresheet_library::{Reply, tasks};
use scoresheet_sheet::{Edit, Entry, Mark, Sheet, bare, pgn};
use std::mem;

/// In characters. Three such parts of four bytes a character still fit a file name.
const MAX_NAME_PART: usize = 20;

/// What the export panel offers, when that is not the open game.
///
/// It is made before the panel opens, since a browser shares only straight after a tap.
pub struct Parcel {
    pub(crate) document: Document,
    pub holds: Wrapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrapped {
    Games(usize),
    /// The game that a link has just brought.
    Linked,
    Backup,
    SignedSheet,
    Pdf,
    Site,
}

impl Parcel {
    pub(crate) fn pdf(stem: &str, bytes: Vec<u8>) -> Self {
        let (name, media_type) = (format!("{stem}.pdf"), "application/pdf".into());
        Self { document: Document { name, media_type, bytes }, holds: Wrapped::Pdf }
    }
}

impl App {
    pub fn can_share(&self) -> bool {
        self.host.can_share()
    }

    pub fn parcel(&self) -> Option<&Parcel> {
        self.parcel.as_ref()
    }

    pub fn share_export(&mut self) {
        // No share sheet tells reliably whether the file went anywhere.
        let (document, reply) = self.take_export(None);
        self.host.share_file(document, reply);
    }

    pub fn save_export(&mut self) {
        let (document, reply) = self.take_export(Some(Notice::Saved));
        self.host.save_file(document, reply);
    }

    pub fn copy_export(&mut self) {
        let (document, reply) = self.take_export(Some(Notice::Copied));
        self.host.copy_text(String::from_utf8_lossy(&document.bytes).into(), reply);
    }

    /// Puts the selected games into one file, and offers it.
    pub fn export_selected(&mut self) {
        let (ids, unsaved) = (self.shelf.take_selected(), self.unsaved_logs());
        let name = format!("{}_{}-games", self.today(), ids.len());
        self.run_job(Job::Exporting, async move |work, _| {
            let text = tasks::collect_pgn(work, &ids, &unsaved).await;
            move |app: &mut App| {
                if let Some(text) = app.unless_stopped(text) {
                    app.offer(Parcel {
                        document: pgn_document(&name, text),
                        holds: Wrapped::Games(ids.len()),
                    });
                }
            }
        });
    }

    /// Puts the whole library into one file, and offers it.
    pub fn back_up(&mut self) {
        self.show_page(Page::Games);
        let (name, unsaved) =
            (format!("{}_Scoresheet-backup.txt", self.today()), self.unsaved_logs());
        self.run_job(Job::Exporting, async move |work, _| {
            let backup = tasks::back_up(work, &unsaved).await;
            move |app: &mut App| {
                let Some((bytes, left_out)) = app.unless_stopped(backup) else { return };
                // As plain text, every share sheet and mail program takes it.
                app.offer(Parcel {
                    document: Document { name, media_type: "text/plain".into(), bytes },
                    holds: Wrapped::Backup,
                });
                if left_out > 0 {
                    app.tell(Notice::LeftOutOfBackup(left_out));
                }
            }
        });
    }

    /// A browser may keep its games apart from those of the app on the home screen.
    pub(crate) fn offer_linked_game(&mut self) {
        if mem::take(&mut self.came_by_link) {
            let sheet = &self.game.latest.sheet;
            let document = pgn_document(&file_stem(sheet), pgn::write(sheet));
            self.offer(Parcel { document, holds: Wrapped::Linked });
        }
    }

    pub(crate) fn offer(&mut self, parcel: Parcel) {
        self.show_panel(Panel::Export);
        self.parcel = Some(parcel);
    }

    pub(crate) fn today(&self) -> String {
        self.host.now().format("%Y-%m-%d").to_string()
    }

    /// Closes the panel. The reply tells the user how the request ends.
    fn take_export(&mut self, success: Option<Notice>) -> (Document, Reply<Result<(), HostError>>) {
        self.panel = None;
        if self.is_sealed() {
            self.edit(&Edit::ExportedBare);
        }
        let sheet = &self.game.latest.sheet;
        let document = match self.parcel.take() {
            _ if sheet.is_sealed() => bare_document(sheet),
            Some(parcel) => parcel.document,
            None => pgn_document(&file_stem(sheet), pgn::write(sheet)),
        };
        (document, self.reply_with(success))
    }

    pub(crate) fn reply_with(&self, success: Option<Notice>) -> Reply<Result<(), HostError>> {
        self.inbox.reply(|app, outcome| {
            if let Some(notice) = app.unless_failed(outcome).and(success) {
                app.tell(notice);
            }
        })
    }
}

/// The entries and nothing else, a move a line. It imports as any list of moves does.
fn bare_document(sheet: &Sheet) -> Document {
    let line = |(index, entry): (usize, &Entry)| {
        let text = match &entry.mark {
            Mark::Dragged(dragged) => dragged.to_string().split_off(1),
            other => bare(other),
        };
        format!("{} {text}\n", sheet.slot_of(index))
    };
    let text: String = sheet.entries().iter().enumerate().map(line).collect();
    Document {
        name: format!("{}.txt", file_stem(sheet)),
        media_type: "text/plain".into(),
        bytes: text.into_bytes(),
    }
}

pub(crate) fn pgn_document(stem: &str, text: String) -> Document {
    Document {
        name: format!("{stem}.pgn"),
        media_type: "application/x-chess-pgn".into(),
        bytes: text.into_bytes(),
    }
}

/// `2026-03-14_Ash_vs_Berg`, of letters and digits alone, whatever was typed.
pub(crate) fn file_stem(sheet: &Sheet) -> String {
    let part = |tag: &str, unknown: &str| {
        let family_name = sheet.tags().get(tag).split(',').next().unwrap_or_default();
        let words = family_name.split(|letter: char| !letter.is_alphanumeric());
        let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let kept = if joined.is_empty() { unknown } else { &joined };
        kept.chars().take(MAX_NAME_PART).collect::<String>()
    };
    format!("{}_{}_vs_{}", part("Date", "Game"), part("White", "White"), part("Black", "Black"))
}
