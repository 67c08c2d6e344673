//! Which teams a board's players play for.

use super::changes::changing;
use crate::context::{FullCx, ItemKind, List, ListScreen};
use scoresheet_event::BoardId;
use scoresheet_library::GameId;
use scoresheet_rules::Color;
use scoresheet_words::{clipped, pair, say};

#[derive(Clone)]
pub(super) struct BoardTeams {
    event: GameId,
    board: BoardId,
    /// White's team and Black's, for a match that the round does not have yet.
    typed: [String; 2],
}

impl BoardTeams {
    pub(super) fn new(event: GameId, board: BoardId) -> Self {
        Self { event, board, typed: Default::default() }
    }
}

impl ListScreen<FullCx> for BoardTeams {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let words = cx.words();
        let event = cx.events.get(&self.event)?;
        let board = event.board(self.board)?;
        let choosing = |teams: Option<[String; 2]>| {
            let changes = event.giving_teams(self.board, teams).unwrap_or_default();
            changing(&event.id, changes)
        };
        let name = |side: Color| {
            board.player(side).map_or_else(|| say!(words, "bye"), |it| clipped(&event[it].name))
        };
        let mut list = List::<FullCx>::page(say!(words, "Teams"));
        let matches = event.matches(board.round);
        if !matches.is_empty() {
            list.heading(say!(words, "Who does {} play for?", name(Color::White)));
        }
        for [home, away] in matches.into_iter().map(|one| one.teams) {
            for teams in [[home, away], [away, home]] {
                let names = event.team_names(teams);
                list.row(clipped(&names[0]))
                    .hint(say!(words, "Against {}", clipped(&names[1])))
                    .checked(board.teams == Some(teams))
                    .closes_and(choosing(Some(names)));
            }
        }
        list.heading(say!(words, "A new match"));
        for side in Color::ALL {
            let page = self.clone();
            list.add(ItemKind::NameField, say!(words, "The team of {}", name(side)))
                .value(&self.typed[side as usize])
                .on_input(move |cx, text| {
                    let mut page = page;
                    page.typed[side as usize] = text.into();
                    cx.open(page);
                });
        }
        let typed = self.typed.each_ref().map(|team| team.trim().to_owned());
        if !typed.contains(&String::new()) && typed[0] != typed[1] {
            list.row(say!(
                words,
                "Make it a board of {}",
                pair(&typed.each_ref().map(|team| clipped(team)))
            ))
            .closes_and(choosing(Some(typed)));
        }
        Some(list)
    }
}
