//! A board's game: its sheets as one, under the event's names, with what has been decided.

use crate::{Board, BoardId, Change, Event, Filed, Outcome, SheetId};
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Edit, Finding, Points, PublicSheet, Reason, Remarks, Replay, Sheet,
    merge::{self, Difference, Merged, Note, Paper},
};

use std::collections::{BTreeMap, BTreeSet};

/// Where a board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToPlay,
    Postponed,
    Bye,
    Forfeit,
    ResultOnly,
    OneSheet,
    /// So many sheets.
    Agreed(usize),
    Disputed,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub status: Status,
    /// One, or each version while the moves are in dispute. The first has the fewest faults.
    pub versions: Vec<PublicSheet>,
    /// The next thing to ask.
    pub dispute: Option<Dispute>,
    pub fault: Option<Finding>,
    /// A sheet is named in them by its [`SheetId`].
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct Dispute {
    pub question: Question,
    /// Two or more, in the order in which their first sheets were handed in.
    pub sides: Vec<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The entry at this index. One side may end there.
    Move(usize),
    Result,
    /// The sheets are of different games, so one has to go elsewhere.
    Games,
}

#[derive(Clone, Debug)]
pub struct Side {
    /// With none, it is the result that was entered.
    pub sheets: Vec<SheetId>,
    pub sheet: Sheet,
    pub outcome: Option<Outcome>,
    pub fault: Option<Finding>,
}

impl Dispute {
    /// What says that a side is right.
    pub fn settle(&self, board: BoardId, side: usize) -> Vec<Change> {
        let Some(right) = self.sides.get(side) else { return Vec::new() };
        match self.question {
            Question::Move(index) => vec![Change::Settle(board, index, right.sheets[0])],
            Question::Result => vec![Change::Decide(board, right.outcome)],
            Question::Games => {
                let all = self.sides.iter().flat_map(|side| &side.sheets);
                let wrong = all.filter(|sheet| !right.sheets.contains(sheet));
                wrong.map(|&sheet| Change::MoveSheet(sheet, None)).collect()
            }
        }
    }
}

impl Game {
    pub fn of(event: &Event, board: BoardId) -> Self {
        Self::with(event, board, None)
    }

