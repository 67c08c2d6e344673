//! Why the rules do not give a move. It says nothing of which move they would give.

use crate::{
    Cause, Illegal, Mark,
    notation::written::{self, Pattern},
    san,
};
use scoresheet_rules::{Bitboard, Ending, Piece, Position, Role, Square, Wing};

pub(super) fn ambiguous(position: &Position, mark: &Mark) -> Cause {
    let mut fits = Vec::new();
    for pattern in patterns(position, mark) {
        pattern.for_each_fit(position, |legal| fits.push(san(position, legal)));
    }
    Cause::Ambiguous(fits)
}

pub(super) fn illegal(position: &Position, mark: &Mark) -> Cause {
    let us = position.turn();
    Cause::Illegal(match (position.ending(), mark, patterns(position, mark).first()) {
        (Some(Ending::Checkmate { .. }), ..) => Illegal::AfterCheckmate,
        (Some(Ending::Stalemate), ..) => Illegal::AfterStalemate,
        (_, Mark::Dragged(dragged), _) if dragged.piece.color != us => Illegal::OtherSidesMove(us),
        (.., Some(&Pattern::Castle(wing))) => castling(position, wing),
        (.., Some(&Pattern::Piece { role, from, to, promotion })) => match to.single() {
            Some(to) => piece_move(position, role, from, to, promotion),
            None => Illegal::NoPawnCaptures,
        },
        (.., None) => return Cause::NotAMove,
    })
}

fn patterns(position: &Position, mark: &Mark) -> Vec<Pattern> {
    match mark {
        Mark::Written(text) => written::patterns(text),
        Mark::Dragged(dragged) => vec![Pattern::of(*dragged, position.placement())],
        Mark::Missing => Vec::new(),
    }
}

fn castling(position: &Position, wing: Wing) -> Illegal {
    let (us, placement) = (position.turn(), position.placement());
    let Some(rook) = position.castling_rook(us, wing) else {
        return Illegal::NoCastlingRight(us);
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
        (Some(square), _) => Illegal::CastlingBlocked(square),
        _ if position.is_check() => Illegal::CastlesOutOfCheck,
        (_, Some(square)) if !is_attacked(wing.king_target(us)) => {
            Illegal::CastlesThroughCheck(square)
        }
        _ => Illegal::CastlesIntoCheck,
    }
}

fn piece_move(
    position: &Position,
    role: Option<Role>,
    from: Bitboard,
    to: Square,
    promotion: Option<Role>,
) -> Illegal {
    let (us, placement) = (position.turn(), position.placement());
    let pieces = from & role.map_or(placement.side(us), |role| placement.squares_of(role.of(us)));
    if let (None, Some(square), false) = (pieces.first(), from.first(), from.has_several()) {
        return Illegal::NotThere(us, role, square);
    }
    if placement.side(us).contains(to) {
        return Illegal::OntoOwnPiece(us, to);
    }
    let mut movers = pieces.into_iter().filter_map(|from| Some((from, placement.piece_at(from)?)));
    let Some((from, piece)) = movers.find(|&(from, piece)| reaches(position, piece, from, to))
    else {
        return Illegal::OutOfReach(us, role, to);
    };
    let promotes = piece.role == Role::Pawn && to.rank() == us.rank(7);
    match piece.role {
        _ if promotion.is_some() && !promotes => Illegal::NoPromotion,
        _ if promotes && position.legal_move(from, to, Some(Role::Queen)).is_some() => {
            Illegal::MustPromote
        }
        Role::King => Illegal::IntoCheck(to),
        _ if position.is_check() => Illegal::StaysInCheck,
        role => Illegal::Pinned(role, from),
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
