//! Every square on which each piece could ever stand.
//!
//! It starts from the hope that nothing ever moves, and gives that up piece by piece until nothing
//! changes. Each step only adds squares, so the outcome over-estimates, as a proof needs.

use crate::{
    Bitboard, ByColor, Color, PawnStops, Piece, Position, Role, Square, Wing, attacks, mobility,
};

/// One piece's future.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Future {
    pub(super) piece: Piece,
    pub(super) home: Square,
    pub(super) squares: Bitboard,
    may_be_captured: bool,
}

impl Future {
    /// It never moves and is never captured.
    pub(super) fn is_fixed(&self) -> bool {
        !self.squares.has_several() && !self.may_be_captured
    }

    /// A pawn that is on its file for good.
    fn holds_file(&self) -> bool {
        self.piece.role == Role::Pawn
            && !self.may_be_captured
            && (self.squares & !Bitboard::file(self.home.file())).is_empty()
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Blockade {
    futures: [Option<Future>; 32],
    /// The fixed pieces.
    pub(super) walls: Bitboard,
    /// What each side's fixed pieces attack at close range, so that nothing can come between.
    pub(super) guarded: ByColor<Bitboard>,
}

impl Blockade {
    /// `None` if a pawn may promote, after which nothing can be proved.
    pub(super) fn of(position: &Position, stops: &PawnStops) -> Option<Self> {
        let placement = position.placement();
        let mut blockade =
            Self { futures: [None; 32], walls: Bitboard::EMPTY, guarded: ByColor::default() };
        for (future, home) in blockade.futures.iter_mut().zip(placement.occupied()) {
            let piece = placement.piece_at(home)?;
            let path = ahead(piece.color, home);
            if piece.role == Role::Pawn
                && stops.stopping(piece.color, home).is_empty()
                && (path & placement.occupied()).is_empty()
            {
                return None;
            }
            *future = Some(first_moves(position, piece, home));
        }
        loop {
            let before = blockade.clone();
            blockade.find_walls();
            for index in 0..blockade.futures.len() {
                let Some(future) = blockade.futures[index] else { break };
                blockade.futures[index] = Some(blockade.widen(future)?);
            }
            if blockade == before {
                return Some(blockade);
            }
        }
    }

    pub(super) fn pieces_of(&self, color: Color) -> impl Iterator<Item = &Future> + Clone {
        self.futures.iter().flatten().filter(move |future| future.piece.color == color)
    }

    fn find_walls(&mut self) {
        (self.walls, self.guarded) = Default::default();
        for fixed in self.futures.iter().flatten().filter(|future| future.is_fixed()) {
            self.walls |= Bitboard::of(fixed.home);
            self.guarded[fixed.piece.color] |= fixed.piece.attacks(fixed.home, Bitboard::FULL);
        }
    }

    /// Where a king may never step.
    fn barred(&self, piece: Piece) -> Bitboard {
        if piece.role == Role::King { self.guarded[!piece.color] } else { Bitboard::EMPTY }
    }

    fn widen(&self, future: Future) -> Option<Future> {
        let Future { piece, mut squares, .. } = future;
        let enemies = self.pieces_of(!piece.color);
        let prey = enemies
            .clone()
            .filter(|enemy| enemy.piece.role != Role::King)
            .fold(Bitboard::EMPTY, |all, enemy| all | enemy.squares);
        if piece.role == Role::Pawn {
            squares |= attacks::pawns(piece.color, squares) & prey;
            squares =
                squares.into_iter().fold(squares, |all, from| all | self.advance(&future, from));
            (squares & Bitboard::BACK_RANKS).is_empty().then_some(())?;
        } else {
            // A wall is no longer one once it can be captured, which the next round finds.
            squares = mobility::ever(
                piece,
                squares,
                self.walls & !Bitboard::of(future.home),
                self.barred(piece),
            );
        }
        let threatens = |enemy: &Future| {
            let threats = mobility::attacks_from(enemy.piece, enemy.squares, self.walls)
                & !self.barred(enemy.piece);
            !(threats & squares).is_empty()
        };
        let may_be_captured =
            future.may_be_captured || piece.role != Role::King && enemies.clone().any(threatens);
        Some(Future { squares, may_be_captured, ..future })
    }

    /// How far a pawn can be pushed from a square. Besides a wall, only a pawn that holds its file
    /// stops it for good.
    fn advance(&self, pawn: &Future, from: Square) -> Bitboard {
        let color = pawn.piece.color;
        let path = ahead(color, from);
        let mut obstacles = self.walls & path;
        for other in self
            .futures
            .iter()
            .flatten()
            .filter(|other| other.holds_file() && other.home != pawn.home)
        {
            // Two pawns that began on one file keep their order, wherever either is.
            let has_kept_order = pawn.home.file() == from.file()
                && ahead(color, pawn.home).contains(other.home)
                && (pawn.squares & !Bitboard::file(from.file())).is_empty();
            if (other.squares & !path).is_empty() || has_kept_order {
                let furthest = if color == Color::White {
                    other.squares.last()
                } else {
                    other.squares.first()
                };
                obstacles |= furthest.into_iter().collect();
            }
        }
        obstacles
            .into_iter()
            .fold(path, |free, obstacle| free & !Bitboard::of(obstacle) & !ahead(color, obstacle))
    }
}

/// The squares of a file ahead of a pawn.
fn ahead(color: Color, from: Square) -> Bitboard {
    let later = Bitboard(!1 << from.index());
    Bitboard::file(from.file())
        & if color == Color::White { later } else { !later & !Bitboard::of(from) }
}

/// Castling and en passant, which the steps of a piece do not cover.
fn first_moves(position: &Position, piece: Piece, home: Square) -> Future {
    let Piece { color, role } = piece;
    let mut future = Future { piece, home, squares: Bitboard::of(home), may_be_captured: false };
    for wing in Wing::ALL {
        match position.castling_rook(color, wing) {
            Some(_) if role == Role::King => {
                future.squares |= Bitboard::of(wing.king_target(color))
            }
            Some(rook) if rook == home => future.squares |= Bitboard::of(wing.rook_target(color)),
            _ => {}
        }
    }
    if let Some(passed) = position.en_passant().filter(|_| role == Role::Pawn) {
        future.may_be_captured = passed.offset(-position.turn().forward()) == home;
        if position.en_passant_capturers().contains(home) {
            future.squares |= Bitboard::of(passed);
        }
    }
    future
}
