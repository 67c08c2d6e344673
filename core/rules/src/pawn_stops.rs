use crate::{Bitboard, ByColor, Color, Move, Position, Role, Square};

/// Which pawns stand in each other's way, as an 8×8 matrix: a row for each white pawn, a column for
/// each black one, and a bit where the two are ahead of each other on the same or a neighbouring
/// file. It serves [`Position::cannot_mate_given`] alone.
#[derive(Clone, Copy, Debug)]
pub struct PawnStops {
    pawns: ByColor<[Option<Square>; 8]>,
    matrix: u64,
}

impl PawnStops {
    /// The matrix of a position, from scratch.
    pub fn of(position: &Position) -> Self {
        let mut stops = Self { pawns: ByColor::default(), matrix: 0 };
        for color in Color::ALL {
            for (number, square) in
                (0..8).zip(position.placement().squares_of(Role::Pawn.of(color)))
            {
                stops.pawns[color][number] = Some(square);
                stops.matrix |= stops.opposing(color, number, square);
            }
        }
        stops
    }

    /// Follows a legal move of one side.
    pub fn play(&mut self, color: Color, played: Move) {
        let captured = match played {
            Move::EnPassant { to, .. } => to.offset(-color.forward()),
            _ => played.to(),
        };
        if let Some(number) = self.number(!color, captured) {
            self.pawns[!color][number] = None;
            self.matrix &= !Self::line(!color, number);
        }
        let Some(number) = self.number(color, played.from()) else { return };
        let to = played.promotion().is_none().then_some(played.to());
        self.pawns[color][number] = to;
        let opposing = to.map_or(0, |to| self.opposing(color, number, to));
        // A push only loses the pawns that it draws level with. A capture also meets new ones.
        self.matrix &= opposing | !Self::line(color, number);
        if played.from().file() != played.to().file() {
            self.matrix |= opposing;
        }
    }

    /// The enemy pawns that stop the pawn on a square. With none, it is passed.
    pub fn stopping(&self, color: Color, pawn: Square) -> Bitboard {
        let line =
            self.number(color, pawn).map_or(0, |number| self.matrix & Self::line(color, number));
        (0..8)
            .filter(|&other| line & Self::line(!color, other) != 0)
            .filter_map(|other| self.pawns[!color][other])
            .collect()
    }

    fn number(&self, color: Color, square: Square) -> Option<usize> {
        self.pawns[color].iter().position(|&pawn| pawn == Some(square))
    }

    /// A white pawn's row, or a black pawn's column.
    fn line(color: Color, number: usize) -> u64 {
        match color {
            Color::White => 0xff << (8 * number),
            Color::Black => Bitboard::A_FILE.0 << number,
        }
    }

    /// That row or column as it should be for a pawn on a square.
    fn opposing(&self, color: Color, number: usize, square: Square) -> u64 {
        let is_ahead = |other: Square| {
            other.file().abs_diff(square.file()) <= 1
                && color.rank(other.rank()) > color.rank(square.rank())
        };
        let others = (0..8).filter(|&other| self.pawns[!color][other].is_some_and(is_ahead));
        others.fold(0, |bits, other| bits | Self::line(!color, other)) & Self::line(color, number)
    }
}
