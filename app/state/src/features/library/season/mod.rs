//! The user's results over some dates, or in one event. It never looks at a move.

mod opponents;
mod performance;

pub use opponents::Opponent;
pub use performance::Performance;

use crate::{
    context::{FullCx, List, Screen},
    shared::{
        ByAddress, Filter, GameList, Likeness, Match, Outcome, Route, Settings, Tally, counted,
    },
};
use scoresheet_rules::Color;
use scoresheet_words::{Words, clipped, say};
use std::{cmp::Reverse, collections::BTreeMap};

/// So many more opponents are listed at a time.
const PAGE: usize = 30;

#[derive(Default)]
pub(crate) struct SeasonPage {
    season: ByAddress<Season>,
    more_pages: usize,
}

#[derive(Debug, Default)]
pub struct Season {
    /// `None` until the user has said.
    pub me: Option<String>,
    pub filter: Filter,
    /// As White, and as Black.
    pub by_colour: [Tally; 2],
    pub performance: Option<Performance>,
    /// Those met most often first.
    pub opponents: Vec<Opponent>,
    /// None of these three is counted above.
    pub forfeits: Tally,
    pub without_result: usize,
    pub copies: usize,
    /// The commonest name that may be the user's, and how many games have it. They are not counted
    /// until the user has said.
    pub doubt: Option<(String, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Whether the name in doubt is the user's.
    Answer(bool),
    /// Lists the games behind a figure.
    Games(Option<Color>, Option<Outcome>),
    /// Lists the games against one of the opponents.
    Opponent(usize),
    MoreOpponents,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub season: ByAddress<Season>,
    opponents_shown: usize,
    pub(crate) is_loading: bool,
}

impl Season {
    fn of(library: &GameList, settings: &Settings) -> Self {
        let filter = settings.season_filter.clone();
        let mut identity = settings.identity();
        let mut mine = Vec::new();
        let mut season = Self::default();
        let mut doubts: BTreeMap<&str, usize> = BTreeMap::new();
        for game in filter.occasions(library) {
            let names = [&game.summary.white, &game.summary.black];
            match (identity.nearer(names[0], names[1]), game.summary.points) {
                ((_, Likeness::Other), _) => {}
                ((side, Likeness::Likely | Likeness::Misspelt), _) => {
                    *doubts.entry(names[side as usize]).or_default() += 1
                }
                (_, None) => season.without_result += 1,
                ((side, _), Some(points)) if game.summary.is_forfeit => {
                    season.forfeits.add(Outcome::of(points, side))
                }
                ((side, _), Some(_)) => mine.push(Match { game: game.clone(), side: Some(side) }),
            }
        }
        let sheets = mine.len();
        let games = counted(mine);
        let results = games.iter().filter_map(|found| {
            let side = found.side?;
            Some((side, Outcome::of(found.game.summary.points?, side), found.opponent()))
        });
        results.clone().for_each(|(side, outcome, _)| season.by_colour[side as usize].add(outcome));
        Self {
            me: settings.my_name().map(str::to_owned),
            filter,
            performance: Performance::of(
                results.clone().map(|(_, outcome, (_, rating))| (outcome, rating)),
            ),
            opponents: opponents::of(results.map(|(_, outcome, (name, _))| (outcome, name))),
            copies: sheets - games.len(),
            doubt: doubts
                .into_iter()
                .min_by_key(|&(_, games)| Reverse(games))
                .map(|(name, games)| (name.into(), games)),
            ..season
        }
    }
}

impl Screen<FullCx> for SeasonPage {
    type Message = Message;
    type View = View;

    fn refresh(&mut self, cx: &FullCx) -> bool {
        self.season = ByAddress::new(Season::of(&cx.library, cx.settings()));
        true
    }

    fn view(&self, cx: &FullCx) -> View {
        let opponents_shown = self.season.opponents.len().min((1 + self.more_pages) * PAGE);
        View { season: self.season.clone(), opponents_shown, is_loading: cx.is_loading() }
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        rows(&self.view(cx), cx.words())
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let mut filter =
            Box::new(Filter { mine: true, counted: true, ..self.season.filter.clone() });
        match message {
            Message::Answer(is_me) => {
                if let Some((name, _)) = self.season.doubt.clone() {
                    cx.change_settings(|settings| _ = settings.spellings.insert(name, is_me));
                }
            }
            Message::Games(side, outcome) => {
                filter.as_white = side.map(|side| side == Color::White);
                filter.outcome = outcome;
                cx.go(Route::Filtered(filter));
            }
            Message::Opponent(row) => {
                if let Some(opponent) = self.season.opponents.get(row) {
                    filter.opponent = opponent.spellings.clone();
                    cx.go(Route::Filtered(filter));
                }
            }
            Message::MoreOpponents => self.more_pages += 1,
        }
    }
}

fn rows(view: &View, words: Words) -> List<FullCx, Message> {
    let mut list = List::default();
    let season = &*view.season;
    let all = season.by_colour[0].plus(season.by_colour[1]);
    if season.me.is_some() && all.games() == 0 {
        list.note(if view.is_loading {
            say!(words, "Reading the games…")
        } else {
            say!(words, "No game of yours has a result here.")
        });
    }
    list.sentences(left_out(season, all, words));
    if all.games() > 0 {
        list.heading(say!(words, "Opponents"));
    }
    for (row, opponent) in season.opponents.iter().take(view.opponents_shown).enumerate() {
        let name = &opponent.spellings[0];
        list.row(if name.is_empty() { say!(words, "No name") } else { clipped(name) })
            .hint(record(opponent.tally, words))
            .value(opponent.tally.score())
            .sends(Message::Opponent(row));
    }
    if view.opponents_shown < season.opponents.len() {
        list.end_card();
        list.row(say!(words, "Show more")).sends(Message::MoreOpponents);
    }
    list
}

fn record(Tally { wins, draws, losses }: Tally, words: Words) -> String {
    let parts = [
        (wins > 0).then(|| say!(words, "{n} won" | "{n} won" % wins)),
        (draws > 0).then(|| say!(words, "{n} drawn" | "{n} drawn" % draws)),
        (losses > 0).then(|| say!(words, "{n} lost" | "{n} lost" % losses)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn left_out(season: &Season, all: Tally, words: Words) -> [Option<String>; 4] {
    let Season { forfeits, without_result, copies, .. } = *season;
    let unrated = all.games() - season.performance.map_or(0, |rated| rated.games);
    [
        (unrated > 0).then(|| {
            say!(
                words,
                "The ratings leave out {n} game against an opponent with none."
                    | "The ratings leave out {n} games against opponents with none." % unrated
            )
        }),
        (forfeits.games() > 0)
            .then(|| say!(words, "Forfeits are not counted: {}.", record(forfeits, words))),
        (without_result > 0).then(|| {
            say!(words, "{n} game has no result." | "{n} games have no result." % without_result)
        }),
        (copies > 0).then(|| {
            say!(
                words,
                "{n} second copy of a game is not counted."
                    | "{n} second copies of games are not counted." % copies
            )
        }),
    ]
}
