//! Choosing which games are listed, or counted in the season.

use crate::{
    context::{FullCx, ItemKind, List, Screen},
    shared::{Filter, FilterScope, Outcome, Query, Route, Span},
};
use chrono::Datelike;
use scoresheet_sheet::name::fold;
use scoresheet_words::{clipped, say};
use std::collections::HashSet;

/// The others are found by typing.
const MOST_EVENTS: usize = 8;
/// Most clubs' years begin after the summer.
const FIRST_MONTH: u32 = 8;

pub(crate) struct FilterPage {
    /// What the events are narrowed by.
    typed: String,
    view: View,
}

/// Something that a tap turns on or off.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Mine,
    NeedsAttention,
    AsWhite(bool),
    Outcome(Outcome),
    /// From August of this year to July of the next.
    Season(i32),
    Year(i32),
    Event(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// One of the view's choices.
    Toggle(usize),
    Span(Span),
    FindEvent(String),
    Clear,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub scope: FilterScope,
    pub span: Span,
    /// Each with whether it is on.
    pub choices: Vec<(Choice, bool)>,
    /// There are more events than are offered, or some have been typed away.
    has_more_events: bool,
    pub games: usize,
}

impl Choice {
    pub fn span(&self) -> Option<Span> {
        match *self {
            Self::Year(year) => Some(Span { from: year.to_string(), to: year.to_string() }),
            Self::Season(year) => Some(Span {
                from: format!("{year}.{FIRST_MONTH:02}.01"),
                to: format!("{}.{:02}.31", year + 1, FIRST_MONTH - 1),
            }),
            _ => None,
        }
    }

    fn set(&self, mut filter: Filter, is_on: bool) -> Filter {
        match self {
            Self::Mine => filter.mine = is_on,
            Self::NeedsAttention => filter.needs_attention = is_on,
            Self::AsWhite(is_white) => filter.as_white = is_on.then_some(*is_white),
            Self::Outcome(outcome) => filter.outcome = is_on.then_some(*outcome),
            Self::Event(event) => filter.event = is_on.then(|| event.clone()),
            Self::Season(_) | Self::Year(_) => {
                filter.span = if is_on { self.span().unwrap_or_default() } else { Span::default() }
            }
        }
        filter
    }
}

impl FilterPage {
    pub(crate) fn new(scope: FilterScope) -> Self {
        let view = View {
            scope,
            span: Span::default(),
            choices: Vec::new(),
            has_more_events: false,
            games: 0,
        };
        Self { typed: String::new(), view }
    }
}

impl Screen<FullCx> for FilterPage {
    type Message = Message;
    type View = View;

    fn view(&self, _: &FullCx) -> View {
        self.view.clone()
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        let mut list = List::default();
        let words = cx.words();
        if self.view.has_more_events
            || self.view.choices.iter().any(|(choice, _)| matches!(choice, Choice::Event(_)))
        {
            list.heading(say!(words, "Event"));
        }
        if self.view.has_more_events {
            list.add(ItemKind::SearchField, say!(words, "Search"))
                .value(&self.typed)
                .sends_input(|typed| Message::FindEvent(typed.into()));
        }
        for (row, (choice, is_on)) in self.view.choices.iter().enumerate() {
            let Choice::Event(event) = choice else { continue };
            list.row(clipped(event)).checked(*is_on).sends(Message::Toggle(row));
        }
        list
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        let library = &cx.library;
        let settings = cx.settings();
        let now = cx.now();
        let scope = self.view.scope;
        let filter = settings.filter(scope);
        let is_season = scope == FilterScope::Season;
        let outcomes =
            [Outcome::Won, Outcome::Drawn, Outcome::Lost, Outcome::WhiteWon, Outcome::BlackWon];
        let mut of_games = Vec::new();
        if !is_season {
            of_games.extend([
                Choice::Mine,
                Choice::NeedsAttention,
                Choice::AsWhite(true),
                Choice::AsWhite(false),
            ]);
            of_games.extend(outcomes.map(Choice::Outcome));
        }
        let year = now.year();
        let season = now.year() - i32::from(now.month() < FIRST_MONTH);
        let spans = [
            Choice::Season(season),
            Choice::Season(season - 1),
            Choice::Year(year),
            Choice::Year(year - 1),
        ];

        let of_any_event = Filter { event: None, mine: filter.mine || is_season, ..filter.clone() };
        let games = of_any_event.apply(library, settings.identity());
        let query = Query::new(&self.typed);
        let mut seen = HashSet::new();
        let events = games.iter().map(|found| &found.game.summary.event);
        let mut events = events.filter(|event| {
            !event.is_empty() && query.finds(&fold(event)) && seen.insert(fold(event))
        });
        let mut offered: Vec<String> = events.by_ref().take(MOST_EVENTS).cloned().collect();
        let is_offered = |chosen: &String| offered.contains(chosen);
        if let Some(chosen) = filter.event.clone().filter(|event| !is_offered(event)) {
            offered.insert(0, chosen);
        }
        let choices =
            of_games.into_iter().chain(spans).chain(offered.into_iter().map(Choice::Event));
        let is_on = |choice: &Choice| choice.set(filter.clone(), true) == *filter;
        self.view = View {
            scope,
            span: filter.span.clone(),
            choices: choices.map(|choice| (choice.clone(), is_on(&choice))).collect(),
            has_more_events: events.next().is_some() || !self.typed.is_empty(),
            games: Filter { mine: of_any_event.mine, counted: is_season, ..filter.clone() }
                .apply(library, settings.identity())
                .len(),
        };
        true
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let scope = self.view.scope;
        let old = cx.settings().filter(scope).clone();
        let was_personal = old.is_personal();
        let new = match message {
            Message::Toggle(row) => match self.view.choices.get(row) {
                Some((choice, is_on)) => choice.set(old, !is_on),
                None => old,
            },
            Message::Span(span) => Filter { span, ..old },
            Message::FindEvent(typed) => {
                self.typed = typed;
                old
            }
            Message::Clear => Filter::default(),
        };
        if new.is_personal() && !was_personal && cx.settings().my_name().is_none() {
            cx.go(Route::Names);
        }
        cx.change_settings(|settings| *settings.filter_mut(scope) = new);
    }
}
