//! Events are kept as games are.

use crate::user::{User, shown};
use scoresheet_event::{BoardId, Outcome};
use scoresheet_export::Format;
use scoresheet_sheet::Points;
use scoresheet_state::{
    Message,
    features::{club, event, export, handout, outcome, pairings, picker, rules, sheets, site},
    shared::{Notice, Part, Route, Via},
};
use std::io::ErrorKind;

fn secretary() -> User {
    let user = User::new();
    user.does(Route::Club).receives("Cup\nAsh - Berg\nCole - Dahl").does(pairings::Message::Keep);
    user
}

fn opens(user: &User, index: usize) -> &User {
    let id = shown!(user.does(Route::Club), Club).events.all[index].id.clone();
    user.does(Route::Event(id))
}

pub fn enters(user: &User, board: usize) -> &User {
    user.does(Route::Part(Part::Outcome(BoardId(board))));
    user.does(outcome::Message::Enter(Some(Outcome::Played(Points::DRAW))))
}

/// Which boards have a result, in each event.
fn results(user: &User) -> Vec<Vec<bool>> {
    let events = shown!(user.restarted().does(Route::Club), Club).events.all;
    let mut all: Vec<Vec<bool>> = events
        .iter()
        .map(|it| it.boards().map(|(_, board)| board.entered.is_some()).collect())
        .collect();
    all.sort();
    all
}

fn hands_out(user: &User, format: Format) -> String {
    user.does(Route::Part(Part::Handout)).does(handout::Message(format)).saves()
}

#[test]
fn undo_and_redo_outlast_a_restart_and_so_does_a_deleted_event() {
    let user = secretary();
    enters(enters(&user, 0), 1).does(event::Message::Undo);
    assert_eq!(results(&user), [[true, false]]);
    let user = user.restarted();
    opens(&user, 0)
        .does(event::Message::Redo)
        .does(Route::Part(Part::Rules))
        .does(rules::Message::Delete);
    let user = user.restarted();
    let deleted = shown!(user.does(Route::Club), Club).events.all.remove(0);
    assert!(
        deleted.is_binned
            && !shown!(user.does(club::Message::Restore(deleted.id)), Event).event.is_binned
    );
    assert_eq!((results(&user), user.listed().len()), (vec![vec![true, true]], 0));
}

#[test]
fn a_backup_has_the_events_even_if_club_was_never_opened() {
    let backup = secretary().restarted().does(Route::BackUp).saves();
    assert_eq!(results(User::new().receives(&backup).receives(&backup)), [[false, false]]);
}

#[test]
fn an_event_that_comes_back_extends_ours_or_stays_beside_it() {
    let (first, second) = (secretary(), User::new());
    enters(second.receives(hands_out(&first, Format::Event)), 0);
    assert_eq!(shown!(first.receives(hands_out(&second, Format::Event)), Event).standings.open, 1);
    second.does(event::Message::Undo);
    enters(&first, 1).receives(hands_out(&second, Format::Event));
    assert_eq!(results(&first), [[false, false], [true, true]]);
}

#[test]
fn two_windows_on_one_event_both_keep_what_they_did() {
    let first = secretary();
    let second = first.restarted();
    opens(&second, 0);
    enters(&first, 0);
    assert_eq!(enters(&second, 1).notice(), Some(Notice::EventCopied));
    assert_eq!(results(&first), [[false, true], [true, false]]);
}

#[test]
fn a_full_disk_is_named_and_the_result_is_stored_once_there_is_room() {
    let user = secretary();
    user.disk.failure.set(Some(ErrorKind::StorageFull));
    assert!(
        matches!(enters(&user, 0).notice(), Some(Notice::NotSaved(_)))
            && user.view().has_unsaved_edits
    );
    user.disk.failure.set(None);
    user.waits();
    assert_eq!((user.notice(), results(&user)), (None, vec![vec![true, false]]));
}

#[test]
fn pairings_with_one_played_game_are_listed_and_undo_leaves_the_rules_alone() {
    let user = User::new();
    let game = |white: &str, moves: &str| {
        format!("[Event \"Cup\"][Round \"1\"][White \"{white}\"][Black \"X{white}\"] {moves}\n\n")
    };
    user.receives(game("Ash", "*") + &game("Cole", "1. e4 1-0")).does(pairings::Message::Keep);
    assert_eq!(shown!(user, Event).standings.open, 1);
    user.does(Route::Part(Part::Rules))
        .does(rules::Message::Name("Cu".into()))
        .does(rules::Message::Name("C".into()));
    assert_eq!(shown!(user.does(Message::Back).does(event::Message::Undo), Event).event.name, "C");
    assert!(hands_out(&user, Format::Csv).starts_with("\"Rank\",\"Player\",\"Pts\""));
}

