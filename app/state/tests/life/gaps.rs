//! Missed moves, and pieces that are put on the board freely.

use crate::user::{User, shown};
use scoresheet_rules::{Color, Impossible, Square};
use scoresheet_sheet::{Entry, Slot};
use scoresheet_state::{
    Message,
    features::{fix::arrange, fix::repair, game::Command, game::entry},
    shared::{Purpose, Refusal, Route, Touch},
};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn on_the_real_board<'a>(user: &'a User, drags: &str) -> &'a User {
    user.does(Route::Arrange(Purpose::RealBoard)).drags(drags)
}

fn keep_gap<'a>(user: &'a User, drags: &str) -> &'a User {
    on_the_real_board(user, drags)
        .does(arrange::Message::Finish)
        .does(repair::Message::Otherwise)
        .does(repair::Message::Apply)
}

#[test]
fn a_noted_board_can_be_seen_changed_and_removed() {
    let user = User::new();
    keep_gap(user.drags("e2e4 e7e5"), "g1h3 b8c6");
    for (index, text) in [(2, "Nf3"), (3, "Nc6")] {
        user.does(Route::Entry(index))
            .does(entry::Message::Write { text: text.into(), overwrites: true });
    }
    assert!(user.record().fault.is_some() && user.does(Route::Fix).reads().contains("noted board"));
    let noted = user.taps("See or change the noted board").view().scene.board.placement;
    assert!(noted.piece_at(square("h3")).is_some());
    assert_eq!(user.drags("h3f3").does(arrange::Message::Finish).record().fault, None);
    user.does(Command::Undo).does(Route::Fix).does(entry::Message::RemoveNotedBoard);
    assert_eq!((user.record().fault, user.moves().as_str()), (None, "e4 e5 Nf3 Nc6"));
}

#[test]
fn catching_up_fills_dashes_that_later_moves_follow() {
    let user = User::new();
    on_the_real_board(user.drags("e2e4 e7e5 g1f3 -- -- a7a6 d2d3 g8f6"), "b8c6 f1b5")
        .does(arrange::Message::Finish);
    assert_eq!(
        shown!(user.does(repair::Message::Otherwise), Repair).gap,
        Some(Slot { number: 5, color: Color::White })
    );
    user.does(Message::Back).does(arrange::Message::Finish).does(repair::Message::Apply);
    assert_eq!(user.moves(), "e4 e5 Nf3 Nc6 Bb5 a6 d3 Nf6");
}

#[test]
fn a_board_with_no_king_is_refused_in_either_mode() {
    for user in [User::new(), User::in_tournament()] {
        on_the_real_board(user.drags("e2e4"), "")
            .does(Touch::Press(square("e8")))
            .does(arrange::Message::Bin);
        let refusal = shown!(user.does(arrange::Message::Finish), Arrange).refusal;
        assert_eq!(refusal, Some(Refusal::Impossible(Impossible::Kings(Color::Black))));
    }
}

#[test]
fn a_gap_is_one_step_and_its_board_outlives_its_dashes() {
    let user = User::new();
    keep_gap(user.drags("e2e4 e7e5"), "g1f3 b8c6 f1c4 f8c5 d2d3 d7d6");
    assert_eq!(user.moves(), "e4 e5 -- -- -- -- -- --");
    assert_eq!(user.does(Command::Undo).moves(), "e4 e5");
    let board = |user: &User| user.game().entries.last().and_then(Entry::noted_board).unwrap();
    let noted = board(user.does(Command::Redo));
    assert_eq!(board(user.does(Route::Entry(6)).does(entry::Message::Delete(2))), noted);
}

#[test]
fn en_passant_is_taken_straight_after_a_gap() {
    let user = User::new();
    keep_gap(user.drags("e2e4 a7a6"), "e4e5 d7d5");
    assert!(
        user.does(Touch::Press(square("e5"))).view().scene.board.targets.contains(square("d6"))
    );
    assert_eq!(user.does(Touch::Release(Some(square("d6")))).moves(), "e4 a6 -- -- exd6");
}

#[test]
fn a_draft_outlasts_the_bin_back_and_a_restart() {
    let user = User::new();
    let pieces = |user: &User| user.view().scene.board.placement;
    let draft = pieces(on_the_real_board(user.drags("e2e4"), "e7e5 g1f3"));
    user.does(Touch::Press(square("a2")))
        .does(Touch::Release(Some(square("a2"))))
        .does(arrange::Message::Bin);
    assert_eq!(pieces(&user).occupied().len(), 31);
    assert!(pieces(user.does(arrange::Message::Bin)).occupied().is_empty());
    assert_eq!(pieces(user.does(arrange::Message::Undo).does(arrange::Message::Undo)), draft);
    assert_eq!(pieces(user.does(Message::Back).does(Command::Undo)), draft);
    let user = user.restarted();
    assert_eq!(pieces(&user), draft);
    assert_eq!(user.does(Message::Back).moves(), "e4");
}

#[test]
fn a_wrong_chess960_number_stays_refused_whatever_else_is_changed() {
    let user = User::new();
    user.does(Route::Arrange(Purpose::SetUp));
    for text in ["9", "96", "960"] {
        user.does(arrange::Message::Type(text.into()));
    }
    user.does(arrange::Message::Due(Slot { number: 1, color: Color::Black }))
        .does(arrange::Message::Finish);
    assert_eq!(shown!(user, Arrange).refusal, Some(Refusal::Number));
}
