//! Saying which of the players in the games is the user.

use crate::{
    context::{FullCx, Icon, ItemKind, List, ListScreen},
    shared::{Likeness, Me, Query, Route},
};
use scoresheet_sheet::name::{Name, fold};
use scoresheet_words::{clipped, say};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    mem,
    rc::Rc,
};

/// The others are found by typing.
const MOST_SHOWN: usize = 30;

#[derive(Default)]
pub(crate) struct Names {
    query: String,
    /// Those most like the user's name first, and then the most frequent. Names that come later
    /// go last, so that a row never moves from under the finger that has just ticked it.
    players: Rc<Vec<Player>>,
    /// How many games those were taken from.
    games: usize,
}

#[derive(Clone)]
struct Player {
    name: String,
    folded: String,
    games: usize,
    /// In their last game that has one.
    rating: String,
}

impl ListScreen<FullCx> for Names {
    fn refresh(&mut self, cx: &FullCx) {
        if mem::replace(&mut self.games, cx.library.games.len()) == cx.library.games.len() {
            return;
        }
        let listed = HashSet::<&str>::from_iter(self.players.iter().map(|player| &*player.name));
        let mut new = players(cx);
        new.retain(|player| !listed.contains(&*player.name));
        Rc::make_mut(&mut self.players).extend(new);
    }

    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let words = cx.words();
        let me = cx.settings().my_name();
        let (title, text) = match me {
            None => (
                say!(words, "Which one is you?"),
                say!(words, "Tap your name. The app then finds its other spellings."),
            ),
            Some(_) => (
                say!(words, "Your name in the games"),
                say!(
                    words,
                    "Tick each name that is yours. Its games count as yours, and are not changed."
                ),
            ),
        };
        let mut list = List::<FullCx>::page(title);
        list.note(text);
        let players = self.players.clone();
        let games = self.games;
        list.add(ItemKind::SearchField, say!(words, "Find a player"))
            .value(&self.query)
            .on_input(move |cx, query| cx.open(Self { query: query.into(), players, games }));
        let query = Query::new(&self.query);
        let mut identity = cx.settings().identity();
        for player in
            self.players.iter().filter(|player| query.finds(&player.folded)).take(MOST_SHOWN)
        {
            let name = player.name.clone();
            let likeness = identity.judge(&player.name);
            let games = say!(words, "{n} game" | "{n} games" % player.games);
            let is_in_doubt = matches!(likeness, Likeness::Likely | Likeness::Misspelt);
            list.row(clipped(&name))
                .hint(if is_in_doubt { say!(words, "{} · may be you", games) } else { games })
                .checked(likeness == Likeness::Me);
            if me.is_none() {
                let me = Me { name, rating: player.rating.clone() };
                list.closes_and(|cx| cx.change_settings(|settings| settings.me = Some(me)));
            } else {
                list.on_tap(move |cx| {
                    cx.change_settings(|settings| {
                        _ = settings.spellings.insert(name, likeness != Likeness::Me)
                    })
                });
            }
        }
        list.end_card();
        list.icon_row(Icon::Edit, say!(words, "Type your name in Settings"))
            .hint(me.map(clipped).unwrap_or_default())
            .leads_to(Route::Settings);
        Some(list)
    }
}

fn players(cx: &FullCx) -> Vec<Player> {
    let mut by_name: HashMap<&str, (usize, &str)> = HashMap::new();
    for game in cx.library.games.iter().map(|game| &game.summary).filter(|game| !game.is_binned) {
        for (name, rating) in [(&game.white, &game.white_rating), (&game.black, &game.black_rating)]
        {
            let (games, last_rating) = by_name.entry(name).or_default();
            *games += 1;
            if last_rating.is_empty() {
                *last_rating = rating;
            }
        }
    }
    let mut identity = cx.settings().identity();
    let mut named =
        Vec::from_iter(by_name.into_iter().filter(|(name, _)| !Name::of_player(name).is_unknown()));
    named.sort_by_cached_key(|&(name, (games, _))| {
        // A spelling that the user has denied stays near the top, to be changed again.
        let is_answered = cx.settings().spellings.contains_key(name);
        let least = if is_answered { Likeness::Misspelt } else { Likeness::Other };
        (identity.judge(name).min(least), Reverse(games), name)
    });
    let player = |(name, (games, rating)): (&str, (usize, &str))| Player {
        name: name.into(),
        folded: fold(name),
        games,
        rating: rating.into(),
    };
    named.into_iter().map(player).collect()
}
