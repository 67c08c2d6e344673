#[path = "../../../core/rules/tests/support/perft.rs"]
mod perft;

use crate::{Outcome, in_turn, screen::SCORESHEET, time};
use scoresheet_rules::{Position, TABLE_BYTES};
use shakmaty::{Bitboard, CastlingMode, Chess, Square, fen::Fen};
use std::{env, fs};

const POSITIONS: [(&str, &str, u8, u64); 2] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    (
        "Kiwipete",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        5,
        193_690_690,
    ),
];

/// Like ours and shakmaty's, it counts the last ply without playing it.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for legal in moves {
                let mut next = board.clone();
                next.play_unchecked(legal);
                nodes += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    nodes
}

/// How many of some entries of shakmaty's table of sliding attacks a program holds.
fn traces_of_shakmaty(program: &[u8]) -> usize {
    let blockers = Bitboard(0x0024_0042_0018_8100);
    let entries =
        Square::ALL.map(|square| shakmaty::attacks::rook_attacks(square, blockers).0.to_le_bytes());
    entries.iter().filter(|entry| program.as_chunks::<8>().0.contains(entry)).count()
}

pub fn measure() -> Outcome<()> {
    let [ours, peer] = [SCORESHEET.into(), env::current_exe()?]
        .map(|path| fs::read(path).map(|it| traces_of_shakmaty(&it)));
    println!("tables: {TABLE_BYTES} bytes");
    println!(
        "of 64 entries of shakmaty's tables: {} in our binary, {} in this benchmark",
        ours?, peer?
    );
    for (name, fen, depth, nodes) in POSITIONS {
        let ours: Position = fen.parse()?;
        let shakmaty: Chess = fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
        let cozy: cozy_chess::Board = fen.parse().map_err(|error| format!("{error:?}"))?;
        let counted = |count: &dyn Fn() -> u64| Ok(time(|| assert_eq!(count(), nodes)));
        let times = in_turn(
            5,
            [
                &mut || counted(&|| perft::perft(&ours, depth)),
                &mut || counted(&|| shakmaty::perft(&shakmaty, depth.into())),
                &mut || counted(&|| cozy_perft(&cozy, depth)),
            ],
        )?;
        let [ours, shakmaty, cozy] = times.map(|time| nodes as f64 / time.as_secs_f64() / 1e6);
        println!(
            "perft {name} {depth}, million nodes/s: {ours:.0}; shakmaty {shakmaty:.0}, cozy-chess {cozy:.0}"
        );
    }
    Ok(())
}
