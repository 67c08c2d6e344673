//! Seeded random games, with shakmaty as the second opinion.

use scoresheet_rules::{Bitboard, Ending, Move, Position, Role, Square};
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
