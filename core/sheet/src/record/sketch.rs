//! A picture of each move of a record that the rules cannot follow.

use crate::{
    Board, Dragged, Mark, Replay, Sheet,
    notation::written::{self, Pattern},
};
use scoresheet_rules::{Bitboard, Color, Placement, Role, Setup, Square};

/// The pieces after an entry, for showing alone. Where the board is unknown, each move is made as it
/// is written, by the piece that fits it best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub placement: Placement,
    /// The squares that the move touched.
    pub touched: Bitboard,
}

impl Sketch {
    /// One for each entry.
    pub fn all(sheet: &Sheet, replay: &Replay) -> Vec<Self> {
        let mut placement = *replay.board_after(0).placement();
        let sketches = replay.plies().iter().zip(sheet.entries()).map(|(ply, entry)| {
            let mut touched: Bitboard =
                ply.squares.into_iter().flat_map(<[Square; 2]>::from).collect();
            if !matches!(ply.after, Board::Unknown(_)) {
                placement = *ply.after.placement();
            } else if let Some(dragged) = likeliest(&entry.mark, &placement, ply.slot.color) {
                let before = placement;
                dragged.shift(&mut placement);
                touched = before.difference(&placement) | Bitboard::of(dragged.from);
            }
            Self { placement, touched }
        });
        sketches.collect()
    }
}

fn likeliest(mark: &Mark, placement: &Placement, side: Color) -> Option<Dragged> {
    let pattern = match mark {
        Mark::Dragged(dragged) => return dragged.as_possible_on(placement),
        Mark::Written(text) => *written::patterns(text).first()?,
        Mark::Missing => return None,
    };
    let Pattern::Piece { role, from, to, promotion } = pattern else {
        return pattern.shape(&Setup::new(*placement, side));
    };
    let pieces = role.map_or(placement.side(side), |role| placement.squares_of(role.of(side)));
    let moves = (pieces & from).into_iter().flat_map(|from| {
        let piece = placement.piece_at(from);
        to.into_iter().filter_map(move |to| Some(Dragged { piece: piece?, from, to, promotion }))
    });
    moves.filter(|dragged| !placement.side(side).contains(dragged.to)).min_by_key(
        |&Dragged { piece, from, to, .. }| {
            let is_push = piece.role == Role::Pawn
                && from.file() == to.file()
                && side.rank(from.rank()) < side.rank(to.rank());
            let reaches = is_push || piece.attacks(from, placement.occupied()).contains(to);
            let distance = from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
            (!reaches, !placement.side(!side).contains(to), distance)
        },
    )
}
