use crate::phone::Phone;
use scoresheet_state::{App, Page, Pulse};
use scoresheet_ui::BoardState;
use slint::{ComponentHandle, Model};
use std::io::ErrorKind;

pub fn silent() -> Phone {
    let phone = Phone::new();
    phone.tap("Silent mode");
    phone
}

/// Everything that is spoken, felt, and drawn below the board or marked on it.
fn impression(phone: &Phone) -> (Vec<String>, Vec<Pulse>, Vec<u8>) {
    phone.wait(500);
    let is_square = |element: &i_slint_backend_testing::ElementHandle| {
        element.type_name().is_some_and(|name| name == "Square")
    };
    let spoken =
        phone.elements(move |element| element.accessible_label().is_some() && !is_square(element));
    let mut said: Vec<String> = spoken
        .iter()
        .map(|it| {
            format!(
                "{:?} {:?} {:?}",
                it.accessible_label(),
                it.accessible_description(),
                it.accessible_enabled()
            )
        })
        .collect();
    let cells = phone.window().global::<BoardState>().get_cells();
    said.extend(cells.iter().map(|cell| {
        format!("{} {} {} {}", cell.check, cell.target, cell.selected, cell.last_move)
    }));
    let picture = phone.window().window().take_snapshot().unwrap();
    (said, phone.host.pulses.take(), picture.as_bytes()[4 * 390 * 434..].to_vec())
}

#[test]
fn a_legal_and_an_illegal_move_look_sound_and_feel_alike() {
    // The same moves from two positions. In the second the knight is pinned, castling goes through
    // check, and the rook's move is mate.
    let impressions =
        ["1k6/8/8/8/8/8/4N3/R3K2R w KQ", "4rrk1/5ppp/8/8/8/8/4N3/R3K2R w KQ"].map(|fen| {
            let phone = silent();
            phone.session.act(|app| {
                app.begin_set_up();
                app.arrange(|draft| draft.load(fen));
                app.finish_arranging();
            });
            let mut seen = Vec::new();
            for squares in ["e2 c3", "e1 g1", "a1 a8"] {
                for square in squares.split(' ') {
                    phone.tap_squares(square);
                    seen.push(impression(&phone));
                }
                phone.tap("Menu > Missed moves > A dash");
            }
            phone.tap("Result");
            seen.push(impression(&phone));
            seen
        });
    assert!(impressions[0] == impressions[1]);
}

#[test]
fn any_piece_goes_anywhere_and_play_goes_on_past_mate() {
    let phone = silent();
    phone.drag("f2f3 e7e5 g2g4 d8h4 a1a2 a1a7 h4e1");
    assert_eq!(phone.moves(), "f2-f3 e7-e5 g2-g4 Qd8-h4 Ra1xa7 Qh4xe1");
    assert!(!phone.sees("Checkmate") && !phone.sees("not legal"));
    phone.tap("Result > Black won > Checkmate > Review and sign");
    assert!(
        phone.sees("2... Qh4#: Black has given checkmate")
            && phone.sees("3. Ra1xa7: the game had ended")
    );
}

#[test]
fn castling_en_passant_and_promotion_are_told_by_their_shape() {
    let phone = silent();
    phone.drag("g1a3 e7e6 f1b3 e6e5 e1g1 e5e4 d2d4 e4d3 h2h8");
    phone.tap("Promote to white rook");
    assert!(phone.moves().ends_with("O-O e5-e4 d2-d4 e4xd3 h2xh8=R"));
    assert_eq!([phone.piece_on("f1"), phone.piece_on("d4")], ["white rook", "empty"]);
}

#[test]
fn a_checked_game_turns_silent_for_good_and_the_mode_is_remembered() {
    let phone = Phone::new();
    phone.receive("game.pgn", "1. e4 f6 2. Qh5+");
    phone.tap("Silent mode > Go Silent > Silent mode");
    assert!(phone.sees("stays Silent"));
    assert_eq!(phone.moves(), "e2-e4 f7-f6 Qd1-h5");
    phone.tap("Result > White won > Resignation");
    assert!(phone.pgn().contains("[SilentFrom \"2...\"]"));
    phone.tap("Menu > New game");
    let phone = phone.another_run();
    assert_eq!(phone.button("Silent mode").accessible_checked(), Some(true));
}

