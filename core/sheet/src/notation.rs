//! Moves as text, in English letters.

use crate::Dragged;
use scoresheet_rules::{Bitboard, Color, Move, Placement, Position, Role, Wing};

/// A legal move in standard algebraic notation (PGN standard, section 8.2.3).
pub fn san(position: &Position, legal: Move) -> String {
    let mut text = match legal {
        Move::Castle { king, rook } => castling(Wing::of(king, rook)).to_owned(),
        _ => piece_move(position, legal),
    };
    let after = position.after(legal);
    if after.is_check() {
        text.push(if after.ending().is_some() { '#' } else { '+' });
    }
    text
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

fn piece_move(position: &Position, legal: Move) -> String {
    let (role, from, to) = (legal.role(), legal.from(), legal.to());
    let captures =
        position.placement().occupied().contains(to) || matches!(legal, Move::EnPassant { .. });
    let (names_file, names_rank) = if role == Role::Pawn {
        (captures, false)
    } else {
        let rivals = position.legal_origins(role, to) & !Bitboard::of(from);
        let shares_file = !(rivals & Bitboard::file(from.file())).is_empty();
        let shares_rank = !(rivals & Bitboard::rank(from.rank())).is_empty();
        (!rivals.is_empty() && (!shares_file || shares_rank), shares_file)
    };
    let mut text = String::new();
    text.extend(letter(role));
    text.extend(names_file.then(|| from.file_letter()));
    text.extend(names_rank.then(|| from.rank_digit()));
    text.extend(captures.then_some('x'));
    text.extend([to.file_letter(), to.rank_digit()]);
    text.extend(promotion(legal.promotion()));
    text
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
