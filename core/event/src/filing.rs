//! Sheets find their boards. One that leaves a doubt stays on none, until the secretary has said.

use crate::{
    BoardId, Change, ChangeError, Event, Filed, Game, Kind, PlayerId, Question, Round, SheetId,
    player_index::{Likeness, PlayerIndex},
};
use scoresheet_rules::Color;
use scoresheet_sheet::name::Name;
use std::{collections::HashMap, sync::Arc};

/// A board that a sheet may be of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub board: BoardId,
    /// The sheet has the colours the other way round.
    pub is_turned: bool,
    /// Names, colours and round leave no doubt.
    is_sure: bool,
}

/// Sheets on their way into an event.
pub struct Filing {
    /// With the changes so far.
    event: Event,
    changes: Vec<Change>,
    names: PlayerIndex,
    boards: HashMap<PlayerId, Vec<BoardId>>,
}

impl Filing {
    pub fn new(event: &Event) -> Self {
        let mut boards: HashMap<PlayerId, Vec<BoardId>> = HashMap::new();
        for (id, board) in event.boards() {
            board
                .pair()
                .into_iter()
                .flatten()
                .for_each(|it| boards.entry(it).or_default().push(id));
        }
        Self { event: event.clone(), changes: Vec::new(), names: PlayerIndex::of(event), boards }
    }

    pub fn changes(self) -> Vec<Change> {
        self.changes
    }

    /// Says whether it is new. The same file twice is one sheet.
    pub fn add(&mut self, filed: Filed) -> Result<bool, ChangeError> {
        let event = &self.event;
        let mut copies =
            (0..event.sheets.len()).map(SheetId).filter(|&id| event[id].is_same(&filed));
        if copies.any(|id| event.holds(id)) {
            return Ok(false);
        }
        self.change(Change::AddSheet(Arc::new(filed)))?;
        self.place(SheetId(self.event.sheets.len() - 1)).map(|()| true)
    }

    /// Tries the sheets that are on no board again.
    pub fn place_loose(&mut self) -> Result<(), ChangeError> {
        self.event.loose.clone().into_iter().try_for_each(|sheet| self.place(sheet))
    }

    fn change(&mut self, change: Change) -> Result<(), ChangeError> {
        self.event.apply(&change)?;
        self.changes.push(change);
        Ok(())
    }

    fn place(&mut self, sheet: SheetId) -> Result<(), ChangeError> {
        let (all, filed) = (self.suggestions(sheet), &self.event[sheet]);
        let (round, is_night) = (self.round_for(sheet), self.event.kind == Kind::ClubNight);
        let mut sure: Vec<BoardId> =
            all.iter().filter(|it| it.is_sure).map(|it| it.board).collect();
        if sure.len() > 1 || is_night {
            sure.retain(|&board| self.fits(sheet, board));
        }
        let is_open_round =
            is_night || self.event.boards().all(|(_, it)| it.round != round || !it.is_paired);
        let is_clear = |name: &String| {
            !Name::of_player(name).is_unknown()
                && (self.names.same(name).len() == 1 || self.names.near(name).is_empty())
        };
        let is_elsewhere = |it: &Suggestion| {
            (filed.round.is_some() || is_night) && self.event[it.board].round != round
                || is_night && !self.fits(sheet, it.board)
        };
        match sure[..] {
            [board] => self.change(Change::MoveSheet(sheet, Some(board))),
            [] if is_open_round
                && all.iter().all(is_elsewhere)
                && filed.players.iter().all(is_clear) =>
            {
                self.give_own_board(sheet, round)
            }
            _ => Ok(()),
        }
    }

    /// Whether it is of the game that the board's sheets are of, if there are any.
    fn fits(&self, sheet: SheetId, board: BoardId) -> bool {
        let sheets = [&self.event[board].sheets[..], &[sheet]].concat();
        let dispute = Game::with(&self.event, board, &sheets).dispute;
        dispute.is_none_or(|it| it.question != Question::Games)
    }

    /// Its own, or that of its board, or else the last.
    pub fn round_for(&self, sheet: SheetId) -> Round {
        let of_board = || Some(self.event[self.event.board_of(sheet)?].round);
        self.event[sheet].round.or_else(of_board).unwrap_or_else(|| self.event.last_round().max(1))
    }

