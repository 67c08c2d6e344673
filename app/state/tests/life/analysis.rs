//! The one way to an engine, and when it is shut.

use crate::user::{User, shown};
use scoresheet_sheet::{Incident, Points};
use scoresheet_state::{features::library::games, shared::Route};

const BOARD: &str = "https://lichess.org/analysis/pgn/";

/// The links that were opened, without the board's address.
fn asks(user: &User) -> Vec<String> {
    user.does(Route::Analysis);
    user.host.opened.take().iter().map(|link| link.strip_prefix(BOARD).unwrap().into()).collect()
}

fn opening_first(pgn: &str) -> User {
    let user = User::new();
    user.receives(pgn).does(Route::Games);
    user.does(Route::Game(shown!(user, Games).found.games[0].id.clone()));
    user
}

#[test]
fn one_tap_opens_the_game_from_my_side_and_goes_on_its_record() {
    let user = opening_first("[White \"Berg\"] [Black \"Anna Ash\"] 1. f3 e5 2. g4 {Hm} Qh4# 0-1");
    assert_eq!(asks(user.is_called("Ash, Anna")), ["f3_e5_g4_Qh4?color=black"]);
    assert!(asks(&user).is_empty(), "the second tap of a double tap");
    assert_eq!(asks(user.lets_hours_pass(1).is_called("Berg")), ["f3_e5_g4_Qh4"]);
    let history = user.restarted().game().history.clone();
    assert_eq!(history.iter().filter(|(_, it)| *it == Incident::Analysed).count(), 2);
}

#[test]
fn once_the_app_has_been_idle_the_tap_waits_for_no_disk() {
    let user = opening_first("1. e4 1-0").restarted();
    user.waits();
    user.app.borrow_mut().update(Route::Analysis);
    assert_eq!(user.host.opened.borrow().len(), 1);
}

#[test]
fn there_is_none_without_a_result_or_while_a_game_is_corrected() {
    let (playing, tournament, correcting) =
        (User::new(), User::in_tournament(), opening_first("1. e4 1-0"));
    for user in [playing.drags("e2e4"), tournament.drags("e2e4"), correcting.corrects()] {
        assert!(asks(user).is_empty() && user.view().scene.panel.is_none());
    }
    let imported = opening_first("1. e4 *");
    assert!(asks(&imported).is_empty());
    assert!(imported.reads().contains("This game has no result yet."));
}

#[test]
fn there_is_none_while_another_game_is_being_recorded() {
    let with_game_left = || {
        let user = User::new();
        user.drags("d2d4").does(Route::Games).does(Route::NewGame).drags("e2e4").ends(Points::DRAW);
        user
    };
    let user = with_game_left();
    assert!(asks(&user).is_empty() && asks(&user.restarted()).is_empty());
    assert_eq!(user.game().counts().analyses, 0);
    assert_eq!(user.taps("Go to that game").moves(), "d4");
    assert_eq!(
        asks(user.ends(Points::DRAW).does(Route::NewGame).drags("c2c4").ends(Points::DRAW)),
        ["c4"]
    );

    assert!(asks(with_game_left().lets_hours_pass(11)).is_empty());
    assert_eq!(asks(with_game_left().lets_hours_pass(13)), ["e4"]);
    let user = with_game_left();
    let left = shown!(user.does(Route::ChooseGames), Games).found.games[1].id.clone();
    user.does(games::Message::Choose(left)).does(games::Message::Move).does(Route::Record);
    assert_eq!(asks(&user), ["e4"]);
}

#[test]
fn a_link_that_stops_short_says_so_before_it_opens() {
    let endless = format!("{} 1/2-1/2", "Nf3 Nf6 Ng1 Ng8 ".repeat(400));
    for (pgn, said, end) in [
        ("1. e4 e5 2. -- Nc6 1-0", "1... e5. The next move is missing", "/e4_e5"),
        ("1. e4 Ke3 2. Nf3 1-0", "1. e4. The next move has a fault", "/e4"),
        (&endless, "625... Nf6. Lichess takes no longer one", "_Nf3_Nf6"),
    ] {
        let user = opening_first(pgn);
        assert!(asks(&user).is_empty() && user.game().counts().analyses == 0);
        assert!(user.reads().contains(said), "{}", user.reads());
        let row = user.view().row("Open that much in the browser").unwrap();
        let opened = user.does(row.clone()).does(row).host.opened.take();
        assert!(
            opened.len() == 1 && opened[0].ends_with(end) && user.game().counts().analyses == 1
        );
    }
    for (pgn, said) in [
        ("1. Ke3 e5 1-0", "The first move is missing or has a fault"),
        ("[White \"Ash\"] [Result \"1-0\"] 1-0", "no moves to analyse"),
        ("[Variant \"Atomic\"] 1. e4 1-0", "a variant with other rules"),
    ] {
        let user = opening_first(pgn);
        assert!(asks(&user).is_empty() && user.reads().contains(said), "{}", user.reads());
    }
}
