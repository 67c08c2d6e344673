use crate::phone::Phone;
use scoresheet_state::App;
use std::{fs, io::ErrorKind};

#[test]
fn a_restart_is_back_in_the_game_and_can_still_redo() {
    let phone = Phone::new();
    phone.drag("e2e4 e7e5 g1f3");
    phone.tap("Undo");
    let phone = phone.another_run();
    assert_eq!(phone.moves(), "e4 e5");
    phone.tap("Redo");
    assert_eq!(phone.moves(), "e4 e5 Nf3");
}

#[test]
fn a_move_is_listed_only_once_it_is_durable() {
    let phone = Phone::new();
    phone.disk.is_stalled.set(true);
    phone.drag("e2e4 e7e5");
    assert_eq!(phone.moves(), "");
    phone.disk.is_stalled.set(false);
    phone.settle();
    assert_eq!(phone.moves(), "e4 e5");
    assert_eq!(phone.another_run().moves(), "e4 e5");
}

#[test]
fn a_failing_disk_gets_a_banner_until_saving_resumes() {
    for (failure, banner) in [
        (ErrorKind::StorageFull, "Not saved: the storage is full"),
        (ErrorKind::ReadOnlyFilesystem, "Not saved: the storage is read-only"),
        (ErrorKind::PermissionDenied, "Not saved: writing is not permitted"),
    ] {
        let phone = Phone::new();
        phone.drag("e2e4");
        let corner = phone.square("a8");
        phone.disk.failure.set(Some(failure));
        phone.drag("e7e5 g1f3");
        assert_eq!(phone.square("a8"), corner);
        phone.wait(60_000);
        assert_eq!(phone.moves(), "e4 e5 Nf3");
        phone.tap(&format!("{banner} > Copy as text"));
        assert!(phone.host.clipboard.take().ends_with("1. e4 e5 2. Nf3 *\n\n"));
        assert!(!phone.session.act(App::may_quit));

        phone.disk.failure.set(None);
        phone.wait(3_000);
        assert!(!phone.sees("Not saved"));
        assert_eq!(phone.session.act(|app| app.tick_after()), None);
        assert_eq!(phone.another_run().moves(), "e4 e5 Nf3");
    }
}

#[test]
fn a_game_left_while_the_disk_fails_is_saved_later() {
    let phone = Phone::new();
    phone.disk.failure.set(Some(ErrorKind::StorageFull));
    phone.drag("e2e4");
    phone.tap("Result > Draw > Agreement > Menu > New game");
    phone.drag("d2d4");
    phone.tap("Menu > Games > White – Black");
    assert_eq!(phone.moves(), "e4");
    phone.disk.failure.set(None);
    phone.wait(3_000);
    assert_eq!(phone.disk.folder.list().unwrap().len(), 2);
    assert_eq!(phone.another_run().moves(), "e4");
}

#[test]
fn two_instances_in_one_game_both_keep_their_moves() {
    let first = Phone::new();
    first.drag("e2e4");
    let second = first.another_run();
    first.drag("e7e5");
    second.drag("c7c5");
    assert!(second.sees("you are now in a copy"));
    first.drag("g1f3");
    second.drag("b1c3");

    let third = first.another_run();
    for (writer, moves) in [(&first, "e4 e5 Nf3"), (&second, "e4 c5 Nc3")] {
        let id = writer.session.act(|app| app.game_id().clone());
        third.session.act(|app| app.open_game(id));
        third.settle();
        assert_eq!(third.moves(), moves);
    }
}

#[test]
fn damaged_and_newer_files_are_reported_and_left_untouched() {
    let good = include_bytes!("../fixtures/v1/games/5c0de5bee701.jsonl");
    let files: [(&str, &[u8]); 4] = [
        ("games/bad.jsonl", b"{\"scoresheet\":1,\"created\":0}\nrubbish\n"),
        ("games/new.jsonl", b"{\"scoresheet\":2}\n"),
        ("games/good.jsonl", good),
        ("settings.json", b"{\"open-game\":\"bad\"}"),
    ];
    let phone = Phone::holding(&files);
    assert!(phone.sees("Game bad was left untouched: line 2 is damaged"));
    phone.drag("e2e4");
    phone.tap("Dismiss > Menu > Games > Game new cannot be opened");
    assert!(phone.sees("needs a newer Scoresheet"));
    phone.tap("Ash, Anna – Berg, Søren");
    assert!(phone.moves().starts_with("e4 a6"));
    for (name, bytes) in &files[..3] {
        assert_eq!(fs::read(phone.path(name)).unwrap(), *bytes);
    }
}

#[test]
fn with_damaged_settings_the_game_in_progress_still_comes_back() {
    let phone = Phone::new();
    phone.drag("e2e4");
    fs::write(phone.path("settings.json"), "{").unwrap();
    let phone = phone.another_run();
    assert!(phone.sees("The settings could not be read"));
    assert_eq!(phone.moves(), "e4");
}

#[test]
fn a_monkey_never_sees_anything_but_what_is_stored() {
    assert!(crate::monkey::run(1, 600).len() > 12);
}
