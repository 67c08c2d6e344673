//! Perft stays outside the library, which has no code that walks a tree of moves.

use scoresheet_rules::Position;

/// How many sequences of `depth` legal moves start from a position.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves().into(),
        _ => {
            let mut nodes = 0;
            position.for_each_legal_move(|legal| nodes += perft(&position.after(legal), depth - 1));
            nodes
        }
    }
}
