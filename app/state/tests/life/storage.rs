use crate::{
    memory::MemoryDisk,
    user::{User, folder, shown},
};
use scoresheet_library::{Cause, Disk, Note, Request, Store};
use scoresheet_sheet::Points;
use scoresheet_state::{
    Input, Pulse,
    features::{game::Command, library::games, notices},
    shared::{Notice, Route},
};
use std::{io::ErrorKind, path::Path};

fn with_settings(text: &str) -> MemoryDisk {
    let memory = MemoryDisk::default();
    drop(scoresheet_library::ask(|reply| {
        folder(&memory).submit(Request::WriteNote(Note::Settings, text.into(), reply))
    }));
    memory
}

fn note(memory: &MemoryDisk, name: &str) -> String {
    String::from_utf8(memory.read(&Path::new("/home/data").join(name)).unwrap()).unwrap()
}

#[test]
fn a_move_is_listed_and_felt_only_once_it_is_durable() {
    let user = User::new();
    user.disk.is_stalled.set(true);
    assert_eq!((user.drags("e2e4 e7e5").moves().as_str(), user.host.pulses.take()), ("", vec![]));
    user.disk.is_stalled.set(false);
    user.settle();
    assert_eq!(user.drags("a1a5").host.pulses.take(), [Pulse::Recorded, Pulse::Refused]);
    assert_eq!([user.moves(), user.restarted().moves()], ["e4 e5"; 2]);
}

#[test]
fn an_undo_before_the_disks_first_answer_is_no_conflict() {
    let user = User::new();
    user.disk.is_stalled.set(true);
    user.drags("e2e4 e7e5").does(Command::Undo);
    user.disk.is_stalled.set(false);
    user.settle();
    assert_eq!((user.restarted().moves().as_str(), user.listed().len()), ("e4", 1));
}

#[test]
fn a_second_tab_that_is_closed_untouched_does_not_split_a_tournament_game() {
    let user = User::in_tournament();
    drop(user.drags("e2e4 e7e5").restarted());
    user.drags("g1f3").ends(Points::DRAW);
    let user = user.restarted();
    assert_eq!((user.moves().as_str(), user.listed().len()), ("e4 e5 Nf3", 1));
}

#[test]
fn a_failing_disk_is_told_at_each_move_until_saving_resumes_and_then_no_timer_runs() {
    let user = User::new();
    user.disk.failure.set(Some(ErrorKind::ReadOnlyFilesystem));
    let is_told = |user: &User| matches!(user.notice(), Some(Notice::NotSaved(it)) if it.cause == Cause::ReadOnly);
    assert!(
        is_told(user.drags("e2e4"))
            && !is_told(user.does(notices::Message::Dismiss))
            && is_told(user.drags("e7e5"))
    );
    user.waits();
    user.disk.failure.set(None);
    user.waits();
    assert!(user.notice().is_none() && user.alarms.borrow().is_empty());
    assert_eq!(user.restarted().moves(), "e4 e5");
}

#[test]
fn a_game_left_while_the_disk_fails_is_saved_later() {
    let user = User::new();
    user.disk.failure.set(Some(ErrorKind::StorageFull));
    user.drags("e2e4").ends(Points::DRAW).does(Route::NewGame).drags("d2d4");
    user.does(notices::Message::Act).taps("Copy as text");
    assert!(user.host.clipboard.take().contains("1. e4 1/2-1/2"));
    let first = shown!(user.does(Route::Games), Games).found.games[1].id.clone();
    assert_eq!(user.does(games::Message::Choose(first)).moves(), "e4");
    user.disk.failure.set(None);
    user.waits();
    assert_eq!(
        (user.restarted().moves().as_str(), user.disk.folder.list().unwrap().len()),
        ("e4", 2)
    );
}

#[test]
fn two_instances_in_one_game_both_keep_their_moves() {
    let first = User::new();
    let second = first.drags("e2e4").restarted();
    first.drags("e7e5");
    assert_eq!(second.drags("c7c5").notice(), Some(Notice::ContinuedInCopy));
    first.drags("g1f3");
    let third = second.drags("b1c3").restarted();
    for (writer, moves) in [(&first, "e4 e5 Nf3"), (&second, "e4 c5 Nc3")] {
        let id = shown!(writer.does(Route::Games), Games).open_game;
        assert_eq!(third.does(Route::Game(id)).moves(), moves);
    }
}

#[test]
fn a_setting_that_is_not_understood_costs_no_other_and_is_kept() {
    let memory =
        with_settings(r#"{"letters":"klingon","me":{"name":"Ash"},"paper":7,"later":[1]}"#);
    let user = User::on(&memory, |disk| Box::new(disk));
    assert_eq!((user.does(Command::Flip).tag("White").as_str(), user.notice()), ("Ash", None));
    let stored: serde_json::Value = serde_json::from_str(&note(&memory, "settings.json")).unwrap();
    let kept = ["flipped", "letters", "paper", "later"].map(|name| stored[name].to_string());
    assert_eq!(kept, ["true", "\"klingon\"", "7", "[1]"]);
}

#[test]
fn settings_that_could_not_be_read_are_never_written_over() {
    struct Deaf(Box<dyn Store>);
    impl Store for Deaf {
        fn submit(&self, request: Request) {
            if !matches!(request, Request::ReadNote(Note::Settings, _)) {
                self.0.submit(request);
            }
        }
    }
    let memory = with_settings(r#"{"hide-dots":true}"#);
    let user = User::on(&memory, |disk| Box::new(Deaf(Box::new(disk))));
    assert!(
        matches!(user.notice(), Some(Notice::SettingsUnreadable(it)) if it.cause == Cause::NoAnswer)
    );
    assert_eq!(user.does(Command::Flip).drags("e2e4").restarted().moves(), "e4");
    assert!(note(&memory, "settings.json").contains("\"hide-dots\": true"));
}

#[test]
fn damaged_settings_are_copied_before_they_are_replaced() {
    let memory = with_settings("{\"me\":");
    assert_eq!(User::on(&memory, |disk| Box::new(disk)).notice(), Some(Notice::SettingsDamaged));
    assert_eq!(note(&memory, "settings.damaged.json"), "{\"me\":");
}

#[test]
fn a_start_writes_nothing_but_the_index() {
    let user = User::new().restarted();
    assert!(
        user.memory
            .list(Path::new("/home/data"))
            .unwrap()
            .iter()
            .all(|(name, _)| name == "index.json")
    );
}

#[test]
fn resuming_reads_no_other_game() {
    let user = User::new();
    user.receives("1. e4 * 1. d4 *").does(Route::NewGame).drags("c2c4");
    assert_eq!(user.restarted().disk.games_read.get(), 1);
}

#[test]
fn a_screen_that_may_sleep_is_mentioned_during_a_game_until_that_is_dismissed() {
    let user = User::new();
    assert_eq!(user.hears(Input::ScreenMaySleep).notice(), None);
    assert_eq!(user.drags("e2e4").notice(), Some(Notice::ScreenMaySleep));
    assert_eq!(user.does(notices::Message::Dismiss).notice(), None);
    assert_eq!(user.restarted().hears(Input::ScreenMaySleep).notice(), None);
}
