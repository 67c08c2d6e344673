//! Whether the pieces, each on one square that it could reach, could make a mate.

use super::blockade::{Blockade, Future};
use crate::{Bitboard, Color, Role, Square, attacks};

/// Some of the nine squares around and under a king, one bit each.
type Cover = usize;

/// A set of covers.
#[derive(Clone, Copy, Default)]
struct Covers([u64; 8]);

impl Covers {
    fn insert(&mut self, cover: Cover) {
        self.0[cover / 64] |= 1 << (cover % 64);
    }

    fn contains(&self, cover: Cover) -> bool {
        self.0[cover / 64] & (1 << (cover % 64)) != 0
    }

    fn iter(self) -> impl Iterator<Item = Cover> {
        (0..8).flat_map(move |word| {
            Bitboard(self.0[word]).into_iter().map(move |bit| 64 * word + bit.index())
        })
    }
}

/// Whether some square of the enemy king could be both attacked and sealed.
pub(super) fn could_close(blockade: &Blockade, winner: Color) -> bool {
    let king = blockade.pieces_of(!winner).find(|future| future.piece.role == Role::King);
    king.is_none_or(|king| {
        king.squares.into_iter().any(|square| could_close_on(blockade, winner, king, square))
    })
}

fn could_close_on(blockade: &Blockade, winner: Color, king: &Future, square: Square) -> bool {
    let walls = blockade.walls & !Bitboard::of(king.home);
    let needed =
        (attacks::king(square) & !walls & !blockade.guarded[winner]) | Bitboard::of(square);
    let cover = |squares: Bitboard| -> Cover {
        needed
            .into_iter()
            .enumerate()
            .map(|(bit, place)| usize::from(squares.contains(place)) << bit)
            .sum()
    };
    let attacks_of = |future: &Future, from: Square| match future.piece.role {
        Role::King if attacks::king(square).contains(from) => Bitboard::EMPTY,
        // A fixed piece checks at close range only if it does so now, which is not mate.
        _ if future.is_fixed() => {
            future.piece.attacks(from, walls) & !future.piece.attacks(from, Bitboard::FULL)
        }
        _ => future.piece.attacks(from, walls),
    };
    let can_check = |future: &Future| {
        (future.squares & !Bitboard::of(square))
            .into_iter()
            .any(|from| attacks_of(future, from).contains(square))
    };
    if !blockade.pieces_of(winner).any(can_check) {
        return false;
    }

    let mut possible = Covers::default();
    possible.insert(0);
    for future in blockade
        .pieces_of(winner)
        .chain(blockade.pieces_of(!winner).filter(|own| own.piece.role != Role::King))
    {
        // The winner's pieces attack squares. The loser's block the one that they stand on.
        let mut choices = Covers::default();
        for from in future.squares & !Bitboard::of(square) {
            let covered = if future.piece.color == winner {
                attacks_of(future, from)
            } else {
                Bitboard::of(from)
            };
            if !(covered & needed).is_empty() {
                choices.insert(cover(covered));
            }
        }
        let before = possible;
        for choice in choices.iter() {
            before.iter().for_each(|earlier| possible.insert(earlier | choice));
        }
        if possible.contains(cover(needed)) {
            return true;
        }
    }
    false
}