    /// As it would be with another sheet's moves.
    pub(crate) fn with(event: &Event, id: BoardId, another: Option<&Filed>) -> Self {
        let board = &event[id];
        let sheets = &board.sheets;
        let entered = board.entered.filter(|it| it.points().is_some()).map(|it| (None, it));
        let of_sheets = sheets.iter().filter_map(|&it| Some((Some(it), event[it].outcome?)));
        let mut claims = Vec::from_iter(entered);
        if !board.overrules {
            claims.extend(of_sheets);
        }
        // The moves are asked about first, so for that all sheets are given one result.
        let outcome = claims.first().map(|claim| claim.1).or(event.outcome(board));
        let own = sheets.iter().map(|&id| (id, Sheet::from(event.sheet(id))));
        let next = SheetId(event.sheets.len());
        let mut own: Vec<(SheetId, Sheet)> =
            own.chain(another.map(|it| (next, it.stored()))).collect();
        agree_on_the_day(&mut own);
        let paper = |(id, sheet): &(SheetId, Sheet)| {
            let mut sheet = sheet.clone();
            // Each sheet has a consent of its own, which is nothing for the two to differ in.
            let _ = sheet.apply(&sheet.sharing_remarks(false));
            Paper::new(id.0.to_string(), with_event_details(event, board, sheet, outcome))
        };
        let mut merged = merge::merge(own.iter().map(paper).collect());
        // The last word on a move holds.
        let decisions = BTreeMap::from_iter(board.decisions.iter().copied());
        decisions.into_iter().for_each(|(index, right)| decide(&mut merged, index, right));

        let side = |index: usize| {
            let paper: &Paper = &merged.games[index];
            let sheets = paper.sources.iter().filter_map(|source| source.parse().ok());
            let mut sheets: Vec<SheetId> = sheets.map(SheetId).collect();
            sheets.sort_unstable();
            Side { sheets, sheet: paper.sheet.clone(), outcome, fault: paper.main_fault().cloned() }
        };
        let asked = merged.disputes.iter().filter_map(|dispute| match dispute.difference {
            Difference::Move(index) => Some(index),
            Difference::Result => None,
        });
        let of_move = asked.min().map(|index| {
            let about_it =
                merged.disputes.iter().filter(|it| it.difference == Difference::Move(index));
            let games = BTreeSet::from_iter(about_it.flat_map(|dispute| dispute.games));
            let sides = by_move(games.into_iter().map(side), index, &own);
            Dispute { question: Question::Move(index), sides }
        });
        let with_moves: Vec<usize> =
            (0..merged.games.len()).filter(|&it| merged.games[it].has_moves()).collect();
        let of_games = || {
            let sides = with_moves.iter().map(|&game| side(game));
            (with_moves.len() > 1)
                .then(|| Dispute { question: Question::Games, sides: sides.collect() })
        };
        let of_result = || {
            let mut sides = Vec::<Side>::new();
            for &(sheet, claim) in &claims {
                match sides.iter_mut().find(|side| side.outcome == Some(claim)) {
                    Some(side) => side.sheets.extend(sheet),
                    None => sides.push(Side {
                        sheets: Vec::from_iter(sheet),
                        sheet: Sheet::default(),
                        outcome: Some(claim),
                        fault: None,
                    }),
                }
            }
            (sides.len() > 1).then_some(Dispute { question: Question::Result, sides })
        };
        let mut dispute = of_move.or_else(of_games).or_else(of_result);
        dispute.iter_mut().for_each(|it| it.sides.sort_by_key(|side| side.sheets.first().copied()));

        let mut papers = merged.games;
        papers.retain(|paper| paper.has_moves() || with_moves.is_empty());
        papers.sort_by_key(|paper| paper.faults.len());
        let status = match (outcome, sheets.len()) {
            _ if dispute.is_some() => Status::Disputed,
            (Some(Outcome::Bye(_)), _) => Status::Bye,
            (Some(Outcome::Forfeit(_)), _) => Status::Forfeit,
            (Some(Outcome::Postponed), 0) => Status::Postponed,
            (None, 0) => Status::ToPlay,
            (_, 0) => Status::ResultOnly,
            (_, 1) => Status::OneSheet,
            (_, count) => Status::Agreed(count),
        };
        let (fault, notes) = papers
            .first()
            .map(|paper| (paper.main_fault().cloned(), paper.notes.clone()))
            .unwrap_or_default();
        let counted = event.outcome(board);
        let version = |sheet: Sheet| {
            if counted == outcome {
                sheet
            } else {
                with_event_details(event, board, sheet, counted)
            }
        };
        let mut versions: Vec<Sheet> =
            papers.into_iter().map(|paper| version(paper.sheet)).collect();
        if versions.is_empty() {
            versions.push(with_event_details(event, board, Sheet::default(), outcome));
        }
        // The only remarks left are those that may be published.
        let versions =
            versions.iter().map(|sheet| PublicSheet::of(sheet, Remarks::Included)).collect();
        Self { status, versions, dispute, fault, notes }
    }
}

/// One side for each move that is written at an index, with only the sheets that have it.
fn by_move(
    versions: impl Iterator<Item = Side>,
    index: usize,
    sheets: &[(SheetId, Sheet)],
) -> Vec<Side> {
    let written = |sheet: &Sheet| {
        (index < sheet.entries().len()).then(|| Replay::of(sheet).name_of(index + 1))
    };
    let mut sides = Vec::<Side>::new();
    for mut version in versions {
        let text = written(&version.sheet);
        let has_it =
            |id: &SheetId| sheets.iter().any(|(own, sheet)| own == id && written(sheet) == text);
        if version.sheets.iter().any(has_it) {
            version.sheets.retain(has_it);
        }
        match sides.iter_mut().find(|side| written(&side.sheet) == text) {
            Some(side) => side.sheets.extend(version.sheets),
            None => sides.push(version),
        }
    }
    sides
}

