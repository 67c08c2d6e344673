use crate::{Bye, Filed, Kind, Outcome, Round, TieBreak};
use scoresheet_rules::Color;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Index, sync::Arc};

macro_rules! ids {
    ($($id:ident $list:ident $item:ty),*) => {$(
        /// Counts up from 0 as they are added. One that is taken away keeps its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $id(pub usize);

        impl Index<$id> for Event {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }
    )*};
}

ids!(PlayerId players Player, BoardId boards Board, SheetId sheets Filed);

/// Its serde form is what a hand-over stores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Event {
    pub name: String,
    /// The name that it had at its first board, of which its addresses on a site are made.
    pub first_name: String,
    pub kind: Kind,
    /// In the order in which they count.
    pub tie_breaks: Vec<TieBreak>,
    /// The half points for the odd player's bye.
    pub bye: u8,
    /// In a team match the home team has White on the odd boards, or else on the even ones.
    pub is_home_white_first: bool,
    pub is_binned: bool,
    /// Tags for all its games, such as `Site` and `TimeControl`.
    pub details: BTreeMap<String, String>,
    /// In PGN's form.
    pub dates: BTreeMap<Round, String>,
    pub(crate) players: Vec<Player>,
    pub(crate) boards: Vec<Board>,
    pub(crate) sheets: Vec<Arc<Filed>>,
    /// The sheets that are on no board.
    pub(crate) loose: Vec<SheetId>,
    /// Whether a sheet's remarks are published, where the secretary has of_sheets.
    pub(crate) remarks: BTreeMap<SheetId, bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Player {
    pub name: String,
    pub rating: Option<u16>,
    /// Each way in which the name has been written. The first stays the first.
    pub spellings: Vec<String>,
    pub(crate) is_gone: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Board {
    pub round: Round,
    /// Its number, such as `4` or `1.2`.
    pub label: String,
    pub white: PlayerId,
    /// With none, it is a bye.
    pub black: Option<PlayerId>,
    /// White's name and Black's, as they came.
    pub written: [String; 2],
    /// White's and Black's.
    pub teams: Option<[String; 2]>,
    /// The result that the secretary or a table gave.
    pub entered: Option<Outcome>,
    pub sheets: Vec<SheetId>,
    /// What the app calls the game that it records for this board.
    #[serde(skip)]
    pub recording: Option<String>,
    /// It came from pairings, and not from a sheet.
    pub is_paired: bool,
    /// The entered result holds, whatever its sheets say.
    pub(crate) overrules: bool,
    /// For an entry's index, the sheet that is right about it.
    pub(crate) decisions: Vec<(usize, SheetId)>,
    pub(crate) is_gone: bool,
}

impl Default for Event {
    fn default() -> Self {
        Self {
            name: String::new(),
            first_name: String::new(),
            kind: Kind::Swiss,
            tie_breaks: TieBreak::usual(Kind::Swiss).into(),
            bye: 2,
            is_home_white_first: true,
            is_binned: false,
            details: BTreeMap::new(),
            dates: BTreeMap::new(),
            players: Vec::new(),
            boards: Vec::new(),
            sheets: Vec::new(),
            loose: Vec::new(),
            remarks: BTreeMap::new(),
        }
    }
}

impl Event {
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        let all = self.players.iter().enumerate();
        all.filter(|(_, player)| !player.is_gone).map(|(id, player)| (PlayerId(id), player))
    }

    /// In the order in which they were added.
    pub fn boards(&self) -> impl Iterator<Item = (BoardId, &Board)> {
        let all = self.boards.iter().enumerate();
        all.filter(|(_, board)| !board.is_gone).map(|(id, board)| (BoardId(id), board))
    }

    /// `None` if it has been taken away.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id.0).filter(|player| !player.is_gone)
    }

    /// `None` if it has been taken away.
    pub fn board(&self, id: BoardId) -> Option<&Board> {
        self.boards.get(id.0).filter(|board| !board.is_gone)
    }

    /// A round's boards by their numbers, and the byes last.
    pub fn round(&self, round: Round) -> Vec<BoardId> {
        let mut ids: Vec<BoardId> =
            self.boards().filter(|(_, board)| board.round == round).map(|(id, _)| id).collect();
        ids.sort_by_cached_key(|&id| {
            let numbers = self[id].label.split('.').map(|part| part.parse().unwrap_or(u32::MAX));
            (self[id].black.is_none() && self[id].teams.is_none(), numbers.collect::<Vec<_>>())
        });
        ids
    }

    /// The last that has a board, or 0.
    pub fn last_round(&self) -> Round {
        self.boards().map(|(_, board)| board.round).max().unwrap_or(0)
    }

    /// The sheets that are on no board.
    pub fn loose_sheets(&self) -> &[SheetId] {
        &self.loose
    }

    /// Whether a sheet has been handed in, and not taken away.
    pub fn holds(&self, sheet: SheetId) -> bool {
        self.loose.contains(&sheet) || self.board_of(sheet).is_some()
    }

    pub(crate) fn held_sheets(&self) -> impl Iterator<Item = SheetId> {
        self.boards().flat_map(|(_, board)| &board.sheets).chain(&self.loose).copied()
    }

    pub(crate) fn board_of(&self, sheet: SheetId) -> Option<BoardId> {
        self.boards().find(|(_, board)| board.sheets.contains(&sheet)).map(|(id, _)| id)
    }

    /// The id that the next board will have.
    pub(crate) fn next_board(&self) -> BoardId {
        BoardId(self.boards.len())
    }

    /// What counts for the table: the entered result, or else that of the sheets if they agree.
    pub fn outcome(&self, board: &Board) -> Option<Outcome> {
        let mut of_sheets = board.sheets.iter().filter_map(|&id| self[id].outcome);
        let agreed = of_sheets.next().filter(|first| of_sheets.all(|other| other == *first));
        match board.entered {
            _ if board.black.is_none() => board.entered.or(Some(Outcome::Bye(Bye::Paired))),
            None | Some(Outcome::Postponed) => agreed.or(board.entered),
            entered => entered,
        }
    }

    /// One side's half points, once the board has a result.
    pub fn halves(&self, outcome: Outcome, side: Color) -> Option<u8> {
        match outcome {
            Outcome::Bye(Bye::Paired) => Some(self.bye),
            Outcome::Bye(Bye::Full) => Some(2),
            Outcome::Bye(Bye::Half) => Some(1),
            Outcome::Bye(Bye::Zero) => Some(0),
            other => other.points().map(|points| points.halves(side)),
        }
    }
}

impl Player {
    /// The name, and then its other spellings.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name]
            .into_iter()
            .chain(self.spellings.iter().filter(|spelling| **spelling != self.name))
    }
}

impl Board {
    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.player(side) == Some(player))
    }

    pub fn player(&self, side: Color) -> Option<PlayerId> {
        if side == Color::White { Some(self.white) } else { self.black }
    }

    /// Its players in the order of their ids, so that their colours make no difference.
    pub(crate) fn pair(&self) -> [Option<PlayerId>; 2] {
        pair(self.white, self.black)
    }
}

pub(crate) fn pair(one: PlayerId, other: Option<PlayerId>) -> [Option<PlayerId>; 2] {
    [Some(one).min(other), Some(one).max(other)]
}
