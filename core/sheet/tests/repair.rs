mod support;

use scoresheet_sheet::{
    Replay, Sheet,
    repair::{MAX_CANDIDATES, Repairs, Search, Slip, journey},
};
use support::{game, movetext};

const OPENING: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7 \
    Nbd2 cxd4 cxd4 Nc6 Nb3 a5 Be3 a4 Nbd2 Bd7 Rc1 Qb7 Qe2 Rfe8 Bd3 Rab8 dxe5 dxe5 Bc5 Bxc5 Rxc5 Red8";

/// Each candidate as `old > new`.
fn listed(sheet: &Sheet, repairs: &Repairs) -> Vec<String> {
    let words = repairs.candidates.iter().map(|candidate| {
        let mut mended = sheet.clone();
        mended.apply(&candidate.edit(sheet)).unwrap();
        let (old, new) = candidate.in_words(&Replay::of(sheet), &Replay::of(&mended));
        format!("{old} > {new}")
    });
    words.collect()
}

fn catch_up(moves: &str, real: &str) -> Vec<String> {
    let (sheet, target) = (game(moves).sheet, *game(real).replay.end().placement());
    listed(&sheet, &Search::catch_up(&sheet, target).finish())
}

#[test]
fn a_near_slip_comes_first() {
    for (right, wrong, slip, first) in [
        ("Rfe8", "Rae8", Slip::Twin, "18... Rae8 > 18... Rfe8"),
        ("Bb5", "Bc4", Slip::Neighbour, "3. Bc4 > 3. Bb5"),
        ("Nc6 Bb5", "Nc3 Bb5", Slip::Mirrored, "2... Nc3 > 2... Nc6"),
        ("Bc2", "c2", Slip::Letter, "10. c2 > 10. Bc2"),
        ("Be3", "Ve3", Slip::Letter, "15. Ve3 > 15. Be3"),
        ("Qc7 Nbd2", "Qc7 Nd2", Slip::Ambiguous, "12. Nd2 > 12. Nbd2"),
        ("Re1 b5", "Re1 b5 Re1 b5", Slip::Repeated, "7. Re1 b5 > "),
    ] {
        let mut sheet = game(&OPENING.replacen(right, wrong, 1)).sheet;
        let repairs = Search::first_fault(&sheet).finish();
        assert_eq!(
            (listed(&sheet, &repairs)[0].as_str(), repairs.candidates[0].slip),
            (first, slip)
        );
        sheet.apply(&repairs.candidates[0].edit(&sheet)).unwrap();
        assert_eq!(movetext(&sheet).matches("[%rebuilt]").count(), 1);
        let moves: Vec<_> = Replay::of(&sheet).plies().iter().map(|ply| ply.text.clone()).collect();
        assert_eq!(moves, OPENING.split_whitespace().collect::<Vec<_>>());
    }
}

#[test]
fn two_slips_are_mended_one_after_the_other() {
    let mut sheet = game(&OPENING.replace("Bb5", "Bc4").replace("Qe2", "Qe7")).sheet;
    for legal_plies in [34, 44] {
        let first = Search::first_fault(&sheet).finish().candidates.remove(0);
        assert_eq!(
            (first.legal_plies, first.next_fault.is_some()),
            (legal_plies, legal_plies == 34)
        );
        sheet.apply(&first.edit(&sheet)).unwrap();
    }
}

#[test]
fn a_slip_does_not_change_what_later_moves_say() {
    // On the wrong board, bxc4 could only be the bishop's capture.
    let sheet = game("e4 c5 a3 c4 bxc4 Nc6 c5 e6 Bb2").sheet;
    assert_eq!(listed(&sheet, &Search::first_fault(&sheet).finish())[0], "2. a3 > 2. b3");
}

#[test]
fn a_move_that_lost_its_rank_is_not_joined_to_the_next() {
    let sheet = game("1. e d5 2. exd5 *").sheet;
    assert_eq!(listed(&sheet, &Search::first_fault(&sheet).finish())[0], "1. e > 1. e4");
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let open = Search::first_fault(&game("e4 e5 -- -- --").sheet).finish();
    assert_eq!((open.candidates.len(), open.is_complete), (MAX_CANDIDATES, false));
    let long = Search::first_fault(&game("e4 e5 -- -- -- -- Nf3").sheet).finish();
    assert_eq!((long.candidates.len(), long.is_complete), (0, false));
    let clean = Search::first_fault(&game(OPENING).sheet).finish();
    assert_eq!((clean.candidates.len(), clean.is_complete), (0, true));
}

#[test]
fn catching_up_doubts_the_record_where_it_must() {
    assert_eq!(catch_up("e4 e5 Nf3", "e4 e5 Nc3"), ["2. Nf3 > 2. Nc3"]);
    assert_eq!(catch_up("e4 e5 d4", "e4 e5"), ["2. d4 > "]);
    assert_eq!(catch_up("a3 e5 e4 d6", "a4 e5 e4 d6")[..2], [" > 3. a4", "1. a3 > 1. a4"]);
    assert_eq!(catch_up("a4 e5 e4 d6", "a3 e5 e4 d6 d4 exd4")[0], "1. a4 > 1. a3, 3. d4 exd4");
    assert_eq!(catch_up("e4 e5 -- --", "e4 e5 d4 exd4"), [" > 2. d4 exd4"]);
    assert_eq!(catch_up("e4 e5", "e4 e5"), [" > "]);
}

#[test]
fn a_piece_is_followed_back_through_castling_and_promotion() {
    let replay = game("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q Be7 Nf3 O-O Qxa7 Re8").replay;
    assert_eq!(journey(&replay, "a7".parse().unwrap()), [0, 2, 4, 6, 8, 12]);
    assert_eq!(journey(&replay, "e8".parse().unwrap()), [11, 13]);
    assert!(journey(&replay, "h2".parse().unwrap()).is_empty());
}
