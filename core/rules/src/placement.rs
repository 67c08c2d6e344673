use crate::{Bitboard, ByColor, Color, Move, Piece, Role, Square, Wing, attacks, lines};

/// Pieces on squares, with no promise that a game could reach them: a king may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    pieces: ByColor<[Bitboard; 6]>,
    /// The union of each side's six bitboards, kept because every move needs it.
    sides: ByColor<Bitboard>,
}

impl Placement {
    #[inline]
    pub(crate) fn with_back_rank(roles: [Role; 8]) -> Self {
        let mut placement = Self::default();
        for color in Color::ALL {
            for (file, role) in (0..).zip(roles) {
                placement.toggle(role.of(color), Square::at(file, color.rank(0)));
                placement.toggle(Role::Pawn.of(color), Square::at(file, color.rank(1)));
            }
        }
        placement
    }

    /// Where the pieces of one kind stand.
    #[inline]
    pub fn squares_of(&self, piece: Piece) -> Bitboard {
        self.pieces[piece.color][piece.role as usize]
    }

    /// Where one side's pieces stand.
    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.sides[color]
    }

    /// Where any piece stands.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.side(Color::White) | self.side(Color::Black)
    }

    /// What stands on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.side(color).contains(square))?;
        let pieces = Role::ALL.map(|role| role.of(color));
        pieces.into_iter().find(|&piece| self.squares_of(piece).contains(square))
    }

    /// The squares on which two placements differ.
    pub fn difference(&self, other: &Self) -> Bitboard {
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
        pieces.fold(Bitboard::EMPTY, |all, piece| {
            all | (self.squares_of(piece) ^ other.squares_of(piece))
        })
    }

    /// Puts a piece on a square, in place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.remove(square);
        self.toggle(piece, square);
    }

    /// Empties a square.
    pub fn remove(&mut self, square: Square) {
        for color in Color::ALL {
            self.remove_of(color, square);
        }
    }

    #[inline]
    fn remove_of(&mut self, color: Color, square: Square) {
        let others = !Bitboard::of(square);
        self.sides[color] &= others;
        for squares in &mut self.pieces[color] {
            *squares &= others;
        }
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.pieces[piece.color][piece.role as usize] ^= Bitboard::of(square);
        self.sides[piece.color] ^= Bitboard::of(square);
    }

    /// Shifts the pieces for a move that is legal here.
    #[inline]
    pub(crate) fn play(&mut self, color: Color, played: Move) {
        match played {
            Move::Normal { role, from, to, promotion } => {
                if self.side(!color).contains(to) {
                    self.remove_of(!color, to);
                }
                self.toggle(role.of(color), from);
                self.toggle(promotion.unwrap_or(role).of(color), to);
            }
            Move::EnPassant { from, to } => {
                self.toggle(Role::Pawn.of(!color), to.offset(-color.forward()));
                self.toggle(Role::Pawn.of(color), from);
                self.toggle(Role::Pawn.of(color), to);
            }
            Move::Castle { king, rook } => {
                let wing = Wing::of(king, rook);
                self.toggle(Role::King.of(color), king);
                self.toggle(Role::Rook.of(color), rook);
                self.toggle(Role::King.of(color), wing.king_target(color));
                self.toggle(Role::Rook.of(color), wing.rook_target(color));
            }
        }
    }

    /// One side's pawns, knights and king that attack a square.
    #[inline]
    pub(crate) fn steppers_attacking(&self, square: Square, by: Color) -> Bitboard {
        (attacks::pawn(!by, square) & self.squares_of(Role::Pawn.of(by)))
            | (attacks::knight(square) & self.squares_of(Role::Knight.of(by)))
            | (attacks::king(square) & self.squares_of(Role::King.of(by)))
    }

    /// One side's pieces that move like a bishop or like a rook: those and the queens.
    #[inline]
    pub(crate) fn sliding_like(&self, role: Role, color: Color) -> Bitboard {
        self.squares_of(role.of(color)) | self.squares_of(Role::Queen.of(color))
    }

    /// Those of a few squares that one side would not attack if `occupied` were the blockers.
    #[inline(always)]
    pub(crate) fn unattacked(&self, squares: Bitboard, by: Color, occupied: Bitboard) -> Bitboard {
        squares.into_iter().filter(|&it| self.attackers(it, by, occupied).is_empty()).collect()
    }

    /// One side's pieces that would attack a square if `occupied` were the blockers.
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let mut found = self.steppers_attacking(square, by);
        // A look-up is worth making only where a slider stands on one of the square's lines.
        let bishops = self.sliding_like(Role::Bishop, by) & lines::slanting(square);
        if !bishops.is_empty() {
            found |= bishops & attacks::bishop(square, occupied);
        }
        let rooks = self.sliding_like(Role::Rook, by) & lines::straight(square);
        if !rooks.is_empty() {
            found |= rooks & attacks::rook(square, occupied);
        }
        found
    }
}
