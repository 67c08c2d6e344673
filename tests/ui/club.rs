//! A club night, from the pairings to the pages.

use crate::{
    phone::{DOUBLE_TAP, Phone, centre},
    tournament::scribble,
};
use scoresheet_state::{Incoming, Input, features::Shown, shared::Route};
use std::{fs, process::Command};

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/docs/round/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn hand_in_sheets(phone: &Phone) {
    for name in ["ash.pgn", "berg.pgn", "cole.pgn", "dahl.pgn", "messages.txt"] {
        phone.receive(name, &sample(name));
    }
}

pub fn tap_own_board(phone: &Phone) {
    let own = phone
        .elements(|it| it.accessible_description().is_some_and(|it| it.starts_with("You have")));
    phone.wait(DOUBLE_TAP);
    phone.tap_at(centre(&own[0]));
}

pub fn saved(phone: &Phone, taps: &str) -> Vec<u8> {
    phone.tap(&format!("{taps} > Save as a file"));
    phone.host.saved.borrow_mut().pop().unwrap().bytes
}

#[test]
fn the_pairings_find_my_name_and_fill_in_every_detail() {
    let phone = Phone::new();
    phone.tap("Menu > Settings");
    phone.fill("Your name", "Ivar Dahl");
    phone.tap("Back");
    let file = Incoming { name: "pairings.pgn".into(), bytes: sample("pairings.pgn").into() };
    phone.host.to_pick.replace(vec![file]);
    phone.tap("Club > Open pairings > From a file > Keep");
    tap_own_board(&phone);

    let later = phone.another_run();
    later.tap("White: Cole");
    let Some(Shown::Details(form)) = later.session.view().scene.page else { panic!("no details") };
    let details = form.values.into_values().collect::<Vec<_>>().join("|");
    assert_eq!(
        details,
        "Cole, Maya|1620|Dahl, Ivar|1644|Winter Open|Old Mill Chess Club|3|2|2026.03.14|90+30"
    );
    assert!(later.session.view().is_flipped);
}

#[test]
fn a_link_goes_from_phone_to_phone_and_a_damaged_one_says_so() {
    let (mine, yours) = (Phone::new(), Phone::new());
    mine.drag("e2e4 e7e5 g1f3");
    mine.tap("Menu > Share > QR code or link > Set the address");
    mine.fill("The club’s copy", "example.org/app/");
    mine.tap("Back > Copy the link");
    let link = mine.host.clipboard.take();
    assert!(link.starts_with("https://example.org/app/#sheet1="));

    yours.receive("", &link[..link.len() - 9]);
    assert!(yours.sees("the link is damaged or cut short"));
    yours.tap("Done > Record");
    yours.hear(Input::Link(link[link.find('#').unwrap()..].into()));
    assert_eq!(yours.moves(), "e4 e5 Nf3");
    assert!(yours.sees("Keep this game") && yours.sees("Save as a file"));
    yours.tap("Copy as text");
    assert_eq!(yours.host.clipboard.take(), mine.pgn());
}

#[test]
#[ignore = "needs zbar-tools"]
fn a_game_of_a_hundred_moves_scans_off_the_screen() {
    let (phone, mut random) = (Phone::new(), fastrand::Rng::with_seed(3));
    let (mut position, mut moves) = (scoresheet_rules::Position::initial(), Vec::new());
    while moves.len() < 200 {
        let mut legal = Vec::new();
        position.for_each_legal_move(|it| legal.push(it));
        legal.retain(|&it| position.after(it).ending().is_none());
        let chosen = random.choice(legal).unwrap();
        moves.push(scoresheet_sheet::san(&position, chosen));
        position = position.after(chosen);
    }
    let pairings = sample("pairings.pgn");
    phone.receive("", &format!("{} {}", pairings.split("\n\n").next().unwrap(), moves.join(" ")));
    for address in ["", "https://example.org/club/scoresheet/"] {
        phone.send(Route::Settings);
        phone.choose("The club’s copy of the web app", address);
        phone.send(Route::Record);
        phone.tap("Share > QR code or link");
        let path = phone.path("code.png");
        phone.photograph(&path);
        let scanned = Command::new("zbarimg")
            .args(["-q", "--raw", "-1", "-Sbinary"])
            .arg(path)
            .output()
            .unwrap();
        let other = Phone::new();
        other.receive("", &String::from_utf8(scanned.stdout).unwrap());
        phone.tap("Back");
        assert_eq!(other.pgn(), phone.pgn());
    }
}

#[test]
fn a_signed_sheet_reaches_the_secretary_with_its_signature_and_history() {
    let (mine, secretary) = (Phone::new(), Phone::new());
    mine.drag("e2e4 e7e6");
    mine.tap("Undo > Result > White won > Menu > Sign > Signature: White");
    scribble(&mine);
    mine.tap("Sign > Back");
    secretary
        .receive("signed.txt", &String::from_utf8(saved(&mine, "Share > Signed sheet")).unwrap());
    secretary.tap("Menu > Sign");
    assert_eq!(secretary.button("Signature: White").accessible_description().unwrap(), "Signed");
    secretary.tap("History");
    assert!(secretary.sees("Took back 1... e7-e6"));
    assert!(saved(&mine, "Share > Paper scoresheet").starts_with(b"%PDF"));
}

#[test]
fn the_secretary_settles_a_dispute_and_hands_out_the_round() {
    let phone = Phone::new();
    phone.receive("pairings.pgn", &sample("pairings.pgn"));
    phone.tap("Keep");
    phone.receive("photo.jpg", "\0\0\0");
    assert!(phone.sees("photo.jpg: this is not PGN"));
    phone.tap("Dismiss");
    hand_in_sheets(&phone);
    phone.tap("Share > Web pages > Make the pages of 1 event");
    assert!(phone.sees("1 board is still in dispute"));
    phone.tap("Close");
    assert!(String::from_utf8(saved(&phone, "Share > PGN")).unwrap().contains("13. Rad1"));

    phone.tap("Cole, Maya");
    let wrong = phone.button("Keep 13. Rad1").accessible_description().unwrap();
    assert!(wrong.contains("dahl.pgn, not signed") && wrong.contains("14. Rac1"), "{wrong}");
    phone.tap("Keep 13. Rfd1");
    let phone = phone.another_run();
    phone.tap("Club > Winter Open");
    let status = |board: &str| phone.button(board).accessible_description().unwrap();
    assert_eq!(
        ["Cole, Maya", "Gray, Tom"].map(status),
        ["2 sheets agree, board 2", "To play, board 4"]
    );
    let pgn = String::from_utf8(saved(&phone, "Share > PGN")).unwrap();
    assert!(pgn.matches("[Event ").count() == 4 && !pgn.contains("Rad1"));
    assert!(saved(&phone, "Share > Paper scoresheet").starts_with(b"%PDF"));
    let archive = saved(&phone, "Share > Web pages > Make the pages of 1 event");
    assert!(
        archive.starts_with(b"PK")
            && String::from_utf8_lossy(&archive).contains("<h1>Winter Open</h1>")
    );
    phone.tap("Undo");
    assert_eq!(status("Cole, Maya"), "Disputed, board 2");
}

#[test]
fn games_of_the_library_go_to_an_event_and_stay_as_they_were() {
    let phone = Phone::new();
    phone.receive("both.pgn", &(sample("ash.pgn") + &sample("berg.pgn")));
    phone.tap("Done > Select > All > To event");
    assert!(phone.sees("2 sheets added"));
    phone.tap("Back > Games");
    assert_eq!(phone.listed(), "Anna Ash Ash, Anna");
}
