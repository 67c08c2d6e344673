//! Phases, and each screen's Undo.

use scoresheet_sheet::{
    Action, Edit, Kind, Mark, Mode, Phase, Points, Recording, Replay, Scope, Sheet, Signer, Splice,
    Verdict, pgn, repair, review,
};

fn moves(text: &str) -> Vec<Action> {
    let edit = |word: &str| match word {
        "--" => Edit::Add { entry: Mark::Missing.into() },
        _ => Edit::Move { dragged: word.parse().unwrap() },
    };
    text.split(' ').map(|word| edit(word).into()).collect()
}

fn after(mut game: Recording, actions: &[Action]) -> Recording {
    for action in actions {
        assert!(game.permits(action), "{action:?}");
        game.apply(action).unwrap();
    }
    game
}

fn played(text: &str) -> Recording {
    after(Recording::default(), &moves(text))
}

fn read(text: &str) -> Sheet {
    pgn::Reader::new(text.as_bytes()).unwrap().next().unwrap().sheet
}

fn white(name: &str, continues: bool) -> Action {
    Action::Step { edits: vec![Edit::Tag { name: "White".into(), value: name.into() }], continues }
}

const UNDO: Action = Action::Undo { scope: Scope::Board };
const REDO: Action = Action::Redo { scope: Scope::Board };
const UNDO_DETAILS: Action = Action::Undo { scope: Scope::Details };
const DRAW: Edit = Edit::Result { points: Some(Points::DRAW), reason: None };

#[test]
fn undo_takes_back_each_kind_of_step_and_redo_restores_it() {
    let mut game = played("Pe2e4 pe7e5 Ng1f3");
    let splice = Splice { at: 0, remove: 2, insert: vec![Mark::Missing.into()] };
    for (action, scope) in
        [(white("Ash", false), Scope::Details), (Edit::Splice(splice).into(), Scope::Board)]
    {
        let before = game.sheet().transcript();
        game = after(game, &[action]);
        let made = game.sheet().transcript();
        game = after(game, &[Action::Undo { scope }]);
        assert_eq!(game.sheet().transcript(), before);
        game = after(game, &[Action::Redo { scope }]);
        assert_eq!(game.sheet().transcript(), made);
    }
}

#[test]
fn a_remark_has_its_own_undo_and_redo() {
    let game = after(played("Pe2e4 pe7e5"), &[DRAW.into()]);
    let entry = Some(game.sheet().entry_ids()[1]);
    let scope = Scope::Remark(entry);
    let remark = |game: &Recording| game.sheet().entries()[1].remark();
    let game = after(game, &[Edit::Remark { entry, text: "Bold".into() }.into()]);
    assert!(!game.in_reach().contains(&Action::Undo { scope: Scope::Remark(None) }));
    let game = after(game, &[Action::Undo { scope }]);
    assert_eq!(remark(&game), "");
    assert_eq!(remark(&after(game, &[Action::Redo { scope }])), "Bold");
}

#[test]
fn the_letters_of_a_name_are_one_step() {
    let typed = [white("A", false), white("As", true), white("Ash", true), UNDO_DETAILS];
    let game = after(played("Pe2e4"), &typed);
    assert_eq!((game.sheet().tags().get("White"), game.sheet().entries().len()), ("", 1));
    let game = after(game, &[white("A", false), white("", true), UNDO]);
    assert_eq!(game.phase(), Phase::Ready);
}

#[test]
fn a_finished_game_changes_only_while_it_is_being_corrected() {
    let sign = Edit::Sign { signer: Signer::White, strokes: vec![vec![[1, 2]]] };
    let game = after(played("Pe2e4"), &[DRAW.into(), sign.into()]);
    assert_eq!(game.sheet().signatures().len(), 1);
    assert!(!game.permits(&UNDO) && !game.permits(&moves("pe7e5")[0]));
    let on = |on| Action::Correcting { on };
    assert_eq!(after(game, &[on(true), UNDO, on(false)]).phase(), Phase::Playing);
}

#[test]
fn undo_is_no_way_into_or_out_of_a_tournament_game() {
    let game = after(Recording::default(), &[Edit::Tournament { on: true }.into()]);
    let game = after(game, &moves("Pe2e4"));
    assert!(!after(game.clone(), &[UNDO]).permits(&UNDO));
    let game = after(game, &[DRAW.into(), Action::Correcting { on: true }, UNDO]);
    assert_eq!(game.sheet().mode(), Mode::Lapsed);
    assert!(after(game, &[REDO]).sheet().mode().is_tournament());
}

#[test]
fn a_signature_holds_for_the_same_move_dragged_or_written() {
    let mut sheet = played("Pe2e4 pe7e5 Bf1c4").sheet().clone();
    sheet.apply(&Edit::Sign { signer: Signer::White, strokes: Vec::new() }).unwrap();
    for (text, holds) in [("Bd3", false), ("Bc4", true)] {
        sheet.apply(&repair::by_hand(&sheet, 2, 1, vec![Mark::Written(text.into())])).unwrap();
        assert_eq!(sheet.signatures()[0].holds_for(&sheet), holds);
    }
}

const AFTER_GAP: &str =
    "1. e4 a6 2. -- -- {[%board rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR]}";

#[test]
fn a_pawn_may_be_taken_en_passant_straight_after_a_gap() {
    let replay = Replay::of(&read(&format!("{AFTER_GAP} 3. exd6 Qxd6 *")));
    assert!(replay.plies()[4..].iter().all(|ply| matches!(ply.verdict, Verdict::Legal(_))));
    let stood_there = AFTER_GAP.replace("e4 a6", "e4 d5");
    assert_eq!(
        Replay::of(&read(&format!("{stood_there} 3. exd6 *"))).plies()[4].verdict,
        Verdict::Illegal
    );
}

#[test]
fn a_noted_board_outlives_its_dash() {
    let mut sheet = read(AFTER_GAP);
    let board = sheet.entries()[3].noted_board();
    sheet.apply(&repair::by_hand(&sheet, 3, 1, Vec::new())).unwrap();
    assert!(board.is_some() && sheet.entries()[2].noted_board() == board);
}

#[test]
fn the_review_says_which_moves_it_could_not_check() {
    let game = played("Pd2d4 pe7e6 Nb1c3 bf8b4 Nc3e4 pa7a6 Ra1a4");
    let findings = review(game.sheet(), &Replay::of(game.sheet()));
    let kinds: Vec<Kind> = findings.iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [Kind::Illegal, Kind::Unchecked, Kind::Illegal]);
}

#[test]
fn catching_up_fills_dashes_that_later_moves_follow() {
    let target = "r1bqkb1r/1ppp1ppp/p1n2n2/1B2p3/4P3/3P1N2/PPP2PPP/RNBQK2R".parse().unwrap();
    for text in ["Pe2e4 pe7e5 Ng1f3 -- -- pa7a6 Pd2d3 ng8f6", "Pe2e4 -- Ng1f3 nb8c6 -- pa7a6 Pd2d3"]
    {
        let mut sheet = played(text).sheet().clone();
        let found = repair::Search::catch_up(&sheet, target).finish();
        sheet.apply(&found.candidates[0].edit(&sheet)).unwrap();
        let replay = Replay::of(&sheet);
        assert_eq!((replay.legal_plies(), replay.end().placement()), (8, &target), "{text}");
    }
}
