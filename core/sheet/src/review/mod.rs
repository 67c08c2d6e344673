//! What the Laws say of a whole sheet.

mod draws;
mod explain;
mod finding;

pub use finding::{Finding, Kind};

use crate::{Replay, Score, Sheet, Verdict, tags::StartProblem};
use scoresheet_rules::{Color, Ending};

/// The faults and facts of a game, in the order of its plies.
pub fn review(sheet: &Sheet, replay: &Replay) -> Vec<Finding> {
    let mut findings = Vec::from_iter(sheet.tags().start_problem().map(|problem| match problem {
        StartProblem::Fen(reason) => {
            Finding::new(Kind::BadFen, 0, format!("the FEN tag is unusable: {reason}"))
        }
        StartProblem::Variant(name) => {
            Finding::new(Kind::Variant, 0, format!("the rules of {name:?} are not those of chess"))
        }
    }));
    findings.extend(faulty_entries(sheet, replay));
    findings.extend(draws::facts(replay));
    findings.extend(ending(sheet, replay));
    findings.sort_by_key(|finding| finding.ply);
    findings
}

fn faulty_entries(sheet: &Sheet, replay: &Replay) -> impl Iterator<Item = Finding> {
    let plies = replay.plies();
    plies.iter().enumerate().filter_map(move |(index, ply)| {
        let (before, mark) = (replay.board_after(index).position(), &sheet.entries()[index].mark);
        let (kind, reason) = match ply.verdict {
            Verdict::Illegal => (Kind::Illegal, explain::illegal(before?, mark)),
            Verdict::Ambiguous => (Kind::Ambiguous, explain::ambiguous(before?, mark)),
            Verdict::Unreadable => (Kind::Unreadable, "this is not a move".to_owned()),
            Verdict::Missing if index == 0 || plies[index - 1].verdict != Verdict::Missing => {
                match plies[index..]
                    .iter()
                    .take_while(|ply| ply.verdict == Verdict::Missing)
                    .count()
                {
                    1 => (Kind::Gap, "a move is missing".to_owned()),
                    count => (Kind::Gap, format!("{count} plies are missing")),
                }
            }
            _ => return None,
        };
        Some(Finding::at(kind, replay, index + 1, &reason))
    })
}

/// Mate or stalemate, and a result that says otherwise.
fn ending(sheet: &Sheet, replay: &Replay) -> Vec<Finding> {
    let plies = replay.legal_plies();
    let Some(ending) = replay.board_after(plies).position().and_then(|last| last.ending()) else {
        return Vec::new();
    };
    let (kind, fact) = match ending {
        Ending::Checkmate { winner: Color::White } => {
            (Kind::Checkmate, "White has given checkmate")
        }
        Ending::Checkmate { winner: Color::Black } => {
            (Kind::Checkmate, "Black has given checkmate")
        }
        Ending::Stalemate => (Kind::Stalemate, "it is stalemate"),
    };
    let mut findings = vec![Finding::at(kind, replay, plies, fact)];
    if ![Score::Unfinished, ending.into()].contains(&sheet.score()) {
        let message = format!("the result is {}, but {fact}", sheet.score());
        findings.push(Finding::new(Kind::ResultConflict, replay.plies().len(), message));
    }
    findings
}
