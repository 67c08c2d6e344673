//! What the Laws say of a whole sheet.

mod draws;
mod explain;
mod finding;
mod outcome;

pub use finding::{Finding, Kind};

use crate::{Replay, Sheet, Verdict, tags::StartProblem};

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
    findings.extend(outcome::findings(sheet, replay));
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
            Verdict::Displaced => (
                Kind::Gap,
                "the board noted after it is not the one that the moves give".to_owned(),
            ),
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
