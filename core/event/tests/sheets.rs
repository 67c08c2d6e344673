mod support;

use scoresheet_event::{
    BoardId, Change, ChangeError, Event, Filed, Filing, Game, History, Kind, Objection, Outcome,
    PlayerId, Question, SheetId, Status, Step,
};
use scoresheet_sheet::{Points, pgn};
use support::{boards, event, table};

const GAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7";

/// `details` are White, Black and any further tags, between bars.
fn hand_in(event: &mut Event, source: &str, details: &str, moves: &str) -> bool {
    let names = ["White ", "Black "].into_iter().chain(std::iter::repeat(""));
    let tag = |(name, part): (&str, &str)| {
        format!("[{}\"]\n", format!("{name}{part}").replacen(' ', " \"", 1))
    };
    let text = names.zip(details.split('|')).map(tag).collect::<String>() + "\n" + moves;
    let sheet = pgn::Reader::new(text.as_bytes()).unwrap().next().unwrap().sheet;
    let mut filing = Filing::new(event);
    let is_new = filing.add_all(vec![Filed::new(source, &sheet)]).unwrap() == 1;
    event.apply_all(&filing.changes()).unwrap();
    is_new
}

fn round() -> Event {
    event(&["Ash, Anna - Berg, Bo\nCole, Maya - Dahl, Ivar\nEng, Eva - Gray, Tom 1-0\nHolm bye"])
}

fn statuses(event: &Event) -> Vec<Status> {
    event.round(1).into_iter().map(|id| Game::of(event, id).status).collect()
}

#[test]
fn sheets_find_their_boards_whatever_day_and_event_they_give() {
    let mut event = round();
    assert_eq!(statuses(&event), [Status::ToPlay, Status::ToPlay, Status::ResultOnly, Status::Bye]);
    hand_in(
        &mut event,
        "a",
        "Anna Ash|Berg, B.|Date 2026.03.14|Event Monday",
        &format!("{GAME} 0-1"),
    );
    hand_in(&mut event, "b", "Ash|?|Round 1|Date 2026.03.15|Time 19:00", "e4 e5 Nf3");
    hand_in(&mut event, "c", "Cole|Dahl", "d4 1-0");
    assert!(!hand_in(&mut event, "c", "Cole|Dahl", "d4 1-0"));
    assert_eq!(
        statuses(&event),
        [Status::Agreed(2), Status::OneSheet, Status::ResultOnly, Status::Bye]
    );
    assert_eq!(boards(&event)[0], "1/1 Ash, Anna | Berg, Bo 0-1");
}

#[test]
fn a_slip_other_colours_or_strangers_are_asked_about() {
    let mut event = round();
    for details in ["Cole, Maya|Dhal, Ivar", "Berg, Bo|Ash, Anna", "Ivy, Jo|Kay, Lee"] {
        hand_in(&mut event, "", details, GAME);
    }
    let mut filing = Filing::new(&event);
    let suggested = |sheet| {
        Vec::from_iter(
            filing.suggestions(&event[SheetId(sheet)]).iter().map(|it| (it.board.0, it.is_turned)),
        )
    };
    assert_eq!(
        (event.loose_sheets().len(), [0, 1, 2].map(suggested)),
        (3, [vec![(1, false)], vec![(0, true)], vec![]])
    );
    filing.put(SheetId(0), BoardId(1)).unwrap();
    event.apply_all(&filing.changes()).unwrap();
    hand_in(&mut event, "again", "Cole, Maya|Dhal, Ivar", GAME);
    assert_eq!(statuses(&event)[1], Status::Agreed(2));
}

