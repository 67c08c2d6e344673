//! Sheets find their boards. One about which anything disagrees stays on none, until somebody says.

mod judge;

pub use judge::{Objection, Suggestion};

use crate::{
    BoardId, Change, ChangeError, Event, Filed, Kind, MAX_ROUNDS, PlayerId, Round, SheetId, Uid,
    change::board_id,
    people::{Found, Roll, Rounds},
    read::{Row, Seat},
};
use scoresheet_rules::Color;
use scoresheet_sheet::name::{Likeness, Name};
use std::{collections::HashMap, sync::Arc};

/// Sheets on their way into an event.
#[derive(Clone)]
pub struct Filing {
    /// With the changes so far.
    event: Event,
    changes: Vec<Change>,
    roll: Roll,
    of_players: HashMap<PlayerId, Vec<BoardId>>,
    by_id: HashMap<Uid, BoardId>,
    /// By the first moves of their sheets.
    by_opening: HashMap<Uid, Vec<BoardId>>,
    /// The sheets that the event holds, by their digests or, for those of format 2, under none.
    held: HashMap<Option<Uid>, Vec<SheetId>>,
    /// How many boards each round has.
    counts: HashMap<Round, usize>,
    /// Those that have pairings.
    paired: Rounds,
}

impl Filing {
    pub fn new(event: &Event) -> Self {
        let mut filing = Self {
            event: event.clone(),
            changes: Vec::new(),
            roll: Roll::of(event),
            of_players: HashMap::new(),
            by_id: HashMap::new(),
            by_opening: HashMap::new(),
            held: HashMap::new(),
            counts: HashMap::new(),
            paired: Rounds::default(),
        };
        for (id, board) in event.boards() {
            filing.note_board(id);
            board.sheets.iter().for_each(|&sheet| filing.note_opening(sheet, id));
        }
        for sheet in event.held_sheets() {
            let digest = event[sheet].facts.as_ref().map(|_| event[sheet].id);
            filing.held.entry(digest).or_default().push(sheet);
        }
        filing
    }

    pub fn event(&self) -> &Event {
        &self.event
    }

    pub(crate) fn into_event(self) -> Event {
        self.event
    }

    pub(crate) fn bye_board(&self, row: &Row) -> Option<BoardId> {
        let (player, _) = *self.roll.candidates(&row.white).first()?;
        let is_it = |id: &&BoardId| {
            self.event[**id].black.is_none() && Some(self.event[**id].round) == row.round
        };
        self.of_players.get(&PlayerId(player))?.iter().find(is_it).copied()
    }

    pub fn changes(mut self) -> Vec<Change> {
        self.changes.extend(self.event.finding_teams());
        self.changes
    }

    /// Says how many are new. The same file twice is one sheet.
    pub fn add_all(&mut self, mut sheets: Vec<Filed>) -> Result<usize, ChangeError> {
        let first = self.event.sheets.len();
        sheets.sort_by_cached_key(Self::order);
        let mut new = 0;
        for filed in sheets {
            let (sheet, is_new) = self.take(filed)?;
            if is_new {
                new += 1;
                self.place(sheet)?;
            }
        }
        // The later ones may have told who is who.
        let loose = self.event.loose.clone();
        for sheet in loose.into_iter().rev() {
            // One that the secretary has taken off its board stays off.
            if sheet.0 >= first {
                self.place(sheet)?;
            }
        }
        Ok(new)
    }

    /// What puts a later version of one source's sheet in the place of the earlier, or takes that away.
    pub fn replacing(
        event: &Event,
        source: &str,
        later: Option<Filed>,
    ) -> Result<Vec<Change>, ChangeError> {
        let mut filing = Self::new(event);
        let is_outdated = |&sheet: &SheetId| {
            event[sheet].source == source
                && later.as_ref().is_none_or(|later| !event[sheet].is_same(later))
        };
        let outdated: Vec<SheetId> = event.held_sheets().filter(is_outdated).collect();
        outdated.into_iter().try_for_each(|sheet| filing.change(Change::RemoveSheet(sheet)))?;
        if let Some((sheet, true)) = later.map(|filed| filing.take(filed)).transpose()? {
            filing.place(sheet)?;
        }
        Ok(filing.changes)
    }

    pub fn holds(&self, filed: &Filed) -> bool {
        self.copy_of(filed).is_some()
    }

