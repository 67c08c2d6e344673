//! What is written on a finished game stays text, and changes nothing of its record.

use scoresheet_sheet::{
    Action, Edit, Entry, Glyph, Points, Recording, Replay, Sheet, Signer, Sketch, link, pgn,
};

fn read(text: &str) -> Sheet {
    pgn::Reader::new(text.as_bytes()).unwrap().next().unwrap().sheet
}

fn imported(text: &str) -> Recording {
    let mut game = Recording::default();
    game.apply(&Edit::Import { game: Box::new(read(text).transcript()) }.into()).unwrap();
    game
}

fn remark(game: &Recording, index: Option<usize>, text: &str) -> Action {
    let entry = index.map(|index| game.sheet().entry_ids()[index]);
    Edit::Remark { entry, text: text.into() }.into()
}

fn make(game: &mut Recording, action: Action) {
    assert!(game.permits(&action), "{action:?}");
    game.apply(&action).unwrap();
}

fn remarks(sheet: &Sheet) -> Vec<String> {
    [sheet.remark()].into_iter().chain(sheet.entries().iter().map(Entry::remark)).collect()
}

#[test]
fn odd_text_comes_back_from_pgn_and_from_a_link_as_it_was_typed() {
    let pieces = [
        "{",
        "}",
        "｛",
        "｝",
        "\n",
        "\n\n",
        "\\",
        "%",
        ";",
        "(=)",
        "[%clk 0:01:00]",
        "[%rebuilt]",
        "[%board 4k3/8/8/8/8/8/8/4K3]",
        "[%",
        "]",
        "[Event \"x\"]",
        "As recorded:",
        "<b>&amp;",
        "1-0",
        "2. Nf3",
        "(",
        "$1",
        "¶",
        "‹",
        "›",
        "好棋",
        "ход",
        "خوب",
        "😀",
        "a b",
        "x y z w v u",
        "https://example.org/#sheet1=AAAA",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for game in ["1. e4 {[%clk 1:00:00]} e5 2. Nf3 1-0", "1. e4 {[%clk 1:00:00]} Ke3 2. Nf3 1-0"] {
        for _ in 0..400 {
            let (mut game, mut typed) = (imported(game), Vec::new());
            let record = game.sheet().transcript();
            for index in [None, Some(0), Some(1), Some(2)] {
                let text: String =
                    (0..random.usize(..20)).map(|_| random.choice(pieces).unwrap()).collect();
                let action = remark(&game, index, &text);
                make(&mut game, action);
                typed.push(text.trim().to_owned());
            }
            let sheet = game.sheet();
            assert_eq!(sheet.without_remarks().transcript(), record);
            for text in [pgn::write(sheet), link::fragment(sheet)] {
                let back = read(&text);
                assert_eq!(remarks(&back), typed, "{text}");
                assert_eq!(
                    pgn::write(&back.without_remarks()),
                    pgn::write(&sheet.without_remarks())
                );
            }
        }
    }
}

#[test]
fn a_remark_and_a_glyph_are_a_comment_and_a_nag_beside_what_was_there() {
    let mut game = imported("1. e4 $14 $2 {Old [%clk 1:00:00] words (=)} (1. d4) e5 1-0");
    assert_eq!(game.sheet().entries()[0].remark(), "Old words");
    let entry = game.sheet().entry_ids()[0];
    let actions = [
        remark(&game, Some(0), "One\nTwo"),
        remark(&game, None, "Cold hall"),
        Edit::Glyph { entry, glyph: Some(Glyph::Interesting) }.into(),
    ];
    actions.into_iter().for_each(|action| make(&mut game, action));
    let movetext =
        |sheet: &Sheet| pgn::write(sheet).split("\n\n").nth(1).unwrap().replace('\n', " ");
    assert_eq!(
        movetext(game.sheet()),
        "{Cold hall} 1. e4 $5 $14 {[%clk 1:00:00] (=)} {One ¶ Two} (1. d4) 1... e5 1-0"
    );
    assert_eq!(movetext(&game.sheet().without_remarks()), "1. e4 {[%clk 1:00:00] (=)} 1... e5 1-0");
    assert!(game.sheet().has_remarks() && !game.sheet().without_remarks().has_remarks());
}

#[test]
fn remarks_wait_for_the_result_void_no_signature_and_are_undone() {
    let mut game = Recording::default();
    make(&mut game, Edit::Move { dragged: "Pe2e4".parse().unwrap() }.into());
    assert!(!game.permits(&remark(&game, Some(0), "Plan")) && !game.permits(&Action::Analysed));
    make(&mut game, Edit::Result { points: Some(Points::DRAW), reason: None }.into());
    make(&mut game, Edit::Sign { signer: Signer::White, strokes: vec![vec![[1, 1]]] }.into());
    for action in [remark(&game, Some(0), "[%board 4k3/8/8/8/8/8/8/4K3]"), remark(&game, None, "B")]
    {
        make(&mut game, action);
    }
    let written = remarks(game.sheet());
    assert!(game.sheet().signatures()[0].holds_for(game.sheet()));
    let scopes = [Some(game.sheet().entry_ids()[0]), None].map(scoresheet_sheet::Scope::Remark);
    scopes.into_iter().for_each(|scope| make(&mut game, Action::Undo { scope }));
    make(&mut game, Action::Analysed);
    assert!(!game.sheet().has_remarks() && game.sheet().signatures().len() == 1);
    scopes.into_iter().for_each(|scope| make(&mut game, Action::Redo { scope }));
    assert_eq!(remarks(game.sheet()), written);
}

#[test]
fn a_faulty_game_is_sketched_to_its_end() {
    let last = |text: &str| {
        let sheet = read(text);
        Sketch::all(&sheet, &Replay::of(&sheet)).last().unwrap().placement.to_string()
    };
    assert_eq!(
        last("1. d4 Nf6 2. Ke3 Nc6 0-1"),
        "r1bqkb1r/pppppppp/2n2n2/8/3P4/4K3/PPP1PPPP/RNBQ1BNR"
    );
    assert_eq!(
        last("1. e4 -- 2. Nf3 d5 3. exd5 Qxd5 4. Be2 Bg4 5. O-O e5 1-0"),
        "rn2kbnr/ppp2ppp/8/3qp3/6b1/5N2/PPPPBPPP/RNBQ1RK1"
    );
}
