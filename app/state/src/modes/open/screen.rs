use super::{Holdings, club::EventScreen, errands, knowledge};
use crate::{
    features::{
        Message, Shown, analysis, backup, club, code, export, filter, games, import, install,
        keypad, names, reading, remark, repair, report, review, season, signing,
    },
    modes::{Place, Situation, forms::Form, stack::Layer},
    shared::{BoardView, Checked, Effect, Errands},
};
use chrono::DateTime;
use std::mem;

/// A screen over the board, outside a tournament game.
pub(super) enum Screen {
    Form(Form),
    Analysis(analysis::View),
    Backup,
    Bin(games::Model),
    Club,
    Code(code::View),
    Event(Box<EventScreen>),
    Export(export::Model),
    Filter(filter::Model),
    Filtered(games::Model),
    Games(games::Model),
    Import,
    Install,
    Keypad,
    Names(names::Model),
    Reading(Box<reading::Model>),
    Remark(remark::Model),
    Repair(Box<repair::Model>),
    Report(report::View),
    Review,
    Season(season::Model),
    Signing(signing::Model),
}

impl Layer for Screen {
    fn is_panel(&self) -> bool {
        match self {
            Self::Form(form) => form.is_panel(),
            Self::Event(screen) => screen.is_panel(),
            other => {
                matches!(other, Self::Analysis(_) | Self::Backup | Self::Export(_) | Self::Import)
            }
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Form(own), Self::Form(other)) => own.is_like(other),
            (Self::Event(own), Self::Event(other)) => own.is_like(other),
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }
}

impl Screen {
    pub(super) fn place(&self) -> Place {
        match self {
            Self::Games(_) | Self::Bin(_) | Self::Backup | Self::Import | Self::Report(_) => {
                Place::Games
            }
            Self::Filter(_) | Self::Filtered(_) | Self::Names(_) | Self::Season(_) => Place::Games,
            Self::Club | Self::Event(_) => Place::Club,
            _ => Place::Record,
        }
    }

    /// Works out again what it shows of the library.
    pub(super) fn follow(&mut self, at: Situation<'_>, holdings: &Holdings) {
        let shelf = &holdings.shelf;
        match self {
            Self::Event(screen) => screen.follow(at.settings, holdings),
            Self::Games(model) | Self::Filtered(model) | Self::Bin(model) => {
                model.follow(shelf, at.settings)
            }
            Self::Filter(model) => model.follow(shelf, at.settings, at.now),
            Self::Names(model) => model.follow(shelf, at.settings),
            Self::Season(model) => model.follow(shelf, at.settings),
            _ => {}
        }
    }

