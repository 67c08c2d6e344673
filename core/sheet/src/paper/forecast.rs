//! How much trouble the cells still to come would have on a board.
//!
//! A wrong guess may show only twenty moves on, when a piece is not where a cell needs it. So the
//! written moves are made by their shapes alone, and those that cannot be made are counted.

use super::{
    Answer,
    columns::Column,
    price::{self, Price},
    scrawl::{Place, Sense},
};
use crate::Dragged;
use scoresheet_rules::{Bitboard, Color, Piece, Placement, Position, Role, Square, Wing};

/// How many columns it looks at, and how many of them decide whether a shift is put right.
const HORIZON: usize = 40;
const NEAR: usize = 6;
/// So many cells in a row that work for the other side show a skipped ply.
const SIGN_OF_SHIFT: usize = 3;

// Trouble is only a guess at a price, since the moves are not checked.
const FALSE_CAPTURE: Price = 38;
const FALSE_CHECK: Price = 20;
const SHIFT: Price = 70;
const MISPLACED: Price = 40;
const CANNOT_BE_MADE: Price = 65;
const NO_SUCH_PIECE: Price = 55;

/// A sense, as sets of squares.
#[derive(Clone, Copy, Debug)]
struct Aim {
    castles: Option<Wing>,
    role: Option<Role>,
    from: Bitboard,
    to: Bitboard,
    victim: Option<Role>,
    promotion: Role,
    /// What it costs if it takes nothing, and if it takes something.
    capture_prices: [Price; 2],
    checks: bool,
}

impl Aim {
    fn of(sense: &Sense, no_capture_sign: Price, checks: bool) -> Self {
        let squares = |Place { file, rank }: Place| {
            file.map_or(Bitboard::FULL, Bitboard::file)
                & rank.map_or(Bitboard::FULL, Bitboard::rank)
        };
        let mut from = squares(sense.from);
        if sense.role == Some(Role::Pawn) && sense.captures == Some(false) && from == Bitboard::FULL
        {
            from = sense.to.file.map_or(from, Bitboard::file);
        }
        Self {
            castles: sense.castles,
            role: sense.role,
            from,
            to: squares(sense.to),
            victim: sense.victim,
            promotion: sense.promotion.unwrap_or(Role::Queen),
            capture_prices: match sense.captures {
                Some(true) => [FALSE_CAPTURE, 0],
                Some(false) => [0, no_capture_sign * 9 / 10],
                None => [0, 0],
            },
            checks,
        }
    }
}

pub(super) struct Forecast {
    /// For each column: one aim from each cell that has any.
    aims: Vec<Vec<Aim>>,
    boards: Vec<Option<Pieces>>,
    /// By ply. It says too whether the answer takes the place of a cell.
    answers: Vec<Option<(Aim, bool)>>,
}

impl Forecast {
    pub(super) fn new(columns: &[Column], answers: &[Option<Answer>]) -> Self {
        let aims = |column: &Column| {
            let cells = column.cells.iter().filter_map(|cell| {
                let checks = cell.checks == Some(true);
                Some(Aim::of(cell.senses.first()?, cell.habits.no_capture_sign, checks))
            });
            cells.collect()
        };
        let answer = |answer: &Answer| {
            let Dragged { piece, from, to, .. } = answer.played;
            let is_castling = piece.role == Role::King && from.file().abs_diff(to.file()) > 1;
            let castles = is_castling.then(|| Wing::of(from, to));
            (Aim::of(&Sense { castles, ..Sense::of(answer.played) }, 0, false), answer.has_cell)
        };
        Self {
            aims: columns.iter().map(aims).collect(),
            boards: columns.iter().map(|column| column.board.as_ref().map(Pieces::of)).collect(),
            answers: answers.iter().map(|it| it.as_ref().map(answer)).collect(),
        }
    }

    /// For a game that has `ply` plies and has used `column` columns.
    pub(super) fn trouble(&self, position: &Position, ply: usize, column: usize) -> Price {
        let pieces = Pieces::of(position.placement());
        let turn = position.turn();
        let mut walk = Walk { pieces, turn, ply, column, trouble: 0 };
        let end = self.aims.len().min(column + HORIZON);
        if let Some(board) = column.checked_sub(1).and_then(|last| self.boards[last].as_ref()) {
            return pieces.distance(board);
        }
        if (ply + column) % 2 == 1 {
            // The columns are shifted, and the next thing may well put that right.
            let passed = Walk { turn: !turn, ply: ply + 1, trouble: price::SKIPPED[1], ..walk };
            let skipped = Walk { column: column + 1, trouble: price::STRAY[1], ..walk };
            let near = end.min(column + NEAR);
            let tried = [walk, passed, skipped].map(|way| self.follow(way, near));
            walk = tried.into_iter().min_by_key(|way| way.trouble).unwrap_or(walk);
        }
        self.follow(walk, end).trouble
    }