    fn copy_of(&self, filed: &Filed) -> Option<SheetId> {
        let alike = [Some(filed.id), None].into_iter().filter_map(|id| self.held.get(&id));
        alike.flatten().copied().find(|&sheet| self.event[sheet].is_same(filed))
    }

    /// Sheets that say most come first, so that the others find their boards and players.
    pub(crate) fn order(filed: &Filed) -> (bool, usize, Option<Round>) {
        let short = filed.players.iter().filter(|name| Name::of_player(name).is_short());
        (filed.round.is_none(), short.count(), filed.round)
    }

    /// Puts a sheet on no board, unless the event has it. It says whether it is new.
    pub(crate) fn take(&mut self, filed: Filed) -> Result<(SheetId, bool), ChangeError> {
        if let Some(known) = self.copy_of(&filed) {
            return Ok((known, false));
        }
        let sheet = SheetId(self.event.sheets.len());
        self.held.entry(Some(filed.id)).or_default().push(sheet);
        self.change(Change::AddSheet(Arc::new(filed))).map(|()| (sheet, true))
    }

    /// Tries the sheets that are on no board again.
    pub fn place_loose(&mut self) -> Result<(), ChangeError> {
        let loose = self.event.loose.clone();
        loose.into_iter().rev().try_for_each(|sheet| self.place(sheet).map(drop))
    }

    /// Files a sheet that is on no board, or says why not.
    pub(crate) fn place(&mut self, sheet: SheetId) -> Result<Option<Objection>, ChangeError> {
        match self.judge(&self.event[sheet]) {
            Ok(Some(board)) => self.move_to(sheet, board)?,
            Ok(None) => self.give_own_board(sheet, self.round_for(sheet))?,
            Err(objection) => return Ok(Some(objection)),
        }
        Ok(None)
    }

    /// Its own, or that of its board, or else the last.
    pub fn round_for(&self, sheet: SheetId) -> Round {
        let of_board = || Some(self.event[self.board_of(sheet)?].round);
        self.event[sheet].round.or_else(of_board).unwrap_or(self.last_round().max(1))
    }

    /// The round after the last of both its players.
    pub(crate) fn next_round_of_players(&self, sheet: SheetId) -> Round {
        let people = self.event[sheet].seats().map(|seat| self.roll.candidates(&seat));
        let people = people.iter().flatten().filter(|(_, likeness)| *likeness <= Likeness::Short);
        let boards =
            people.filter_map(|(person, _)| self.of_players.get(&PlayerId(*person))?.last());
        let last = boards.map(|&board| self.event[board].round).max().unwrap_or(0);
        MAX_ROUNDS.min(last + 1)
    }

    /// The secretary's answer. A slip in a name is known from then on.
    pub fn put(&mut self, sheet: SheetId, board: BoardId) -> Result<(), ChangeError> {
        self.move_to(sheet, board)?;
        for (side, seat) in Color::ALL.into_iter().zip(self.event[sheet].seats()) {
            let is_slip =
                |id: &PlayerId| self.roll.candidates(&seat).contains(&(id.0, Likeness::Ask));
            if let Some(player) = self.event[board].player(side).filter(is_slip) {
                self.roll.seat(player.0, &Seat::named(&seat.name), Rounds::default());
                self.change(Change::Spelling(player, seat.name))?;
            }
        }
        Ok(())
    }

    /// Its players are those of the board that it leaves, or else as the sheet names them.
    pub fn give_own_board(&mut self, sheet: SheetId, round: Round) -> Result<(), ChangeError> {
        let filed = self.event.sheets[sheet.0].clone();
        let facts = filed.facts();
        let left = self.board_of(sheet);
        let mut players = Vec::new();
        for (side, seat) in Color::ALL.into_iter().zip(filed.seats()) {
            let of_board = left.and_then(|board| self.event[board].player(side)).filter(|id| {
                Name::of_player(&seat.name).is_unknown()
                    || self.roll.candidates(&seat).iter().any(|(person, _)| *person == id.0)
            });
            let known = of_board.or(match self.roll.find(&seat, self.evidence_of(&filed)) {
                Found::Same(person) | Found::Short(person) => Some(PlayerId(person)),
                _ => None,
            });
            players.push(self.enrol(known.filter(|id| !players.contains(id)), seat, round)?);
        }
        let number = self.counts.get(&round).map_or(1, |count| count + 1).to_string();
        let label = [facts.tag("Board"), facts.tag("Round").split_once('.').unwrap_or_default().1];
        let teams = ["WhiteTeam", "BlackTeam"].map(|name| facts.tag(name).to_owned());
        let board = self.event.next_board();
        self.change(Change::AddBoard {
            id: Some(board_id(round, &filed.players)),
            round,
            label: label.into_iter().find(|label| !label.is_empty()).map_or(number, str::to_owned),
            white: players[0],
            black: Some(players[1]),
            written: filed.players.clone(),
            teams: (!teams.contains(&String::new()) && teams[0] != teams[1]).then_some(teams),
            paired: false,
        })?;
        self.note_board(board);
        if !facts.date.is_empty() && !self.event.dates.contains_key(&round) {
            self.change(Change::Date(round, facts.date.clone()))?;
        }
        self.move_to(sheet, board)
    }

