//! Every square on which each piece could ever stand.
//!
//! It starts from the hope that nothing ever moves, and gives that up piece by piece until nothing
//! changes. Each step only adds squares, so the outcome over-estimates, as a proof needs.

use crate::{
    Bitboard, ByColor, Color, PawnStops, Piece, Placement, Position, Role, Square, Wing, attacks,
    mobility,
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
    /// Where each king can only end the game.
    last_squares: ByColor<Bitboard>,
    threatened: ByColor<Bitboard>,
}

impl Blockade {
    /// `None` if a pawn may promote, after which nothing can be proved.
    pub(super) fn of(position: &Position, stops: &PawnStops) -> Option<Self> {
        let placement = position.placement();
        if Color::ALL.into_iter().any(|color| has_runner(placement, stops, color)) {
            return None;
        }
        let mut blockade = Self {
            futures: [None; 32],
            walls: Bitboard::EMPTY,
            guarded: ByColor::default(),
            last_squares: ByColor::default(),
            threatened: ByColor::default(),
        };
        for (future, home) in blockade.futures.iter_mut().zip(placement.occupied()) {
            let piece = placement.piece_at(home)?;
            *future = Some(first_moves(position, piece, home));
        }
        loop {
            let before = blockade.clone();
            blockade.take_stock();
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

    fn take_stock(&mut self) {
        (self.walls, self.guarded) = Default::default();
        for fixed in self.futures.iter().flatten().filter(|future| future.is_fixed()) {
            self.walls |= Bitboard::of(fixed.home);
            self.guarded[fixed.piece.color] |= fixed.piece.attacks(fixed.home, Bitboard::FULL);
        }
        for color in Color::ALL {
            self.last_squares[color] = self.smothering(color);
            self.threatened[color] =
                self.pieces_of(color).fold(Bitboard::EMPTY, |all, own| all | self.threats(own));
        }
    }

    /// Where a side's king ends the game by arriving: the enemy has only a king to move, and
    /// wherever that stands, it is left with no square.
    fn smothering(&self, color: Color) -> Bitboard {
        let mut others = self.pieces_of(!color).filter(|enemy| enemy.piece.role != Role::King);
        let king = self.pieces_of(!color).find(|enemy| enemy.piece.role == Role::King);
        let Some(king) = king.filter(|_| others.all(|enemy| !enemy.squares.has_several())) else {
            return Bitboard::EMPTY;
        };
        let own_walls =
            self.pieces_of(!color).map(|enemy| enemy.home).collect::<Bitboard>() & self.walls;
        let closed = own_walls | self.guarded[color];
        let smothers = |arrival: &Square| {
            let near = attacks::king(*arrival) | Bitboard::of(*arrival);
            (king.squares & !near)
                .into_iter()
                .all(|from| (attacks::king(from) & !closed & !near).is_empty())
        };
        Square::all().filter(smothers).collect()
    }

    /// What a piece could capture on, with the game going on afterwards.
    fn threats(&self, future: &Future) -> Bitboard {
        let Future { piece, squares, home, .. } = *future;
        if piece.role != Role::King {
            return mobility::attacks_from(piece, squares, self.walls);
        }
        let last = self.last_squares[piece.color];
        mobility::attacks_from(piece, (squares & !last) | Bitboard::of(home), self.walls)
            & !self.guarded[!piece.color]
            & !last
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
        } else if piece.role == Role::King {
            let (guarded, last) = (self.guarded[!piece.color], self.last_squares[piece.color]);
            let live = mobility::ever(
                piece,
                (squares & !last) | Bitboard::of(future.home),
                self.walls,
                guarded | last,
            );
            let own: Bitboard = self.pieces_of(piece.color).map(|own| own.home).collect();
            squares |= live
                | (mobility::attacks_from(piece, live, self.walls)
                    & last
                    & !guarded
                    & !(own & self.walls));
        } else {
            // A wall is no longer one once it can be captured, which the next round finds.
            squares = mobility::ever(piece, squares, self.walls, Bitboard::EMPTY);
        }
        let may_be_captured = future.may_be_captured
            || piece.role != Role::King && !(self.threatened[!piece.color] & squares).is_empty();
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

/// Whether a pawn plainly may promote, as in most games: its path is free, or it is passed and
/// only pieces that can step aside are in its way.
fn has_runner(placement: &Placement, stops: &PawnStops, color: Color) -> bool {
    let occupied = placement.occupied();
    let can_step_aside = |square: Square| {
        let piece =
            placement.piece_at(square).filter(|it| !matches!(it.role, Role::Pawn | Role::King));
        piece.is_some_and(|piece| !(piece.attacks(square, occupied) & !occupied).is_empty())
    };
    placement.squares_of(Role::Pawn.of(color)).into_iter().any(|pawn| {
        let blockers = ahead(color, pawn) & occupied;
        blockers.is_empty()
            || stops.stopping(color, pawn).is_empty() && blockers.into_iter().all(can_step_aside)
    })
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
    if role == Role::Pawn
        && let Some(passed) = position.en_passant()
    {
        future.may_be_captured = passed.offset(-position.turn().forward()) == home;
        if position.en_passant_capturers().contains(home) {
            future.squares |= Bitboard::of(passed);
        }
    }
    future
}
