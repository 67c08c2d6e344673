//! A finished game is a viewer, and Undo takes back only what the board shows.

use crate::user::{User, shown};
use scoresheet_sheet::{Phase, Points, Signer};
use scoresheet_state::{
    Message,
    features::{
        fix::arrange, game::Command, game::board, game::clock, game::details, game::entry,
        game::moves, game::signing, game::typing,
    },
    shared::{Notice, Purpose, Route},
};
use scoresheet_words::Words;

const ITALIAN: &str = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6";

fn overwrite(user: &User, index: usize, text: &str) {
    user.does(Route::Entry(index))
        .does(entry::Message::Write { text: text.into(), overwrites: true });
}

#[test]
fn no_touch_or_key_changes_a_finished_game() {
    for user in [User::new(), User::in_tournament()] {
        user.drags(ITALIAN).ends(Points::WHITE_WINS);
        let before = user.pgn();
        let tries: [Message; 8] = [
            Command::Undo.into(),
            Command::Redo.into(),
            Command::MissedMove.into(),
            typing::Message::Edited("d4 ".into()).into(),
            board::Message::ToggleDrawOffer.into(),
            Route::Result.into(),
            Route::Entry(2).into(),
            Route::Arrange(Purpose::RealBoard).into(),
        ];
        for message in tries {
            let view = user.does(message).view();
            assert_eq!((view.scene.page, view.scene.panel, view.scene.place), (None, None, None));
        }
        assert_eq!(user.drags("d2d4").notice(), Some(Notice::NoVariations));
        assert_eq!(user.restarted().pgn(), before);
        assert!(!user.does(moves::Message::Step(-1)).view().scene.board.is_past);
    }
}

#[test]
fn no_undo_reaches_a_signature() {
    let user = User::in_tournament();
    user.drags(ITALIAN).ends(Points::DRAW).signs(Signer::White);
    let is_signed = |user: &User| {
        let signed = shown!(user.does(Route::Review), Review).signatures[0].1.clone();
        let is_signed = signed.is_some_and(|it| it.holds);
        user.does(Message::Back);
        is_signed
    };
    assert!(is_signed(user.does(Command::Undo)) && !user.view().can_undo);
    user.corrects();
    overwrite(&user, 7, "d6");
    user.does(Command::Undo).does(board::Message::EndCorrections);
    assert!(is_signed(&user.restarted()) && user.pgn().contains("SilentFrom"));
}

#[test]
fn correcting_says_what_changed_and_what_that_does_to_the_signatures() {
    let user = User::new();
    user.drags(ITALIAN).ends(Points::DRAW).signs(Signer::Black).corrects();
    overwrite(&user, 4, "Bd3");
    let user = user.restarted();
    let view = user.record().corrections.unwrap();
    assert_eq!(
        (view.moves.unwrap().0.to_string(), view.signatures_hold),
        ("3.".into(), Some(false))
    );
    overwrite(&user, 4, "Bc4");
    assert_eq!(user.record().corrections.unwrap().signatures_hold, Some(true));
    assert_eq!(user.does(board::Message::EndCorrections).view().phase, Phase::Finished);
}

#[test]
fn recording_on_after_a_tournament_game_asks_and_then_costs_the_mark() {
    let user = User::in_tournament();
    user.drags("e2e4").ends(Points::DRAW).corrects();
    for ask in [&|| _ = user.drags("e7e5"), &|| _ = user.does(Command::Undo), &|| {
        _ = user.does(Route::Result).taps("No result yet")
    }] as [&dyn Fn(); 3]
    {
        ask();
        assert_eq!(user.view().scene.panel_list.title, "Record on after the result?");
        assert!(user.does(Message::Back).pgn().contains("SilentFrom"));
    }
    user.drags("e7e5").taps_first();
    assert!(user.moves() == "e4 e5" && !user.restarted().pgn().contains("SilentFrom"));
}

#[test]
fn undo_takes_back_a_change_by_hand_with_what_stood_on_it() {
    for user in [User::new(), User::in_tournament()] {
        user.drags(ITALIAN)
            .does(Route::Entry(4))
            .does(entry::Message::ToggleDrawOffer)
            .does(Message::Back);
        let before = user.game().entries.clone();
        user.does(moves::Message::Show(5));
        overwrite(&user, 4, "Bf1-b5");
        overwrite(&user, 4, "Bf1-b5");
        assert!(user.game().entries[4].offers_draw() && user.view().can_undo);
        assert_eq!(user.does(Command::Undo).game().entries, before);
        user.does(Route::Entry(4)).does(entry::Message::Delete(2));
        assert_eq!(user.restarted().does(Command::Undo).game().entries, before);
    }
}

