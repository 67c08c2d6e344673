//! Who a team is, under whatever name.

use crate::{
    Award, ChangeError, Event, PlayerId, TeamId, Uid,
    change::{name, require},
    people::{NameIndex, Rounds},
};
use scoresheet_rules::Color;
use scoresheet_sheet::name::{Name, fold};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeSet, HashMap},
    mem,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Team {
    pub id: Uid,
    pub name: String,
    /// The names under which it has come. The first stays the first.
    pub spellings: Vec<String>,
    /// The teams of like name that the secretary has said it is not.
    pub(crate) others: BTreeSet<Uid>,
    pub(crate) is_gone: bool,
}

/// A name's last word in digits, if it is a Roman numeral.
fn in_digits(word: &str) -> String {
    const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
    let index = ROMAN.iter().position(|numeral| *numeral == word);
    index.map_or(word.to_owned(), |index| (index + 1).to_string())
}

/// A folded name before its last word, and that word.
fn split_last_word(team: &str) -> (String, String) {
    let name = fold(team);
    let name = name.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let front = name.trim_end_matches(char::is_alphanumeric);
    (front.into(), in_digits(&name[front.len()..]))
}

/// Equal for spellings of one team's name, such as `Oldtown II` and `oldtown 2`.
pub(crate) fn team_key(team: &str) -> String {
    let (front, last) = split_last_word(team);
    front.chars().filter(|letter| letter.is_alphanumeric()).collect::<String>() + &last
}

/// The id of a team that first came under this name.
pub(crate) fn team_id(team: &str) -> Uid {
    Uid::of(&["team", &team_key(team)])
}

/// The club's name and which of its teams it is: `oldtown` and 2 for `Oldtown II` or `Oldtown B`.
fn club_and_squad(team: &str) -> (String, u32) {
    let (front, last) = split_last_word(team);
    let of_letter = match last.as_bytes() {
        &[letter @ b'a'..=b'h'] => Some(u32::from(letter - b'a') + 1),
        _ => None,
    };
    // A larger number is the year in which the club was founded.
    match last.parse().ok().filter(|number| *number < 30).or(of_letter) {
        Some(squad) => (front, squad),
        None => (front + &last, 1),
    }
}

impl Event {
    /// In the order of their numbers.
    pub fn teams(&self) -> impl Iterator<Item = (TeamId, &Team)> {
        let all = self.teams.iter().enumerate();
        all.filter(|(_, team)| !team.is_gone).map(|(id, team)| (TeamId(id), team))
    }

    /// `None` if it has been joined to another.
    pub fn team(&self, id: TeamId) -> Option<&Team> {
        self.teams.get(id.0).filter(|team| !team.is_gone)
    }

    pub fn team_names(&self, teams: [TeamId; 2]) -> [String; 2] {
        teams.map(|team| self[team].name.clone())
    }

    pub(crate) fn team_named(&self, name: &str) -> Option<TeamId> {
        let exact = self.teams().find(|(_, team)| team.name == name);
        let alike = || {
            let key = team_key(name);
            self.teams().find(|(_, team)| {
                team.spellings.iter().chain([&team.name]).any(|other| team_key(other) == key)
            })
        };
        exact.or_else(alike).map(|(id, _)| id)
    }

    /// Each player's latest team.
    pub fn teams_of_players(&self) -> HashMap<PlayerId, TeamId> {
        let mut named = HashMap::new();
        let mut teams = HashMap::new();
        for (id, player) in self.players().filter(|(_, player)| !player.entry.team.is_empty()) {
            let name = &player.entry.team;
            let team = named.entry(name).or_insert_with(|| self.team_named(name));
            teams.extend(team.map(|team| (id, team)));
        }
        teams.extend(self.seats_of_teams());
        teams
    }

    /// Who has played for whom, board by board.
    fn seats_of_teams(&self) -> impl Iterator<Item = (PlayerId, TeamId)> {
        self.boards().flat_map(|(_, board)| {
            let seat = |side: Color| Some((board.player(side)?, board.teams?[side as usize]));
            Color::ALL.into_iter().filter_map(seat)
        })
    }

    /// The rounds in which each team has a match or a bye, by its index.
    fn rounds_of_teams(&self) -> Vec<Rounds> {
        let mut rounds = vec![Rounds::default(); self.teams.len()];
        for (_, board) in self.boards() {
            for team in board.teams.iter().flatten() {
                rounds[team.0].add(Rounds::of(board.round));
            }
        }
        for award in self.awards.iter().filter(|award| !matches!(award, Award::Team { .. })) {
            award.teams().iter().for_each(|team| rounds[team.0].add(Rounds::of(award.round())));
        }
        rounds
    }

