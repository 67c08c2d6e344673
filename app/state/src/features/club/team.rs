//! One team of an event: its name, and whether the event has it twice.

use super::changes::{changing, type_on};
use crate::context::{FullCx, ItemKind, List, ListScreen};
use scoresheet_event::{Change, TeamId};
use scoresheet_library::GameId;
use scoresheet_words::{clipped, say};

#[derive(Clone)]
pub(super) struct TeamPage {
    event: GameId,
    team: TeamId,
    /// Typing on is one step for Undo.
    is_typing: bool,
}

impl TeamPage {
    pub(super) fn new(event: GameId, team: TeamId) -> Self {
        Self { event, team, is_typing: false }
    }
}

impl ListScreen<FullCx> for TeamPage {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let words = cx.words();
        let event = cx.events.get(&self.event)?;
        let team = event.team(self.team)?;
        let mut list = List::page(say!(words, "Team"));

        let page = self.clone();
        list.add(ItemKind::NameField, say!(words, "Name")).value(&team.name).on_input(
            move |cx, name| {
                if !name.trim().is_empty() {
                    let change = Change::RenameTeam(page.team, name.into());
                    type_on(cx, &page.event, change, page.is_typing);
                    cx.open(Self { is_typing: true, ..page });
                }
            },
        );

        let others = event.possible_team_doubles(self.team);
        if !others.is_empty() {
            list.heading(say!(words, "Is this team in the event twice?"));
        }
        for other in others {
            let page = Self::new(self.event.clone(), self.team);
            list.row(clipped(&event[other].name))
                .hint(say!(words, "Tap if that is the same team"))
                .on_tap(move |cx| {
                    changing(&page.event, [Change::JoinTeams(other, page.team)])(cx);
                    cx.open(page);
                });
        }

        list.heading(say!(words, "Players"));
        let teams = event.teams_of_players();
        for (_, player) in event.players().filter(|(id, _)| teams.get(id) == Some(&self.team)) {
            list.row(clipped(&player.name));
        }
        Some(list)
    }
}
