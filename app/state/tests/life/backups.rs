//! A new phone, and the reminder to make a backup for it.

use crate::user::{User, shown};
use scoresheet_export::Format;
use scoresheet_sheet::Points;
use scoresheet_state::{
    HostError, Input,
    features::{club::pairings, game::details, notices},
    shared::{Notice, Route, Settings, Unbacked},
};

fn backup() -> String {
    let user = User::new();
    user.is_called("Ash, Anna").does(Route::Details).types(details::Detail::Black, "A. Berg");
    user.does(Route::Games).does(Route::Names).taps("A. Berg").does(Route::Record);
    user.sets_address("club.example.org").sets("Show target dots");
    user.drags("e2e4").ends(Points::DRAW).does(Route::BackUp).saves()
}

#[test]
fn a_new_phone_takes_the_settings_and_needs_no_backup_yet() {
    let (user, backup) = (User::new(), backup());
    assert!(backup.starts_with(r#"{"scoresheet-backup":3"#) && !backup.contains("open-game"));
    assert!(user.receives(&backup).reads().contains("The backup’s settings were taken"));
    let user = user.restarted();
    let Settings { me, spellings, address, hide_dots, .. } = user.settings();
    assert_eq!(
        (&*me.unwrap().name, spellings.len(), &*address, hide_dots),
        ("Ash, Anna", 1, "club.example.org", true)
    );
    assert_eq!(shown!(user.does(Route::Games), Games).unbacked, None);
    assert_eq!(
        (user.does(Route::NewGame).tag("White"), user.receives(&backup).moves()),
        ("Ash, Anna".into(), "e4".into())
    );
}

#[test]
fn a_restore_after_a_first_move_brings_each_setting_that_was_not_chosen_here() {
    let user = User::new();
    user.sets_address("mine.example.org").drags("d2d4").ends(Points::DRAW);
    let Settings { hide_dots, address, .. } = user.receives(backup()).settings();
    assert_eq!((hide_dots, &*address), (true, "mine.example.org"));
}

#[test]
fn a_backup_that_is_only_handed_on_counts_once_the_user_has_seen_it() {
    let user = User::new();
    user.drags("e2e4").ends(Points::DRAW).does(Route::BackUp).taps("Send to another app");
    assert!(matches!(user.notice(), Some(Notice::BackupUnconfirmed(_))));
    assert_eq!(user.settings().backed_up, None);
    assert!(user.does(Route::Import).does(notices::Message::Act).settings().backed_up.is_some());
    assert!(user.view().scene.panel.is_some());
}

#[test]
fn a_game_that_arrives_after_a_backup_is_in_none_however_old_its_log() {
    let (user, sender) = (User::new(), User::new());
    sender.drags("e2e4").ends(Points::DRAW).does(Route::Export);
    let older = sender.chooses(Format::Signed).saves();
    user.is_called("Cole, Ben").lets_hours_pass(48).drags("d2d4").ends(Points::DRAW);
    user.does(Route::BackUp).saves();
    let unbacked = |user: &User| shown!(user.does(Route::Games), Games).unbacked.map(|it| it.count);
    assert_eq!(unbacked(&user), None);
    assert_eq!(unbacked(&user.receives(older).restarted()), Some(1));
}

#[test]
fn a_share_that_becomes_a_download_says_so() {
    let user = User::new();
    user.drags("e2e4").ends(Points::DRAW).host.refusal.replace(Some(HostError::NotShareable));
    user.does(Route::Export).taps("Send to another app");
    assert_eq!(user.notice(), Some(Notice::DownloadedInstead));
    assert!(user.host.saved.take()[0].text().contains("1. e4"));
}

#[test]
fn somebody_elses_backup_replaces_nothing() {
    let user = User::new();
    user.is_called("Cole, Ben").sets_address("mine.example.org");
    user.drags("d2d4").ends(Points::DRAW).receives(backup());
    let Settings { me, spellings, address, backed_up, .. } = user.settings();
    assert_eq!(
        (&*me.unwrap().name, spellings.len(), &*address, backed_up),
        ("Cole, Ben", 0, "mine.example.org", None)
    );
}

#[test]
fn a_secretary_does_not_become_the_member_whose_backup_it_is() {
    let user = User::new();
    user.is_called("").receives(backup());
    let Settings { me, address, hide_dots, .. } = user.settings();
    assert_eq!((&*me.unwrap().name, &*address, hide_dots), ("", "", false));
}

#[test]
fn a_browser_says_when_games_have_gone_a_week_without_a_backup() {
    let first = User::new();
    first
        .drags("e2e4")
        .ends(Points::DRAW)
        .hears(Input::Evictable(true))
        .does(notices::Message::Dismiss);
    let after_days = |days: u64, is_evictable: bool| {
        let user = first.restarted();
        user.lets_hours_pass(24 * days + 1).hears(Input::Evictable(is_evictable)).waits();
        user
    };
    let due = |days| Some(Notice::BackupDue(Unbacked { count: 1, days }));
    assert_eq!([after_days(6, true), after_days(9, false)].map(|it| it.notice()), [None, None]);
    let user = after_days(7, true);
    assert_eq!((user.notice(), user.does(notices::Message::Dismiss).notice()), (due(7), None));
    assert_eq!(after_days(13, true).notice(), None);

    let user = after_days(15, true);
    user.host.refusal.replace(Some(HostError::Cancelled));
    user.does(notices::Message::Act).taps("Save as a file");
    assert_eq!(user.does(Route::Record).notice(), due(15));
    user.does(notices::Message::Act).saves();
    assert_eq!(after_days(40, true).notice(), None);
}

#[test]
fn an_event_counts_as_unbacked_though_there_is_no_game() {
    let user = User::new();
    user.does(Route::Club).receives("Cup\nAsh - Berg").does(pairings::Message::Keep);
    let user = user.restarted();
    let club = |user: &User| user.hears(Input::Evictable(true)).does(Route::Club).reads();
    assert!(user.does(Route::Backup).reads().starts_with("1 event has changes with no backup. |"));
    assert!(club(&user).contains("This browser may clear 1 event."));
    assert!(user.does(Route::BackUp).saves().contains("Cup"));
    assert!(!club(&user.restarted()).contains("may clear"));
}
