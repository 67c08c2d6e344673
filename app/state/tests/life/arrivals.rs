//! Files, links and backups.

use crate::user::{User, shown};
use scoresheet_sheet::{Points, link, pgn::Reader};
use scoresheet_state::{
    Input,
    features::{game::Command, game::review, library::games, notices},
    shared::{Incoming, Notice, Route},
};

pub fn backup_of(user: &User) -> Vec<u8> {
    user.does(Route::Games).does(Route::Backup).taps("Back up").taps("Save as a file");
    user.host.saved.take().remove(0).bytes
}

pub fn delete_all(user: &User) -> &User {
    user.does(Route::Games).does(games::Message::ToggleAll).does(games::Message::Move)
}

#[test]
fn a_link_in_the_middle_of_a_game_is_offered_and_any_other_fragment_is_ignored() {
    let user = User::new();
    assert_eq!(user.hears(Input::Link("#top".into())).view(), user.view());
    assert_eq!((user.notice(), user.view().scene.page), (None, None));
    let sheet = Reader::new(b"1. d4 d5 1-0").unwrap().next().unwrap().sheet;
    user.drags("e2e4").hears(Input::Link(link::fragment(&sheet)));
    assert_eq!(user.drags("e7e5").moves(), "e4 e5");
    assert!(matches!(user.notice(), Some(Notice::Arrived(_))));
    assert_eq!(user.does(notices::Message::Act).moves(), "d4 d5");
}

#[test]
fn a_restore_brings_a_deleted_game_back_and_its_next_move_stays_out_of_the_bin() {
    let user = User::new();
    let backup = backup_of(user.drags("e2e4"));
    delete_all(&user).receives(backup).drags("e7e5");
    let user = user.restarted();
    assert_eq!((user.moves().as_str(), user.listed().len()), ("e4 e5", 1));
}

#[test]
fn a_restore_removes_nothing() {
    let (user, other) = (User::new(), User::new());
    other.receives(backup_of(user.drags("e2e4").ends(Points::DRAW)));
    user.receives(backup_of(delete_all(&other)));
    assert!(shown!(user.does(Route::Games).does(Route::Bin), Games).found.games.is_empty());
    assert_eq!(user.restarted().moves(), "e4");
}

#[test]
fn a_game_that_was_offered_and_deleted_opens_outside_the_bin() {
    let user = User::new();
    delete_all(user.drags("e2e4").receives("1. d4 1-0"))
        .does(Route::Record)
        .does(notices::Message::Act);
    assert_eq!(user.restarted().moves(), "d4");
}

#[test]
fn the_report_names_the_players_and_opens_the_game_at_its_fault() {
    let user = User::new();
    user.receives(
        "[White \"Ash\"] 1. d4 *\n[White \"Berg\"][Black \"Cole\"] 1. e4 e5 2. Ke3 Nc6 3. d4 *",
    );
    user.taps(&scoresheet_words::pair(&["Berg".into(), "Cole".into()]));
    assert_eq!((user.tag("White").as_str(), user.record().moves.shown), ("Berg", 3));
}

#[test]
fn many_files_are_one_import_with_a_short_report() {
    let file = |text: String| Incoming { name: "game.pgn".into(), bytes: text.into() };
    let texts = (0..40).map(|round| format!("[Round \"{}\"] 1. e4 *", round / 2));
    let user = User::new();
    user.host.to_pick.replace(texts.chain(["1. e5 *".into()]).map(file).collect());
    user.does(Route::Games).does(Route::Import).taps("From a file");
    let labels = Vec::from_iter(user.items().into_iter().map(|item| item.label));
    assert_eq!(
        labels[1..6],
        ["40 files", "20 games added", "20 were here already.", "game.pgn", "1 game added"]
    );
}

#[test]
fn a_fault_of_the_text_stays_through_a_restart_until_it_is_dismissed() {
    let user = User::new();
    user.receives("1. e4 e5 3. Nf3 1-0");
    let user = user.taps("Game 1").restarted();
    assert_eq!(user.does(Route::Export).items()[0].tone, scoresheet_state::Tone::Danger);
    user.does(Route::Review).does(review::Message::DismissTextFaults);
    assert!(shown!(user, Review).findings.is_empty() && !user.pgn().contains("TextFaults"));
    let user = user.does(Route::Record).does(Command::Undo).restarted();
    assert!(shown!(user.does(Route::Review), Review).findings.is_empty());
}

#[test]
fn a_saved_pgn_says_that_it_is_utf_8_where_that_matters_and_the_clipboard_does_not() {
    for (name, has_mark) in [("Søren", true), ("Soren", false)] {
        let user = User::new();
        user.receives(format!("[White \"{name}\"] 1. e4 1-0"));
        user.does(Route::Export).taps("Save as a file");
        assert_eq!(user.host.saved.take()[0].bytes.starts_with("\u{feff}".as_bytes()), has_mark);
        assert!(user.pgn().starts_with("[Event "));
    }
}
