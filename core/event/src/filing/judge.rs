//! Which board a sheet is of, and what speaks against it.

use super::Filing;
use crate::{
    BoardId, Filed, Game, Kind, PlayerId, Question, SheetId, Uid,
    filed::Facts,
    people::{Found, Rounds},
};
use scoresheet_sheet::{
    PublicSheet, date,
    name::{Likeness, Name},
};

/// Of a player's boards, only so many of the latest are looked at, beside those with the same moves.
const MOST_BOARDS: usize = 400;
/// Of those that a sheet may be of, only so many have their moves compared with its own.
const MOST_COMPARED: usize = 8;

/// A board that a sheet may be of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub board: BoardId,
    /// The sheet has the colours the other way round.
    pub is_turned: bool,
    /// The names leave no doubt.
    is_sure: bool,
}

/// Why a sheet is not filed unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    OtherEvent,
    OtherSeason,
    /// Its players have a board like it in another round.
    Round,
    Colours,
    /// A name is not quite a player's.
    Names,
    NoNames,
    SeveralBoards,
    /// Its board has another game.
    OtherGame,
    /// A player of it has another opponent in its round.
    OtherOpponent,
    /// The event does not have its players meet.
    NotPaired,
}

impl Filing {
    /// Why a sheet that is on no board is there.
    pub fn objection(&self, sheet: SheetId) -> Option<Objection> {
        self.judge(&self.event[sheet]).err()
    }

    /// The board that a sheet would go to unasked.
    pub fn sure_board(&self, filed: &Filed) -> Option<BoardId> {
        self.judge(filed).ok()?
    }

    /// The board that it would go to, or would be asked about.
    pub fn likely_board(&self, filed: &Filed) -> Option<BoardId> {
        match self.judge(filed) {
            Ok(Some(board)) => Some(board),
            Err(
                Objection::Round | Objection::Colours | Objection::Names | Objection::SeveralBoards,
            ) => self.suggestions(filed).first().map(|first| first.board),
            _ => None,
        }
    }

    /// Its board, or `None` if it may have one of its own.
    pub(crate) fn judge(&self, filed: &Filed) -> Result<Option<BoardId>, Objection> {
        let facts = filed.facts();
        let all = self.suggestions(filed);
        if let Some(board) = self.board_by_id(&facts) {
            let is_turned = all.iter().any(|it| it.board == board && it.is_turned && it.is_sure);
            let is_anothers =
                all.iter().any(|it| it.is_sure) && all.iter().all(|it| it.board != board);
            match (is_turned, is_anothers) {
                (true, _) => return Err(Objection::Colours),
                (_, false) => return Ok(Some(board)),
                // Its players have typed other names over the board's.
                (_, true) => {}
            }
        }
        self.check_event(filed, &facts)?;

        let is_in_round =
            |it: &&Suggestion| filed.round.is_none_or(|round| self.event[it.board].round == round);
        let fits = |it: &&Suggestion| self.fits(filed, &facts, it.board);
        let sure = all.iter().filter(|it| it.is_sure && !it.is_turned).filter(is_in_round);
        let sure: Vec<&Suggestion> = sure.take(MOST_COMPARED).filter(fits).collect();
        let has_its_moves = |it: &&&Suggestion| self.has_opening(it.board, &facts);
        match (&sure[..], sure.iter().find(has_its_moves)) {
            ([only], _) | (_, Some(only)) => return Ok(Some(only.board)),
            ([_, ..], None) => return Err(Objection::SeveralBoards),
            ([], _) => {}
        }
        // A board is at stake while it waits for a sheet, or has this very game.
        let is_at_stake = |it: &&Suggestion| {
            let board = &self.event[it.board];
            self.has_opening(it.board, &facts)
                || board.sheets.is_empty() && (is_in_round(it) || board.entered.is_none())
        };
        if let Some(near) = all.iter().find(is_at_stake) {
            return Err(match near {
                _ if !near.is_sure => Objection::Names,
                _ if near.is_turned && is_in_round(&near) => Objection::Colours,
                _ => Objection::Round,
            });
        }
        self.check_own_board(filed, &facts, &all).map(|()| None)
    }

