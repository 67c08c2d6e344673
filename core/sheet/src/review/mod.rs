//! What the Laws say of a whole sheet.

mod cause;
mod draws;
mod explain;
mod finding;
mod outcome;
pub(crate) mod reading;
pub(crate) mod text_faults;

pub use cause::{Cause, Illegal, MoveName, NotRead};
pub use finding::{Finding, Kind};

use crate::{
    Board, Ply, Replay, Sheet, Verdict, notation::written::Dialect, record::tags::StartProblem,
};

/// The faults and facts of a game, in the order of its plies.
pub fn review(sheet: &Sheet, replay: &Replay) -> Vec<Finding> {
    let mut findings = Vec::from_iter(sheet.tags().start_problem().map(|problem| match problem {
        StartProblem::Fen(reason) => Finding::new(Kind::BadFen, 0, Cause::BadFen(reason)),
        StartProblem::Variant(name) => Finding::new(Kind::Variant, 0, Cause::Variant(name)),
    }));
    let within_game = |it: Finding| Finding { ply: it.ply.min(replay.plies().len()), ..it };
    findings.extend(text_faults::kept(sheet.tags()).map(within_game));
    findings.extend(faulty_entries(sheet, replay));
    findings.extend(unchecked_runs(replay));
    findings.extend(reading::findings(sheet, replay));
    findings.extend(draws::facts(replay));
    findings.extend(outcome::findings(sheet, replay));
    findings.sort_by_key(|finding| finding.ply);
    findings
}

/// Whether a word has a rank, as a move does, and a sign that is not ASCII.
fn has_strange_letters(word: &str) -> bool {
    !word.is_ascii() && word.contains(|sign| ('1'..='8').contains(&sign))
}

fn faulty_entries(sheet: &Sheet, replay: &Replay) -> impl Iterator<Item = Finding> {
    let plies = replay.plies();
    let is_described =
        |ply: &Ply| ply.verdict == Verdict::Unreadable && Dialect::is_descriptive(&ply.text);
    let names_square =
        |ply: &Ply| ply.verdict == Verdict::Unreadable && Dialect::describes_square(&ply.text);
    let first_described =
        plies.iter().any(names_square).then(|| plies.iter().position(is_described)).flatten();
    plies.iter().enumerate().filter_map(move |(index, ply)| {
        let (before, mark) = (replay.board_after(index).position(), &sheet.entries()[index].mark);
        let (kind, cause) = match ply.verdict {
            Verdict::Illegal => (Kind::Illegal, explain::illegal(before?, mark)),
            Verdict::Ambiguous => (Kind::Ambiguous, explain::ambiguous(before?, mark)),
            // Such a move needs a board, so the first is the cause of all the rest.
            Verdict::Unreadable if first_described.is_some() && is_described(ply) => {
                (first_described == Some(index))
                    .then_some((Kind::Unreadable, Cause::Descriptive))?
            }
            Verdict::Unreadable if has_strange_letters(&ply.text) => {
                (Kind::Unreadable, Cause::StrangeLetters)
            }
            Verdict::Unreadable => (Kind::Unreadable, Cause::NotAMove),
            Verdict::Displaced => (Kind::Gap, Cause::OtherBoardNoted),
            Verdict::Missing if index == 0 || plies[index - 1].verdict != Verdict::Missing => {
                let count =
                    plies[index..].iter().take_while(|ply| ply.verdict == Verdict::Missing).count();
                (Kind::Gap, Cause::Missing(count, ply.slot.after(count - 1)))
            }
            _ => return None,
        };
        Some(replay.finding(kind, index + 1, cause))
    })
}

/// An illegal move can leave a board that the rules cannot judge, which would hide a second one.
fn unchecked_runs(replay: &Replay) -> impl Iterator<Item = Finding> {
    let plies = replay.plies();
    let is_unchecked = |index: &usize| plies[*index].verdict == Verdict::Unchecked;
    let starts = (1..plies.len()).filter(move |index| {
        matches!(plies[index - 1].after, Board::Impossible(_))
            && is_unchecked(index)
            && !is_unchecked(&(index - 1))
    });
    starts.map(move |start| {
        let end = start + (start..plies.len()).take_while(is_unchecked).count();
        replay.finding(Kind::Unchecked, start + 1, Cause::Unchecked(replay.move_name(end)))
    })
}
