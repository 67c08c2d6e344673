//! What an Undo took back, or a Redo put back, so that the user can be told.

use super::GameSnapshot;
use scoresheet_event::{BoardId, Change, Event, PlayerId, Round};
use scoresheet_rules::Color;
use scoresheet_sheet::{MoveName, Points, Scope, Slot};
use std::iter;

#[derive(Clone, Debug, PartialEq)]
pub enum Undone {
    /// The first and the last.
    Moves(MoveName, MoveName),
    Correction(Slot),
    DrawOffer(MoveName),
    Clock(MoveName),
    Result(Option<Points>),
    StartPosition,
    TournamentMode,
    /// By their tags' names.
    Details(Vec<String>),
    Remark,
    Pairings(Round),
    /// So many were added, moved or removed.
    Sheets(usize),
    /// With its players' names.
    BoardResult(Vec<String>),
    BoardChange(Vec<String>),
    Player(String),
    HandOver,
    /// A round's date, or a detail of all the games.
    EventDetails,
}

impl Undone {
    /// What one state of a game has, and the other lacks.
    pub(crate) fn of_game(scope: Scope, with: &GameSnapshot, without: &GameSnapshot) -> Self {
        match scope {
            Scope::Remark(_) => Self::Remark,
            Scope::Details => {
                let added = without.tags.iter().filter(|(name, _)| with.tags.get(name).is_empty());
                let names = with.tags.iter().chain(added).map(|(name, _)| name);
                let changed = names.filter(|name| with.tags.get(name) != without.tags.get(name));
                Self::Details(changed.map(str::to_owned).collect())
            }
            Scope::Board if (with.points, with.reason) != (without.points, without.reason) => {
                Self::Result(with.points)
            }
            Scope::Board if with.start != without.start => Self::StartPosition,
            Scope::Board if with.is_tournament != without.is_tournament => Self::TournamentMode,
            Scope::Board => Self::of_entries(with, without),
        }
    }

    fn of_entries(with: &GameSnapshot, without: &GameSnapshot) -> Self {
        let pairs = iter::zip(&with.entries, &without.entries);
        let index = pairs.take_while(|(new, old)| new == old).count();
        let correction = Self::Correction(Slot::of(&with.start.position).after(index));
        match (with.entries.get(index), without.entries.get(index)) {
            (Some(_), None) => Self::Moves(with.name(index), with.name(with.entries.len() - 1)),
            (Some(new), Some(old)) if new.mark != old.mark => correction,
            (Some(new), Some(old)) if new.offers_draw() != old.offers_draw() => {
                Self::DrawOffer(with.name(index))
            }
            (Some(new), Some(old)) if new.clock() != old.clock() => Self::Clock(with.name(index)),
            _ => correction,
        }
    }

    /// What a step did to an event, which has that step. With it comes the round to show, if any.
    pub(crate) fn of_event(changes: &[Change], event: &Event) -> (Self, Option<Round>) {
        let names = |board: BoardId| {
            let players = Color::ALL.into_iter().filter_map(|side| event[board].player(side));
            players.map(|player| event[player].name.clone()).collect()
        };
        let on_board = |what, board: BoardId| (what, Some(event[board].round));
        let player = |player: PlayerId| (Self::Player(event[player].name.clone()), None);
        let count = |is_counted: fn(&&Change) -> bool| changes.iter().filter(is_counted).count();
        let added = count(|change| matches!(change, Change::AddSheet(_)));
        let results = count(|change| matches!(change, Change::Report(..)));
        // A step has many changes, and the one that says most names it.
        let named = changes.iter().map(|change| match *change {
            Change::TakeOver(_) => (0, (Self::HandOver, None)),
            Change::AddBoard { round, paired: true, .. } => {
                (1, (Self::Pairings(round), Some(round)))
            }
            Change::Report(board, _) if results > 1 => {
                (2, on_board(Self::Pairings(event[board].round), board))
            }
            Change::MoveSheet(_, Some(board)) => (3, on_board(Self::Sheets(added.max(1)), board)),
            Change::AddSheet(_) | Change::MoveSheet(..) | Change::RemoveSheet(_) => {
                (4, (Self::Sheets(added.max(1)), None))
            }
            Change::Report(board, _) | Change::Decide(board, _) => {
                (5, on_board(Self::BoardResult(names(board)), board))
            }
            Change::Label(board, _)
            | Change::SwapColours(board)
            | Change::RemoveBoard(board)
            | Change::Settle(board, ..) => (6, on_board(Self::BoardChange(names(board)), board)),
            Change::Rename(id, _)
            | Change::Rating(id, _)
            | Change::Spelling(id, _)
            | Change::Join(_, id)
            | Change::Part(id, _) => (7, player(id)),
            _ => (8, (Self::EventDetails, None)),
        });
        named.min_by_key(|(rank, _)| *rank).map_or((Self::EventDetails, None), |(_, named)| named)
    }
}