    /// The likeliest first.
    pub fn suggestions(&self, sheet: SheetId) -> Vec<Suggestion> {
        let filed = &self.event[sheet];
        let people = filed.players.each_ref().map(|name| match &self.names.same(name)[..] {
            [] => self
                .names
                .near(name)
                .into_iter()
                .map(|(id, it)| (id, it == Likeness::Short))
                .collect(),
            same => same.iter().map(|&id| (id, true)).collect::<Vec<_>>(),
        });
        let is_left_out = filed.players.each_ref().map(|it| Name::of_player(it).is_unknown());
        let mut ids: Vec<BoardId> = people
            .iter()
            .flatten()
            .filter_map(|(id, _)| self.boards.get(id))
            .flatten()
            .copied()
            .collect();
        ids.sort_unstable();
        ids.dedup();
        let suggest = |(id, is_turned): (BoardId, bool)| {
            let board = self.event.board(id).filter(|it| !it.sheets.contains(&sheet))?;
            let mut seats = [board.white, board.black?];
            seats.rotate_left(usize::from(is_turned));
            let is_same_round = filed.round == Some(board.round);
            let sureness =
                |side: usize| match people[side].iter().find(|(it, _)| *it == seats[side]) {
                    None if is_left_out[side] && filed.round.is_none_or(|_| is_same_round) => {
                        Some(is_same_round)
                    }
                    found => found.map(|&(_, is_sure)| is_sure),
                };
            let are_sure = sureness(0)? & sureness(1)?;
            let is_sure = are_sure && !is_turned && (is_same_round || filed.round.is_none());
            Some(Suggestion { board: id, is_turned, is_sure })
        };
        let mut all: Vec<Suggestion> =
            ids.into_iter().flat_map(|id| [(id, false), (id, true)]).filter_map(suggest).collect();
        all.sort_by_key(|it| {
            (!it.is_sure, filed.round != Some(self.event[it.board].round), it.is_turned)
        });
        all
    }

    /// The secretary's answer. A slip in a name is known from then on.
    pub fn put(&mut self, sheet: SheetId, board: BoardId) -> Result<(), ChangeError> {
        self.change(Change::MoveSheet(sheet, Some(board)))?;
        for side in Color::ALL {
            let name = self.event[sheet].players[side as usize].clone();
            let is_slip = |id: &PlayerId| {
                self.names.same(&name).is_empty()
                    && self.names.near(&name).contains(&(*id, Likeness::Near))
            };
            if let Some(player) = self.event[board].player(side).filter(is_slip) {
                self.names.add(player, &name);
                self.change(Change::Spelling(player, name))?;
            }
        }
        Ok(())
    }

    /// Its players are those of the board that it leaves, or else as the sheet names them.
    pub fn give_own_board(&mut self, sheet: SheetId, round: Round) -> Result<(), ChangeError> {
        let (left, written) = (self.event.board_of(sheet), self.event[sheet].players.clone());
        let mut players = Vec::new();
        for (side, name) in Color::ALL.into_iter().zip(&written) {
            let is_there = |id: &PlayerId| {
                Name::of_player(name).is_unknown()
                    || self.names.near(name).iter().any(|it| it.0 == *id)
            };
            let of_board = left.and_then(|it| self.event[it].player(side)).filter(is_there);
            let known =
                self.names.same(name).into_iter().chain(of_board).find(|it| !players.contains(it));
            players.push(known.unwrap_or(PlayerId(self.event.players.len())));
            if known.is_none() {
                self.names.add(PlayerId(self.event.players.len()), name);
                self.change(Change::AddPlayer(if name.is_empty() {
                    "?".into()
                } else {
                    name.clone()
                }))?;
            }
        }
        let id = self.event.next_board();
        let label = (self.event.round(round).len() + 1).to_string();
        let (white, black) = (players[0], Some(players[1]));
        self.change(Change::AddBoard {
            round,
            label,
            white,
            black,
            written,
            teams: None,
            paired: false,
        })?;
        players.into_iter().for_each(|player| self.boards.entry(player).or_default().push(id));
        self.change(Change::MoveSheet(sheet, Some(id)))
    }
}
