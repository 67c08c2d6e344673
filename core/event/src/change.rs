//! The one way in which an event changes.

use crate::{
    Board, BoardId, Event, Filed, Kind, MAX_BOARDS, MAX_NAME_LETTERS, MAX_PLAYERS, MAX_ROUNDS,
    Outcome, Player, PlayerId, Round, SheetId, TieBreak,
};
use scoresheet_rules::Color;
use serde::{Deserialize, Serialize};
use std::{mem, sync::Arc};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Name(String),
    /// It also sets the tie-breaks and the bye that are usual for that kind.
    Kind(Kind),
    TieBreaks(Vec<TieBreak>),
    /// In half points.
    Bye(u8),
    HomeWhiteFirst(bool),
    Binned(bool),
    /// A tag's name and its value.
    Detail(String, String),
    Date(Round, String),

    AddPlayer(String),
    Rename(PlayerId, String),
    Rating(PlayerId, Option<u16>),
    Spelling(PlayerId, String),
    /// The first is the second under another name.
    Join(PlayerId, PlayerId),
    /// This spelling is somebody else's, and so are the boards that had it.
    Part(PlayerId, String),

    AddBoard {
        round: Round,
        label: String,
        white: PlayerId,
        black: Option<PlayerId>,
        written: [String; 2],
        #[serde(default, skip_serializing_if = "Option::is_none")]
        teams: Option<[String; 2]>,
        /// False for one that was made for a sheet.
        paired: bool,
    },
    Label(BoardId, String),
    /// A result that a sheet may yet dispute.
    Report(BoardId, Outcome),
    /// A result that holds against the sheets that the board has now.
    Decide(BoardId, Option<Outcome>),
    SwapColours(BoardId),
    /// Its sheets stay, on no board.
    RemoveBoard(BoardId),

    AddSheet(Arc<Filed>),
    MoveSheet(SheetId, Option<BoardId>),
    RemoveSheet(SheetId),
    /// This sheet is right about the entry at an index.
    Settle(BoardId, usize, SheetId),
    /// Whether a sheet's remarks are published.
    Remarks(SheetId, bool),
    /// The event becomes what another phone has made of it.
    TakeOver(Box<Event>),
}

