//! Where pieces reach: now, in a few moves, or ever.

use crate::{Bitboard, Move, Piece, Placement, Position, Role, Square, Wing, attacks, lines};

/// For each piece its *arms*: in each direction, the squares that it reaches and the piece that
/// ends them. It is kept beside a position, not in it, so that plain replay does not pay for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mobility {
    placement: Placement,
    arms: [[Bitboard; 8]; 64],
}

impl Default for Mobility {
    fn default() -> Self {
        Self { placement: Placement::default(), arms: [[Bitboard::EMPTY; 8]; 64] }
    }
}

impl Mobility {
    /// The map of a placement, from scratch.
    pub fn of(placement: &Placement) -> Self {
        let mut map = Self::default();
        map.update(placement);
        map
    }

    /// Follows a move, or any other change. It recomputes only the pieces on changed squares, and
    /// the arms that hold one.
    pub fn update(&mut self, placement: &Placement) {
        let changed = self.placement.difference(placement);
        self.placement = *placement;
        for from in placement.occupied() | changed {
            let piece = placement.piece_at(from);
            for (direction, arm) in self.arms[from.index()].iter_mut().enumerate() {
                if changed.contains(from) || !(*arm & changed).is_empty() {
                    *arm = piece.map_or(Bitboard::EMPTY, |piece| {
                        self::arm(piece, from, direction, placement.occupied())
                    });
                }
            }
        }
    }

    /// All the arms of the piece on a square. They know no pins.
    pub fn reach(&self, from: Square) -> Bitboard {
        self.arms[from.index()].iter().fold(Bitboard::EMPTY, |all, &arm| all | arm)
    }

    /// *Future mobility*: each square on which a piece of one kind could stand after at most so
    /// many of its side's moves. It is an over-estimate: all else may move out of the way.
    pub fn future(placement: &Placement, piece: Piece, moves: u32) -> Bitboard {
        let (color, home) = (piece.color, Bitboard::rank(piece.color.rank(0)));
        let mut pawns = placement.squares_of(Role::Pawn.of(color));
        let mut reached = placement.squares_of(piece);
        for _ in 0..moves {
            let single = pawns.shift(color.forward());
            let double = (single & Bitboard::rank(color.rank(2))).shift(color.forward());
            pawns |= single | double | attacks::pawns(color, pawns);
            let stepped = || attacks_from(piece, reached, Bitboard::EMPTY);
            reached |= match piece.role {
                Role::Pawn => pawns,
                Role::King if (reached & home).is_empty() => stepped(),
                Role::King => {
                    stepped() | Wing::ALL.iter().map(|wing| wing.king_target(color)).collect()
                }
                _ => stepped() | (pawns & Bitboard::rank(color.rank(7))),
            };
        }
        reached
    }

    /// Where the piece on a square can legally go, in a position with this placement. A castling
    /// king goes both onto its rook and, if that is a leap, to its own target.
    pub fn legal_targets(&self, position: &Position, from: Square) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        for to in self.reach(from) | position.castling_rooks() {
            let legal = position.legal_move(from, to, None).or(position.legal_move(
                from,
                to,
                Some(Role::Queen),
            ));
            targets |= legal.map_or(Bitboard::EMPTY, |_| Bitboard::of(to));
            if let Some(Move::Castle { king, rook }) = legal {
                let landing = Wing::of(king, rook).king_target(position.turn());
                targets |= Some(landing)
                    .filter(|landing| landing.file().abs_diff(king.file()) > 1)
                    .into_iter()
                    .collect();
            }
        }
        targets
    }
}

/// Directions are numbered by line, and on each toward a1 before toward h8. A knight's eight
/// leaps have one number each.
fn arm(piece: Piece, from: Square, direction: usize, occupied: Bitboard) -> Bitboard {
    if piece.role == Role::Knight {
        return attacks::knight(from).into_iter().nth(direction).into_iter().collect();
    }
    let line = [
        Bitboard::rank(from.rank()),
        Bitboard::file(from.file()),
        lines::diagonal(from),
        lines::antidiagonal(from),
    ][direction / 2];
    let later = Bitboard(!1 << from.index());
    let ray = line & if direction % 2 == 1 { later } else { !later };
    let pushes =
        if piece.role == Role::Pawn { pushes(piece, from, occupied) } else { Bitboard::EMPTY };
    ray & (piece.attacks(from, occupied) | pushes)
}

/// The one or two squares ahead of a pawn, up to and with the first that is occupied.
fn pushes(pawn: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    let single = Bitboard::of(from).shift(pawn.color.forward());
    single | (single & !occupied & Bitboard::rank(pawn.color.rank(2))).shift(pawn.color.forward())
}

/// What a piece attacks from any of some squares, if only `walls` stay in its way.
pub(crate) fn attacks_from(piece: Piece, squares: Bitboard, walls: Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, from| all | piece.attacks(from, walls))
}

/// The map applied until nothing is added: each square that a piece other than a pawn could ever
/// reach, if `walls` never move and it may not stop on `barred`. All else may move out of its way.
pub(crate) fn ever(piece: Piece, from: Bitboard, walls: Bitboard, barred: Bitboard) -> Bitboard {
    let (mut reached, mut new) = (from, from);
    while !new.is_empty() {
        new = attacks_from(piece, new, walls) & !walls & !barred & !reached;
        reached |= new;
    }
    reached
}
