//! How the game ended on the board, and whether the result agrees.

use crate::{Cause, Finding, Kind, Points, Reason, Replay, Sheet, Verdict};
use scoresheet_rules::{Color, Ending, PawnStops};

pub(super) fn findings(sheet: &Sheet, replay: &Replay) -> Vec<Finding> {
    let ending = first_ending(replay);
    let mut findings = Vec::from_iter(ending.map(|(ply, ending)| {
        let kind = if ending == Ending::Stalemate { Kind::Stalemate } else { Kind::Checkmate };
        replay.finding(kind, ply, Cause::Ended(ending))
    }));
    // An award is the arbiter's decision, which no board contradicts.
    let result = sheet.points().filter(|points| !points.is_award());
    // `cannot_mate` is slow, so the side that has won is tried first, and once.
    let winner = if result == Some(Points::BLACK_WINS) { Color::Black } else { Color::White };
    let last = (0..=replay.plies().len())
        .rev()
        .find_map(|ply| Some((ply, replay.board_after(ply).position()?)));
    let helpless = last.filter(|(_, end)| end.cannot_mate(winner));
    let dead = helpless
        .filter(|(_, end)| end.cannot_mate(!winner))
        .and_then(|(ply, _)| first_dead(replay, ply));
    findings.extend(dead.map(|ply| replay.finding(Kind::Dead, ply, Cause::Dead)));
    let contradiction = match (ending, result) {
        (_, None) => None,
        (Some((_, ending)), Some(points)) => {
            (points != ending.into()).then_some(Cause::ResultAgainstBoard(points, ending))
        }
        (None, Some(points @ (Points::WHITE_WINS | Points::BLACK_WINS))) => helpless
            .filter(|&(ply, _)| ply == replay.plies().len())
            .and_then(|_| unearned(sheet, points, winner)),
        (None, _) => None,
    };
    let contradiction = contradiction.or_else(|| {
        let claims_mate = sheet.reason() == Some(Reason::Checkmate) && ending.is_none();
        (claims_mate && replay.end().position().is_some()).then_some(Cause::NoCheckmate(result))
    });
    findings.extend(
        contradiction.map(|cause| Finding::new(Kind::ResultConflict, replay.plies().len(), cause)),
    );
    findings
}

/// A tournament game may have gone on past it.
fn first_ending(replay: &Replay) -> Option<(usize, Ending)> {
    let is_played_on = |ply: usize| {
        replay.plies().get(ply).is_some_and(|next| matches!(next.verdict, Verdict::Legal(_)))
    };
    let mut stops = (0..=replay.plies().len()).filter(|&ply| !is_played_on(ply));
    stops.find_map(|ply| Some((ply, replay.board_after(ply).position()?.ending()?)))
}

/// A win for a side that cannot mate is a draw (Laws 5.1.2, 6.9 and 7.5.5), unless it was awarded.
fn unearned(sheet: &Sheet, points: Points, winner: Color) -> Option<Cause> {
    let termination = sheet.tags().get("Termination").to_lowercase();
    let is_awarded = ["forfeit", "adjudication", "abandoned"].contains(&termination.as_str());
    (!is_awarded).then_some(Cause::WinnerCannotMate(points, winner))
}

/// A dead position stays dead, so this walks back from the last, which is one.
fn first_dead(replay: &Replay, last: usize) -> Option<usize> {
    let end = replay.board_after(last).position()?;
    let is_legal = |index: &usize| matches!(replay.plies()[*index].verdict, Verdict::Legal(_));
    let first = last - (0..last).rev().take_while(is_legal).count();
    let mut stops = vec![PawnStops::of(replay.board_after(first).position()?)];
    for index in first..last {
        let mut next = stops[index - first];
        if let (Verdict::Legal(legal), Some(before)) =
            (replay.plies()[index].verdict, replay.board_after(index).position())
        {
            next.play(before.turn(), legal);
        }
        stops.push(next);
    }
    let is_dead = |ply: &usize| {
        let position = replay.board_after(*ply).position();
        position.is_some_and(|now| {
            Color::ALL.iter().all(|&side| now.cannot_mate_given(side, &stops[ply - first]))
        })
    };
    let earliest = (first..=last).rev().take_while(is_dead).last()?;
    // A stalemate that nothing foretold is told as that.
    (earliest < last || end.ending().is_none()).then_some(earliest)
}