    fn board_by_id(&self, facts: &Facts) -> Option<BoardId> {
        let (event, board) = facts.tag(PublicSheet::BOARD_ID).split_once('-')?;
        let board = self.by_id.get(&board.parse::<Uid>().ok()?).copied();
        board.filter(|&id| event.parse() == Ok(self.event.id) && self.event.board(id).is_some())
    }

    fn check_event(&self, filed: &Filed, facts: &Facts) -> Result<(), Objection> {
        let event = &self.event;
        if event.kind == Kind::ClubNight {
            return Ok(());
        }
        let named = Name::of_event(&facts.event);
        let own = [&event.name, &event.first_name].map(|name| Name::of_event(name));
        let is_other_day = filed
            .round
            .and_then(|round| event.dates.get(&round))
            .is_some_and(|day| date::days_between(day, &facts.date).is_some_and(|days| days != 0));
        // A game may be postponed, but then `Club Blitz` is not `Club`.
        let allows =
            |own: &Name| own.may_be(&named) && !(is_other_day && own.says_other_than(&named));
        if !named.is_unknown() && !own[0].is_unknown() && !own.iter().any(allows) {
            Err(Objection::OtherEvent)
        } else if event.is_other_season(&facts.date, filed.round) {
            Err(Objection::OtherSeason)
        } else {
            Ok(())
        }
    }

    fn check_own_board(
        &self,
        filed: &Filed,
        facts: &Facts,
        near: &[Suggestion],
    ) -> Result<(), Objection> {
        if filed.players.iter().any(|name| Name::of_player(name).is_unknown()) {
            return Err(Objection::NoNames);
        }
        let is_night = self.event.kind == Kind::ClubNight;
        let round = self.evidence_of(filed);
        let in_round = near.iter().find(|it| round.meets(Rounds::of(self.event[it.board].round)));
        match in_round {
            Some(near) if !near.is_sure => return Err(Objection::Names),
            // A second game has the colours reversed.
            Some(near) if !near.is_turned && !self.is_other_game_of_match(facts, near.board) => {
                return Err(Objection::OtherGame);
            }
            _ => {}
        }
        for seat in filed.seats() {
            match self.roll.find(&seat, round) {
                Found::Ask(_) => return Err(Objection::Names),
                Found::Same(person) if in_round.is_none() && self.plays_in(person, round) => {
                    return Err(Objection::OtherOpponent);
                }
                _ => {}
            }
        }
        let names_event = !facts.event.is_empty() || self.event.name.is_empty();
        let is_next = filed.round.is_some_and(|round| round <= self.last_round() + 1);
        let is_open = is_next && names_event && !self.paired.meets(round);
        if is_night || is_open || self.counts.is_empty() && (names_event || filed.round.is_some()) {
            Ok(())
        } else {
            Err(Objection::NotPaired)
        }
    }

    /// Whether one of a sheet's players has a board in its round already.
    pub(crate) fn has_busy_player(&self, sheet: SheetId) -> bool {
        let round = self.evidence_of(&self.event[sheet]);
        self.event[sheet].seats().iter().any(|seat| {
            matches!(self.roll.find(seat, round), Found::Same(person) if self.plays_in(person, round))
        })
    }

    fn plays_in(&self, person: usize, round: Rounds) -> bool {
        let mut boards = self.of_players.get(&PlayerId(person)).into_iter().flatten();
        boards.any(|&board| {
            self.event.board(board).is_some_and(|it| round.meets(Rounds::of(it.round)))
        })
    }

    fn has_opening(&self, board: BoardId, facts: &Facts) -> bool {
        let mut sheets = self.event[board].sheets.iter().map(|&sheet| &self.event[sheet].facts);
        facts.opening.is_some()
            && sheets
                .any(|other| other.as_ref().is_some_and(|other| other.opening == facts.opening))
    }

