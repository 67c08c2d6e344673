//! The screens of one event.

use super::Holdings;
use crate::{
    features::{
        Message, Shown, code, event, filing, handout, member, outcome, pairings, picker, rules,
        sheets, site,
    },
    shared::{Errands, Part, Settings, StoredEvent},
};
use scoresheet_event::{BoardId, Round};
use scoresheet_library::GameId;
use std::mem;

pub(super) struct EventScreen {
    /// With none, it shows pairings for a new event.
    pub(super) id: Option<GameId>,
    pub(super) page: Page,
    /// It is worked out when something has changed, since that means merging a round's sheets.
    shown: Option<Shown>,
}

pub(super) enum Page {
    Code(Round),
    Event(event::Model),
    Filing(filing::Model),
    Handout(Round),
    Member(member::Model),
    Outcome(outcome::Model),
    Pairings(pairings::Model),
    Picker(picker::Model),
    Rules(rules::Model),
    Sheets(BoardId),
    Site(site::Model),
}

impl Page {
    /// `round` is the one that the event's page shows. That page itself is not made here.
    pub(super) fn at(
        part: Part,
        event: &StoredEvent,
        round: Round,
        settings: &Settings,
    ) -> Option<Self> {
        let played = round.min(event.last_round());
        Some(match part {
            Part::Round(_) | Part::Overview | Part::Record(_) => return None,
            Part::TypePairings => Self::Pairings(pairings::open_to_type(settings)),
            Part::Picker => Self::Picker(picker::open(round)),
            Part::Outcome(board) => Self::Outcome(outcome::open(board)),
            Part::Sheets(board) => Self::Sheets(board),
            Part::Filing(sheet) if event.holds(sheet) => Self::Filing(filing::open(sheet, event)),
            Part::Filing(_) => return None,
            Part::Member(player) => Self::Member(member::open(player)),
            Part::Rules => Self::Rules(rules::Model::default()),
            Part::Handout => Self::Handout(played),
            Part::Site => Self::Site(site::open(event, settings)),
            Part::Code => Self::Code(played),
        })
    }
}

impl EventScreen {
    pub(super) fn new(id: Option<GameId>, page: Page) -> Self {
        Self { id, page, shown: None }
    }

    pub(super) fn is_panel(&self) -> bool {
        matches!(self.page, Page::Handout(_) | Page::Outcome(_))
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        mem::discriminant(&self.page) == mem::discriminant(&other.page)
    }

    /// `None` if what it is about is gone.
    pub(super) fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    fn event<'a>(&self, holdings: &'a Holdings) -> Option<&'a StoredEvent> {
        holdings.events.get(self.id.as_ref()?)
    }

    pub(super) fn follow(&mut self, settings: &Settings, holdings: &Holdings) {
        let (held, events) = (self.event(holdings), &holdings.events);
        self.shown = match (&self.page, held) {
            (Page::Pairings(model), _) if held.is_some() == self.id.is_some() => {
                Some(pairings::view(model, held, events).into())
            }
            (Page::Pairings(_), _) | (_, None) => None,
            (Page::Code(round), Some(event)) => {
                Some(code::of_round(event, *round, settings).into())
            }
            (Page::Event(model), Some(event)) => Some(event::view(model, event, settings).into()),
            (Page::Filing(model), Some(event)) => {
                event.holds(model.sheet).then(|| filing::view(model, event).into())
            }
            (&Page::Handout(round), Some(event)) => {
                Some(handout::View { event: event.clone(), round }.into())
            }
            (Page::Member(model), Some(event)) => {
                event.player(model.player).map(|_| member::view(model, event).into())
            }
            (Page::Outcome(model), Some(event)) => {
                event.board(model.board).map(|_| outcome::view(model, event).into())
            }
            (Page::Picker(model), Some(event)) => Some(picker::view(model, event, events).into()),
            (Page::Site(model), Some(_)) => Some(site::view(model, events).into()),
            (Page::Rules(_), Some(event)) => Some(rules::View(event.clone()).into()),
            (&Page::Sheets(board), Some(event)) => {
                event.board(board).map(|_| sheets::view(board, event).into())
            }
        };
    }

    pub(super) fn update(
        &mut self,
        message: Message,
        settings: &Settings,
        holdings: &Holdings,
    ) -> Errands {
        let (held, events) = (self.event(holdings), &holdings.events);
        let errands = match (&mut self.page, message, held) {
            (Page::Pairings(model), Message::Pairings(it), _) => {
                pairings::update(model, it, held, events)
            }
            (&mut Page::Code(round), Message::Code(it), Some(event)) => {
                code::update(&code::of_round(event, round, settings), it, &Default::default())
            }
            (Page::Site(model), Message::Site(it), Some(_)) => site::update(model, it, events),
            (Page::Event(model), Message::Event(it), Some(event)) => {
                event::update(model, it, event)
            }
            (Page::Filing(model), Message::Filing(it), Some(event)) => {
                filing::update(model, it, event)
            }
            (Page::Handout(round), Message::Handout(it), Some(event)) => {
                handout::update(*round, it, event)
            }
            (Page::Member(model), Message::Member(it), Some(event)) => {
                member::update(model, it, event)
            }
            (Page::Outcome(model), Message::Outcome(it), Some(event)) => {
                outcome::update(model, it, event)
            }
            (Page::Picker(model), Message::Picker(it), Some(event)) => {
                picker::update(model, it, event, events)
            }
            (Page::Rules(model), Message::Rules(it), Some(event)) => {
                rules::update(model, it, event)
            }
            (Page::Sheets(board), Message::Sheets(it), Some(event)) => {
                sheets::update(*board, it, event)
            }
            _ => return Vec::new(),
        };
        self.follow(settings, holdings);
        errands
    }
}
