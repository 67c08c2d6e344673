//! Which pieces slide when the board changes, worked out from the two pictures alone.

use scoresheet_rules::{Bitboard, Piece, Square};
use scoresheet_state::shared::BoardView;

/// A file and a rank, which are fractions for a piece in the hand.
type Place = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slide {
    pub(crate) piece: Piece,
    pub(crate) from: Place,
    pub(crate) to: Square,
}

/// Each piece that appears slides from the nearest of its kind that vanished. A dropped piece is
/// already where the finger put it, and one that was let go in vain slides home from the hand.
pub(crate) fn between(before: &BoardView, after: &BoardView, hand: Place) -> Vec<Slide> {
    if after.is_held {
        return Vec::new();
    }
    let dropped = before.held();
    let mut vanished: Bitboard = (before.placement.occupied().into_iter())
        .filter(|&square| before.placement.piece_at(square) != after.placement.piece_at(square))
        .collect();
    let mut slides = Vec::new();
    for to in Square::all() {
        let Some(piece) = after.placement.piece_at(to) else { continue };
        if before.placement.piece_at(to) == Some(piece) {
            slides.extend((dropped == Some(to)).then_some(Slide { piece, from: hand, to }));
            continue;
        }
        let distance =
            |from: &Square| from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
        let alike = vanished & before.placement.squares_of(piece);
        if let Some(from) = alike.into_iter().min_by_key(distance) {
            vanished ^= Bitboard::of(from);
            if dropped != Some(from) {
                slides.push(Slide { piece, from: (from.file().into(), from.rank().into()), to });
            }
        }
    }
    slides
}
