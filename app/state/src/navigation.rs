use crate::{App, gesture::Gesture};

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Game,
    Details,
    Games,
    Bin,
    /// What became of imported files.
    Report,
    Settings,
    /// The moves with no board.
    List,
    Arrange,
    Repair,
    /// The result, the review and the signatures.
    Sheet,
    Signing,
    History,
    About,
    Code,
    Pairings,
    /// A round that is being merged.
    Club,
}

/// What slides up over a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Result,
    /// Why the game ended so.
    Reason,
    Question,
    /// Changes one entry by hand.
    Entry,
    Clock,
    Gap,
    Export,
    Import,
    /// What else can be done in Games.
    Library,
    Club,
    /// Asks before unsaved moves are lost.
    Quit,
}

impl App {
    pub fn page(&self) -> Page {
        self.pages.last().copied().unwrap_or(Page::Game)
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub fn show_page(&mut self, page: Page) {
        let is_library = matches!(
            page,
            Page::Games | Page::Bin | Page::Report | Page::Code | Page::Pairings | Page::Club
        );
        if !self.ready || is_library && self.refuses_as_sealed() {
            return;
        }
        self.leave_view();
        match self.pages.iter().position(|&open| open == page) {
            Some(index) => self.pages.truncate(index + 1),
            None if page == Page::Game => self.pages.clear(),
            None => self.pages.push(page),
        }
        self.enter_page();
        if matches!(page, Page::Games | Page::Details) {
            self.refresh_shelf();
        }
    }

    pub fn show_panel(&mut self, panel: Panel) {
        self.leave_view();
        // When storage fails, bare coordinates may leave even a Silent game.
        let is_emergency = panel == Panel::Export && self.storage_failure().is_some();
        if matches!(panel, Panel::Export | Panel::Import | Panel::Library | Panel::Club)
            && !is_emergency
            && self.refuses_as_sealed()
        {
            return;
        }
        self.panel = Some(panel);
    }

    /// Whether [`App::back`] has anywhere to go. If not, Back is the system's.
    pub fn can_go_back(&self) -> bool {
        self.panel.is_some()
            || self.job().is_some()
            || !self.pages.is_empty()
            || self.game.viewing.is_some()
            || matches!(self.gesture, Gesture::Promoting { .. })
    }

    pub fn back(&mut self) {
        let had_panel = self.panel.is_some();
        self.leave_view();
        match self.page() {
            _ if had_panel => {}
            _ if self.job().is_some() => self.cancel_job(),
            Page::Games if self.shelf.selection().is_some() => self.set_selecting(false),
            Page::Game => self.game.viewing = None,
            _ => {
                self.pages.pop();
                self.enter_page();
            }
        }
    }

    /// Whether the window may close now. If the disk is failing, the user is asked first.
    pub fn may_quit(&mut self) -> bool {
        self.flush();
        let would_lose_edits = self.storage_failure().is_some() && self.has_unsaved_edits();
        if would_lose_edits {
            self.show_panel(Panel::Quit);
        }
        !would_lose_edits
    }

    pub(crate) fn return_to_game(&mut self) {
        self.show_page(Page::Game);
    }

    fn enter_page(&mut self) {
        self.form.typed.clear();
        self.repair.take_if(|_| !self.pages.contains(&Page::Repair));
        self.make_code();
        self.reports.clear();
        self.reset_shelf();
    }

    fn leave_view(&mut self) {
        self.parcel = None;
        self.dismiss_brief_notice();
        self.commit_details();
        self.gesture = Gesture::Idle;
        self.panel = None;
    }
}
