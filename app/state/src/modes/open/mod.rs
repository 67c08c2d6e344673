//! The app outside a tournament game.

mod club;
mod club_routes;
mod record;
mod routes;
mod screen;

use super::{Place, Scene, Situation, forms::Knowledge, stack::Stack};
use crate::{
    features::{Message, analysis, code, reading, remark, repair},
    shared::{Checked, Effect, Errands, Events, Shelf, Touch, Unbacked},
};
use record::Record;
use scoresheet_library::tasks::Coverage;
use scoresheet_sheet::Phase;
use screen::Screen;
use std::rc::Rc;

pub(crate) struct Open {
    checked: Checked,
    record: Record,
    screens: Stack<Screen>,
}

/// What is not about the open game. It outlasts a tournament game, out of its reach.
#[derive(Default)]
pub(crate) struct Holdings {
    pub(crate) shelf: Shelf,
    pub(crate) listing: Listing,
    /// What Games was last searched for.
    query: String,
    pub(crate) events: Events,
    /// What the backups hold.
    pub(crate) coverage: Rc<Coverage>,
}

/// Whether the shelf is what the store holds, but for the open game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Listing {
    #[default]
    Stale,
    /// It will be read in a moment.
    Due,
    Reading,
    Current,
}

impl Holdings {
    fn is_loading(&self) -> bool {
        self.listing == Listing::Reading
    }

    pub(crate) fn unbacked(&self, at: Situation<'_>) -> Option<Unbacked> {
        self.shelf.unbacked(&self.coverage, at.settings.backed_up, at.now.timestamp_millis())
    }

    fn bar_to_analysis(&self, at: Situation<'_>) -> Option<analysis::View> {
        analysis::bar(&self.shelf, at.id, at.now.timestamp_millis())
    }
}

impl Open {
    pub(crate) fn new(checked: Checked) -> Self {
        Self { checked, record: Record::default(), screens: Stack::default() }
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        at: Situation<'_>,
        holdings: &mut Holdings,
    ) -> Errands {
        if !matches!(message, Message::Touch(_)) {
            self.record.update(Touch::Cancel.into(), at, &self.checked);
        }
        let screen = match message {
            // The work goes on under whatever has come up over it.
            Message::Reading(reading::Message::ReadOn | reading::Message::Fetched(..)) => {
                self.screens.0.iter_mut().find(|screen| matches!(screen, Screen::Reading(_)))
            }
            Message::Repair(repair::Message::SearchOn) => {
                self.screens.0.iter_mut().find(|screen| matches!(screen, Screen::Repair(_)))
            }
            _ => self.screens.0.last_mut(),
        };
        match (screen, message) {
            (Some(Screen::Remark(model)), message @ (Message::Go(_) | Message::Back)) => {
                let mut effects = remark::leave(model, at.game, &self.checked);
                self.screens.0.pop();
                effects.extend(if let Message::Go(route) = message {
                    Some(route.into())
                } else {
                    None
                });
                errands(effects)
            }
            (_, Message::Go(route)) => self.go(route, at, holdings),
            (Some(screen), message) => screen.update(message, at, &self.checked, holdings),
            (None, message) => errands(self.record.update(message, at, &self.checked)),
        }
    }

    pub(crate) fn close(&mut self, at: Situation<'_>, holdings: &Holdings) {
        self.screens.0.pop();
        self.follow_holdings(at, holdings);
        // The club's address may just have been set.
        if let Some(Screen::Code(view)) = self.screens.0.last_mut() {
            *view = code::open(&self.checked.sheet, at.settings);
        }
    }

    /// The open game has changed.
    pub(crate) fn follow(&mut self, checked: Checked) {
        if checked.sheet.entries().len() != self.checked.sheet.entries().len() {
            self.record.go_to_end();
        }
        self.checked = checked;
    }

    /// Another game is about to be the open one.
    pub(crate) fn forget_game(&mut self) {
        self.record = Record::default();
        self.screens.0.retain(|screen| screen.place() != Place::Record);
    }

    /// The games, the events or the settings have changed. A page behind another follows when it is back
    /// in front, and one whose subject is gone closes.
    pub(crate) fn follow_holdings(&mut self, at: Situation<'_>, holdings: &Holdings) {
        while let Some(page) = self.screens.page_mut() {
            page.follow(at, holdings);
            if !matches!(page, Screen::Event(screen) if screen.shown().is_none()) {
                return;
            }
            self.screens.close_panel();
            self.screens.0.pop();
        }
    }

    pub(crate) fn place(&self) -> Place {
        self.screens.0.first().map_or(Place::Record, Screen::place)
    }

    /// Whether the user is at work on the open game, so that nothing may replace it unasked.
    pub(crate) fn is_busy(&self, phase: Phase) -> bool {
        let is_on_a_page = self.screens.page().is_some();
        self.place() == Place::Record
            && (is_on_a_page || matches!(phase, Phase::Playing | Phase::Correcting))
    }

    pub(crate) fn view(&self, at: Situation<'_>, holdings: &Holdings) -> Scene {
        let record = self.record.view(at, &self.checked, || holdings.bar_to_analysis(at).is_some());
        let shown = |screen: &Screen| {
            screen.view(at, &self.checked, holdings, self.event_in_hand().is_some())
        };
        let page = self.screens.page();
        let has_places = match page {
            None => matches!(at.game.phase, Phase::Ready | Phase::Finished),
            Some(page) => matches!(page, Screen::Games(_) | Screen::Club),
        };
        Scene {
            board: page.and_then(|page| page.board(at)).unwrap_or(record.board),
            place: has_places.then(|| page.map_or(Place::Record, Screen::place)),
            page: page.map(shown),
            panel: self.screens.panel().map(shown),
            can_go_back: record.can_go_back || !self.screens.0.is_empty(),
            ..record
        }
    }
}

fn knowledge<'a>(checked: &'a Checked, holdings: &'a Holdings) -> Option<Knowledge<'a>> {
    Some(Knowledge { checked, shelf: &holdings.shelf })
}

fn errands(effects: Vec<Effect>) -> Errands {
    effects.into_iter().map(Into::into).collect()
}
