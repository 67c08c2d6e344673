//! Moves as text, in English letters.

use crate::Dragged;
use scoresheet_rules::{Bitboard, Color, Move, Placement, Position, Role, Wing};
use smol_str::SmolStr;

/// A legal move in standard algebraic notation (PGN standard, section 8.2.3).
pub fn san(position: &Position, legal: Move) -> String {
    san_between(position, legal, &position.after(legal)).into()
}

pub(crate) fn san_between(position: &Position, legal: Move, after: &Position) -> SmolStr {
    let mut text = San::of(position, legal);
    text.mark_check(after);
    text.as_str().into()
}

/// A move's text, while it is being made.
pub(crate) struct San {
    letters: [u8; "Qa1xb2=Q+".len()],
    length: usize,
}

impl San {
    /// With no mark of check yet.
    #[inline]
    pub(crate) fn of(position: &Position, legal: Move) -> Self {
        let mut text = Self { letters: Default::default(), length: 0 };
        match legal {
            Move::Castle { king, rook } => {
                castling(Wing::of(king, rook)).chars().for_each(|letter| text.push(letter))
            }
            _ => piece_move(position, legal, |letter| text.push(letter)),
        }
        text
    }

    #[inline]
    pub(crate) fn mark_check(&mut self, after: &Position) {
        if after.is_check() {
            self.push(if after.ending().is_some() { '#' } else { '+' });
        }
    }

    fn push(&mut self, letter: char) {
        self.letters[self.length] = letter as u8;
        self.length += 1;
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.letters[..self.length]).unwrap_or_default()
    }
}

/// A legal move as UCI gives it: `e7e8q`. Castling is `e1g1`, and in Chess960 king takes rook.
pub fn uci(legal: Move, chess960: bool) -> String {
    let to = match legal {
        Move::Castle { king, rook } if !chess960 => Wing::of(king, rook)
            .king_target(if king.rank() == 0 { Color::White } else { Color::Black }),
        _ => legal.to(),
    };
    let promotion = legal.promotion().map(|role| role.letter().to_ascii_lowercase());
    format!("{}{to}{}", legal.from(), String::from_iter(promotion))
}

/// What a legal move takes.
pub(crate) fn victim(position: &Position, legal: Move) -> Option<Role> {
    match legal {
        Move::Castle { .. } => None,
        Move::EnPassant { .. } => Some(Role::Pawn),
        Move::Normal { to, .. } => position.placement().piece_at(to).map(|piece| piece.role),
    }
}

fn piece_move(position: &Position, legal: Move, mut push: impl FnMut(char)) {
    let (role, from, to) = (legal.role(), legal.from(), legal.to());
    let captures = victim(position, legal).is_some();
    let (names_file, names_rank) = if role == Role::Pawn {
        (captures, false)
    } else if !position.placement().squares_of(role.of(position.turn())).has_several() {
        (false, false)
    } else {
        let rivals = position.legal_origins(role, to) & !Bitboard::of(from);
        let shares_file = !(rivals & Bitboard::file(from.file())).is_empty();
        let shares_rank = !(rivals & Bitboard::rank(from.rank())).is_empty();
        (!rivals.is_empty() && (!shares_file || shares_rank), shares_file)
    };
    if let Some(letter) = letter(role) {
        push(letter);
    }
    if names_file {
        push(from.file_letter());
    }
    if names_rank {
        push(from.rank_digit());
    }
    if captures {
        push('x');
    }
    push(to.file_letter());
    push(to.rank_digit());
    promotion(legal.promotion()).for_each(push);
}

/// Any move in long algebraic notation, which asks nothing of the rules: `Ng1-f3`, `e5xd6`.
pub(crate) fn long(before: &Placement, dragged: Dragged) -> String {
    if let Some(wing) = dragged.castling_wing(before) {
        return castling(wing).to_owned();
    }
    let captures =
        before.occupied().contains(dragged.to) || dragged.en_passant_victim(before).is_some();
    let mut text = String::from_iter(letter(dragged.piece.role));
    text += &format!("{}{}{}", dragged.from, if captures { 'x' } else { '-' }, dragged.to);
    text.extend(promotion(dragged.promotion));
    text
}

fn castling(wing: Wing) -> &'static str {
    match wing {
        Wing::King => "O-O",
        Wing::Queen => "O-O-O",
    }
}

fn letter(role: Role) -> Option<char> {
    (role != Role::Pawn).then(|| role.letter())
}

fn promotion(role: Option<Role>) -> impl Iterator<Item = char> {
    role.into_iter().flat_map(|role| ['=', role.letter()])
}
