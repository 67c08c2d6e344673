//! Seeded random games, with shakmaty as the second opinion.

use scoresheet_rules::{
    Bitboard, Color, Ending, Mobility, Move, PawnStops, Position, Role, Square,
};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen};
use std::collections::HashSet;

fn uci(legal: Move) -> String {
    let promotion = legal.promotion().map(|role| role.letter().to_ascii_lowercase());
    format!("{}{}{}", legal.from(), legal.to(), String::from_iter(promotion))
}

fn legal_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_legal_move(|legal| moves.push(legal));
    moves
}

fn play_games(games: u64, mut visit: impl FnMut(&Position, Option<Move>)) {
    for seed in 0..games {
        let mut random = fastrand::Rng::with_seed(seed);
        let number = if seed % 2 == 0 { 518 } else { random.u16(..960) };
        let mut position = Position::chess960(number).unwrap();
        let mut last = None;
        for _ in 0..250 {
            visit(&position, last);
            let moves = legal_moves(&position);
            // Left to chance, castling and en passant would hardly ever be played.
            let rare = moves.iter().find(|legal| !matches!(legal, Move::Normal { .. }));
            last = rare.filter(|_| random.bool()).or(random.choice(&moves)).copied();
            let Some(next) = last else { break };
            position = position.after(next);
        }
    }
}

#[test]
fn moves_checks_endings_and_fen_agree_with_shakmaty() {
    let mut peer = Chess::default();
    let mut seen = HashSet::new();
    play_games(300, |position, last| {
        let fen = position.to_string();
        let spell = |legal: &shakmaty::Move| legal.to_uci(CastlingMode::Chess960).to_string();
        match last {
            None => {
                peer = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap();
            }
            Some(last) => {
                let same = peer.legal_moves().into_iter().find(|legal| spell(legal) == uci(last));
                peer.play_unchecked(same.unwrap());
            }
        }
        assert_eq!(fen, Fen::from_position(&peer, EnPassantMode::Legal).to_string());
        assert_eq!(fen.parse(), Ok(*position), "{fen}");

        let mut ours: Vec<_> = legal_moves(position).into_iter().map(uci).collect();
        let mut theirs: Vec<_> = peer.legal_moves().iter().map(spell).collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{fen}");
        assert_eq!(position.count_legal_moves() as usize, theirs.len(), "{fen}");
        assert_eq!(position.is_check(), peer.is_check(), "{fen}");
        let mate = Ending::Checkmate { winner: !position.turn() };
        assert_eq!(position.ending() == Some(mate), peer.is_checkmate(), "{fen}");
        assert_eq!(position.ending() == Some(Ending::Stalemate), peer.is_stalemate(), "{fen}");

        seen.insert(match (position.ending(), last) {
            (Some(Ending::Stalemate), _) => "stalemate",
            (Some(_), _) => "mate",
            (_, Some(Move::Castle { .. })) => "castling",
            (_, Some(Move::EnPassant { .. })) => "en passant",
            (_, Some(Move::Normal { promotion: Some(_), .. })) => "promotion",
            _ => "other",
        });
    });
    assert_eq!(seen.len(), 6, "the games held only {seen:?}");
}

#[test]
fn the_legality_of_one_move_agrees_with_the_list_of_all() {
    play_games(20, |position, _| {
        let listed = legal_moves(position);
        let mut asked = HashSet::new();
        for to in Square::all() {
            for from in position.placement().occupied() {
                for promotion in Role::ALL.map(Some).into_iter().chain([None]) {
                    asked.extend(position.legal_move(from, to, promotion));
                }
            }
            for role in Role::ALL {
                let origins: Bitboard = (listed.iter())
                    .filter(|legal| !matches!(legal, Move::Castle { .. }))
                    .filter(|legal| legal.to() == to && legal.role() == role)
                    .map(|legal| legal.from())
                    .collect();
                assert_eq!(position.legal_origins(role, to), origins, "{position}");
            }
        }
        assert_eq!(asked, HashSet::from_iter(listed), "{position}");
    });
}

#[test]
fn the_mobility_map_and_the_pawn_stops_keep_up_with_every_move() {
    let (mut mobility, mut stops) = (Mobility::default(), PawnStops::of(&Position::initial()));
    play_games(100, |position, last| {
        let placement = position.placement();
        mobility.update(placement);
        assert!(mobility == Mobility::of(placement), "{position}");
        let listed = legal_moves(position);
        for from in placement.occupied() {
            let own = || listed.iter().filter(|legal| legal.from() == from);
            let (targets, expected) =
                (mobility.legal_targets(position, from), own().map(|legal| legal.to()).collect());
            let can_castle = own().any(|legal| matches!(legal, Move::Castle { .. }));
            assert_eq!(
                if can_castle { targets & expected } else { targets },
                expected,
                "{position}"
            );
        }

        match last {
            Some(last) => stops.play(!position.turn(), last),
            None => stops = PawnStops::of(position),
        }
        for color in Color::ALL {
            for pawn in placement.squares_of(Role::Pawn.of(color)) {
                let is_ahead = |other: &Square| {
                    other.file().abs_diff(pawn.file()) <= 1
                        && color.rank(other.rank()) > color.rank(pawn.rank())
                };
                let expected: Bitboard = placement
                    .squares_of(Role::Pawn.of(!color))
                    .into_iter()
                    .filter(is_ahead)
                    .collect();
                assert_eq!(stops.stopping(color, pawn), expected, "{position}");
            }
        }
    });
}
