//! Seeded random games, each written in a random manner, and then damaged at random.

mod support;

use fastrand::Rng;
use scoresheet_rules::{Move, Position, Role};
use scoresheet_sheet::{Language, pgn::Reader, san};
use support::{assert_round_trip, game};

/// The text, and the moves in SAN.
fn written_game(random: &mut Rng) -> (String, Vec<String>) {
    let language = *random.choice(Language::ALL).unwrap();
    let pick = |random: &mut Rng, forms: &[&'static str]| *random.choice(forms).unwrap();
    let (capture, ring, dash) = (
        pick(random, &["x", ":", "", "×"]),
        pick(random, &["O", "0"]),
        pick(random, &["-", "–", "‑"]),
    );
    let (equals, is_long, is_figurine) =
        (pick(random, &["=", "", "/"]), random.u8(..4) == 0, random.u8(..6) == 0);
    let (mut position, mut text, mut moves) = (Position::initial(), String::new(), Vec::new());
    for ply in 0..random.usize(60..200) {
        let mut legal = Vec::new();
        position.for_each_legal_move(|found| legal.push(found));
        let Some(played) = random.choice(legal) else { break };
        let standard = san(&position, played);
        let mut word = match played {
            Move::Normal { role, from, to, promotion: None } if is_long => {
                format!("{}{from}-{to}", Language::English.letter(role))
            }
            _ => standard.clone(),
        };
        word =
            word.replace('x', capture).replace('O', ring).replace('-', dash).replace('=', equals);
        for (role, figure) in
            Role::ALL.into_iter().zip(["♙", "♘", "♝", "♖", "♛", "♔"]).filter(|_| is_figurine)
        {
            word = word.replace(role.letter(), figure);
        }
        if ply % 2 == 0 {
            text += &format!("{}{}", ply / 2 + 1, pick(random, &[".", ". ", ".\u{a0}", " "]));
        }
        text += &language.translate(&word);
        text += pick(
            random,
            &[" ", " ", " ", "\n", "\r\n\r\n", "\t", "! ", "?! ", " ± ", " {so} ", " $1 "],
        );
        moves.push(standard);
        position = position.after(played);
    }
    (format!("[Event \"E\"]\n{text}"), moves)
}

#[test]
fn any_manner_of_writing_gives_the_same_moves() {
    for seed in 0..60 {
        let (text, moves) = written_game(&mut Rng::with_seed(seed));
        let game = game(&text);
        let read: Vec<_> = game.replay.plies().iter().map(|ply| ply.text.clone()).collect();
        assert!(
            read == moves,
            "{:?} in {text:?}",
            read.iter().zip(&moves).find(|(read, played)| read != played)
        );
        assert!(!game.has_fault(), "{text}\n{:?}", game.findings);
    }
}

#[test]
fn a_damaged_game_survives_export_and_costs_no_other() {
    let damage = [
        "{", "}", "(", ")", "[", "\"", ";", "--", "N", "1.", "x", "\\", " - ", "$", "é", "|",
        "1-0", "\n\n",
    ];
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let mut letters: Vec<String> =
            written_game(&mut random).0.chars().take(400).map(String::from).collect();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(12..letters.len());
            letters[at] = (*random.choice(&damage).unwrap()).into();
        }
        let text = format!("{}\n\n[Event \"Next\"]\n\n1. e4 {{fine}} e5 *", letters.concat());
        let games: Vec<_> = Reader::new(text.as_bytes()).unwrap().collect();
        assert_eq!(
            support::movetext(&games.last().unwrap().sheet),
            "1. e4 {fine} 1... e5 *",
            "{text}"
        );
        games.iter().for_each(|game| assert_round_trip(&game.sheet));
    }
}
