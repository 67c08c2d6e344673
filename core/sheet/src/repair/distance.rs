//! The fewest moves between two boards, going by where the pieces stand. It is never too many.

use scoresheet_rules::{Bitboard, Color, Piece, Placement, Position, Role, Square, Wing};

/// For a piece that cannot get there at all.
const NEVER: u32 = 1_000;

/// What one side has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    /// Those of the pieces that are still there at the end.
    moves: u32,
    /// How many of them end a piece's way.
    arrivals: u32,
}

/// Whether at most so many plies may lead to a placement.
pub(super) fn may_reach(position: &Position, target: &Placement, plies: usize) -> bool {
    let now = position.placement();
    let allowed = Color::ALL.map(|side| moves_of(side, position, plies));
    let mut tasks = [Task { moves: 0, arrivals: 0 }; 2];
    for side in Color::ALL {
        let Some(captures) = captures(now, target, side) else { return false };
        let allowed = allowed[side as usize];
        // One move puts at most a king and a rook in their places.
        if captures > allowed || (target.side(side) & !now.side(side)).len() > allowed + 1 {
            return false;
        }
        tasks[side as usize] = task(now, target, side, position.castling_rooks());
        if tasks[side as usize].moves > allowed {
            return false;
        }
    }
    // A capture is a move more, unless its victim stands where the piece is going, or is moved there.
    Color::ALL.into_iter().all(|side| {
        let [own, other] = [side, !side].map(|side| side as usize);
        let in_the_way = (target.side(side) & now.side(!side)).len();
        let moved_there =
            allowed[other] - tasks[other].moves + u32::from(position.en_passant().is_some());
        let captures = captures(now, target, side).unwrap_or(0);
        tasks[own].arrivals + captures <= allowed[own] + in_the_way + moved_there
    })
}

/// How many of the next plies are a side's.
pub(super) fn moves_of(side: Color, position: &Position, plies: usize) -> u32 {
    (plies as u32 + u32::from(side == position.turn())) / 2
}

/// The fewest moves that a side has made between two boards. It needs no rules, and where no game
/// leads from one to the other it counts a move for each piece that stands elsewhere.
pub fn fewest_moves(now: &Placement, target: &Placement, side: Color) -> usize {
    let at_home = |role: Role| now.squares_of(role.of(side)) & Bitboard::rank(side.rank(0));
    let rooks = if at_home(Role::King).is_empty() { Bitboard::EMPTY } else { at_home(Role::Rook) };
    let Task { moves, arrivals } = task(now, target, side, rooks);
    let moves = if moves >= NEVER { arrivals } else { moves };
    moves.max(captures(now, target, side).unwrap_or(0)) as usize
}

/// `None` if the other side has gained pieces.
fn captures(now: &Placement, target: &Placement, side: Color) -> Option<u32> {
    now.side(!side).len().checked_sub(target.side(!side).len())
}

fn task(now: &Placement, target: &Placement, side: Color, castling_rooks: Bitboard) -> Task {
    let [now_of, target_of] =
        [now, target].map(|board| move |role: Role| board.squares_of(role.of(side)));
    let captures = captures(now, target, side).unwrap_or(0);
    let pawns_gone = now_of(Role::Pawn) & !target_of(Role::Pawn);
    let may_promote = now_of(Role::Pawn).len() > target_of(Role::Pawn).len();
    let to_last_rank = |pawn: Square| pawn_steps(side, pawn, 7);
    let promotion = pawns_gone.into_iter().filter(|_| may_promote).map(to_last_rank).min();
    // Pieces of a kind are alike, so whichever has left its square may be the one that arrives.
    let of_kind = |role: Role, pieces: Bitboard, also_from: Bitboard| {
        let sources = pieces & !target_of(role) | also_from;
        let arrivals = target_of(role) & !pieces;
        let promotion = promotion.filter(|_| !matches!(role, Role::Pawn | Role::King));
        let way = |to: Square| {
            let ways = sources.into_iter().map(|from| distance(role.of(side), from, to, captures));
            ways.chain(promotion).min().unwrap_or(NEVER)
        };
        Task { moves: arrivals.into_iter().map(way).sum(), arrivals: arrivals.len() }
    };
    let plain = |role: Role| of_kind(role, now_of(role), Bitboard::EMPTY);
    let mut king_and_rooks = plain(Role::King).and(plain(Role::Rook));
    if let Some(king) = now_of(Role::King).first().filter(|_| king_and_rooks.moves > 1) {
        for rook in castling_rooks & now.side(side) {
            let wing = Wing::of(king, rook);
            let [king_to, rook_to] =
                [wing.king_target(side), wing.rook_target(side)].map(Bitboard::of);
            let rooks = now_of(Role::Rook) & !Bitboard::of(rook) | rook_to;
            let after = of_kind(Role::King, king_to, Bitboard::EMPTY).and(of_kind(
                Role::Rook,
                rooks,
                rook_to,
            ));
            king_and_rooks = Task {
                moves: king_and_rooks.moves.min(after.moves + 1),
                arrivals: king_and_rooks.arrivals.min(after.arrivals + 1),
            };
        }
    }
    [Role::Pawn, Role::Knight, Role::Bishop, Role::Queen]
        .into_iter()
        .map(plain)
        .fold(king_and_rooks, Task::and)
}

impl Task {
    fn and(self, other: Self) -> Self {
        Self { moves: self.moves + other.moves, arrivals: self.arrivals + other.arrivals }
    }
}

/// To a rank that lies ahead, counted from the side's own.
fn pawn_steps(side: Color, from: Square, rank: u8) -> u32 {
    let own = side.rank(from.rank());
    let ranks = u32::from(rank.saturating_sub(own));
    ranks - u32::from(own == 1 && ranks > 1)
}

/// On an empty board. A pawn changes its file at most as often as its side captures.
fn distance(piece: Piece, from: Square, to: Square, captures: u32) -> u32 {
    let files = u32::from(from.file().abs_diff(to.file()));
    let ranks = u32::from(from.rank().abs_diff(to.rank()));
    let reach = |square: Square| piece.attacks(square, Bitboard::EMPTY);
    let is_same_colour = (files + ranks).is_multiple_of(2);
    match piece.role {
        Role::King => files.max(ranks),
        Role::Pawn => {
            let rank = piece.color.rank(to.rank());
            let is_ahead = rank > piece.color.rank(from.rank());
            if is_ahead && files <= ranks.min(captures) {
                pawn_steps(piece.color, from, rank).max(files)
            } else {
                NEVER
            }
        }
        _ if reach(from).contains(to) => 1,
        Role::Bishop if !is_same_colour => NEVER,
        Role::Knight if !is_same_colour => 3,
        Role::Knight if (reach(from) & reach(to)).is_empty() => 4,
        _ => 2,
    }
}
