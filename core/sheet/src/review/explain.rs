//! Why the rules do not give a move. It says nothing of which move they would give.

use crate::{
    Mark, san,
    written::{self, Pattern},
};
use scoresheet_rules::{Bitboard, Color, Ending, Piece, Position, Role, Square, Wing};

pub(super) fn ambiguous(position: &Position, mark: &Mark) -> String {
    let mut fits = Vec::new();
    for pattern in patterns(position, mark) {
        pattern.for_each_fit(position, |legal| fits.push(san(position, legal)));
    }
    format!("this could be {}", fits.join(" or "))
}

pub(super) fn illegal(position: &Position, mark: &Mark) -> String {
    let us = position.turn();
    match (position.ending(), mark, patterns(position, mark).first()) {
        (Some(Ending::Checkmate { .. }), ..) => "the game had ended in checkmate".into(),
        (Some(Ending::Stalemate), ..) => "the game had ended in stalemate".into(),
        (_, Mark::Dragged(dragged), _) if dragged.piece.color != us => {
            format!("it was {us}'s move")
        }
        (.., Some(&Pattern::Castle(wing))) => castling(position, wing),
        (.., Some(&Pattern::Piece { role, from, to, promotion })) => {
            match to.first().filter(|_| !to.has_several()) {
                Some(to) => piece_move(position, role, from, to, promotion),
                None => "no pawn can make this capture".into(),
            }
        }
        (.., None) => "this is not a move".into(),
    }
}

fn patterns(position: &Position, mark: &Mark) -> Vec<Pattern> {
    match mark {
        Mark::Written(text) => written::patterns(text),
        Mark::Dragged(dragged) => vec![Pattern::of(*dragged, position.placement())],
        Mark::Missing => Vec::new(),
    }
}

fn castling(position: &Position, wing: Wing) -> String {
    let (us, placement) = (position.turn(), position.placement());
    let Some(rook) = position.castling_rook(us, wing) else {
        return format!("{us} has no right to castle on this side");
    };
    let king = position.king(us);
    let path = |from: Square, to: Square| -> Bitboard {
        Square::all().filter(|square| (from.min(to)..=from.max(to)).contains(square)).collect()
    };
    let king_path = path(king, wing.king_target(us));
    let others = placement.occupied() ^ Bitboard::of(king) ^ Bitboard::of(rook);
    let blocker = (others & (king_path | path(rook, wing.rook_target(us)))).first();
    let is_attacked = |square: Square| !placement.attackers(square, !us, others).is_empty();
    match (blocker, king_path.into_iter().find(|&square| is_attacked(square))) {
        (Some(square), _) => format!("the piece on {square} is in the way of castling"),
        _ if position.is_check() => "the king cannot castle out of check".into(),
        (_, Some(square)) if !is_attacked(wing.king_target(us)) => {
            format!("the king cannot castle through check on {square}")
        }
        _ => "the king cannot castle into check".into(),
    }
}

fn piece_move(
    position: &Position,
    role: Option<Role>,
    from: Bitboard,
    to: Square,
    promotion: Option<Role>,
) -> String {
    let (us, placement) = (position.turn(), position.placement());
    let name = role.map_or("piece", role_name);
    let side = if us == Color::White { "white" } else { "black" };
    let pieces = from & role.map_or(placement.side(us), |role| placement.squares_of(role.of(us)));
    if let (None, Some(square), false) = (pieces.first(), from.first(), from.has_several()) {
        return format!("there is no {side} {name} on {square}");
    }
    if placement.side(us).contains(to) {
        return format!("{us} has a piece of its own on {to}");
    }
    let mut movers = pieces.into_iter().filter_map(|from| Some((from, placement.piece_at(from)?)));
    let Some((from, piece)) = movers.find(|&(from, piece)| reaches(position, piece, from, to))
    else {
        return format!("no {side} {name} can go to {to}");
    };
    let promotes = piece.role == Role::Pawn && to.rank() == us.rank(7);
    match piece.role {
        _ if promotion.is_some() && !promotes => "only a pawn on its last rank is promoted".into(),
        _ if promotes && position.legal_move(from, to, Some(Role::Queen)).is_some() => {
            "the pawn must become a queen, rook, bishop or knight".into()
        }
        Role::King => format!("the king would be in check on {to}"),
        _ if position.is_check() => "the king would stay in check".into(),
        role => format!("the {} on {from} is pinned to its king", role_name(role)),
    }
}

/// Whether a piece could go to a square if its king did not matter.
fn reaches(position: &Position, piece: Piece, from: Square, to: Square) -> bool {
    let (us, occupied) = (piece.color, position.placement().occupied());
    let attacks = piece.attacks(from, occupied).contains(to);
    if piece.role != Role::Pawn || occupied.contains(to) || position.en_passant() == Some(to) {
        return attacks;
    }
    let is_free = |steps: u8| {
        Square::new(to.file(), us.rank(steps)).is_some_and(|square| !occupied.contains(square))
    };
    match (us.rank(from.rank()), us.rank(to.rank())) {
        _ if from.file() != to.file() => false,
        (1, 3) => is_free(2),
        (before, after) => after == before + 1,
    }
}

fn role_name(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}