#[test]
fn seven_moves_are_in_view_and_no_earlier_position() {
    let phone = silent();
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
fn all_else_is_out_of_reach_until_the_result_restart_or_not() {
    let phone = silent();
    phone.drag("e2e4");
    let phone = phone.another_run();
    phone.tap("Menu");
    assert!(["Games", "Export", "New game", "Set up"].iter().all(|label| !phone.sees(label)));
    phone.tap("Close");
    for key in ["g", "e", "j"] {
        phone.control_key(key);
        assert!(
            phone.session.act(|app| app.page() == Page::Game && app.panel().is_none()),
            "{key}"
        );
    }
    phone.session.act(App::new_game);
    phone.receive("book.pgn", "1. d4 d5");
    assert_eq!(phone.moves(), "e2-e4");
    phone.tap("Result > Close with no result > Abandoned > Menu > Games");
    assert!(phone.button("White – Black").accessible_description().unwrap().contains("abandoned"));
}

#[test]
fn failing_storage_lets_bare_coordinates_out_on_record() {
    let phone = silent();
    phone.disk.failure.set(Some(ErrorKind::StorageFull));
    phone.drag("e2e4 f7f6 d1h5");
    phone.tap("Not saved > Copy as text > Take-backs");
    assert_eq!(phone.host.clipboard.take(), "1. e2e4\n1... f7f6\n2. d1h5\n");
    assert!(phone.sees("Exported the bare moves"));
}

#[test]
fn recording_on_after_the_result_costs_the_mark_for_good() {
    let phone = silent();
    phone.drag("e2e4");
    phone.tap("Result > Draw > Agreement");
    phone.drag("e7e5");
    phone.tap("Cancel");
    assert!(phone.pgn().contains("SilentFrom"));
    phone.drag("e7e5");
    phone.tap("Record on > Undo");
    assert!(!phone.another_run().pgn().contains("SilentFrom"));
}

#[test]
fn undo_asks_beyond_two_plies_however_it_gets_there() {
    let phone = silent();
    phone.drag("e2e4 e7e5 g1f3 b8c6");
    phone.tap("Undo > Undo");
    phone.drag("d2d4");
    phone.tap("Undo > Undo");
    assert_eq!(phone.moves(), "e2-e4 e7-e5");
    phone.tap("Take it back");
    assert!(phone.moves() == "e2-e4" && phone.sees("Take-backs 4"));
}

#[test]
fn one_colour_twice_is_a_correction_or_a_missed_move() {
    let phone = silent();
    phone.drag("e2e3 e3e4");
    phone.tap("It corrects");
    phone.drag("d2d4");
    phone.drag("a2a3");
    phone.tap("I missed Black’s move");
    assert_eq!(phone.moves(), "e2-e4 -- d2-d4");
}

#[test]
fn changes_by_hand_and_absences_are_on_record() {
    let phone = silent();
    phone.host.battery.set(Some(9));
    phone.drag("e2e4 e7e5 g1f3");
    assert!(phone.sees("The battery is at 9%"));
    phone.tap("Show the list alone > 1... e7-e5");
    phone.fill("The move to write", "c7c4");
    phone.tap("Overwrite > 2. Ng1-f3");
    phone.fill("The move to write", "--");
    phone.tap("Insert > 2. -- > Delete this entry > Back");
    assert_eq!(
        (phone.moves().as_str(), phone.piece_on("c4").as_str()),
        ("e2-e4 c7-c4 Ng1-f3", "black pawn")
    );
    for is_present in [false, false, true] {
        phone.session.act(|app| app.set_present(is_present));
    }
    phone.settle();
    let phone = phone.another_run();
    phone.tap("Take-backs 0 · Corrections 3 · App left 2");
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
