//! Draws by repetition and by the count of moves (Laws 9.2, 9.3 and 9.6).

use crate::{Finding, Kind, Replay, Verdict};
use scoresheet_rules::Setup;
use std::collections::HashMap;

/// Each fact once, at the first ply where it holds, in any run of legal moves.
pub(super) fn facts(replay: &Replay) -> Vec<Finding> {
    let mut facts: Vec<Finding> = Vec::new();
    let mut seen: HashMap<Setup, Vec<usize>> = HashMap::new();
    for ply in 0..=replay.plies().len() {
        let Some(position) = replay.board_after(ply).position() else { continue };
        let mut note = |kind: Kind, reason: &dyn Fn() -> String| {
            if facts.iter().all(|fact| fact.kind != kind) {
                facts.push(Finding::at(kind, replay, ply, &reason()));
            }
        };
        let clock = position.halfmove_clock();
        let follows_legally =
            ply > 0 && matches!(replay.plies()[ply - 1].verdict, Verdict::Legal(_));
        if clock == 0 || !follows_legally {
            seen.clear();
        }
        // 9.2.3: a `Position` has an en passant square only where the capture is legal.
        let times = seen
            .entry(Setup { halfmove_clock: 0, move_number: 0, ..position.setup() })
            .or_default();
        let earlier =
            || times.iter().map(|&ply| replay.name_of(ply)).collect::<Vec<_>>().join(", ");
        match times.len() {
            2 => note(Kind::Threefold, &|| {
                format!(
                    "the same position for the third time ({}); a draw could be claimed",
                    earlier()
                )
            }),
            4 => note(Kind::Fivefold, &|| {
                format!(
                    "the same position for the fifth time ({}); the game was drawn here",
                    earlier()
                )
            }),
            _ => {}
        }
        times.push(ply);
        // 9.6.2: mate takes precedence.
        if clock >= 100 && !(position.is_check() && position.ending().is_some()) {
            note(Kind::Fifty, &|| {
                "50 moves with no capture or pawn move; a draw could be claimed".into()
            });
            if clock >= 150 {
                note(Kind::SeventyFive, &|| {
                    "75 moves with no capture or pawn move; the game was drawn here".into()
                });
            }
        }
    }
    facts
}
