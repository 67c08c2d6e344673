//! What an event's own names leave open.

use super::{Roll, Rounds};
use crate::{BoardId, Event, Kind, PlayerId, Round, read::Seat};
use scoresheet_rules::Color;
use scoresheet_sheet::name::{Likeness, Name};
use std::{cell::LazyCell, collections::HashMap};

/// A short name was taken for one player's, and another whom it fits has come since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsureSeat {
    pub board: BoardId,
    pub written: String,
    /// Whoever has the seat now comes first.
    pub candidates: Vec<PlayerId>,
}

impl Event {
    pub fn unsure_seats(&self) -> Vec<UnsureSeat> {
        let roll = LazyCell::new(|| Roll::of(self));
        let mut fitting: HashMap<&String, Vec<usize>> = HashMap::new();
        let mut unsure = Vec::new();
        for (id, board) in self.boards() {
            for side in Color::ALL {
                let written = &board.written[side as usize];
                let Some(player) = board.player(side) else { continue };
                if self[player].spellings.len() == 1 {
                    continue;
                }
                let fits = fitting.entry(written).or_insert_with(|| {
                    if !Name::of_player(written).is_short() {
                        return Vec::new();
                    }
                    let near = roll.near(&Seat::named(written)).into_iter();
                    let short = near.filter(|(_, likeness)| *likeness == Likeness::Short);
                    short.map(|(person, _)| person).filter(|&it| !roll.is_short(it)).collect()
                });
                let is_free =
                    |person: &&usize| !roll.people[**person].rounds.meets(Rounds::of(board.round));
                let others = fits.iter().filter(is_free).map(|&person| PlayerId(person));
                let candidates: Vec<PlayerId> = [player].into_iter().chain(others).collect();
                if candidates.len() > 1 && fits.contains(&player.0) {
                    unsure.push(UnsureSeat { board: id, written: written.clone(), candidates });
                }
            }
        }
        unsure
    }

    /// The boards of a round whose players have another opponent in it too.
    pub fn doubles(&self, round: Round) -> Vec<BoardId> {
        let boards =
            self.boards().filter(|(_, board)| board.round == round && self.kind != Kind::ClubNight);
        let mut first = HashMap::new();
        let mut doubles = Vec::new();
        for (id, board) in boards {
            for player in board.pair().into_iter().flatten() {
                let earlier = *first.entry(player).or_insert(id);
                if self[earlier].pair() != board.pair() {
                    doubles.extend([earlier, id]);
                }
            }
        }
        doubles
    }

    /// For each name of a player, the earlier players whose name it may be too, and whom no round or
    /// id tells from that one.
    pub(crate) fn look_alikes<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<Vec<String>> {
        let roll = LazyCell::new(|| Roll::of(self));
        let of_name = |name: &str| {
            let Some(&person) = roll.exact(name).last() else { return Vec::new() };
            let own = &roll.people[person];
            let near = roll.near(&Seat { entry: own.entry.clone(), ..Seat::named(name) });
            let others = near
                .into_iter()
                .filter(|&(other, _)| other < person)
                .map(|(other, _)| &roll.people[other]);
            others
                .filter(|other| !other.rounds.meets(own.rounds))
                .map(|other| other.name.clone())
                .collect()
        };
        names.map(of_name).collect()
    }

    /// The players who may be this one under another name, those with a like name first, and how many
    /// those are. Nobody with another FIDE id, or a board in the same round, is among them.
    pub fn possible_doubles(&self, player: PlayerId) -> (Vec<PlayerId>, usize) {
        let roll = Roll::of(self);
        let own = &roll.people[player.0];
        let mut met = Vec::new();
        for (_, board) in self.boards() {
            met.extend(board.side_of(player).and_then(|side| board.player(!side)));
        }
        let is_possible = |other: &PlayerId| {
            let theirs = &roll.people[other.0];
            *other != player
                && !met.contains(other)
                && !theirs.entry.is_somebody_elses(&own.entry)
                && (self.kind == Kind::ClubNight || !theirs.rounds.meets(own.rounds))
        };
        let near = roll.near(&Seat::named(&own.name));
        let mut all: Vec<PlayerId> = self.players().map(|(id, _)| id).filter(is_possible).collect();
        let is_like = |other: &PlayerId| near.iter().any(|(person, _)| *person == other.0);
        all.sort_by_cached_key(|other| (!is_like(other), &self[*other].name));
        let like = all.iter().filter(|other| is_like(other)).count();
        (all, like)
    }
}
