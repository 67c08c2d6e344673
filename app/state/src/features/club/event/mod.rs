//! An event's own page: a round's boards, the tables and the players.

mod rows;

use super::{add::AddToEvent, changes::take_step, handout::Handout, rules::Rules};
use crate::{
    context::{FullCx, Icon, List, Screen},
    shared::{ByAddress, Identity, Likeness, Settings, StoredEvent},
};
use scoresheet_event::{BoardId, Game, Kind, MAX_ROUNDS, Round, Standings, Status, Step};
use scoresheet_library::GameId;
use scoresheet_rules::Color;
use scoresheet_words::say;

/// A longer list is shown so many at a time.
const PAGE: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Boards,
    Standings,
    Crosstable,
    Players,
}

pub(crate) struct EventPage {
    /// As the user chose it, though the event may have no table.
    tab: Tab,
    /// It is worked out only after a change, since that means merging a round's sheets.
    view: View,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Show(Tab),
    ShowBoards(Round),
    /// So many rounds on, or back.
    Step(i16),
    More,
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub event: StoredEvent,
    pub tab: Tab,
    pub round: Round,
    /// The round's first boards, each with whether its game has a fault.
    pub boards: ByAddress<Vec<(BoardId, Status, bool)>>,
    /// How many it has.
    pub count: usize,
    /// How many boards or players to list.
    pub shown: usize,
    /// The user's own boards.
    pub mine: Vec<(BoardId, Color)>,
    pub standings: ByAddress<Standings>,
}

impl EventPage {
    pub(crate) fn new(id: &GameId, cx: &FullCx) -> Option<Self> {
        let event = cx.events.get(id)?;
        let view = View {
            event: event.clone(),
            tab: Tab::Boards,
            round: event.last_round().max(1),
            boards: ByAddress::default(),
            count: 0,
            shown: PAGE,
            mine: Vec::new(),
            standings: ByAddress::new(Standings::after(event, 0)),
        };
        Some(Self { tab: Tab::Boards, view })
    }

    fn turn_to(&mut self, tab: Tab, round: Round, cx: &FullCx) {
        let last = cx.events.get(&self.view.event.id).map_or(0, |event| event.last_round());
        self.tab = tab;
        self.view.round = round.clamp(1, MAX_ROUNDS.min(last + 1));
        self.view.shown = PAGE;
    }
}

impl Screen<FullCx> for EventPage {
    type Message = Message;
    type View = View;

    fn view(&self, _: &FullCx) -> View {
        self.view.clone()
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        let rows = if self.view.tab == Tab::Players { rows::players } else { rows::boards };
        let mut list = rows(&self.view, cx.wording());
        let (event, round, words) = (&self.view.event, self.view.round, cx.words());
        list.tool(Icon::Undo, say!(words, "Undo")).sends_if(event.can_undo, Message::Undo);
        list.tool(Icon::Redo, say!(words, "Redo")).sends_if(event.can_redo, Message::Redo);
        list.tool(Icon::Plus, say!(words, "Add")).opens(AddToEvent(event.id.clone(), round));
        list.tool(Icon::Share, say!(words, "Share"))
            .opens(Handout(event.id.clone(), round.min(event.last_round())));
        list.tool(Icon::Settings, say!(words, "Rules")).opens(Rules::of(event.id.clone()));
        list
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        let Some(event) = cx.events.get(&self.view.event.id) else { return false };
        self.view = view(event, self.tab, self.view.round, self.view.shown, cx.settings());
        true
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let round = self.view.round;
        match message {
            Message::Show(tab) => self.turn_to(tab, round, cx),
            Message::ShowBoards(round) => self.turn_to(Tab::Boards, round, cx),
            Message::Step(rounds) => {
                self.turn_to(self.tab, round.saturating_add_signed(rounds), cx)
            }
            Message::More => self.view.shown += PAGE,
            Message::Undo => take_step(cx, &self.view.event.id, Step::Undo),
            Message::Redo => take_step(cx, &self.view.event.id, Step::Redo),
        }
        cx.is_stale = true;
    }
}

fn view(event: &StoredEvent, tab: Tab, round: Round, shown: usize, settings: &Settings) -> View {
    let has_table = event.kind != Kind::ClubNight;
    let tab = if has_table || tab == Tab::Players { tab } else { Tab::Boards };
    let ids = event.round(round);
    let board = |&id: &BoardId| {
        let game = Game::of(event, id);
        (id, game.status, game.fault.is_some())
    };
    let mut identity = Identity::of(settings);
    let own = |&id: &BoardId| {
        let [white, black] =
            Color::ALL.map(|side| event[id].player(side).map_or("", |it| &event[it].name));
        let (side, is) = identity.nearer(white, black);
        (is <= Likeness::Likely).then_some((is, (id, side)))
    };
    let mine: Vec<_> = ids.iter().filter_map(own).collect();
    let surest = mine.iter().map(|(is, _)| *is).min();
    View {
        event: event.clone(),
        tab,
        round,
        boards: ByAddress::new(
            ids.iter().take(if tab == Tab::Boards { shown } else { 0 }).map(board).collect(),
        ),
        count: ids.len(),
        shown,
        mine: mine
            .into_iter()
            .filter(|(is, _)| Some(*is) == surest)
            .map(|(_, board)| board)
            .collect(),
        standings: ByAddress::new(Standings::after(
            event,
            event.last_round().min(if tab == Tab::Players { MAX_ROUNDS } else { round }),
        )),
    }
}
