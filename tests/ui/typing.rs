//! Less typing, and typing up paper.

use crate::{library::with_round, phone::Phone};
use slint::platform::Key;

fn is_white_below(phone: &Phone) -> bool {
    phone.square("a1").1 > phone.square("a8").1
}

fn as_ash() -> Phone {
    let phone = Phone::new();
    phone.tap("White: add a name");
    phone.fill("Black", "Ash");
    phone.fill("Black’s rating", "1510");
    phone.tap("Black");
    assert!(!phone.sees("Which one is you"));
    phone
}

#[test]
fn my_name_is_asked_once_and_my_side_is_below() {
    let phone = as_ash();
    phone.tap("Done");
    assert!(!is_white_below(&phone));
    let phone = phone.another_run();
    phone.tap("Menu > New game");
    assert!(phone.sees("White: Ash") && is_white_below(&phone));
    assert_eq!(phone.disk.folder.list().unwrap().len(), 1);
    phone.tap("Swap colours");
    assert!(
        phone
            .pgn()
            .contains("[White \"?\"]\n[Black \"Ash\"]\n[Result \"*\"]\n[BlackElo \"1510\"]\n\n")
    );
    assert!(!is_white_below(&phone));
}

#[test]
fn details_complete_from_earlier_games() {
    let phone = with_round();
    phone.tap("New game > White: add a name");
    phone.fill("White", "sor");
    phone.tap("Berg, Søren");
    phone.fill("Event", "var");
    phone.key(Key::Return);
    phone.fill("Time control", "9");
    phone.tap("90+30 > Done");
    for tag in [
        "[White \"Berg, Søren\"]",
        "[WhiteElo \"1480\"]",
        "[Event \"Vårcup\"]",
        "[Site \"Oldtown\"]",
        "\"5400+30\"",
    ] {
        assert!(phone.pgn().contains(tag), "{tag}");
    }
}

#[test]
fn the_screen_may_be_in_another_language_while_pgn_stays_english() {
    let phone = Phone::new();
    phone.drag("g1f3");
    phone.tap("Menu > Settings > Notation");
    phone.choose("Albanian", "");
    phone.tap("Back > Back");
    assert_eq!(phone.moves(), "Kf3");
    assert!(phone.pgn().contains("1. Nf3"));
}

#[test]
fn a_round_of_paper_is_typed_up_with_no_mouse() {
    let phone = as_ash();
    phone.tap("Done > Menu > New game");
    phone.resize(1180.0, 820.0);
    phone.control_key("d");
    phone.control_key("a");
    phone.write("Cole\t\tDahl\t\tClub night\t\t3\t\t2025-11-20");
    phone.key(Key::Escape);
    phone.write("1. e2-e4 e5 2.Sf3! ");
    assert_eq!(phone.piece_on("f3"), "white knight");
    phone.write("Sc5 Lb5 ");
    assert_eq!(phone.moves(), "e4 e5 Nf3 Nc5 Bb5");
    (0..2).for_each(|_| phone.control_key("z"));
    phone.write("Sc6\nLb5 (=) -- 0-0 d6 ");
    phone.control_key("z");
    phone.write("1:0\n");
    let pgn = phone.pgn();
    assert!(pgn.contains("[White \"Cole\"]\n[Black \"Dahl\"]"), "{pgn}");
    assert!(
        pgn.replace('\n', " ")
            .contains("1. e4 e5 2. Nf3 Nc6 3. Bb5 {(=)} {As recorded: 3... -- 4. O-O} 1-0"),
        "{pgn}"
    );

    phone.control_key("j");
    phone.write("d5\n");
    let expected = "[Event \"Club night\"]\n[Site \"?\"]\n[Date \"2025.11.20\"]\n[Round \"3\"]\n[White \"?\"]\n[Black \"?\"]\n\
        [Result \"*\"]\n\n{As recorded: 1. d5} *\n\n";
    assert_eq!(phone.another_run().pgn(), expected);
}

#[test]
fn a_bad_sheet_is_typed_on_the_keypad_and_read_as_a_whole() {
    let phone = Phone::new();
    phone.resize(320.0, 568.0);
    phone.tap("Menu > Type up a paper sheet");
    for key in "e 4 e 5 N f 6 N c 6 B b 5 Cannot B x N d x c N x e 5".split(' ') {
        phone.tap(key);
    }
    phone.tap("Done > Black won > Fix > 2. Nf6");
    assert!(phone.sees("2. Nf3") && phone.sees("Written: Nf6") && phone.sees("Written: BxN"));
    phone.tap("Check ");
    assert!(phone.sees("What was Black’s move 3?"));
    phone.drag("a7a6");
    phone.tap("Accept");
    assert_eq!(phone.another_run().moves(), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5");
}
