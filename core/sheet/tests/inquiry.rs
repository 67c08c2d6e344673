//! Catching up with a board, in seeded random games.

#[path = "support/answering.rs"]
mod answering;

use fastrand::Rng;
use scoresheet_rules::{Move, Position};
use scoresheet_sheet::{Edit, Replay, Sheet, Start, repair::Inquiry};

fn legal_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_legal_move(|legal| moves.push(legal));
    moves
}

/// Castling, captures and pawns' moves come more often than by chance.
fn play(position: &mut Position, plies: usize, random: &mut Rng) -> Vec<Move> {
    let mut moves = Vec::new();
    for _ in 0..plies {
        let mut all = legal_moves(position);
        let is_rare = |legal: &Move| match legal {
            Move::Normal { to, promotion, .. } => {
                promotion.is_some() || position.placement().occupied().contains(*to)
            }
            _ => true,
        };
        if random.u8(..3) == 0 && all.iter().any(is_rare) {
            all.retain(is_rare);
        }
        let Some(legal) = random.choice(all) else { break };
        position.play(legal);
        moves.push(legal);
    }
    moves
}

fn case(seed: u64, plies: usize) -> (Sheet, Vec<Move>, Position) {
    let mut random = Rng::with_seed(seed);
    let mut position = match seed % 3 {
        0 => Position::chess960(random.u16(..960)).unwrap(),
        1 => "r3k2r/1P2p1p1/2n2n2/3P1P2/2p3p1/2N2N2/1P2P2p/R3K2R w KQkq - 0 1".parse().unwrap(),
        _ => Position::initial(),
    };
    let before = random.usize(..if seed % 3 == 1 { 4 } else { 40 });
    play(&mut position, before, &mut random);
    let mut sheet = Sheet::default();
    sheet
        .apply(&Edit::Start { start: Start { position, chess960: seed.is_multiple_of(3) } })
        .unwrap();
    let moves = play(&mut position, plies, &mut random);
    (sheet, moves, position)
}

#[test]
fn the_true_moves_are_among_the_ways_unless_a_way_is_shorter() {
    let mut listed = 0;
    for seed in 0..400 {
        let (sheet, truth, end) = case(seed, 1 + seed as usize % 5);
        let mut inquiry = Inquiry::to_board(&sheet, *end.placement()).unwrap();
        // With a move told, a side may go out and back.
        inquiry.tell(truth.iter().take(1).copied().collect());
        inquiry.finish();
        let ways = Vec::from_iter(inquiry.ways().iter().map(|way| [inquiry.told(), way].concat()));
        assert!(ways[0].len() < truth.len() || ways.contains(&truth), "seed {seed}");
        listed += usize::from(ways.contains(&truth));
    }
    assert!(listed > 350, "{listed}");
}

#[test]
fn true_answers_lead_to_the_true_game() {
    for seed in 0..60 {
        let (mut sheet, truth, end) = case(seed, 6);
        let mut inquiry = Inquiry::to_board(&sheet, *end.placement()).unwrap();
        assert!(answering::answers(&mut inquiry, &truth) <= truth.len());
        sheet.apply(&inquiry.edit(&sheet, &inquiry.agreed(), 0)).unwrap();
        assert_eq!(Replay::of(&sheet).end().position(), Some(&end), "seed {seed}");
    }
}