    fn follow(&self, mut walk: Walk, end: usize) -> Walk {
        while walk.column < end {
            let column = walk.column;
            let answer = self.answers.get(walk.ply).and_then(Option::as_ref);
            let aims = answer.map_or(&self.aims[column][..], |(aim, _)| std::slice::from_ref(aim));
            match aims.iter().find_map(|aim| walk.pieces.make(aim, walk.turn)) {
                Some(price) => walk.trouble += price,
                None if aims.is_empty() => {}
                None if answer.is_none() && self.is_shifted_at(&walk) => {
                    walk.trouble += SHIFT;
                    (walk.turn, walk.ply) = (!walk.turn, walk.ply + 1);
                    continue;
                }
                None => walk.trouble += walk.pieces.force(&aims[0], walk.turn),
            }
            (walk.turn, walk.ply) = (!walk.turn, walk.ply + 1);
            if answer.is_none_or(|&(_, has_cell)| has_cell) {
                walk.column += 1;
                if let Some(board) = &self.boards[column] {
                    // From here on, all guesses fare alike.
                    walk.trouble += walk.pieces.distance(board);
                    walk.column = usize::MAX;
                }
            }
        }
        walk
    }

    /// Whether the next few cells all work for the other side.
    fn is_shifted_at(&self, walk: &Walk) -> bool {
        let (mut pieces, mut turn) = (walk.pieces, walk.turn);
        let next = self.aims.get(walk.column..walk.column + SIGN_OF_SHIFT).unwrap_or_default();
        !next.is_empty()
            && next.iter().all(|aims| {
                turn = !turn;
                aims.iter().any(|aim| pieces.make(aim, turn).is_some())
            })
    }
}

#[derive(Clone, Copy)]
struct Walk {
    pieces: Pieces,
    turn: Color,
    ply: usize,
    column: usize,
    trouble: Price,
}

/// A board on which anything may be put anywhere, quickly.
#[derive(Clone, Copy)]
struct Pieces {
    roles: [Bitboard; 6],
    sides: [Bitboard; 2],
}

impl Pieces {
    fn of(placement: &Placement) -> Self {
        let both = |role: Role| {
            placement.squares_of(role.of(Color::White))
                | placement.squares_of(role.of(Color::Black))
        };
        Self { roles: Role::ALL.map(both), sides: Color::ALL.map(|color| placement.side(color)) }
    }

    fn distance(&self, other: &Self) -> Price {
        let pairs = self.roles.iter().zip(other.roles).chain(self.sides.iter().zip(other.sides));
        let differing = pairs.fold(Bitboard::EMPTY, |all, (&ours, theirs)| all | (ours ^ theirs));
        differing.len() as Price * MISPLACED
    }

    fn squares_of(&self, piece: Piece) -> Bitboard {
        self.roles[piece.role as usize] & self.sides[piece.color as usize]
    }

    fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    fn shift(&mut self, from: Bitboard, to: Square, piece: Piece) {
        let (kept, to) = (!(from | Bitboard::of(to)), Bitboard::of(to));
        self.roles.iter_mut().chain(&mut self.sides).for_each(|squares| *squares &= kept);
        self.roles[piece.role as usize] |= to;
        self.sides[piece.color as usize] |= to;
    }