fn decide(merged: &mut Merged, index: usize, right: SheetId) {
    for _ in 1..merged.games.len() {
        let is_right = |game: &usize| merged.games[*game].sources.contains(&right.0.to_string());
        let mut asked =
            merged.disputes.iter().filter(|dispute| dispute.difference == Difference::Move(index));
        let Some((dispute, winner)) =
            asked.find_map(|it| Some((*it, it.games.into_iter().find(is_right)?)))
        else {
            return;
        };
        *merged = std::mem::take(merged).settle(dispute, winner);
    }
}

/// Sheets on one board are of one game, whatever day, hour or round they give.
fn agree_on_the_day(sheets: &mut [(SheetId, Sheet)]) {
    for name in ["Date", "Time", "UTCTime", "TimeControl", "Section", "Site", "Round", "Board"] {
        let given = sheets.iter().map(|(_, sheet)| sheet.tags().get(name));
        let Some(value) = given.max().filter(|value| !value.is_empty()) else { continue };
        let edit = Edit::Tag { name: name.into(), value: value.into() };
        sheets.iter_mut().for_each(|(_, sheet)| _ = sheet.apply(&edit));
    }
}

impl Event {
    /// A board as a game with its details and its id, and no move or result.
    pub fn pairing(&self, board: BoardId) -> Sheet {
        let mut sheet = with_event_details(self, &self[board], Sheet::default(), None);
        let value = format!("{}-{}", self.id, self[board].id);
        let _ = sheet.apply(&Edit::Tag { name: PublicSheet::BOARD_ID.into(), value });
        sheet
    }
}

/// The event's details and result, in place of the sheet's own.
fn with_event_details(
    event: &Event,
    board: &Board,
    mut sheet: Sheet,
    outcome: Option<Outcome>,
) -> Sheet {
    let mut tags: Vec<(String, String)> =
        vec![("Event".into(), event.name.clone()), (PublicSheet::BOARD_ID.into(), String::new())];
    if !event.lacks_round(board) || !event.is_kind_assumed {
        tags.extend([
            ("Round".into(), board.round.to_string()),
            ("Board".into(), board.label.clone()),
        ]);
    }
    if sheet.entries().is_empty()
        && let Some(date) = event.dates.get(&board.round)
    {
        tags.push(("Date".into(), date.clone()));
    }
    let lacking = event.details.iter().filter(|(name, _)| sheet.tags().get(name).is_empty());
    tags.extend(lacking.map(|(name, value)| (name.clone(), value.clone())));
    for side in Color::ALL {
        let player = board.player(side).map(|id| &event[id]);
        tags.push((side.to_string(), player.map_or("bye".into(), |it| it.name.clone())));
        let rating = format!("{side}Elo");
        // A rating may change within an event, so the sheet's own stays.
        if sheet.tags().get(&rating).is_empty() || board.sheets.len() > 1 {
            tags.extend(player.and_then(|it| it.rating).map(|it| (rating, it.to_string())));
        }
        tags.extend(
            board
                .teams
                .iter()
                .map(|teams| (format!("{side}Team"), event[teams[side as usize]].name.clone())),
        );
    }
    let result = match outcome {
        _ if outcome == Outcome::of(&sheet) => None,
        Some(Outcome::Played(points)) => Some(Edit::Result { points: Some(points), reason: None }),
        Some(Outcome::Forfeit(points)) => {
            Some(Edit::Result { points: Some(points), reason: Some(Reason::Forfeit) })
        }
        Some(bye @ Outcome::Bye(_)) => event
            .halves(bye, Color::White)
            .and_then(|it| Points::from_halves(it, 0))
            .map(|points| Edit::Result { points: Some(points), reason: None }),
        _ => Some(Edit::Result { points: None, reason: None }),
    };
    let is_cleared = result.is_some() && sheet.points().is_some();
    tags.extend(is_cleared.then(|| ("Termination".into(), String::new())));
    for edit in tags.into_iter().map(|(name, value)| Edit::Tag { name, value }).chain(result) {
        // A sheet that has no room for another tag goes without it.
        let _ = sheet.apply(&edit);
    }
    sheet
}
