use crate::Replay;
use scoresheet_rules::{Role, Square};

/// The indices of the entries that brought the piece on a square of the last board there, oldest
/// first. The trail ends where the pieces were put down by hand.
pub fn journey(replay: &Replay, mut square: Square) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, ply) in replay.plies().iter().enumerate().rev() {
        let (before, after) = (replay.board_after(index).placement(), ply.after.placement());
        let Some(piece) = after.piece_at(square) else { break };
        if before.piece_at(square) == Some(piece) {
            continue;
        }
        // A castling rook is not among the ply's squares.
        let left = before.squares_of(piece) & !after.squares_of(piece);
        square = match (ply.squares, left.first()) {
            (Some((from, to)), _) if to == square => from,
            (Some(_), Some(corner)) if piece.role == Role::Rook => corner,
            _ => break,
        };
        indices.push(index);
    }
    indices.reverse();
    indices
}