    /// The price of its signs, if the move can be made.
    fn make(&mut self, aim: &Aim, us: Color) -> Option<Price> {
        if let Some(wing) = aim.castles {
            let (king, rook) = self.castling_pair(wing, us)?;
            let others = self.occupied() ^ Bitboard::of(king) ^ Bitboard::of(rook);
            let is_clear = Role::Rook.of(us).attacks(king, others).contains(rook);
            return is_clear.then(|| self.castle(king, rook, us)).map(|()| 0);
        }
        let own = self.sides[us as usize];
        let role = aim.role.or_else(|| {
            Role::ALL.into_iter().find(|&role| !(self.roles[role as usize] & aim.from).is_empty())
        })?;
        let mut targets = aim.to & !own;
        if targets.has_several() && aim.capture_prices[0] > 0 {
            let victims = aim.victim.map_or(Bitboard::FULL, |it| self.roles[it as usize]);
            targets &= self.sides[!us as usize] & victims;
        }
        let piece = role.of(us);
        let movers = self.squares_of(piece) & aim.from;
        let (origins, to) = targets.into_iter().find_map(|to| {
            let origins = self.reaching(piece, to, aim.capture_prices[0] > 0) & movers;
            (!origins.is_empty()).then_some((origins, to))
        })?;
        let from = origins.first()?;
        let mut gone = Bitboard::of(from);
        let mut captures = self.occupied().contains(to);
        if role == Role::Pawn && !captures && from.file() != to.file() {
            gone |= Bitboard::file(to.file()) & Bitboard::rank(from.rank());
            captures = true;
        }
        let arrived = promoted(piece, to, aim);
        self.shift(gone, to, arrived);
        let their_king = self.squares_of(Role::King.of(!us));
        let misses = aim.checks && (arrived.attacks(to, self.occupied()) & their_king).is_empty();
        Some(aim.capture_prices[usize::from(captures)] + Price::from(misses) * FALSE_CHECK)
    }

    fn reaching(&self, piece: Piece, to: Square, captures: bool) -> Bitboard {
        let (us, occupied) = (piece.color, self.occupied());
        if piece.role == Role::Pawn && !occupied.contains(to) {
            let behind = |steps: u8| {
                let rank = us.rank(us.rank(to.rank()).wrapping_sub(steps));
                Bitboard::file(to.file()) & Bitboard::rank(rank)
            };
            let passed = behind(1) & self.squares_of(Role::Pawn.of(!us));
            if !(captures && to.rank() == us.rank(5) && !passed.is_empty()) {
                let may_leap = to.rank() == us.rank(3) && (behind(1) & occupied).is_empty();
                return behind(if may_leap { 2 } else { 1 });
            }
        }
        piece.role.of(!us).attacks(to, occupied)
    }

    fn castling_pair(&self, wing: Wing, us: Color) -> Option<(Square, Square)> {
        let home = Bitboard::rank(us.rank(0));
        let king = (self.squares_of(Role::King.of(us)) & home).first()?;
        let rooks = self.squares_of(Role::Rook.of(us)) & home;
        let rook = if wing == Wing::King { rooks.last() } else { rooks.first() }?;
        (Wing::of(king, rook) == wing).then_some((king, rook))
    }

    fn castle(&mut self, king: Square, rook: Square, us: Color) {
        let wing = Wing::of(king, rook);
        let both = Bitboard::of(king) | Bitboard::of(rook);
        self.shift(both, wing.king_target(us), Role::King.of(us));
        self.shift(Bitboard::EMPTY, wing.rook_target(us), Role::Rook.of(us));
    }

    /// Puts the likeliest piece where a move that cannot be made says, and gives the price of that.
    fn force(&mut self, aim: &Aim, us: Color) -> Price {
        if let Some((king, rook)) = aim.castles.and_then(|wing| self.castling_pair(wing, us)) {
            self.castle(king, rook, us);
        }
        let (Some(role), Some(to)) = (aim.role, aim.to.single()) else {
            return CANNOT_BE_MADE;
        };
        let piece = role.of(us);
        let movers = self.squares_of(piece) & aim.from & !aim.to;
        let lines = role.of(!us).attacks(to, Bitboard::EMPTY);
        let remoteness = |from: Square| {
            let is_in_line = role != Role::Pawn && lines.contains(from);
            let is_other_shade = Bitboard::LIGHT.contains(from) != Bitboard::LIGHT.contains(to);
            let is_past = us.rank(from.rank()) >= us.rank(to.rank());
            let steps = from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()));
            match role {
                Role::Bishop if is_other_shade => None,
                Role::Pawn if is_past => None,
                Role::Knight if !is_other_shade => Some(steps),
                _ if is_in_line => Some(0),
                _ => Some(8 + steps),
            }
        };
        let nearest = movers.into_iter().filter_map(|from| Some((remoteness(from)?, from))).min();
        let is_king_there = self.roles[Role::King as usize].contains(to);
        match nearest {
            Some((_, from)) if !is_king_there => {
                self.shift(Bitboard::of(from), to, promoted(piece, to, aim));
                CANNOT_BE_MADE
            }
            _ => NO_SUCH_PIECE,
        }
    }
}

fn promoted(piece: Piece, to: Square, aim: &Aim) -> Piece {
    let promotes = piece.role == Role::Pawn && to.rank() == piece.color.rank(7);
    if promotes { aim.promotion.of(piece.color) } else { piece }
}
