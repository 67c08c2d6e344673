//! The pages about whole events: the index, the crosstables and the players.

use super::{Addresses, File};
use crate::{Table, details};
use askama::Template;
use scoresheet_event::{Event, PlayerId, Standings};
use scoresheet_rules::Color;
use scoresheet_sheet::{Sheet, name::Name};
use scoresheet_words::{Words, clipped, figures, pair, points, say, share};
use std::{cmp::Reverse, collections::HashMap};

/// One event's games.
#[derive(Default)]
pub(super) struct Section {
    pub(super) name: String,
    pub(super) rounds: Vec<Round>,
    pub(super) tables: Vec<Linked>,
    /// Its page, if it has one.
    pub(super) crosstable: String,
}

#[derive(Default)]
pub(super) struct Round {
    pub(super) name: String,
    pub(super) stem: String,
    pub(super) games: Vec<Row>,
    /// With none, it has no PDF.
    pub(super) has_moves: bool,
}

#[derive(Clone)]
pub(super) struct Row {
    /// With none, it has no page.
    stem: String,
    players: [Option<PlayerId>; 2],
    /// The board, or on a player's page the round.
    number: String,
    white: String,
    black: String,
    score: String,
    /// What kind of board it is, unless it is a game with its moves.
    note: String,
    /// The teams, above the first board of a match.
    teams: String,
}

/// A table, with the page of each row.
pub(super) struct Linked {
    table: Table,
    pages: Vec<String>,
}

#[derive(Template)]
#[template(path = "index.html")]
pub(super) struct Index<'a> {
    pub(super) words: Words,
    pub(super) title: &'a str,
    pub(super) sections: &'a [Section],
}

#[derive(Template)]
#[template(path = "crosstable.html")]
struct Crosstable<'a> {
    words: Words,
    title: &'a str,
    linked: Linked,
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    words: Words,
    title: &'a str,
    event: &'a str,
    facts: Vec<(String, String)>,
    games: Vec<Row>,
}

impl Row {
    pub(super) fn of(
        sheet: &Sheet,
        stem: String,
        players: [Option<PlayerId>; 2],
        words: Words,
    ) -> Self {
        let (tags, points) = (sheet.tags(), sheet.points());
        let name = |side: Color| words.player(tags.get(&side.to_string()), side);
        let mut teams = ["WhiteTeam", "BlackTeam"].map(|it| details::tag(sheet, it));
        teams.sort();
        let row = Self {
            stem,
            players,
            number: clipped(tags.board()),
            white: name(Color::White),
            black: name(Color::Black),
            score: figures(points),
            note: match (points, sheet.entries().is_empty()) {
                _ if sheet.is_forfeit() => say!(words, "forfeit"),
                (None, true) => say!(words, "to play"),
                (Some(_), true) => say!(words, "no moves"),
                (_, false) => String::new(),
            },
            teams: if teams[0].is_empty() { String::new() } else { pair(&teams) },
        };
        match details::bye(sheet) {
            None => row,
            Some(side) => Self {
                white: name(side),
                black: String::new(),
                score: share(points, side).into(),
                note: say!(words, "bye"),
                ..row
            },
        }
    }
}

impl Round {
    /// Each game, with whether it begins a match.
    fn matches(&self) -> impl Iterator<Item = (bool, &Row)> {
        let before = [None].into_iter().chain(self.games.iter().map(|game| Some(&game.teams)));
        self.games
            .iter()
            .zip(before)
            .map(|(row, before)| (!row.teams.is_empty() && before != Some(&row.teams), row))
    }
}

impl Section {
    /// Gives it an event's tables, and gives the pages that they lead to.
    pub(super) fn tabulate(
        &mut self,
        event: &Event,
        addresses: &mut Addresses,
        words: Words,
    ) -> Vec<File> {
        let (standings, name) = (Standings::after(event, event.last_round()), words.event(event));
        let mut games: HashMap<PlayerId, Vec<Row>> = HashMap::new();
        for round in &self.rounds {
            for row in &round.games {
                for player in row.players.into_iter().flatten() {
                    games
                        .entry(player)
                        .or_default()
                        .push(Row { number: round.name.clone(), ..row.clone() });
                }
            }
        }
        let mut files = Vec::new();
        let mut pages = HashMap::<PlayerId, String>::new();
        let mut by_entry = Vec::from_iter(&standings.players);
        by_entry.sort_by_key(|it| it.player);
        for standing in by_entry {
            let player = &event[standing.player];
            // Which spelling comes first may change, so each has the page.
            let mut keys = Vec::from_iter(
                player.spellings.iter().map(|spelling| Name::of_player(spelling).key()),
            );
            keys.sort_by_key(|key| Reverse(key.len()));
            keys.dedup();
            let path = |key: &String| {
                addresses.give("players", &[key, "", &event.first_name], 0) + ".html"
            };
            let mut paths: Vec<String> = keys.iter().map(path).collect();

            let facts = [
                (say!(words, "Rank"), standing.rank.to_string()),
                (say!(words, "Points"), points(standing.points)),
            ];
            let rating = player.rating.map(|it| (say!(words, "Rating"), it.to_string()));
            let page = Player {
                words,
                title: &clipped(&player.name),
                event: &name,
                facts: facts.into_iter().chain(rating).collect(),
                games: games.remove(&standing.player).unwrap_or_default(),
            };
            files.extend(paths.iter().map(|path| (path.clone(), page.to_string().into())));
            pages.insert(standing.player, paths.swap_remove(0));
        }
        let link = |table: Table| {
            let page =
                |player: Option<PlayerId>| player.map(|it| pages[&it].clone()).unwrap_or_default();
            Linked { pages: table.rows.iter().map(|row| page(row.player)).collect(), table }
        };
        self.tables.extend(Table::standings(event, &standings, words).into_iter().map(link));
        self.crosstable = addresses.give("tables", &[&event.first_name, ""], 0) + ".html";
        let page = Crosstable {
            words,
            title: &name,
            linked: link(Table::crosstable(event, &standings, words)),
        };
        files.push((self.crosstable.clone(), page.to_string().into()));
        files
    }
}
