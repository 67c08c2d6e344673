use crate::phone::{Phone, TouchPhase, centre};
use scoresheet_ui::BoardState;
use slint::{ComponentHandle, Model};

/// White can then castle short, capture en passant, and promote two moves later.
pub const OPENING: &str = "e2e4 a7a6 g1f3 a6a5 f1e2 a5a4 e4e5 d7d5";

fn board(phone: &Phone) -> BoardState<'_> {
    phone.window().global()
}

fn marked(phone: &Phone, is_marked: impl Fn(&scoresheet_ui::Cell) -> bool) -> Vec<String> {
    board(phone).get_cells().iter().filter(is_marked).map(|cell| cell.name.into()).collect()
}

fn sliding_to(phone: &Phone) -> Vec<i32> {
    board(phone).get_slides().iter().map(|slide| slide.to).collect()
}

#[test]
fn the_board_spans_the_window_with_white_below() {
    let phone = Phone::new();
    let (a1, h8) = (phone.button("a1, white rook"), phone.button("h8, black rook"));
    assert_eq!(a1.absolute_position().x, 0.0);
    assert_eq!(h8.absolute_position().x + h8.size().width, 390.0);
    assert!(centre(&a1).1 > centre(&h8).1);
    assert!(centre(&phone.button("White")).1 > centre(&a1).1);
}

#[test]
fn a_tapped_move_slides_and_a_dragged_one_does_not() {
    let phone = Phone::new();
    phone.tap_squares("e2 e4");
    phone.wait(50);
    let piece = &phone.elements(|element| element.id().is_some_and(|id| id == "Board::sliding"))[0];
    assert!((phone.square("e4").1 + 5.0..phone.square("e2").1).contains(&centre(piece).1));
    phone.drag("e7e5");
    assert!(sliding_to(&phone).is_empty());
    assert_eq!(phone.moves(), "e4 e5");
    assert_eq!(marked(&phone, |cell| cell.last_move), ["e5", "e7"]);
}

#[test]
fn a_tap_on_another_piece_of_the_same_side_selects_that_one() {
    let phone = Phone::new();
    phone.tap_squares("e2 g1");
    assert_eq!(marked(&phone, |cell| cell.selected), ["g1"]);
    assert_eq!(marked(&phone, |cell| cell.target), ["f3", "h3"]);
    phone.tap_squares("g1");
    assert!(marked(&phone, |cell| cell.selected || cell.target).is_empty());
}

#[test]
fn dots_can_be_turned_off_and_stay_off() {
    let phone = Phone::new();
    phone.tap("Menu > Settings > Show target dots > Back");
    let phone = phone.another_run();
    phone.tap_squares("e2");
    assert!(marked(&phone, |cell| cell.target).is_empty());
}

#[test]
fn a_wobbly_second_tap_still_captures() {
    let phone = Phone::new();
    phone.drag("e2e4 d7d5");
    phone.tap_squares("e4");
    let (x, y) = phone.square("d5");
    phone.carry("d5", (x + 12.0, y));
    phone.touch(0, TouchPhase::Ended, (x + 12.0, y));
    assert_eq!(phone.moves(), "e4 d5 exd5");
}

#[test]
fn an_illegal_drop_or_one_off_the_board_slides_home() {
    let phone = Phone::new();
    phone.drag("e2e5");
    assert!(phone.sees("Not recorded: e2-e5 is not legal."));
    assert_eq!(sliding_to(&phone), [12]);
    phone.tap("Dismiss");
    phone.drag("e7e5");
    assert!(phone.sees("It is White’s move"));
    phone.tap("Dismiss");
    phone.carry("d2", (200.0, 700.0));
    phone.touch(0, TouchPhase::Ended, (200.0, 700.0));
    assert_eq!(sliding_to(&phone), [11]);
    assert_eq!(phone.moves(), "");
}

#[test]
fn a_second_finger_cancels_the_drag_and_presses_nothing() {
    for first_to_lift in [0, 1] {
        let phone = Phone::new();
        phone.drag("e2e4");
        let fingers = [phone.square("e5"), centre(&phone.button("Undo"))];
        phone.carry("e7", fingers[0]);
        phone.touch(1, TouchPhase::Started, fingers[1]);
        assert_eq!(sliding_to(&phone), [52]);
        for finger in [first_to_lift, 1 - first_to_lift] {
            phone.touch(finger, TouchPhase::Ended, fingers[finger as usize]);
        }
        assert_eq!(phone.moves(), "e4");
        phone.drag("c7c5");
        assert_eq!(phone.moves(), "e4 c5");
    }
}

#[test]
fn the_board_works_after_two_fingers_were_cancelled() {
    let phone = Phone::new();
    let (e4, a5) = (phone.square("e4"), phone.square("a5"));
    phone.carry("e2", e4);
    phone.touch(1, TouchPhase::Started, a5);
    phone.touch(0, TouchPhase::Cancelled, e4);
    phone.touch(1, TouchPhase::Cancelled, a5);
    phone.drag("d2d4");
    assert_eq!(phone.moves(), "d4");
}

#[test]
fn the_king_castles_by_two_squares_or_onto_its_rook() {
    let phone = Phone::new();
    phone.drag(OPENING);
    let ways: [&dyn Fn(); 3] =
        [&|| phone.drag("e1g1"), &|| phone.drag("e1h1"), &|| phone.tap_squares("e1 h1")];
    for castle in ways {
        castle();
        assert!(phone.moves().ends_with("d5 O-O"));
        assert_eq!([phone.piece_on("f1"), phone.piece_on("g1")], ["white rook", "white king"]);
        phone.tap("Undo");
    }
}

#[test]
fn promotion_offers_four_pieces_and_a_tap_outside_cancels() {
    let phone = Phone::new();
    phone.drag(&format!("{OPENING} e5d6 a4a3 d6c7 a3b2 c7b8"));
    for piece in ["queen", "rook", "bishop", "knight"] {
        assert!(phone.sees(&format!("Promote to {piece}")));
    }
    phone.tap_squares("g4");
    assert_eq!([phone.piece_on("c7"), phone.piece_on("b8")], ["white pawn", "black knight"]);
    phone.drag("c7b8");
    phone.tap("Promote to knight");
    phone.drag("b2a1");
    phone.tap("Promote to rook");
    assert!(phone.moves().ends_with("exd6 a3 dxc7 axb2 cxb8=N bxa1=R"));
}

#[test]
fn a_flipped_board_takes_moves_and_shows_check() {
    let phone = Phone::new();
    phone.tap("Flip");
    assert!(phone.square("a1").1 < phone.square("a8").1);
    assert!(centre(&phone.button("White")).1 < phone.square("a1").1);
    phone.drag("e2e4 f7f6 d1h5");
    assert_eq!(marked(&phone, |cell| cell.check), ["e8"]);
}

#[test]
fn a_screen_reader_can_make_a_move() {
    let phone = Phone::new();
    for label in ["g1, white knight", "f3, empty"] {
        phone.button(label).invoke_accessible_default_action();
    }
    phone.settle();
    assert_eq!(phone.moves(), "Nf3");
}