impl Change {
    /// Whether it is a choice that is made on a page of its own, and is changed back there. The
    /// event's Undo passes over those.
    pub(crate) fn is_setting(&self) -> bool {
        matches!(
            self,
            Self::Name(_)
                | Self::Kind(_)
                | Self::TieBreaks(_)
                | Self::Bye(_)
                | Self::HomeWhiteFirst(_)
                | Self::Binned(_)
                | Self::Remarks(..)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeError {
    TooManyPlayers,
    TooManyRounds,
    TooManyBoards,
    NameTooLong,
    /// A player would be their own opponent.
    OwnOpponent,
    /// The change is about something that the event does not have.
    NotThere,
}

pub(crate) fn name(text: &str) -> Result<String, ChangeError> {
    text.chars().nth(MAX_NAME_LETTERS).map_or(Ok(text.into()), |_| Err(ChangeError::NameTooLong))
}

pub(crate) fn require(holds: bool, otherwise: ChangeError) -> Result<(), ChangeError> {
    holds.then_some(()).ok_or(otherwise)
}

impl Event {
    /// After an error, the changes before it stay.
    pub fn apply_all(&mut self, changes: &[Change]) -> Result<(), ChangeError> {
        changes.iter().try_for_each(|change| self.apply(change))
    }

    /// After an error, the event is as it was.
    pub fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        use ChangeError::*;
        match change {
            Change::Name(text) => self.name = name(text)?,
            Change::Kind(kind) => {
                (self.kind, self.tie_breaks) = (*kind, TieBreak::usual(*kind).into());
                self.bye = if *kind == Kind::AllPlayAll { 0 } else { 2 };
            }
            Change::TieBreaks(order) => order.clone_into(&mut self.tie_breaks),
            Change::Bye(halves) => self.bye = (*halves).min(2),
            Change::HomeWhiteFirst(is_first) => self.is_home_white_first = *is_first,
            Change::Binned(is_binned) => self.is_binned = *is_binned,
            Change::Detail(tag, value) => drop(self.details.insert(name(tag)?, name(value)?)),
            Change::Date(round, date) => drop(self.dates.insert(*round, name(date)?)),
            Change::AddPlayer(text) => {
                require(self.players.len() < MAX_PLAYERS, TooManyPlayers)?;
                let (name, spellings) = (name(text)?, vec![text.clone()]);
                self.players.push(Player { name, spellings, ..Player::default() });
            }
            Change::Rename(id, text) => self.player_mut(*id)?.name = name(text)?,
            Change::Rating(id, rating) => self.player_mut(*id)?.rating = *rating,
            Change::Spelling(id, text) => {
                let (text, known) = (name(text)?, &mut self.player_mut(*id)?.spellings);
                if !known.contains(&text) {
                    known.push(text);
                }
            }
            Change::Join(id, into) => self.join(*id, *into)?,
            Change::Part(id, spelling) => self.part(*id, spelling)?,
            Change::AddBoard { round, label, white, black, written, teams, paired } => {
                require((1..=MAX_ROUNDS).contains(round), TooManyRounds)?;
                require(self.boards.len() < MAX_BOARDS, TooManyBoards)?;
                require(Some(*white) != *black, OwnOpponent)?;
                require(
                    black.iter().chain([white]).all(|&it| self.player(it).is_some()),
                    NotThere,
                )?;
                teams.iter().flatten().try_for_each(|team| name(team).map(drop))?;
                let board = Board {
                    round: *round,
                    label: name(label)?,
                    white: *white,
                    black: *black,
                    written: written.clone(),
                    teams: teams.clone(),
                    entered: None,
                    sheets: Vec::new(),
                    recording: None,
                    is_paired: *paired,
                    overrules: false,
                    decisions: Vec::new(),
                    is_gone: false,
                };
                if self.boards.is_empty() {
                    self.first_name = self.name.clone();
                }
                self.boards.push(board);
            }
            Change::Label(id, label) => self.board_mut(*id)?.label = name(label)?,
            Change::Report(id, outcome) => self.enter(*id, Some(*outcome), false)?,
            Change::Decide(id, outcome) => self.enter(*id, *outcome, true)?,
            Change::SwapColours(id) => {
                let board = self.board_mut(*id)?;
                let black = board.black.ok_or(NotThere)?;
                board.black = Some(mem::replace(&mut board.white, black));
                board.written.reverse();
                board.teams.iter_mut().for_each(|teams| teams.reverse());
                board.entered = board.entered.map(Outcome::turned);
            }
            Change::RemoveBoard(id) => {
                let board = self.board_mut(*id)?;
                board.is_gone = true;
                let sheets = mem::take(&mut board.sheets);
                self.loose.extend(sheets);
            }
            Change::AddSheet(filed) => {
                require(self.sheets.len() < MAX_BOARDS, TooManyBoards)?;
                self.loose.push(SheetId(self.sheets.len()));
                self.sheets.push(filed.clone());
            }
            Change::MoveSheet(sheet, to) => {
                require(
                    to.is_none_or(|to| self.board(to).is_some_and(|it| it.black.is_some())),
                    NotThere,
                )?;
                self.take_off(*sheet, *to)?;
                match to {
                    Some(to) => {
                        self.boards[to.0].sheets.push(*sheet);
                        self.boards[to.0].overrules = false;
                    }
                    None => self.loose.push(*sheet),
                }
            }
            Change::RemoveSheet(sheet) => self.take_off(*sheet, None)?,
            Change::Settle(id, index, sheet) => {
                self.board_mut(*id)?.decisions.push((*index, *sheet))
            }
            // Undo may have taken the sheet away, and its id will be another's.
            Change::Remarks(sheet, _) if sheet.0 >= self.sheets.len() => {}
            Change::Remarks(sheet, is_published) => {
                self.remarks.insert(*sheet, *is_published);
            }
            Change::TakeOver(event) => {
                event.check()?;
                self.clone_from(event);
            }
        }
        Ok(())
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, ChangeError> {
        self.players.get_mut(id.0).filter(|it| !it.is_gone).ok_or(ChangeError::NotThere)
    }

    fn board_mut(&mut self, id: BoardId) -> Result<&mut Board, ChangeError> {
        self.boards.get_mut(id.0).filter(|it| !it.is_gone).ok_or(ChangeError::NotThere)
    }

    fn enter(
        &mut self,
        id: BoardId,
        outcome: Option<Outcome>,
        overrules: bool,
    ) -> Result<(), ChangeError> {
        let board = self.board_mut(id)?;
        let fits = |it: Outcome| matches!(it, Outcome::Bye(_)) == board.black.is_none();
        require(outcome.is_none_or(fits), ChangeError::NotThere)?;
        board.entered = outcome;
        board.overrules = overrules && outcome.and_then(Outcome::points).is_some();
        Ok(())
    }

    /// A board that was made for it goes too, unless it has something else or the sheet is bound `to` it.
    fn take_off(&mut self, sheet: SheetId, to: Option<BoardId>) -> Result<(), ChangeError> {
        match self.loose.iter().rposition(|&it| it == sheet) {
            Some(index) => drop(self.loose.remove(index)),
            None => {
                let id = self.board_of(sheet).ok_or(ChangeError::NotThere)?;
                let board = &mut self.boards[id.0];
                board.sheets.retain(|&it| it != sheet);
                board.decisions.retain(|&(_, it)| it != sheet);
                board.is_gone = !board.is_paired
                    && board.sheets.is_empty()
                    && board.entered.is_none()
                    && board.recording.is_none()
                    && to != Some(id);
            }
        }
        Ok(())
    }

    fn join(&mut self, id: PlayerId, into: PlayerId) -> Result<(), ChangeError> {
        require(id != into && self.player(into).is_some(), ChangeError::NotThere)?;
        let met = crate::event::pair(id, Some(into));
        require(self.boards().all(|(_, board)| board.pair() != met), ChangeError::OwnOpponent)?;
        let gone =
            mem::replace(self.player_mut(id)?, Player { is_gone: true, ..Player::default() });
        let kept = &mut self.players[into.0];
        kept.rating = kept.rating.or(gone.rating);
        let new: Vec<String> = gone
            .spellings
            .into_iter()
            .filter(|spelling| !kept.spellings.contains(spelling))
            .collect();
        kept.spellings.extend(new);
        self.reseat(id, into, |_| true);
        Ok(())
    }

    fn part(&mut self, id: PlayerId, spelling: &str) -> Result<(), ChangeError> {
        let spellings = &self.player_mut(id)?.spellings;
        let index = spellings.iter().position(|it| it == spelling).filter(|&index| index > 0);
        let (index, new) = (index.ok_or(ChangeError::NotThere)?, PlayerId(self.players.len()));
        self.apply(&Change::AddPlayer(spelling.into()))?;
        let old = &mut self.players[id.0];
        if old.spellings.remove(index) == old.name {
            old.name = old.spellings[0].clone();
        }
        self.reseat(id, new, |written| written == spelling);
        Ok(())
    }

    fn reseat(&mut self, old: PlayerId, new: PlayerId, is_meant: impl Fn(&str) -> bool) {
        for board in &mut self.boards {
            match board.side_of(old).filter(|&side| is_meant(&board.written[side as usize])) {
                Some(Color::White) => board.white = new,
                Some(Color::Black) => board.black = Some(new),
                None => {}
            }
        }
    }
}