/// Each board's round, and whether it has a result.
fn rounds(user: &User) -> Vec<(u16, bool)> {
    let event = shown!(user, Event).event;
    event.boards().map(|(_, it)| (it.round, event.outcome(it).is_some())).collect()
}

#[test]
fn a_rematch_is_the_next_round_and_late_pairings_are_their_sheets_round() {
    let user = User::new();
    user.does(Route::Club).does(club::Message::New).does(Message::Back);
    user.receives("[White \"Ash\"][Black \"Berg\"] 1. e4 1-0");
    user.receives("Ash - Berg\nCole - Dahl\nEng - Gray").does(pairings::Message::Keep);
    user.receives("Ash - Berg 0-1").does(pairings::Message::Keep);
    user.does(Route::Part(Part::Picker));
    ["Berg", "Ash"].into_iter().for_each(|it| _ = user.does(picker::Message::Pick(it.into())));
    assert_eq!(
        rounds(user.does(Message::Back)),
        [(1, true), (1, false), (1, false), (2, true), (2, false)]
    );
}

#[test]
fn undo_leaves_a_board_its_game_and_an_old_link_replaces_nothing_unasked() {
    let user = secretary();
    let link = scoresheet_event::link::fragment(&shown!(user, Event).event, 1);
    enters(&user, 1).does(Route::Part(Part::Record(BoardId(0)))).drags("e2e4");
    opens(&user, 0).does(event::Message::Undo).does(Route::Part(Part::Record(BoardId(0))));
    assert_eq!(user.moves(), "e4");
    opens(&user, 0)
        .does(Route::Part(Part::Outcome(BoardId(1))))
        .does(outcome::Message::SwapColours);
    assert_eq!(shown!(user.receives(link), Pairings).replaced, 1);
}

/// The zip of the site, with the events that are chosen.
fn site(user: &User) -> Vec<u8> {
    user.does(Route::Part(Part::Site)).does(site::Message::Make);
    user.does(export::Message::Send(Via::Save));
    user.host.saved.borrow_mut().pop().unwrap().bytes.to_vec()
}

#[test]
fn a_site_has_only_the_chosen_events_and_keeps_that_choice() {
    let user = secretary();
    user.does(Route::Club)
        .receives("Juniors\nEng - Gray\nHolm - Ivy")
        .does(pairings::Message::Keep);
    // A zip does not pack its files' names.
    let events_on_site = |user: &User| {
        let zip = String::from_utf8_lossy(&site(user)).to_lowercase();
        ["cup", "juniors"].map(|name| zip.contains(name))
    };
    assert_eq!(events_on_site(opens(&user, 1)), [true, false]);
    assert_eq!(events_on_site(opens(&user, 1)), [true, false]);
    assert_eq!(events_on_site(opens(&user.restarted(), 0)), [true, true]);
}

#[test]
fn a_sites_files_are_dated_when_it_is_made() {
    let zip = site(&secretary());
    // The date of the first file, as MS-DOS packs it.
    let date = u16::from_le_bytes([zip[12], zip[13]]);
    assert_eq!([1980 + (date >> 9), date >> 5 & 15, date & 31], [2026, 3, 14]);
}

#[test]
fn remarks_that_format_2_filed_leave_only_while_the_secretary_says_so() {
    let log = include_str!("../../../../tests/fixtures/v2/5c0de5bee805.event.jsonl");
    let memory = crate::memory::MemoryDisk::default();
    let id = "5c0de5bee805.event".to_owned().try_into().unwrap();
    let remarked = log.replace("2. Nf3", "{Private} 2. Nf3");
    crate::user::folder(&memory)
        .append(&scoresheet_library::Append::of(id, remarked.as_bytes(), 0))
        .unwrap();
    let user = User::on(&memory, |disk| Box::new(disk));
    let leaves = |user: &User| {
        [Format::Pgn, Format::Event].map(|it| hands_out(opens(user, 0), it).contains("Private"))
    };
    assert_eq!(leaves(&user), [false; 2]);
    let remarks = shown!(user.does(Route::Part(Part::Sheets(BoardId(0)))), Sheets).remarks;
    for (sheet, _) in remarks {
        user.does(sheets::Message::PublishRemarks(sheet, true));
    }
    let user = user.restarted();
    assert_eq!(leaves(&user), [true; 2]);
    (0..2).for_each(|_| _ = user.does(event::Message::Undo));
    assert_eq!(leaves(&user), [false; 2]);
}
