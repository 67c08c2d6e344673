//! An event on its way to another phone, and back.

use crate::{
    Board, Change, ChangeError, Event, Filed, MAX_BOARDS, MAX_PLAYERS, MAX_ROUNDS, Outcome,
    SheetId, Step,
    change::{name, require},
    read::DETAILS,
};
use std::{collections::BTreeSet, sync::Arc};

impl Event {
    /// Each sheet in its public form, and nothing of what was removed but its id.
    pub fn for_hand_over(&self) -> Self {
        let mut public = self.clone();
        let held: BTreeSet<SheetId> = self.held_sheets().collect();
        for (id, filed) in (0..).map(SheetId).zip(&mut public.sheets) {
            *filed =
                Arc::new(if held.contains(&id) { self.public_filed(id) } else { Filed::default() });
        }
        for board in &mut public.boards {
            board.recording = None;
            if board.is_gone {
                (board.label, board.written, board.teams) = Default::default();
            }
        }
        public.details.retain(|name, _| DETAILS.contains(&name.as_str()));
        public.remarks.clear();
        public
    }

    /// The steps that make it another phone's later version of itself. What the hand-over left behind
    /// stays: the remarks of its sheets, and the games that are recorded for its boards.
    pub fn taking_over(&self, theirs: &Self) -> Vec<Step> {
        let mut event = theirs.clone();
        for id in self.held_sheets().filter(|id| id.0 < theirs.sheets.len()) {
            if self.public_filed(id) == theirs[id] {
                event.sheets[id.0] = self.sheets[id.0].clone();
                event.remarks.extend(self.remarks.get_key_value(&id));
            }
        }
        let recordings = self.boards().filter_map(|(id, own)| {
            theirs
                .board(id)
                .filter(|board| board.round == own.round && board.pair() == own.pair())?;
            Some(Step::Recording(id, own.recording.clone()?))
        });
        [Step::Do(vec![Change::TakeOver(Box::new(event))])].into_iter().chain(recordings).collect()
    }

    /// An event from a file must hold all that changes would have kept true.
    pub(crate) fn check(&self) -> Result<(), ChangeError> {
        use ChangeError::*;
        require(self.players.len() <= MAX_PLAYERS, TooManyPlayers)?;
        require(self.boards.len().max(self.sheets.len()) <= MAX_BOARDS, TooManyBoards)?;
        require(self.bye <= 2, NotThere)?;
        let of_players = self.players.iter().flat_map(|player| player.names());
        let of_boards =
            self.boards.iter().flat_map(|board| board.teams.iter().flatten().chain([&board.label]));
        let own = [&self.name, &self.first_name]
            .into_iter()
            .chain(self.details.values())
            .chain(self.dates.values());
        own.chain(of_players).chain(of_boards).try_for_each(|text| name(text).map(drop))?;
        require(self.players().all(|(_, player)| !player.spellings.is_empty()), NotThere)?;
        require(self.held_sheets().all(|sheet| sheet.0 < self.sheets.len()), NotThere)?;
        self.boards().try_for_each(|(_, board)| self.check_board(board))
    }

    fn check_board(&self, board: &Board) -> Result<(), ChangeError> {
        let fits = |outcome: Outcome| matches!(outcome, Outcome::Bye(_)) == board.black.is_none();
        let is_whole = board.pair().into_iter().flatten().all(|id| self.player(id).is_some())
            && board.entered.is_none_or(fits)
            && (board.black.is_some() || board.sheets.is_empty());
        require((1..=MAX_ROUNDS).contains(&board.round), ChangeError::TooManyRounds)?;
        require(Some(board.white) != board.black, ChangeError::OwnOpponent)?;
        require(is_whole, ChangeError::NotThere)
    }
}