    /// The teams that never play in a round of this one's.
    pub fn possible_team_doubles(&self, team: TeamId) -> Vec<TeamId> {
        let rounds = self.rounds_of_teams();
        let others = self.teams().map(|(other, _)| other).filter(|&other| other != team);
        others.filter(|other| !rounds[other.0].meets(rounds[team.0])).collect()
    }

    /// Pairs that may be one team, the earlier first: no round has both, and they have a like name or a
    /// player in common. A club's first and second teams are never among them.
    pub fn unsure_teams(&self) -> Vec<[TeamId; 2]> {
        let rounds = self.rounds_of_teams();
        let clubs = Vec::from_iter(self.teams.iter().map(|team| club_and_squad(&team.name)));
        let mut pairs = BTreeSet::new();
        let mut names = NameIndex::default();
        for (id, _) in self.teams().filter(|(id, _)| rounds[id.0] != Rounds::default()) {
            let club = &clubs[id.0].0;
            let near = names.near(&Name::of_player(club));
            pairs.extend(near.into_iter().map(|(earlier, _)| [TeamId(earlier), id]));
            names.add(id.0, club);
        }
        let mut latest = HashMap::new();
        for (player, team) in self.seats_of_teams() {
            let before = latest.insert(player, team).filter(|&before| before != team);
            pairs.extend(before.map(|before| [before.min(team), before.max(team)]));
        }
        let is_open = |&[first, second]: &[TeamId; 2]| {
            clubs[first.0].1 == clubs[second.0].1
                && !rounds[first.0].meets(rounds[second.0])
                && !self[first].others.contains(&self[second].id)
                && !self[second].others.contains(&self[first].id)
        };
        pairs.into_iter().filter(is_open).collect()
    }

    /// The team of a name, which is added if it is new.
    pub(crate) fn enter_team(&mut self, team: &str) -> Result<TeamId, ChangeError> {
        let team = name(team)?;
        Ok(self.team_named(&team).unwrap_or_else(|| self.add_team(team_id(&team), team)))
    }

    pub(crate) fn enter_teams(
        &mut self,
        teams: &Option<[String; 2]>,
    ) -> Result<Option<[TeamId; 2]>, ChangeError> {
        let Some([white, black]) = teams else { return Ok(None) };
        Ok(Some([self.enter_team(white)?, self.enter_team(black)?]))
    }

    fn add_team(&mut self, id: Uid, name: String) -> TeamId {
        let id = self.take_id(id);
        self.teams.push(Team { id, spellings: vec![name.clone()], name, ..Team::default() });
        TeamId(self.teams.len() - 1)
    }

    /// Notes what a link calls the team that has an id. A player's copy follows its links.
    pub(crate) fn spell_team(&mut self, id: Uid, spelling: &str) -> Result<(), ChangeError> {
        let spelling = name(spelling)?;
        let by_id = self.teams().find(|(_, team)| team.id == id).map(|(known, _)| known);
        let known = by_id.or_else(|| self.team_named(&spelling));
        let known = known.unwrap_or_else(|| self.add_team(id, spelling.clone()));
        let team = &mut self.teams[known.0];
        if self.is_guest {
            team.name.clone_from(&spelling);
        }
        if !team.spellings.contains(&spelling) {
            team.spellings.push(spelling);
        }
        Ok(())
    }

    pub(crate) fn team_mut(&mut self, id: TeamId) -> Result<&mut Team, ChangeError> {
        self.teams.get_mut(id.0).filter(|team| !team.is_gone).ok_or(ChangeError::NotThere)
    }

    pub(crate) fn join_teams(&mut self, id: TeamId, into: TeamId) -> Result<(), ChangeError> {
        require(id != into && self.team(into).is_some(), ChangeError::NotThere)?;
        let have_met = |teams: [TeamId; 2]| teams.contains(&id) && teams.contains(&into);
        require(
            !self.boards().any(|(_, board)| board.teams.is_some_and(have_met)),
            ChangeError::OwnOpponent,
        )?;
        let gone = mem::replace(self.team_mut(id)?, Team { is_gone: true, ..Team::default() });
        self.taken.remove(&gone.id);
        let kept = &mut self.teams[into.0];
        kept.others.extend(gone.others);
        for spelling in gone.spellings.into_iter().chain([gone.name]) {
            if !kept.spellings.contains(&spelling) {
                kept.spellings.push(spelling);
            }
        }
        let of_boards = self.boards.iter_mut().flat_map(|board| board.teams.iter_mut().flatten());
        let all = of_boards.chain(self.awards.iter_mut().flat_map(Award::teams_mut));
        all.filter(|team| **team == id).for_each(|team| *team = into);
        Ok(())
    }
}