#[test]
fn an_undo_that_brings_a_result_back_leaves_redo_in_reach() {
    let user = User::new();
    user.drags("e2e4").ends(Points::DRAW).corrects();
    user.does(Route::Result).taps("No result yet").does(board::Message::EndCorrections);
    assert_eq!(user.does(Command::Undo).game().points, Some(Points::DRAW));
    assert_eq!(user.restarted().does(Command::Redo).game().points, None);
}

#[test]
fn a_forfeit_takes_two_taps_and_a_set_up_after_it_is_another_game() {
    let user = User::new();
    user.does(Route::Forfeit).taps("White forfeits");
    assert!(user.pgn().contains("[Result \"0-1\"]\n[Termination \"forfeit\"]"));
    user.does(Route::Arrange(Purpose::SetUp))
        .does(arrange::Message::Type("3".into()))
        .does(arrange::Message::Finish);
    assert_eq!((user.drags("e2e4").game().points, user.listed().len()), (None, 2));
}

#[test]
fn an_imported_game_with_no_result_is_a_viewer_until_it_is_recorded_on() {
    let user = User::new();
    assert_eq!(user.receives("1. e4 e5 *").drags("g1f3").moves(), "e4 e5");
    user.does(board::Message::Resume);
    assert_eq!(user.restarted().drags("g1f3").moves(), "e4 e5 Nf3");
}

#[test]
fn the_clock_shows_its_reading_and_says_why_it_refuses_one() {
    let user = User::new();
    let keyed = |keys: &str| {
        user.does(Route::Clock(0));
        keys.chars().for_each(|key| _ = user.does(clock::Message::Key(key)));
        let view = shown!(user, Clock);
        user.does(clock::Message::Enter);
        view
    };
    user.drags("e2e4");
    keyed("89");
    assert_eq!(keyed("13000").reading, Err(clock::Problem::TenHoursOrMore));
    assert_eq!(keyed("5:75").reading, Err(clock::Problem::PastSixty));
    assert_eq!(keyed("").keys, "1:29:00");
    assert!(user.pgn().contains("1. e4 {[%clk 1:29:00]}"));
}

#[test]
fn a_forfeit_that_is_taken_back_leaves_the_game_ready_in_tournament_mode() {
    let user = User::in_tournament();
    user.does(Route::Forfeit).taps("Black forfeits").corrects();
    let view = user.does(Command::Undo).restarted().view();
    assert!(view.phase == Phase::Ready && view.is_tournament);
}

#[test]
fn an_arbiters_result_finishes_the_game_and_is_kept_signed_and_undone_like_any() {
    let award = |user: &User, points| {
        user.does(Route::Result).taps("Another result").taps(&Words::ENGLISH.result(Some(points)));
    };
    let user = User::new();
    award(user.drags("e2e4"), Points::HALF_FOR_BLACK);
    let user = user.signs(Signer::White).restarted();
    assert_eq!(
        (user.game().phase, user.game().points),
        (Phase::Finished, Some(Points::HALF_FOR_BLACK))
    );
    assert!(
        user.pgn().contains("[Result \"*\"]") && user.pgn().contains("[AwardedResult \"0-1/2\"]")
    );
    award(user.corrects(), Points::HALF_FOR_WHITE);
    assert_eq!(user.record().corrections.unwrap().signatures_hold, Some(false));
    user.does(board::Message::EndCorrections).does(Command::Undo);
    assert_eq!(user.game().points, Some(Points::HALF_FOR_WHITE));
    user.corrects().does(Command::Undo);
    assert_eq!(user.record().corrections.unwrap().signatures_hold, Some(true));
    assert!(!user.ends(Points::DRAW).pgn().contains("Awarded"));
}

#[test]
fn a_removed_signature_stays_removed_and_no_undo_brings_it_back() {
    let user = User::new();
    user.drags("e2e4").ends(Points::DRAW).signs(Signer::White).signs(Signer::Black);
    let signed = |user: &User| {
        shown!(user.does(Route::Review), Review).signatures.map(|(_, last)| last.is_some())
    };
    user.does(Route::Signing(Signer::White));
    user.does(signing::Message::Remove).does(signing::Message::Remove);
    assert_eq!(signed(&user), [false, true, false]);
    assert_eq!(signed(user.restarted().does(Command::Undo)), [false, true, false]);
}

#[test]
fn an_arbiters_result_with_no_moves_is_dated_by_its_own_day() {
    let user = User::new();
    user.does(Route::Details).types(details::Detail::White, "Ash").does(Message::Back);
    user.lets_hours_pass(48).does(Route::Result).taps("Another result");
    user.taps(&Words::ENGLISH.result(Some(Points::HALF_FOR_WHITE)));
    assert_eq!(user.tag("Date"), "2026.03.16");
}
