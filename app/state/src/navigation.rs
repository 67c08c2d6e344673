use crate::{App, gesture::Gesture};

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Game,
    Details,
    Games,
}

/// What slides up over a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Result,
    Export,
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
        if !self.ready {
            return;
        }
        self.leave_view();
        match self.pages.iter().position(|&open| open == page) {
            Some(index) => self.pages.truncate(index + 1),
            None if page == Page::Game => self.pages.clear(),
            None => self.pages.push(page),
        }
        if page == Page::Games {
            self.refresh_shelf();
        }
    }

    pub fn show_panel(&mut self, panel: Panel) {
        self.leave_view();
        self.panel = Some(panel);
    }

    /// Whether [`App::back`] has anywhere to go. If not, Back is the system's.
    pub fn can_go_back(&self) -> bool {
        self.panel.is_some()
            || !self.pages.is_empty()
            || self.game.viewing.is_some()
            || matches!(self.gesture, Gesture::Promoting { .. })
    }

    pub fn back(&mut self) {
        if self.panel.is_none() && self.pages.pop().is_none() {
            self.game.viewing = None;
        }
        self.leave_view();
    }

    /// Whether the window may close now. If the disk is failing, the user is asked first.
    pub fn may_quit(&mut self) -> bool {
        self.tick();
        let would_lose_edits = self.storage_failure().is_some() && self.has_unsaved_edits();
        if would_lose_edits {
            self.show_panel(Panel::Quit);
        }
        !would_lose_edits
    }

    pub(crate) fn return_to_game(&mut self) {
        self.show_page(Page::Game);
    }

    fn leave_view(&mut self) {
        self.dismiss_brief_notice();
        self.commit_details();
        self.gesture = Gesture::Idle;
        self.panel = None;
    }
}
