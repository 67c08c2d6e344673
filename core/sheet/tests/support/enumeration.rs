//! Repair by plain enumeration: no bounds, no short cuts, and nothing shared with the search.

use super::damage::{Case, legal_moves, line};
use scoresheet_rules::{Move, Position, Role};
use scoresheet_sheet::{Board, Dragged, Mark, Replay, Verdict};
use std::collections::HashSet;

/// Calls `visit` with each run of exactly so many plies, and the position after it.
fn runs(
    from: &Position,
    plies: usize,
    run: &mut Vec<Move>,
    visit: &mut dyn FnMut(&[Move], &Position),
) {
    if plies == 0 {
        return visit(run, from);
    }
    for legal in legal_moves(from) {
        run.push(legal);
        runs(&from.after(legal), plies - 1, run, visit);
        run.pop();
    }
}

fn resolve(mark: &Mark, seen: &Board, position: &Position) -> Option<Move> {
    match (Board::Valid(*position).step(mark).verdict, mark) {
        (Verdict::Legal(legal), _) => Some(legal),
        (_, &Mark::Dragged(dragged)) => {
            let captures = |from: scoresheet_rules::Square| from.file() != dragged.to.file();
            let mut twins = legal_moves(position);
            twins.retain(|&legal| {
                Dragged::of(position.turn(), legal) == Dragged { from: legal.from(), ..dragged }
                    && !matches!(legal, Move::Castle { .. })
                    && seen.placement().piece_at(legal.from()) != Some(dragged.piece)
                    && (legal.role() != Role::Pawn
                        || captures(legal.from()) == captures(dragged.from))
            });
            twins.pop().filter(|_| twins.is_empty())
        }
        _ => None,
    }
}

/// The legal moves of each game that a search should list. For a catch-up these are the ways with
/// no earlier correction, or with one and no further move.
pub fn all_ways(case: &Case) -> HashSet<Vec<Move>> {
    let (replay, legal) = (Replay::of(&case.sheet), line(&case.sheet));
    let marks: Vec<&Mark> = case.sheet.entries().iter().map(|entry| &entry.mark).collect();
    let (fault, gap) = (legal.len(), marks.iter().filter(|&&mark| *mark == Mark::Missing).count());
    // Where, how many entries go, and how many plies come.
    let mut splices: Vec<(usize, usize, usize)> = Vec::new();
    if case.target.is_some() {
        splices.extend((0..=3).map(|plies| (fault, 0, plies)));
        splices.extend((0..=3).filter_map(|plies| Some((fault.checked_sub(1)?, 1, plies))));
        splices.extend((0..fault).map(|at| (at, 1, 1)));
    } else if gap > 0 {
        splices.push((fault, gap, gap));
    } else {
        splices.extend((0..=fault).flat_map(|at| [(at, 1, 1), (at, 0, 1), (at, 0, 2)]));
        splices.push((fault, 1, 0));
        let bare = |marks: &[&Mark]| format!("{marks:?}").replace(['x', '+', '#'], "");
        for (at, plies) in (0..=fault).flat_map(|at| [(at, 1), (at, 2)]) {
            let both = at.checked_sub(plies).and_then(|start| marks.get(start..at + plies));
            if both.is_some_and(|both| bare(&both[..plies]) == bare(&both[plies..])) {
                splices.push((at, plies, 0));
            }
        }
    }
    let (mut furthest, mut ways) = (marks.len().min(fault + gap + 1), HashSet::new());
    for (at, remove, plies) in splices {
        let from = replay.board_after(at).position().unwrap();
        runs(from, plies, &mut Vec::new(), &mut |run, after| {
            let (mut position, mut later) = (*after, Vec::new());
            for (index, mark) in marks.iter().enumerate().skip(at + remove) {
                let Some(next) = resolve(mark, replay.board_after(index), &position) else { break };
                position = position.after(next);
                later.push(next);
            }
            let reach = at + remove + later.len();
            if reach >= furthest && case.target.is_none_or(|it| it == *position.placement()) {
                if reach > std::mem::replace(&mut furthest, reach) {
                    ways.clear();
                }
                ways.insert([&legal[..at], run, &later].concat());
            }
        });
    }
    ways
}