    pub(super) fn update(
        &mut self,
        message: Message,
        at: Situation<'_>,
        checked: &Checked,
        holdings: &mut Holdings,
    ) -> Errands {
        let close = || vec![Effect::Close.into()];
        match (self, message) {
            (Self::Form(form), message) => {
                errands(form.update(message, at, knowledge(checked, holdings)))
            }
            (Self::Games(model) | Self::Filtered(model), Message::Back) => {
                if model.stop_selecting() { Vec::new() } else { close() }
            }
            (Self::Keypad, Message::Back) => {
                errands(keypad::leave(at.drafts.cell.as_ref(), at.game, at.letters))
            }
            (Self::Reading(model), Message::Back) => reading::back(model),
            (_, Message::Back) => close(),
            (Self::Event(screen), message) => screen.update(message, at.settings, holdings),
            (Self::Install, Message::Install(it)) => {
                install::update(install::view(at.id, &holdings.events), it)
            }
            (Self::Club, Message::Club(it)) => club::update(it),
            (Self::Analysis(view), Message::Analysis(_)) => analysis::update(view),
            (Self::Backup | Self::Games(_), Message::Backup(it)) => backup::update(it),
            (Self::Code(view), Message::Code(it)) => code::update(view, it, &checked.sheet),
            (Self::Export(model), Message::Export(it)) => {
                export::update(model, it, &checked.sheet, at.settings)
            }
            (Self::Filter(model), Message::Filter(it)) => {
                errands(filter::update(model, it, at.settings))
            }
            (Self::Games(model), Message::Games(it)) => {
                let errands = games::update(model, it, &holdings.shelf);
                model.query().clone_into(&mut holdings.query);
                errands
            }
            (Self::Filtered(model) | Self::Bin(model), Message::Games(it)) => {
                games::update(model, it, &holdings.shelf)
            }
            (Self::Import, Message::Import(it)) => import::update(it),
            (Self::Keypad, Message::Keypad(it)) => {
                errands(keypad::update(it, at.drafts.cell.as_ref(), at.game, at.letters))
            }
            (Self::Reading(model), Message::Reading(it)) => {
                reading::update(model, it, at.game, at.drafts.board.as_ref())
            }
            (Self::Reading(model), Message::Touch(it)) => reading::touch(model, it),
            (Self::Names(model), Message::Names(it)) => errands(names::update(model, it)),
            (Self::Remark(model), Message::Remark(it)) => {
                errands(remark::update(model, it, at.game, checked))
            }
            (Self::Season(model), Message::Season(it)) => errands(season::update(model, it)),
            (Self::Repair(model), Message::Repair(it)) => repair::update(model, it, at.game),
            (Self::Repair(model), Message::Touch(it)) => repair::touch(model, it),
            (Self::Report(_), Message::Report(it)) => report::update(it),
            (Self::Review, Message::Review(it)) => errands(review::update(it)),
            (Self::Signing(model), Message::Signing(it)) => {
                errands(signing::update(model, it, &checked.sheet))
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn view(
        &self,
        at: Situation<'_>,
        checked: &Checked,
        holdings: &Holdings,
        is_for_event: bool,
    ) -> Shown {
        let unbacked_events = || {
            holdings.events.unbacked(
                &holdings.coverage,
                at.settings.backed_up,
                at.now.timestamp_millis(),
            )
        };
        let club =
            || club::View { events: holdings.events.clone(), unbacked: unbacked_events() }.into();
        match self {
            Self::Form(form) => form.view(at, knowledge(checked, holdings)),
            Self::Analysis(view) => view.clone().into(),
            Self::Backup => {
                let last = at.settings.backed_up.and_then(DateTime::from_timestamp_millis);
                let last = last.map(|last| last.with_timezone(at.now.offset()));
                let is_last_unknown = holdings.coverage.is_empty();
                backup::View {
                    last,
                    is_last_unknown,
                    games: holdings.unbacked(at),
                    events: unbacked_events(),
                }
                .into()
            }
            Self::Club => club(),
            Self::Event(screen) => screen.shown().cloned().unwrap_or_else(club),
            Self::Code(view) => view.clone().into(),
            Self::Export(model) => export::view(model, at.game, checked, at.settings).into(),
            Self::Filter(model) => filter::view(model).into(),
            Self::Games(model) | Self::Filtered(model) | Self::Bin(model) => {
                games::view(model, at.id, holdings.is_loading(), at.settings, holdings.unbacked(at))
                    .into()
            }
            Self::Keypad => keypad::view(at.drafts.cell.as_ref(), at.game).into(),
            Self::Reading(model) => reading::view(model, at.id, at.game, &holdings.shelf).into(),
            Self::Names(model) => names::view(model).into(),
            Self::Remark(model) => remark::view(model, at.game, checked).into(),
            Self::Season(model) => season::view(model, holdings.is_loading()).into(),
            Self::Import => import::View { is_for_event }.into(),
            Self::Repair(model) => repair::view(model, at.game).into(),
            Self::Report(view) => view.clone().into(),
            Self::Review => review::view(at.game, checked).into(),
            Self::Signing(model) => signing::view(model, at.game, &checked.sheet).into(),
            Self::Install => install::view(at.id, &holdings.events).into(),
        }
    }

    /// A page's own board.
    pub(super) fn board(&self, at: Situation<'_>) -> Option<BoardView> {
        match self {
            Self::Form(form) => form.board(),
            Self::Reading(model) => Some(reading::board(model, at.game)),
            Self::Remark(model) => Some(remark::board(model)),
            Self::Repair(model) => Some(repair::board(model)),
            _ => None,
        }
    }
}
