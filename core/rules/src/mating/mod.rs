//! Can this side ever mate? It is decided from the structure of a position, with no tree of moves,
//! after the semi-static test in Ambrona's "A Practical Algorithm for Chess Unwinnability".

mod blockade;
mod material;
mod net;

use crate::{Color, Ending, PawnStops, Position};
use blockade::Blockade;

/// Two kings may be forced to and fro for ever.
const MOST_FORCED_PLIES: usize = 8;

impl Position {
    /// Whether it is proved that a side can mate by no series of legal moves (Laws 5.2.2, 6.9).
    ///
    /// `false` only means "not proved".
    pub fn cannot_mate(&self, color: Color) -> bool {
        self.cannot_mate_given(color, &PawnStops::of(self))
    }

    /// [`Position::cannot_mate`], given the pawn stops that have been kept up through a game.
    pub fn cannot_mate_given(&self, color: Color, stops: &PawnStops) -> bool {
        let (mut position, mut stops) = (*self, *stops);
        for _ in 0..=MOST_FORCED_PLIES {
            let moves = position.count_legal_moves();
            if moves == 0 {
                return position.ending() != Some(Ending::Checkmate { winner: color });
            }
            let is_proved = position.lacks_material(color)
                || Blockade::of(&position, &stops)
                    .is_some_and(|blockade| !net::could_close(&blockade, color));
            // An only move is part of the position: there is nothing to choose.
            if is_proved || moves > 1 {
                return is_proved;
            }
            let before = position;
            before.for_each_legal_move(|only| {
                stops.play(before.turn(), only);
                position = before.after(only);
            });
        }
        false
    }
}
