//! The search against plain enumeration, on seeded damage to random games.

#[path = "support/damage.rs"]
mod damage;
#[path = "support/enumeration.rs"]
mod enumeration;

use damage::{Case, Damage, damage, legal_moves, line, mended};
use fastrand::Rng;
use scoresheet_rules::Position;
use scoresheet_sheet::{
    Action, Dragged, Edit, Entry, Mark, Recording, Replay, Scope, Sheet, Splice, Start, pgn,
    repair::Search,
};
use std::collections::HashSet;

/// Rich in what a bound could overlook: castling, Chess960 castling, en passant and promotion.
const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1p4p1/8/2P2P2/2p2p2/8/1P4P1/R3K2R w KQkq - 0 1",
    "rk4r1/pp4pp/8/8/8/8/PP4PP/RK4R1 w KQkq - 0 1",
    "1n2k3/P1P3P1/8/8/8/8/p1p3p1/1N2K3 b - - 0 1",
    "4k3/pppp4/8/PPPP4/4pppp/8/4PPPP/4K3 w - - 0 1",
];

fn cases(kind: Damage, count: usize) -> impl Iterator<Item = Case> {
    let mut rng = Rng::with_seed(1);
    let attempt = move || {
        let mut position: Position = STARTS[rng.usize(..STARTS.len())].parse().unwrap();
        let mut sheet = Sheet::default();
        sheet.apply(&Edit::Start { start: Start::new(position) }).unwrap();
        for _ in 0..rng.usize(5..14) {
            let legal = rng.choice(legal_moves(&position))?;
            sheet.apply(&Edit::Move { dragged: Dragged::of(position.turn(), legal) }).unwrap();
            position = position.after(legal);
        }
        damage(&sheet, kind, rng.bool(), rng.bool() || kind == Damage::RepeatedPair, &mut rng)
    };
    std::iter::repeat_with(attempt).flatten().take(count)
}

/// As the app does it, which asks first.
fn make(game: &mut Recording, action: Action) {
    assert!(game.permits(&action), "{action:?}");
    game.apply(&action).unwrap();
}

fn listed(case: &Case) -> Option<HashSet<Vec<scoresheet_rules::Move>>> {
    let mut recording = Recording::default();
    make(&mut recording, Edit::Import { game: Box::new(case.sheet.transcript()) }.into());
    make(&mut recording, Action::Correcting { on: true });
    let repairs = case.search().finish();
    let games = repairs.candidates.iter().map(|candidate| {
        let mut game = recording.clone();
        make(&mut game, candidate.edit(&case.sheet).into());
        let moves = line(game.sheet());
        assert_eq!(moves.len(), candidate.legal_plies);
        assert!(case.target.is_none_or(|it| it == *Replay::of(game.sheet()).end().placement()));
        // A sheet that has the board already needs no step, so there is none to take back.
        if game.sheet().entries() != case.sheet.entries() {
            make(&mut game, Action::Undo { scope: Scope::Board });
        }
        assert_eq!(game.sheet().entries(), case.sheet.entries());
        assert_eq!(game.sheet().entry_ids(), recording.sheet().entry_ids());
        moves
    });
    let games: HashSet<_> = games.collect();
    assert_eq!(games.len(), repairs.candidates.len(), "a game is listed twice");
    repairs.is_complete.then_some(games)
}

#[test]
fn pruning_loses_no_repair_and_adds_none() {
    use Damage::{Changed, Gap, NearSlip, RepeatedPair, SkippedPair};
    for kind in [Gap(1), Gap(2), Gap(3), NearSlip, Changed, SkippedPair, RepeatedPair] {
        let mut complete = 0;
        for case in cases(kind, 20) {
            let Some(games) = listed(&case) else { continue };
            let ways = enumeration::all_ways(&case);
            assert_eq!(
                games.symmetric_difference(&ways).next(),
                None,
                "{}",
                pgn::write(&case.sheet)
            );
            assert!(games.contains(&case.truth), "{}", pgn::write(&case.sheet));
            complete += 1;
        }
        assert!(complete >= 10, "{kind:?}");
    }
}

#[test]
fn pruning_loses_no_way_to_catch_up() {
    for mut case in (1..=3).flat_map(|plies| cases(Damage::Behind(plies), 40)) {
        let games = listed(&case).unwrap();
        assert!(games.is_superset(&enumeration::all_ways(&case)), "{}", pgn::write(&case.sheet));
        assert!(games.contains(&case.truth));
        for _ in 0..2 {
            case.sheet.apply(&Edit::Add { entry: Mark::Missing.into() }).unwrap();
            assert!(listed(&case).unwrap() == games, "dashes change the ways");
        }
    }
}

#[test]
fn a_gap_that_ends_in_a_noted_board_has_the_ways_of_a_catch_up() {
    for mut case in cases(Damage::Behind(3), 40) {
        let (at, mut ways) = (case.sheet.entries().len(), enumeration::all_ways(&case));
        ways.retain(|way| way.len() == at + 3 && way.starts_with(&case.truth[..at]));
        let mut insert = vec![Entry::from(Mark::Missing); 3];
        insert[2].set_noted_board(case.target.take());
        case.sheet.apply(&Edit::Splice(Splice { at, remove: 0, insert })).unwrap();
        assert_eq!(listed(&case).unwrap(), ways);
    }
}

#[test]
fn a_remembered_move_keeps_the_true_game() {
    for case in cases(Damage::Gap(2), 20) {
        let at = line(&case.sheet).len();
        let remembered = Dragged::of(case.sheet.slot_of(at).color, case.truth[at]);
        let repairs = Search::first_fault(&case.sheet).remembering(&[remembered]).finish();
        let games: Vec<_> =
            repairs.candidates.iter().map(|it| line(&mended(&case.sheet, it))).collect();
        assert!(games.contains(&case.truth));
        assert!(games.iter().all(|game| game[at].to() == remembered.to));
    }
}