#[test]
fn each_difference_is_asked_and_the_result_last() {
    let mut event = round();
    hand_in(&mut event, "a", "Eng|Gray", &format!("{GAME} 1-0"));
    hand_in(
        &mut event,
        "b",
        "Eng|Gray",
        &(GAME.replace("c3", "a3").replace("Qc7", "Qd7") + " 0-1"),
    );
    for (question, right) in
        [(Question::Move(14), 0), (Question::Move(21), 1), (Question::Result, 1)]
    {
        let dispute = Game::of(&event, BoardId(2)).dispute.unwrap();
        let side = dispute.sides.iter().position(|it| it.sheets.contains(&SheetId(right))).unwrap();
        assert_eq!(dispute.question, question);
        event.apply_all(&dispute.settle(BoardId(2), side)).unwrap();
    }
    let game = Game::of(&event, BoardId(2));
    let text = pgn::write(&game.versions[0]).replace('\n', " ");
    assert!(
        game.status == Status::Agreed(2) && text.contains("8. c3") && text.contains("Qd7 0-1"),
        "{text}"
    );
}

#[test]
fn on_a_club_night_each_game_gets_a_board() {
    let mut event = Event::default();
    event.apply(&Change::Kind(Kind::ClubNight)).unwrap();
    for (source, details, moves) in [
        ("a", "Ash|Berg", GAME),
        ("b", "Ash|Berg", "d4 d5 c4"),
        ("c", "Berg|Ash", "g3 g6 Bg2 Bg7"),
        ("d", "Ash|Berg", GAME),
    ] {
        hand_in(&mut event, source, details, moves);
    }
    assert_eq!(statuses(&event), [Status::Agreed(2), Status::OneSheet, Status::OneSheet]);
}

#[test]
fn players_are_joined_and_parted_with_their_boards() {
    let mut event = support::gather(&["Dahl, Ivar - Ash 1-0", "Dhal, Ivar - Berg 1-0"]).0.remove(0);
    let (apart, slip) = (table(&event), PlayerId(2));
    assert_eq!(event.possible_doubles(slip), (vec![PlayerId(0), PlayerId(1)], 1));
    assert_eq!(event.apply(&Change::Join(PlayerId(1), PlayerId(0))), Err(ChangeError::OwnOpponent));
    event.apply(&Change::Join(slip, PlayerId(0))).unwrap();
    assert_eq!(table(&event)[0], "1 Dahl, Ivar 2");
    event.apply(&Change::Part(PlayerId(0), "Dhal, Ivar".into())).unwrap();
    assert_eq!(table(&event), apart);
}

#[test]
fn a_step_is_taken_whole_or_not_at_all_and_undone_as_one() {
    let name = |text: &str| Change::Name(text.into());
    let steps = [
        Step::Do(vec![name("A")]),
        Step::Do(vec![name("B")]),
        Step::GoOn(vec![name("Bo")]),
        Step::UndoAny,
    ];
    let mut history = History::of(steps).unwrap();
    assert_eq!((&*history.event().name, history.to_undo().is_some()), ("A", false));
    assert!(history.take(Step::Do(vec![name("C"), name(&"x".repeat(201))])).is_err());
    history.take(Step::Redo).unwrap();
    assert_eq!(history.event().name, "Bo");
}

#[test]
fn what_is_typed_into_one_field_is_undone_as_one_step() {
    let rename = |name: &str| vec![Change::Rename(PlayerId(0), name.into())];
    let pairings = Change::TakeOver(Box::new(round()));
    let steps = [Step::Do(vec![Change::Name("Cup".into())]), Step::Do(vec![pairings])];
    let typed = [Step::Do(rename("B")), Step::GoOn(rename("Bo")), Step::Undo];
    let history = History::of(steps.into_iter().chain(typed)).unwrap();
    assert_eq!(history.event()[PlayerId(0)].name, "Ash, Anna");
}

