//! All the legal moves of a position, found as sets under a check mask and a pin mask.

use crate::{Bitboard, Color, Move, Piece, Position, Role, Square, attacks, lines};

/// Legal moves that have much in common, so that they can be counted without being listed.
enum MoveSet {
    Piece {
        role: Role,
        from: Square,
        targets: Bitboard,
    },
    /// Each pawn comes from `step` behind its target.
    Pawns {
        step: i8,
        targets: Bitboard,
    },
    Single(Move),
}

impl Position {
    /// Calls `visit` with each legal move. The order is fixed and means nothing.
    #[inline]
    pub fn for_each_legal_move(&self, mut visit: impl FnMut(Move)) {
        self.for_each_set(|set| match set {
            MoveSet::Piece { role, from, targets } => {
                for to in targets {
                    visit(Move::Normal { role, from, to, promotion: None });
                }
            }
            MoveSet::Pawns { step, targets } => {
                let role = Role::Pawn;
                for to in targets & !Bitboard::BACK_RANKS {
                    visit(Move::Normal { role, from: to.offset(-step), to, promotion: None });
                }
                for to in targets & Bitboard::BACK_RANKS {
                    for promotion in Role::PROMOTIONS.map(Some) {
                        visit(Move::Normal { role, from: to.offset(-step), to, promotion });
                    }
                }
            }
            MoveSet::Single(single) => visit(single),
        });
    }

    /// How many legal moves there are.
    pub fn count_legal_moves(&self) -> u32 {
        let mut count = 0;
        self.for_each_set(|set| {
            count += match set {
                MoveSet::Piece { targets, .. } => targets.len(),
                MoveSet::Pawns { targets, .. } if (targets & Bitboard::BACK_RANKS).is_empty() => {
                    targets.len()
                }
                MoveSet::Pawns { targets, .. } => {
                    targets.len() + 3 * (targets & Bitboard::BACK_RANKS).len()
                }
                MoveSet::Single(_) => 1,
            }
        });
        count
    }

    #[inline]
    fn for_each_set(&self, visit: impl FnMut(MoveSet)) {
        // A copy for each side, in which its pawns' directions are constants.
        match self.turn() {
            Color::White => self.for_each_set_of(Color::White, visit),
            Color::Black => self.for_each_set_of(Color::Black, visit),
        }
    }

    #[inline(always)]
    fn for_each_set_of(&self, us: Color, mut visit: impl FnMut(MoveSet)) {
        let placement = self.placement();
        let (king, occupied) = (self.king(us), placement.occupied());
        let (checkers, pinned) = self.checkers_and_pinned(us);

        let steps = attacks::king(king) & !placement.side(us);
        let targets = placement.unattacked(steps, !us, occupied ^ Bitboard::of(king));
        visit(MoveSet::Piece { role: Role::King, from: king, targets });

        let allowed = match checkers.first() {
            None => !placement.side(us),
            Some(_) if checkers.has_several() => return,
            Some(checker) => checkers | lines::between(king, checker),
        };
        let allowed_from = |from: Square| match pinned.contains(from) {
            true => allowed & lines::through(king, from),
            false => allowed,
        };

        let pawns = placement.squares_of(Role::Pawn.of(us));
        self.pawn_sets(us, pawns & !pinned, allowed, &mut visit);
        for from in pawns & pinned {
            self.pawn_sets(us, Bitboard::of(from), allowed_from(from), &mut visit);
        }
        self.piece_sets(Role::Knight.of(us), allowed_from, &mut visit);
        self.piece_sets(Role::Bishop.of(us), allowed_from, &mut visit);
        self.piece_sets(Role::Rook.of(us), allowed_from, &mut visit);
        self.piece_sets(Role::Queen.of(us), allowed_from, &mut visit);
        if let Some(to) = self.en_passant() {
            for from in self.en_passant_capturers() {
                visit(MoveSet::Single(Move::EnPassant { from, to }));
            }
        }
        for rook in self.castling_rooks() & placement.side(us) {
            if self.can_castle_with(king, rook) {
                visit(MoveSet::Single(Move::Castle { king, rook }));
            }
        }
    }

    #[inline(always)]
    fn piece_sets(
        &self,
        piece: Piece,
        allowed_from: impl Fn(Square) -> Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        for from in self.placement().squares_of(piece) {
            let targets = piece.attacks(from, self.placement().occupied()) & allowed_from(from);
            visit(MoveSet::Piece { role: piece.role, from, targets });
        }
    }

    #[inline(always)]
    fn pawn_sets(
        &self,
        us: Color,
        pawns: Bitboard,
        allowed: Bitboard,
        visit: &mut impl FnMut(MoveSet),
    ) {
        let empty = !self.placement().occupied();
        let forward = us.forward();
        let single = pawns.shift(forward) & empty;
        let double = (single & Bitboard::rank(us.rank(2))).shift(forward) & empty;
        visit(MoveSet::Pawns { step: forward, targets: single & allowed });
        visit(MoveSet::Pawns { step: 2 * forward, targets: double & allowed });
        for (step, edge) in [(forward - 1, 0), (forward + 1, 7)] {
            let attacked = (pawns & !Bitboard::file(edge)).shift(step);
            let targets = attacked & self.placement().side(!us) & allowed;
            visit(MoveSet::Pawns { step, targets });
        }
    }

    /// The pieces that give check, and the lone pieces, of either side, that stand in the way of one.
    #[inline(always)]
    fn checkers_and_pinned(&self, us: Color) -> (Bitboard, Bitboard) {
        let (placement, them) = (self.placement(), !us);
        let king = self.king(us);
        let mut checkers = placement.steppers_attacking(king, them);
        let mut pinned = Bitboard::EMPTY;
        let aimed = (placement.sliding_like(Role::Bishop, them) & lines::slanting(king))
            | (placement.sliding_like(Role::Rook, them) & lines::straight(king));
        for slider in aimed {
            let blockers = lines::between(king, slider) & placement.occupied();
            if blockers.is_empty() {
                checkers |= Bitboard::of(slider);
            } else if !blockers.has_several() {
                pinned |= blockers;
            }
        }
        (checkers, pinned)
    }
}