    /// The player of a seat, who is added if none is known.
    fn enrol(
        &mut self,
        known: Option<PlayerId>,
        mut seat: Seat,
        round: Round,
    ) -> Result<PlayerId, ChangeError> {
        if seat.name.is_empty() {
            seat.name = "?".into();
        }
        if known.is_none() {
            self.change(Change::AddPlayer(seat.name.clone()))?;
        }
        let id = known.unwrap_or_else(|| PlayerId(self.roll.add(&seat)));
        self.roll.seat(id.0, &seat, Rounds::of(round));
        let player = &self.event[id];
        let entry = player.entry.or(&seat.entry);
        let is_new_name = seat.name != "?" && !player.spellings.contains(&seat.name);
        let changes = [
            (player.rating.is_none() && seat.rating.is_some())
                .then_some(Change::Rating(id, seat.rating)),
            (entry != player.entry).then_some(Change::Enter(id, entry)),
            is_new_name.then_some(Change::Spelling(id, seat.name)),
        ];
        changes.into_iter().flatten().try_for_each(|change| self.change(change)).map(|()| id)
    }

    /// The round in which a sheet's players can be nobody else who plays in it.
    fn evidence_of(&self, filed: &Filed) -> Rounds {
        filed
            .round
            .filter(|_| self.event.kind != Kind::ClubNight)
            .map(Rounds::of)
            .unwrap_or_default()
    }

    pub(crate) fn last_round(&self) -> Round {
        self.counts.keys().copied().max().unwrap_or(0)
    }

    fn board_of(&self, sheet: SheetId) -> Option<BoardId> {
        let is_loose = self.event.loose.iter().rev().any(|&loose| loose == sheet);
        if is_loose { None } else { self.event.board_of(sheet) }
    }

    pub(crate) fn move_to(&mut self, sheet: SheetId, board: BoardId) -> Result<(), ChangeError> {
        self.note_opening(sheet, board);
        self.change(Change::MoveSheet(sheet, Some(board)))?;
        for side in Color::ALL {
            let name = self.event[sheet].players[side as usize].clone();
            let player = self.event[board].player(side);
            if let Some(id) = player.filter(|&id| self.event[id].is_outdone_by(&name)) {
                self.roll.seat(id.0, &Seat::named(&name), Rounds::default());
                self.change(Change::Spelling(id, name.clone()))?;
                self.change(Change::Rename(id, name))?;
            }
        }
        Ok(())
    }

    fn change(&mut self, change: Change) -> Result<(), ChangeError> {
        self.event.apply(&change)?;
        self.changes.push(change);
        Ok(())
    }

    fn note_board(&mut self, id: BoardId) {
        let board = &self.event[id];
        for player in board.pair().into_iter().flatten() {
            self.of_players.entry(player).or_default().push(id);
        }
        self.by_id.insert(board.id, id);
        *self.counts.entry(board.round).or_default() += 1;
        if board.is_paired && board.black.is_some() {
            self.paired.add(Rounds::of(board.round));
        }
    }

    fn note_opening(&mut self, sheet: SheetId, board: BoardId) {
        if let Some(opening) = self.event[sheet].facts.as_ref().and_then(|facts| facts.opening) {
            self.by_opening.entry(opening).or_default().push(board);
        }
    }
}

impl Filed {
    /// White and Black.
    pub(crate) fn seats(&self) -> [Seat; 2] {
        let facts = self.facts();
        Color::ALL
            .map(|side| Seat::of_tags(&self.players[side as usize], side, |name| facts.tag(name)))
    }
}