#[test]
fn a_board_that_was_made_for_a_sheet_goes_with_it_unless_it_has_more() {
    let (own, other, sheet) = (BoardId(0), BoardId(1), SheetId(0));
    let boards_after = |changes: &[Change]| {
        let mut event = Event::default();
        hand_in(&mut event, "a", "Ash|Berg|Round 1", "e4 1-0");
        hand_in(&mut event, "b", "Cole|Dahl|Round 1", "d4 0-1");
        event.apply_all(changes).unwrap();
        event.round(1)
    };
    assert_eq!(boards_after(&[Change::RemoveSheet(sheet)]), [other]);
    assert_eq!(boards_after(&[Change::MoveSheet(sheet, Some(other))]), [other]);
    assert_eq!(boards_after(&[Change::MoveSheet(sheet, Some(own))]), [own, other]);
    let result = Change::Decide(own, Some(Outcome::Played(Points::DRAW)));
    assert_eq!(boards_after(&[result, Change::RemoveSheet(sheet)]), [own, other]);

    let mut paired = round();
    hand_in(&mut paired, "a", "Ash|Berg", "e4 1-0");
    paired.apply(&Change::RemoveSheet(sheet)).unwrap();
    assert_eq!(paired.round(1).len(), 4);
}

/// One of the changes that a secretary makes. The event may refuse it.
fn change_at_random(event: &mut Event, random: &mut fastrand::Rng) {
    let board = BoardId(random.usize(..4));
    let sheet = SheetId(random.usize(..4));
    let player = PlayerId(random.usize(..7));
    let change = match random.u8(..10) {
        0..3 => {
            let players = random.choice(["Ash|Berg", "Cole|Dahl", "Ivy, Jo|Kay, Lee"]).unwrap();
            let moves = random.choice(["e4 {Bold} e5 1-0", "e4 e5 0-1/2", "d4 *"]).unwrap();
            hand_in(event, &random.u8(..).to_string(), players, moves);
            return;
        }
        3 => Change::Decide(board, Some(Outcome::Played(Points::DRAW))),
        4 => Change::SwapColours(board),
        5 => Change::RemoveBoard(board),
        6 => Change::RemoveSheet(sheet),
        7 => Change::Remarks(sheet, random.bool()),
        8 => Change::Rename(player, format!("Name {}", random.u8(..))),
        _ => Change::Rating(player, Some(random.u16(1000..2000))),
    };
    let _ = event.apply(&change);
}

/// Its boards, its table, and each board's status and game.
fn as_shown(event: &Event) -> Vec<String> {
    let games = event.boards().map(|(id, _)| {
        let game = Game::of(event, id);
        let versions: String = game.versions.iter().map(|sheet| pgn::write(sheet)).collect();
        format!("{:?} {versions}", game.status)
    });
    let loose = event.loose_sheets().iter().map(|&id| pgn::write(&event.sheet(id)));
    [boards(event), table(event), games.collect(), loose.collect()].concat()
}

#[test]
fn what_only_one_phone_has_changed_comes_back_whole() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut own = round();
        (0..6).for_each(|_| change_at_random(&mut own, &mut random));
        let mut theirs = Event::default();
        theirs.apply(&Change::TakeOver(Box::new(own.for_hand_over()))).unwrap();
        assert_eq!(as_shown(&theirs), as_shown(&own), "seed {seed}");
        assert_eq!(own.joined_with(&own, &theirs.for_hand_over()), own, "seed {seed}");
        (0..6).for_each(|_| change_at_random(&mut theirs, &mut random));
        let joined = own.joined_with(&own, &theirs.for_hand_over());
        let sorted = |event: &Event| std::collections::BTreeSet::from_iter(as_shown(event));
        assert_eq!((sorted(&joined), joined.clashes.len()), (sorted(&theirs), 0), "seed {seed}");
    }
}

#[test]
fn two_phones_changes_are_joined_and_a_clash_is_asked() {
    let base = round();
    let decide = |board, points| Change::Decide(BoardId(board), Some(Outcome::Played(points)));
    let [mut ours, mut theirs] = [base.clone(), base.clone()];
    ours.apply_all(&[decide(0, Points::WHITE_WINS), decide(2, Points::DRAW)]).unwrap();
    theirs.apply_all(&[Change::SwapColours(BoardId(0)), decide(2, Points::BLACK_WINS)]).unwrap();
    hand_in(&mut theirs, "a", "Cole|Dahl", "d4 0-1");
    let joined = ours.joined_with(&base, &theirs.for_hand_over());
    let expected = [
        "1/1 Berg, Bo | Ash, Anna 0-1",
        "1/2 Cole, Maya | Dahl, Ivar 0-1",
        "1/3 Eng, Eva | Gray, Tom 1/2-1/2",
    ];
    assert_eq!(
        (&boards(&joined)[..3], &joined.clashes[..]),
        (&expected.map(String::from)[..], &[decide(2, Points::BLACK_WINS)][..])
    );
}

