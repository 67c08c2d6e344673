//! Looking through a finished game, and writing on it.

use crate::user::{User, shown};
use scoresheet_export::Format;
use scoresheet_sheet::{Glyph, Points, Signer};
use scoresheet_state::{
    Message,
    features::{
        game::{Command, board, entry, moves, remark, typing},
        library::games,
        notices,
    },
    shared::{Notice, Route, Swipe, Touch},
};

fn finished() -> User {
    let user = User::new();
    user.drags("e2e4 e7e5 g1f3").ends(Points::DRAW);
    user
}

fn movetext(user: &User) -> String {
    user.pgn().split("\n\n").nth(1).unwrap().into()
}

#[test]
fn a_swipe_turns_to_the_next_move_or_to_an_end() {
    let user = finished();
    let shown = [Swipe::Right, Swipe::Down, Swipe::Right, Swipe::Left, Swipe::Up, Swipe::Left]
        .map(|swipe| user.does(Touch::Swipe(swipe)).record().moves.shown);
    assert_eq!(shown, [2, 0, 0, 1, 3, 3]);
}

#[test]
fn a_faulty_game_moves_on_as_recorded_and_still_shows_its_remarks() {
    let user = User::new();
    user.receives("1. d4 Nf6 2. Ke3 {Oops} Nc6 0-1").does(Message::Back);
    user.does(Route::Game(shown!(user, Games).found.games[0].id.clone()));
    let scene = user.view().scene;
    assert_eq!(scene.record.unwrap().line, board::StatusLine::Verdict);
    assert!(scene.board.placement.to_string().starts_with("r1bqkb1r/pppppppp/2n2n2/8/3P4/4K3"));
    assert_eq!(
        user.does(moves::Message::Step(-1)).view().scene.record.unwrap().line,
        board::StatusLine::Phase
    );
    assert_eq!(user.record().finished.unwrap().remark, "Oops");
}

#[test]
fn a_half_written_remark_outlives_a_restart_and_is_then_one_step() {
    let user = finished();
    user.signs(Signer::White).does(moves::Message::Show(2)).does(board::Message::Remark);
    user.does(remark::Message::Toggle(Glyph::Dubious));
    ["T", "Too", "Too  {slow}\n\nд"]
        .into_iter()
        .for_each(|text| _ = user.does(remark::Message::Type(text.into())));
    let user = user.restarted();
    assert_eq!(shown!(user, Remark).text, "Too  {slow}\n\nд");
    let user = user.does(Route::Games).restarted();
    assert_eq!(user.game().entries[1].remark(), "Too  {slow}\n\nд");
    assert_eq!(movetext(&user), "1. e4 e5 $6 {Too ｛slow｝ ¶ ¶ д} 2. Nf3 1/2-1/2");
    assert!(shown!(user.does(Route::Review), Review).signatures[0].1.as_ref().unwrap().holds);

    user.does(Message::Back).does(Route::Remark(Some(1))).does(remark::Message::Undo);
    assert_eq!(movetext(&user.restarted()), "1. e4 e5 $6 2. Nf3 1/2-1/2");
    user.does(notices::Message::Act);
    assert!(movetext(&user.restarted()).contains("$6 {Too"));
}

#[test]
fn a_remark_past_the_limit_is_refused_and_a_longer_comment_is_kept() {
    let user = finished();
    user.does(Route::Remark(None)).does(remark::Message::Type("ж".repeat(remark::LONGEST)));
    let view = shown!(user.does(remark::Message::Type("x".repeat(remark::LONGEST + 1))), Remark);
    assert_eq!((view.refusals, view.text), (1, "ж".repeat(remark::LONGEST)));

    let long = "y".repeat(2 * remark::LONGEST);
    user.does(Message::Back).receives(format!("1. d4 {{{long}}} 1-0"));
    assert!(user.remarks(Some(0), "y").pgn().contains(&long));
}

#[test]
fn nothing_is_written_on_a_game_that_is_being_played() {
    for user in [User::new(), User::in_tournament()] {
        user.drags("e2e4").does(Route::Remark(Some(0)));
        assert_eq!(user.view().scene.page, None);
        user.does(typing::Message::Edited("e7e5!? (=) {then Nf6} ".into()));
        assert_eq!(user.notice(), Some(Notice::NoRemarksYet));
        user.does(typing::Message::Edited(String::new())).ends(Points::DRAW);
        assert_eq!(movetext(&user), "1. e4 e5 {(=)} 1/2-1/2");
    }
}

#[test]
fn a_search_finds_a_remark_and_opens_the_game_there() {
    let user = finished();
    user.remarks(Some(0), "Prepared").remarks(Some(1), "Zeitnot,\nand Ärger").does(Route::NewGame);
    let user = user.restarted();
    let found = |query: &str| shown!(user.does(games::Message::Search(query.into())), Games).found;
    user.does(Route::Games);
    assert!(found("endgame").games.is_empty());
    user.does(games::Message::Choose(found("2026 arger").games[0].id.clone()));
    assert_eq!(user.record().finished.unwrap().remark, "Zeitnot,\nand Ärger");
}

#[test]
fn a_signed_sheet_has_remarks_only_where_their_author_says_so_for_that_game() {
    let user = finished();
    user.remarks(Some(0), "secret 1").signs(Signer::White).remarks(None, "secret 2");
    // A correction copies the remark of the move that it replaces.
    user.corrects().does(Route::Entry(0));
    user.does(entry::Message::Write { text: "e3".into(), overwrites: true }).does(Command::Undo);
    user.does(Route::Result).taps("No result yet").does(Command::Undo);
    user.does(board::Message::EndCorrections).remarks(Some(2), "secret 3").signs(Signer::Black);
    let signed = |user: &User| user.does(Route::Export).chooses(Format::Signed).saves();
    assert!(!signed(&user).contains("secret"));
    let secretary = User::new();
    secretary.receives(signed(&user)).does(Route::Review);
    let review = shown!(secretary, Review);
    assert!(review.signatures[..2].iter().all(|(_, it)| it.as_ref().unwrap().holds));
    assert_eq!(review.game.history, user.game().history);

    user.does(Route::Export).chooses(Format::Signed);
    let user = user.taps("Give my remarks to the club").restarted();
    assert!(signed(&user).contains("secret 2"));
    // The consent is for the remarks as they stood.
    assert!(!signed(user.does(Route::Record).remarks(None, "secret 4")).contains("secret"));
    assert!(user.does(Route::BackUp).saves().contains("secret 3"));
}

#[test]
fn a_remark_is_taken_back_on_its_own_screen_and_not_from_the_board() {
    let user = User::new();
    user.drags("e2e4 e7e5").ends(Points::DRAW).remarks(None, "He is a fool").does(Command::Undo);
    assert!(user.pgn().contains("fool"));
    user.does(Route::Remark(None)).does(remark::Message::Undo);
    let Some(Notice::TakenBack(step, _)) = user.notice() else { panic!("nothing was taken back") };
    assert_eq!(step, "the last change of this remark");
    assert!(!user.does(Message::Back).pgn().contains("fool"));
}
