//! The screens that both modes have. Only [`Open`](super::Open) has a [`Knowledge`] to hand them.

use super::{Situation, stack::Layer};
use crate::{
    features::{
        Message, Shown, about, arrange, clock, details, entry, forfeit, help, history, menu, moves,
        question, rescue, result, settings,
    },
    shared::{
        BoardView, Checked, Command, Effect, Effects, Purpose, Question, Route, Shelf, Topic,
    },
};
use scoresheet_library::Summary;
use scoresheet_sheet::Phase;
use std::mem;

pub(super) enum Form {
    About,
    Arrange(Box<arrange::Model>),
    Clock(clock::Model),
    Details(details::Model),
    Entry(entry::Model),
    Forfeit,
    Help(Topic),
    History,
    Menu,
    Moves,
    Question(Question),
    Rescue,
    Result(result::Model),
    Settings,
}

/// What the rules say, and the other games.
#[derive(Clone, Copy)]
pub(super) struct Knowledge<'a> {
    pub(super) checked: &'a Checked,
    pub(super) shelf: &'a Shelf,
}

impl Layer for Form {
    fn is_panel(&self) -> bool {
        !matches!(
            self,
            Self::About
                | Self::Arrange(_)
                | Self::Details(_)
                | Self::History
                | Self::Moves
                | Self::Settings
        )
    }

    fn is_like(&self, other: &Self) -> bool {
        mem::discriminant(self) == mem::discriminant(other)
    }
}

impl Form {
    pub(super) fn at(
        route: &Route,
        Situation { game, settings, drafts, words, now, .. }: Situation<'_>,
    ) -> Option<Self> {
        Some(match *route {
            Route::About => Self::About,
            Route::Arrange(Purpose::SetUp) if game.is_sealed() => return None,
            Route::Arrange(purpose) => {
                Self::Arrange(Box::new(arrange::Model::new(purpose, game, drafts.board.as_ref())))
            }
            Route::Clock(index) => Self::Clock(clock::open(index, game)),
            Route::Details => Self::Details(details::open(game, settings, words, now)),
            Route::Entry(index) if index < game.entries.len() => Self::Entry(entry::open(index)),
            Route::Forfeit if game.phase == Phase::Ready => Self::Forfeit,
            Route::Help(topic) => Self::Help(topic),
            Route::History => Self::History,
            Route::Menu => Self::Menu,
            Route::Moves => Self::Moves,
            Route::Question(ref question) => Self::Question(question.clone()),
            Route::Result => Self::Result(result::Model::default()),
            Route::Settings => Self::Settings,
            _ => return None,
        })
    }

    pub(super) fn enter(&self, at: Situation<'_>) -> Effects {
        if let Self::Arrange(model) = self { arrange::enter(model, at.game) } else { Vec::new() }
    }

    pub(super) fn update(
        &mut self,
        message: Message,
        at: Situation<'_>,
        knowledge: Option<Knowledge<'_>>,
    ) -> Effects {
        let (game, checked) = (at.game, knowledge.map(|it| it.checked));
        match (self, message) {
            (Self::Arrange(model), Message::Back) => {
                [vec![Effect::Close], arrange::leave(model, game)].concat()
            }
            (_, Message::Back) => vec![Effect::Close],
            (Self::Menu, Message::Command(it)) => {
                [Effect::Close].into_iter().chain(it.effect(game, at.settings)).collect()
            }
            (Self::Details(model), Message::Command(it @ Command::SwapColours)) => {
                details::follow_swap(model);
                Vec::from_iter(it.effect(game, at.settings))
            }
            (Self::Arrange(model), Message::Arrange(it)) => arrange::update(model, it, game),
            (Self::Arrange(model), Message::Touch(it)) => arrange::touch(model, it, game),
            (Self::Clock(model), Message::Clock(it)) => clock::update(model, it, game),
            (Self::Details(model), Message::Details(it)) => {
                details::update(model, it, game, at.settings, earlier(at, knowledge))
            }
            (Self::Entry(model), Message::Entry(it)) => {
                entry::update(model, it, game, checked, at.letters)
            }
            (Self::Forfeit, Message::Forfeit(it)) => forfeit::update(it),
            (Self::Moves, Message::Moves(moves::Message::Choose(entries))) => {
                moves::choose(entries, game)
            }
            (Self::Question(question), Message::Question(it)) => {
                question::update(question, it, game)
            }
            (Self::Rescue, Message::Rescue(it)) => rescue::update(it),
            (Self::Result(model), Message::Result(it)) => result::update(model, it, game),
            (Self::Settings, Message::Settings(it)) => settings::update(it),
            _ => Vec::new(),
        }
    }

    pub(super) fn view(&self, at: Situation<'_>, knowledge: Option<Knowledge<'_>>) -> Shown {
        let (game, checked) = (at.game, knowledge.map(|it| it.checked));
        match self {
            Self::About => about::view(game).into(),
            Self::Arrange(model) => arrange::view(model, game, checked).into(),
            Self::Clock(model) => clock::view(model, game).into(),
            Self::Details(model) => {
                details::view(model, game, at.settings, earlier(at, knowledge)).into()
            }
            Self::Entry(model) => entry::view(model, game).into(),
            Self::Forfeit => Shown::Forfeit,
            Self::Help(topic) => help::View(*topic).into(),
            Self::History => history::view(game, *at.now.offset()).into(),
            Self::Menu => menu::view(game).into(),
            Self::Moves => moves::view(at.recorded, usize::MAX).into(),
            Self::Question(question) => question::view(question, game).into(),
            Self::Rescue => Shown::Rescue,
            Self::Result(model) => result::view(model, game, checked).into(),
            Self::Settings => settings::View(at.settings.clone()).into(),
        }
    }

    /// A page's own board.
    pub(super) fn board(&self) -> Option<BoardView> {
        if let Self::Arrange(model) = self { Some(arrange::board(model)) } else { None }
    }
}

/// The user's other games, newest first.
fn earlier<'a>(
    at: Situation<'a>,
    knowledge: Option<Knowledge<'a>>,
) -> impl Iterator<Item = &'a Summary> {
    let games = knowledge.into_iter().flat_map(|it| &it.shelf.games);
    games
        .filter(move |game| game.id != *at.id && !game.summary.is_binned)
        .map(|game| &*game.summary)
}