    /// In a match, `3.1` and `3.3` are two games.
    fn is_other_game_of_match(&self, facts: &Facts, board: BoardId) -> bool {
        let first = self.event[board].sheets.first().map(|&sheet| self.event[sheet].facts());
        let own = facts.tag("Round");
        let differs = |other: &str| other != own && other.contains('.') && own.contains('.');
        first.is_some_and(|first| differs(first.tag("Round"))) && !self.has_opening(board, facts)
    }

    /// Whether it is of the game that the board's sheets are of, and of the board's day.
    fn fits(&self, filed: &Filed, facts: &Facts, id: BoardId) -> bool {
        let board = &self.event[id];
        let first = board.sheets.first().map(|&sheet| self.event[sheet].facts());
        if self.is_other_game_of_match(facts, id) {
            return false;
        }
        let day = first.as_ref().map(|first| &first.date).or(self.event.dates.get(&board.round));
        let days = day.and_then(|day| date::days_between(day, &facts.date)).unwrap_or(0);
        let says_where = filed.round.is_some() || !facts.event.is_empty() && first.is_none();
        let has_moves = |sheet: &SheetId| self.event[*sheet].facts().plies > 0;
        if self.has_opening(id, facts) && (says_where || days.abs() <= 1) {
            true
        } else if !says_where && days != 0 {
            false
        } else if facts.plies == 0 || !board.sheets.iter().any(has_moves) {
            true
        } else {
            let dispute = Game::with(&self.event, id, Some(filed)).dispute;
            dispute.is_none_or(|dispute| dispute.question != Question::Games)
        }
    }

    /// The likeliest first.
    pub fn suggestions(&self, filed: &Filed) -> Vec<Suggestion> {
        let facts = filed.facts();
        let people = filed.seats().map(|seat| self.roll.candidates(&seat));
        let is_left_out = filed.players.each_ref().map(|name| Name::of_player(name).is_unknown());
        let boards = people
            .iter()
            .flatten()
            .filter_map(|(person, _)| self.of_players.get(&PlayerId(*person)));
        // Only its moves lead to the board of a sheet with no names, or to a very old one.
        let needs_moves =
            is_left_out == [true; 2] || boards.clone().any(|own| own.len() > MOST_BOARDS);
        let opening = facts.opening.filter(|_| needs_moves);
        let alike = opening.and_then(|opening| self.by_opening.get(&opening));
        let latest = boards.chain(alike).flat_map(|boards| boards.iter().rev().take(MOST_BOARDS));
        let mut ids: Vec<BoardId> = latest.copied().collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids.dedup();
        let suggest = |(id, is_turned): (BoardId, bool)| {
            let board = self.event.board(id)?;
            let mut seats = [board.white, board.black?];
            seats.rotate_left(usize::from(is_turned));
            let is_same_round = filed.round == Some(board.round);
            let is_sure = |side: usize| match people[side]
                .iter()
                .find(|(person, _)| *person == seats[side].0)
            {
                None if is_left_out[side] && (is_same_round || filed.round.is_none()) => {
                    Some(is_same_round && !is_left_out[1 - side] || self.has_opening(id, &facts))
                }
                found => found.map(|&(_, likeness)| likeness <= Likeness::Short),
            };
            Some(Suggestion { board: id, is_turned, is_sure: is_sure(0)? & is_sure(1)? })
        };
        let both_ways = ids.into_iter().flat_map(|id| [(id, false), (id, true)]);
        let mut all: Vec<Suggestion> = both_ways.filter_map(suggest).collect();
        all.sort_by_cached_key(|it| {
            let is_elsewhere = filed.round != Some(self.event[it.board].round);
            (is_elsewhere, !self.has_opening(it.board, &facts), !it.is_sure, it.is_turned)
        });
        all
    }
}
