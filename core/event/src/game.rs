//! A board's game: its sheets as one, under the event's names, with what has been decided.

use crate::{Board, BoardId, Change, Event, Outcome, SheetId};
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Edit, Finding, Points, PublicSheet, Reason, Remarks, Sheet,
    merge::{self, Difference, Merged, Note, Paper},
};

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
    pub sides: [Side; 2],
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
        let (right, wrong) = (&self.sides[side.min(1)], &self.sides[1 - side.min(1)]);
        match self.question {
            Question::Move(index) => vec![Change::Settle(board, index, right.sheets[0])],
            Question::Result => vec![Change::Decide(board, right.outcome)],
            Question::Games => {
                wrong.sheets.iter().map(|&sheet| Change::MoveSheet(sheet, None)).collect()
            }
        }
    }
}

impl Game {
    pub fn of(event: &Event, board: BoardId) -> Self {
        Self::with(event, board, &event[board].sheets)
    }

    pub(crate) fn with(event: &Event, id: BoardId, sheets: &[SheetId]) -> Self {
        let board = &event[id];
        let entered = board.entered.filter(|it| it.points().is_some()).map(|it| (None, it));
        let of_sheets = sheets.iter().filter_map(|&it| Some((Some(it), event[it].outcome?)));
        let mut claims = Vec::from_iter(entered);
        if !board.overrules {
            claims.extend(of_sheets);
        }
        // The moves are asked about first, so for that all sheets are given one result.
        let outcome = claims.first().map(|claim| claim.1).or(event.outcome(board));
        let paper = |&id: &SheetId| {
            let mut sheet = Sheet::from(event.sheet(id));
            // Each sheet has a consent of its own, which is nothing for the two to differ in.
            let _ = sheet.apply(&sheet.sharing_remarks(false));
            Paper::new(id.0.to_string(), with_event_details(event, board, sheet, outcome))
        };
        let mut merged = merge::merge(sheets.iter().map(paper).collect());
        board.decisions.iter().for_each(|&(index, right)| decide(&mut merged, index, right));

        let side = |index: usize| {
            let paper: &Paper = &merged.games[index];
            let sheets = paper
                .sources
                .iter()
                .filter_map(|source| source.parse().ok())
                .map(SheetId)
                .collect();
            Side { sheets, sheet: paper.sheet.clone(), outcome, fault: paper.main_fault().cloned() }
        };
        let of_move = merged.disputes.iter().find_map(|dispute| match dispute.difference {
            Difference::Move(index) => {
                Some(Dispute { question: Question::Move(index), sides: dispute.games.map(side) })
            }
            Difference::Result => None,
        });
        let with_moves: Vec<usize> =
            (0..merged.games.len()).filter(|&it| merged.games[it].has_moves()).collect();
        let of_games = || {
            let games = [*with_moves.first()?, *with_moves.get(1)?];
            Some(Dispute { question: Question::Games, sides: games.map(side) })
        };
        let of_result = || {
            let other = claims.iter().find(|claim| Some(claim.1) != outcome)?.1;
            let side = |claim: Outcome| Side {
                sheets: claims.iter().filter(|it| it.1 == claim).filter_map(|it| it.0).collect(),
                sheet: Sheet::default(),
                outcome: Some(claim),
                fault: None,
            };
            Some(Dispute { question: Question::Result, sides: [outcome?, other].map(side) })
        };
        let dispute = of_move.or_else(of_games).or_else(of_result);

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

fn decide(merged: &mut Merged, index: usize, right: SheetId) {
    let is_right = |game: &usize| merged.games[*game].sources.contains(&right.0.to_string());
    let mut asked =
        merged.disputes.iter().filter(|dispute| dispute.difference == Difference::Move(index));
    if let Some((dispute, winner)) =
        asked.find_map(|it| Some((*it, it.games.into_iter().find(is_right)?)))
    {
        *merged = std::mem::take(merged).settle(dispute, winner);
    }
}

impl Event {
    /// A board as a game with its details, and no move or result.
    pub fn pairing(&self, board: BoardId) -> Sheet {
        with_event_details(self, &self[board], Sheet::default(), None)
    }
}

/// The event's details and result, in place of the sheet's own.
fn with_event_details(
    event: &Event,
    board: &Board,
    mut sheet: Sheet,
    outcome: Option<Outcome>,
) -> Sheet {
    let mut tags: Vec<(String, String)> = vec![
        ("Event".into(), event.name.clone()),
        ("Round".into(), board.round.to_string()),
        ("Board".into(), board.label.clone()),
    ];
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
        tags.extend(
            player.and_then(|it| it.rating).map(|it| (format!("{side}Elo"), it.to_string())),
        );
        tags.extend(
            board.teams.iter().map(|teams| (format!("{side}Team"), teams[side as usize].clone())),
        );
    }
    // Two sheets on one board are of one game, whatever day or hour they give.
    if board.sheets.len() > 1 {
        let details: Vec<PublicSheet> = board.sheets.iter().map(|&id| event.sheet(id)).collect();
        for name in ["Date", "Time", "UTCTime", "TimeControl", "Section", "Site"] {
            let given =
                details.iter().map(|sheet| sheet.tags().get(name)).filter(|it| !it.is_empty());
            tags.extend(given.max().map(|value| (name.into(), value.into())));
        }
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
