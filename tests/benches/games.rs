//! Games to measure with.

use crate::screen::Outcome;
use scoresheet_rules::{Move, Position};
use std::{env, fs, path::Path};

/// The corpus's 1,110 tournament games, so many times over, each time as other events.
pub fn tournaments(copies: usize) -> Outcome<String> {
    let corpus = env::var("SCORESHEET_CORPUS").or(Err("SCORESHEET_CORPUS is not set"))?;
    let text = fs::read_to_string(Path::new(&corpus).join("pgn/twic-1599-1110-games.pgn"))?;
    Ok((0..copies)
        .map(|copy| text.replace("[Event \"", &format!("[Event \"No{copy:03}0 ")) + "\n")
        .collect())
}

/// A seeded game of plain moves, none from or to a square of the move before.
pub fn long_game(plies: usize) -> Vec<Move> {
    let mut random = fastrand::Rng::with_seed(1);
    loop {
        let (mut position, mut game) = (Position::initial(), Vec::<Move>::new());
        while game.len() < plies {
            let last = game.last().map(|last| [last.from(), last.to()]);
            let mut moves = Vec::new();
            position.for_each_legal_move(|legal| {
                let is_apart =
                    last.is_none_or(|it| !it.contains(&legal.from()) && !it.contains(&legal.to()));
                moves.extend(
                    Some(legal).filter(|_| {
                        is_apart && matches!(legal, Move::Normal { promotion: None, .. })
                    }),
                );
            });
            let Some(legal) = random.choice(moves) else { break };
            position = position.after(legal);
            game.push(legal);
        }
        if game.len() == plies {
            return game;
        }
    }
}
