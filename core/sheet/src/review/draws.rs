//! Draws by repetition and by the count of moves (Laws 9.2, 9.3 and 9.6).

use crate::{Cause, Finding, Kind, Replay, Verdict};
use scoresheet_rules::Position;

/// Each fact once, at the first ply where it holds, in any run of legal moves.
pub(super) fn facts(replay: &Replay) -> Vec<Finding> {
    let mut facts: Vec<Finding> = Vec::new();
    let (mut since, mut is_over) = (0, false);
    for ply in 0..=replay.plies().len() {
        let Some(position) = replay.board_after(ply).position() else { continue };
        let mut note = |kind: Kind, cause: &dyn Fn() -> Cause| {
            if facts.iter().all(|fact| fact.kind != kind) {
                facts.push(replay.finding(kind, ply, cause()));
            }
        };
        let clock = position.halfmove_clock();
        let follows_legally =
            ply > 0 && matches!(replay.plies()[ply - 1].verdict, Verdict::Legal(_));
        if clock == 0 || !follows_legally {
            since = ply;
        }
        // A position takes four plies to come again, so nothing is looked up before the eighth.
        let is_same = |earlier: &usize| {
            replay.board_after(*earlier).position().is_some_and(|it| is_repeated(it, position))
        };
        let is_due = ply >= since + 8 && !is_over;
        let mut times: Vec<usize> = match is_due {
            true => (since..=ply - 4).rev().step_by(2).filter(is_same).collect(),
            false => Vec::new(),
        };
        times.reverse();
        is_over |= times.len() == 4;
        let earlier = || times.iter().map(|&ply| replay.move_name(ply)).collect();
        match times.len() {
            2 => note(Kind::Threefold, &|| Cause::Threefold(earlier())),
            4 => note(Kind::Fivefold, &|| Cause::Fivefold(earlier())),
            _ => {}
        }
        // 9.6.2: mate takes precedence.
        if clock >= 100 && !(position.is_check() && position.ending().is_some()) {
            note(Kind::Fifty, &|| Cause::Fifty);
            if clock >= 150 {
                note(Kind::SeventyFive, &|| Cause::SeventyFive);
            }
        }
    }
    facts
}

/// 9.2.3, for the same side to move. A `Position` has an en passant square only where the capture
/// is legal.
fn is_repeated(a: &Position, b: &Position) -> bool {
    a.placement().occupied() == b.placement().occupied()
        && (a.placement(), a.castling_rooks(), a.en_passant())
            == (b.placement(), b.castling_rooks(), b.en_passant())
}
