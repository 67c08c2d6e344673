use scoresheet_rules::Position;
use scoresheet_sheet::{Dragged, Edit, EditError, Points, Replay, Sheet, Verdict, pgn, san};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen, san::SanPlus, uci::UciMove};

fn sheet_of(moves: &str) -> Sheet {
    let mut sheet = Sheet::default();
    for text in moves.split_whitespace() {
        sheet.apply(&Edit::Move { dragged: text.parse().unwrap() }).unwrap();
    }
    sheet
}

fn tag(name: &str, value: &str) -> Edit {
    Edit::Tag { name: name.into(), value: value.into() }
}

fn movetext(sheet: &Sheet) -> String {
    pgn::write(sheet).split("\n\n").nth(1).unwrap().replace('\n', " ")
}

#[test]
fn san_and_shape_agree_with_the_rules_and_with_shakmaty() {
    for seed in 0..100 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut position = Position::chess960(random.u16(..960)).unwrap();
        let fen: Fen = position.to_string().parse().unwrap();
        let mut peer: Chess = fen.into_position(CastlingMode::Chess960).unwrap();
        for _ in 0..300 {
            let mut moves = Vec::new();
            position.for_each_legal_move(|legal| moves.push(legal));
            let Some(legal) = random.choice(moves) else { break };
            let dragged = Dragged::of(position.turn(), legal);
            assert_eq!(dragged.to_string().parse(), Ok(dragged));

            let same = dragged.to_string()[1..].parse::<UciMove>().unwrap().to_move(&peer).unwrap();
            let expected = SanPlus::from_move(peer.clone(), same).to_string();
            assert_eq!(san(&position, legal), expected, "{position}");
            peer.play_unchecked(same);

            let mut shifted = *position.placement();
            dragged.shift(&mut shifted);
            position = position.after(legal);
            assert_eq!(&shifted, position.placement());
        }
    }
}

#[test]
fn a_new_move_ends_the_redo_of_format_1() {
    let mut sheet = sheet_of("Pe2e4 pe7e5");
    for edit in [Edit::Undo, Edit::Undo, Edit::Redo] {
        sheet.apply(&edit).unwrap();
    }
    assert_eq!(movetext(&sheet), "1. e4 *");
    sheet.apply(&Edit::Move { dragged: "pc7c5".parse().unwrap() }).unwrap();
    assert_eq!(sheet.apply(&Edit::Redo), Err(EditError::NothingToRedo));
    assert_eq!(movetext(&sheet), "1. e4 c5 *");
}

#[test]
fn an_illegal_move_is_kept_and_later_ones_are_still_judged() {
    let sheet = sheet_of("Pe2e4 pe7e5 Ke1e3 nb8c6");
    let verdicts: Vec<_> = Replay::of(&sheet).plies().iter().map(|ply| ply.verdict).collect();
    assert!(matches!(verdicts[2..], [Verdict::Illegal, Verdict::Legal(_)]));
    assert_eq!(movetext(&sheet), "1. e4 e5 {As recorded: 2. Ke1-e3 Nc6} *");
}

#[test]
fn typed_text_stays_inside_its_tag() {
    let mut sheet = sheet_of("Pe2e4");
    for edit in [
        tag("WhiteElo", "1500"),
        tag("White", "Berg, Søren"),
        tag("Event", "The \"Open\" A\\B\"]\n[Site \"x"),
        Edit::Result { points: Some(Points::DRAW), reason: None },
    ] {
        sheet.apply(&edit).unwrap();
    }
    let expected = r#"[Event "The \"Open\" A\\B\"] [Site \"x"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Berg, Søren"]
[Black "?"]
[Result "1/2-1/2"]
[WhiteElo "1500"]

1. e4 1/2-1/2

"#;
    assert_eq!(pgn::write(&sheet), expected);
    assert_eq!(sheet.apply(&tag("A \"b\"] [C", "d")), Err(EditError::TagName));
}

#[test]
fn lines_stay_under_80_characters_up_to_the_longest_game() {
    let mut sheet = sheet_of(&"Ng1f3 ng8f6 Nf3g1 nf6g8 ".repeat(5_000));
    assert!(pgn::write(&sheet).lines().all(|line| line.len() < 80));
    let one_more = Edit::Move { dragged: "Pe2e4".parse().unwrap() };
    assert_eq!(sheet.apply(&one_more), Err(EditError::TooManyPlies));
}