#[test]
fn a_sheet_about_which_anything_disagrees_is_not_filed_unasked() {
    let cup = event(&["Cup\nRound 1 on 2026-03-14\nAsh, Anna - Berg, Bo\nHolt, John - Dahl, Ivar"]);
    for (details, expected) in [
        ("Ash, Anna|Berg, Bo|Event Cup|Round 1|Date 2026.04.02", None),
        ("Ash, Anna|Berg, Bo|Event Summer Blitz|Round 1", Some(Objection::OtherEvent)),
        ("Ash, Anna|Berg, Bo|Event Cup|Round 1|Date 2025.03.14", Some(Objection::OtherSeason)),
        ("Ash, Anna|Berg, Bo|Event Cup|Round 11", Some(Objection::Round)),
        ("Berg, Bo|Ash, Anna|Round 1", Some(Objection::Colours)),
        ("Holt, John Jr.|Dahl, Ivar|Round 1", Some(Objection::Names)),
        ("Ash, Anna|Dahl, Ivar|Round 1", Some(Objection::OtherOpponent)),
        ("Ivy, Jo|Kay, Lee", Some(Objection::NotPaired)),
        ("Ivy, Jo|Kay, Lee|Round 2", Some(Objection::NotPaired)),
    ] {
        let mut event = cup.clone();
        hand_in(&mut event, "", details, "e4 1-0");
        let objection =
            event.loose_sheets().first().and_then(|&sheet| Filing::new(&event).objection(sheet));
        assert_eq!(
            (objection, event.loose_sheets().len()),
            (expected, usize::from(expected.is_some())),
            "{details}"
        );
    }
}

#[test]
fn a_game_that_was_begun_from_a_board_finds_it_under_any_names() {
    let mut event = round();
    let id = event.pairing(BoardId(1)).tags().get("BoardId").to_owned();
    hand_in(&mut event, "", &format!("Me|Him|Round 7|BoardId {id}"), "e4 0-1");
    assert_eq!(boards(&event)[1], "1/2 Cole, Maya | Dahl, Ivar 0-1");
}

#[test]
fn swapped_colours_leave_the_win_with_the_winner() {
    let mut event = round();
    hand_in(&mut event, "", "Ash|Berg", "e4 1-0");
    event.apply_all(&event.swapping_colours(BoardId(0))).unwrap();
    assert_eq!(
        (&*boards(&event)[0], event.loose_sheets().len()),
        ("1/1 Berg, Bo | Ash, Anna 0-1", 1)
    );
}

#[test]
fn three_sheets_offer_three_moves_and_a_majority_decides_no_result() {
    let mut event = round();
    for (source, pawn, result) in [("a", "c3", "1-0"), ("b", "a3", "0-1"), ("c", "g3", "1-0")] {
        hand_in(&mut event, source, "Ash|Berg", &format!("{} {result}", GAME.replace("c3", pawn)));
    }
    let dispute = Game::of(&event, BoardId(0)).dispute.unwrap();
    assert_eq!(
        Vec::from_iter(dispute.sides.iter().map(|it| it.sheets.clone())),
        [0, 1, 2].map(|it| vec![SheetId(it)])
    );
    event.apply_all(&dispute.settle(BoardId(0), 2)).unwrap();
    let game = Game::of(&event, BoardId(0));
    assert!(pgn::write(&game.versions[0]).contains("8. g3"));
    assert_eq!(
        (game.dispute.unwrap().question, event.outcome(&event[BoardId(0)])),
        (Question::Result, None)
    );
}
