//! Can this side ever mate? It is decided from the structure of a position, with no tree of moves,
//! after the semi-static test in Ambrona's "A Practical Algorithm for Chess Unwinnability".

mod blockade;
mod material;
mod net;

use crate::{Color, Ending, PawnStops, Position};
use blockade::Blockade;

impl Position {
    /// Whether it is proved that a side can mate by no series of legal moves (Laws 5.2.2, 6.9).
    ///
    /// `false` only means "not proved".
    pub fn cannot_mate(&self, color: Color) -> bool {
        self.cannot_mate_given(color, &PawnStops::of(self))
    }

    /// The same, with the pawn stops that have been kept up through a game.
    pub fn cannot_mate_given(&self, color: Color, stops: &PawnStops) -> bool {
        match self.ending() {
            Some(ending) => ending != Ending::Checkmate { winner: color },
            None => {
                self.lacks_material(color)
                    || Blockade::of(self, stops)
                        .is_some_and(|blockade| !net::could_close(&blockade, color))
            }
        }
    }
}
