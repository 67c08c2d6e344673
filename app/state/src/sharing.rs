//! The open game for the club: as a code, a signed sheet, or paper.

use crate::{App, Document, Notice, Page, Parcel, Wrapped, export::file_stem};
use scoresheet_club::{Address, Code, Printer, players};
use scoresheet_library::backup;
use std::rc::Rc;

impl App {
    /// The club's copy of the web app, if one is set and is an address.
    pub fn address(&self) -> Option<Address> {
        self.settings().address.parse().ok()
    }

    pub(crate) fn printer(&self) -> Printer {
        Printer::new(self.settings().paper, self.address())
    }

    /// `None` if the game does not fit one.
    pub fn code(&self) -> Option<&Rc<Code>> {
        self.code.as_ref()
    }

    pub(crate) fn make_code(&mut self) {
        let is_shown = self.page() == Page::Code && !self.is_sealed();
        let code = is_shown.then(|| Code::of(&self.game.latest.sheet, self.address().as_ref()));
        self.code = code.flatten().map(Rc::new);
    }

    /// A link holds the whole game, even where a code cannot.
    pub fn copy_link(&mut self) {
        if let Some(address) = self.address().filter(|_| !self.is_sealed()) {
            let reply = self.reply_with(Some(Notice::Copied));
            self.host.copy_text(address.link(&self.game.latest.sheet), reply);
        }
    }

    pub fn offer_signed_sheet(&mut self) {
        if !self.refuses_as_sealed() {
            let log = &self.game.journal.log;
            let name = format!("{}_signed.txt", file_stem(log.sheet()));
            let bytes = backup::file(&[backup::line(self.game_id(), log)]);
            let document = Document { name, media_type: "text/plain".into(), bytes };
            self.offer(Parcel { document, holds: Wrapped::SignedSheet });
        }
    }

    pub fn offer_paper(&mut self) {
        if !self.refuses_as_sealed() {
            let (sheet, printer) = (&self.game.latest.sheet, self.printer());
            let pdf = printer.document(&players(sheet), &printer.pages(sheet));
            self.offer(Parcel::pdf(&file_stem(sheet), pdf));
        }
    }
}
