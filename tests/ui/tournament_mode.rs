use crate::phone::Phone;
use std::io::ErrorKind;

fn in_tournament() -> Phone {
    let phone = Phone::new();
    phone.tap("Tournament mode");
    phone
}

#[test]
fn any_piece_goes_anywhere_and_play_goes_on_past_mate() {
    let phone = in_tournament();
    phone.drag("f2f3 e7e5 g2g4 d8h4 a1a2 a1a7 h4e1");
    assert_eq!(phone.moves(), "f2-f3 e7-e5 g2-g4 Qd8-h4 Ra1xa7 Qh4xe1");
    assert!(!phone.sees("Checkmate") && !phone.sees("not legal"));
    phone.tap("Result > Also say how > Black won > Checkmate > Menu > Sign");
    assert!(
        phone.sees("2... Qh4#: Black has given checkmate")
            && phone.sees("3. Ra1xa7: the game had ended")
    );
}

#[test]
fn a_checked_game_turns_to_tournament_mode_for_good_and_the_mode_is_remembered() {
    let phone = Phone::new();
    phone.drag("e2e4 f7f6 d1h5");
    phone.tap("Menu > Tournament mode > Turn it on > Menu");
    assert!(
        ["Tournament mode", "Games", "Share", "New game"].iter().all(|label| !phone.sees(label))
    );
    phone.tap("Close");
    assert_eq!(phone.moves(), "e2-e4 f7-f6 Qd1-h5");
    phone.tap("Result > White won > Enter");
    assert!(phone.pgn().contains("[SilentFrom \"2...\"]"));
    phone.tap("New game");
    let phone = phone.another_run();
    assert_eq!(phone.button("Tournament mode").accessible_checked(), Some(true));
}

#[test]
fn seven_moves_are_in_view_and_no_earlier_position() {
    let phone = in_tournament();
    phone.drag(&"g1f3 g8f6 f3g1 f6g8 ".repeat(5));
    let (first, last) = (phone.button("4. "), phone.button("10... "));
    assert!(
        first.absolute_position().y >= 520.0
            && last.absolute_position().y + last.size().height <= 790.0
    );
    phone.key(slint::platform::Key::LeftArrow);
    assert_eq!(phone.piece_on("g8"), "black knight");
}

#[test]
fn failing_storage_lets_bare_coordinates_out_on_record() {
    let phone = in_tournament();
    phone.disk.failure.set(Some(ErrorKind::StorageFull));
    phone.drag("e2e4 f7f6 d1h5");
    phone.tap("Share > Copy as text");
    assert_eq!(phone.host.clipboard.take(), "1. e2e4\n1... f7f6\n2. d1h5\n");
    phone.wait(3_000);
    phone.tap("Dismiss > Take-backs");
    assert!(phone.sees("Shared the bare moves"));
}

#[test]
fn one_colour_twice_is_a_correction_or_a_missed_move() {
    let phone = in_tournament();
    phone.drag("e2e3 e3e4");
    phone.tap("It corrects");
    phone.drag("d2d4");
    phone.drag("a2a3");
    phone.tap("I missed Black’s move");
    assert_eq!(phone.moves(), "e2-e4 -- d2-d4");
}

#[test]
fn changes_by_hand_and_absences_are_on_record() {
    let phone = in_tournament();
    phone.host.battery.set(Some(9));
    phone.drag("e2e4 e7e5 g1f3");
    assert!(phone.sees("The battery is at 9%"));
    phone.tap("Dismiss > Fix > A move that > 1... e7-e5");
    phone.fill("The move to write", "c7c4");
    phone.tap("Overwrite > 2. Ng1-f3");
    phone.fill("The move to write", "--");
    phone.tap("Insert > 2. -- > Delete > Back");
    assert_eq!(
        (phone.moves().as_str(), phone.piece_on("c4").as_str()),
        ("e2-e4 c7-c4 Ng1-f3", "black pawn")
    );
    let phone = phone.another_run();
    phone.tap("Take-backs 0 · Corrections 3 · Times away from the app 1");
    for line in [
        "00:3",
        "Corrected 1... e7-e5 to 1... c7-c4",
        "Inserted 2. --",
        "Deleted 2. --",
        "Left the app",
    ] {
        assert!(phone.sees(line), "{line}");
    }
}
