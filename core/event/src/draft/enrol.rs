//! A draft's people as the event's players.

use super::{Draft, DraftRow};
use crate::{Answer, Change, Event, Player, PlayerId, change::player_id, read::Seat};
use std::collections::HashMap;

/// Adds each player, spelling and rating that is new, as it is met.
pub(super) struct Enrolment<'a> {
    draft: &'a Draft,
    pub(super) changes: Vec<Change>,
    /// By person, with the changes so far.
    players: HashMap<usize, (PlayerId, Player)>,
    next: usize,
    /// A player's copy takes each name from its latest link.
    follows_links: bool,
    answers: HashMap<usize, usize>,
}

impl Draft {
    /// Whom each person in doubt has been said to be.
    pub(super) fn answers(&self) -> HashMap<usize, usize> {
        let answered = self.doubts.iter().filter(|doubt| doubt.answer.is_some());
        answered.map(|doubt| (doubt.person, self.answered(doubt.person))).collect()
    }
    pub(super) fn answered(&self, mut person: usize) -> usize {
        // An answer is always somebody who was known earlier, so this ends.
        while let Some(doubt) = self.doubts.iter().find(|doubt| doubt.person == person)
            && let Some(Answer::Candidate(index)) = doubt.answer
            && let Some(&known) = doubt.people.get(index)
        {
            person = known;
        }
        person
    }
}

impl<'a> Enrolment<'a> {
    pub(super) fn new(draft: &'a Draft, event: &Event) -> Self {
        let players = event.players().map(|(id, player)| (id.0, (id, player.clone())));

        Self {
            draft,
            changes: Vec::new(),
            players: players.collect(),
            next: event.players.len(),
            follows_links: event.is_guest,
            answers: draft.answers(),
        }
    }

    /// A line's players, each with the name to keep for the board.
    pub(super) fn seats(&mut self, line: &DraftRow) -> [Option<(PlayerId, String)>; 2] {
        let [white, black] = line.people.map(|person| Some(self.answer_for(person?)));
        // Two answers must not set a player against themselves.
        let people = if white == black { line.people } else { [white, black] };
        [0, 1].map(|side| {
            let (person, seat) = people[side].zip(line.row.seat(side))?;
            let is_answered = people[side] != line.people[side];
            let written =
                if is_answered { &self.draft.roll.people[person].name } else { &seat.name };
            Some((self.enrol(person, seat), written.clone()))
        })
    }

    pub(super) fn entrant(&mut self, person: usize, seat: &Seat) -> PlayerId {
        self.enrol(self.answer_for(person), seat)
    }

    fn answer_for(&self, person: usize) -> usize {
        self.answers.get(&person).copied().unwrap_or(person)
    }

    fn enrol(&mut self, person: usize, seat: &Seat) -> PlayerId {
        let known = &self.draft.roll.people[person];
        let (id, player) = self.players.entry(person).or_insert_with(|| {
            self.changes.push(Change::AddPlayer(known.name.clone()));
            let given = seat.id.filter(|id| *id != player_id(&known.name));
            self.changes.extend(given.map(|id| Change::Identify(PlayerId(self.next), id)));
            self.next += 1;
            let spellings = vec![known.name.clone()];
            (
                PlayerId(self.next - 1),
                Player { name: known.name.clone(), spellings, ..Player::default() },
            )
        });
        let is_new = !player.spellings.contains(&seat.name);
        if is_new {
            player.spellings.push(seat.name.clone());
            self.changes.push(Change::Spelling(*id, seat.name.clone()));
        }
        let is_renamed =
            self.follows_links && seat.id == Some(player.id) && player.name != seat.name;
        if is_renamed || is_new && player.is_outdone_by(&seat.name) {
            player.name.clone_from(&seat.name);
            self.changes.push(Change::Rename(*id, seat.name.clone()));
        }
        let rating = seat.rating.or(player.rating).or(known.rating);
        if rating != player.rating {
            player.rating = rating;
            self.changes.push(Change::Rating(*id, rating));
        }
        let entry = seat.entry.or(&player.entry).or(&known.entry);
        if entry != player.entry {
            player.entry = entry.clone();
            self.changes.push(Change::Enter(*id, entry));
        }
        *id
    }
}
