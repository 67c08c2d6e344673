mod support;

use scoresheet_sheet::{
    Edit, Language, Points, Sheet, link,
    pgn::{self, FileError, Reader},
};
use scoresheet_words::commands;
use support::{assert_round_trip, game, games, kinds, movetext};

#[test]
fn each_spelling_gives_its_result() {
    let mut wrong = Vec::new();
    for case in include_str!("spellings.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (typed, expected) = case.split_once(" → ").unwrap();
        let read: Vec<_> = games(typed)
            .iter()
            .map(|game| format!("{} → {}", movetext(&game.sheet), kinds(game)))
            .collect();
        if read.join(" AND ").trim_end_matches(" → ") != expected {
            wrong.push(format!("{case}\n   gave {read:?}"));
        } else {
            assert_round_trip(&game(typed).sheet);
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn games_begin_and_end_where_a_person_would_say() {
    for (text, expected) in [
        (r#"[Event "Club"]⏎⏎[White "Ash, A"]⏎⏎⏎1. e4 *"#, "Club 1"),
        (r#"[Event "R1"]⏎[Result "*"]⏎⏎[Event "R2"]⏎[Result "*"]⏎⏎1. e4 *"#, "R1 0, R2 1"),
        (r#"[Event "R1"]⏎[Event "R2"]⏎1. e4"#, "R1 0, R2 1"),
        (r#"[White "A"]⏎⏎[Event "R2"]⏎[White "B"]⏎1. e4"#, " 0, R2 1"),
        (r#"Club night, round 3⏎=====⏎⏎[Event "Club"]⏎⏎1. e4 *"#, "Club 1"),
        (r#"1. Runde⏎Games with 1. e4⏎[Event "Club"]⏎⏎1. e4 *⏎⏎Sent from my phone"#, "Club 1"),
        (r#"[Event "B1"]⏎⏎1. e4 e5 2. Ke3 Nc6 *⏎⏎[Event "B2"]⏎⏎1. d4 *"#, "B1 4, B2 1"),
        (
            "[Event \"A\"]⏎1. e4 e5\u{feff}[Event \"B\"]⏎1. d4 1-0[Event \"C\"]⏎1. c4",
            "A 2, B 1, C 1",
        ),
        (r#"[Event "A"]⏎1. e4 e5⏎⏎Round two⏎⏎[Event "B"]⏎1. d4"#, "A 2, B 1"),
        (
            r#"[Event "A"]⏎1. e4 {open⏎⏎[Event "B"]⏎1. d4 *⏎[Event "C"]⏎1. c4 {shut} *"#,
            "A 1, B 1, C 1",
        ),
        (r#"[Event "A"]⏎1. e4 (1. d4⏎⏎[Event "B"]⏎1. d4 *"#, "A 1, B 1"),
        (r#"[Event "X"]⏎[White "A"]⏎[Black "B"]⏎[White "C"]⏎[Black "D"]⏎⏎1. e4"#, "X 0,  1"),
        (r#"[Event "A"]⏎1. e4⏎[Result "1-0"]⏎⏎[Event "B"]⏎1. d4"#, "A 1, B 1"),
        ("Ash - Berg 1-0⏎1. e4 e5⏎⏎Cole - Dunn 0-1⏎1. d4 d5⏎Game 3⏎1. c4", " 2,  2,  1"),
        ("1. e4 e5 1-0 1. d4 0-1⏎1. c4 c5⏎1. f4⏎⏎1. g3⏎⏎1... g6", " 2,  1,  2,  1,  2"),
    ] {
        let summary = |game: &pgn::Game| {
            format!("{} {}", game.sheet.tags().get("Event"), game.sheet.entries().len())
        };
        assert_eq!(
            games(text).iter().map(summary).collect::<Vec<_>>().join(", "),
            expected,
            "{text}"
        );
    }
}

#[test]
fn tags_are_read_however_they_are_written() {
    for (tag, name, value) in [
        (r#"[Event "The \"Open\" A\\B"]"#, "Event", r#"The "Open" A\B"#),
        (r#"[Event "The "Open" A\B"]"#, "Event", r#"The "Open" A\B"#),
        (r#"[Event "Cup \"]"#, "Event", r"Cup \"),
        (r#"[Event "a\\\\b [c] {d}"]"#, "Event", r"a\\b [c] {d}"),
        (r#"[Event "Cup [B][Date"]"#, "Event", "Cup [B][Date"),
        (r#"[Event "Cup][Site "Leeds"]"#, "Event", "Cup"),
        ("[ wHiTe\t“O’Neil, A” ]", "White", "O’Neil, A"),
        (r#"[White Elo "1500"]"#, "WhiteElo", "1500"),
        ("[WHITEELO 1500]", "WhiteElo", "1500"),
        (r#"[Event "Club⏎night"]"#, "Event", "Club night"),
        (r#"[Event "Club"#, "Event", "Club"),
        (r#"[Hall "B"]"#, "Hall", "B"),
        (r#"[date "2026-03-14"]"#, "Date", "2026.03.14"),
        (r#"[Date "14.03.2026"]"#, "Date", "2026.03.14"),
        (r#"[Result "+/-"]"#, "Termination", "forfeit"),
    ] {
        let game = game(&format!("{tag}⏎⏎1. e4 c6"));
        assert_eq!((game.sheet.tags().get(name), kinds(&game).as_str()), (value, ""), "{tag}");
        assert_round_trip(&game.sheet);
    }
    let game = game(r#"[Date "03.04.2026"] 1. e4"#);
    assert_eq!(game.sheet.tags().get("Date"), "03.04.2026");
    assert!(commands::finding(&game.findings[0]).contains("either order"));
}

#[test]
fn letters_that_an_encoding_has_garbled_are_named_as_the_cause() {
    let game = game("1. e4 e5 2. Êf3 Zz");
    let names_cure: Vec<bool> =
        game.findings.iter().map(|finding| commands::finding(finding).contains("UTF-8")).collect();
    assert_eq!(names_cure, [true, false]);
}

#[test]
fn every_encoding_and_line_end_gives_the_same_game_and_lines() {
    let legacy =
        [("Berg, Søren", encoding_rs::WINDOWS_1252), ("Иванов, Сергей", encoding_rs::WINDOWS_1251)];
    for (name, encoding) in legacy {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("[White \"{name}\"]{end}{end}1. e4 {{a{end}b}}{end}e4 *");
            let marked = format!("\u{feff}{text}");
            let utf16 = |order: fn(u16) -> [u8; 2]| {
                marked.encode_utf16().flat_map(order).collect::<Vec<_>>()
            };
            let forms = [
                encoding.encode(&text).0.into(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
                marked.clone().into(),
                text.clone().into(),
            ];
            for bytes in forms {
                let game = Reader::new(&bytes).unwrap().next().unwrap();
                assert_eq!((game.sheet.tags().get("White"), game.findings[0].line), (name, 5));
            }
        }
    }
}

#[test]
fn a_start_position_is_written_with_its_tags() {
    let fen = "bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1";
    let exported = pgn::write(&game(&format!("[FEN \"{fen}\"]⏎⏎1. O-O *")).sheet);
    assert!(exported.ends_with(&format!(
        "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"{fen}\"]\n\n1. O-O *\n\n"
    )));
}

#[test]
fn a_double_forfeit_is_no_castling() {
    assert_eq!(game("[White \"Ash\"]⏎⏎0-0").sheet.points(), Some(Points::BOTH_LOSE));
}

#[test]
fn each_illegal_move_is_told_why() {
    for (fen, text, reason) in [
        ("4k3/4r3/8/8/8/8/4N3/4K3 w", "Nc3", "the knight on e2 is pinned to its king"),
        ("4k3/4r3/8/8/8/8/N7/4K3 w", "Nc3", "the king would stay in check"),
        ("4k3/3r4/8/8/8/8/N7/4K3 w", "Kd1", "the king would be in check on d1"),
        ("4k3/8/8/8/8/8/N7/4K3 w", "Nc4", "no white knight can go to c4"),
        ("4k3/8/8/8/8/8/N7/4K3 w", "Nb1-c3", "there is no white knight on b1"),
        ("4k3/8/8/8/8/8/4N3/4K3 w", "Ke2", "White has a piece of its own on e2"),
        ("4k3/8/8/8/8/8/8/4K2R w", "O-O", "White has no right to castle on this side"),
        ("4k3/8/8/8/8/8/8/4KN1R w K", "O-O", "the piece on f1 is in the way of castling"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "O-O", "the king cannot castle out of check"),
        ("4k3/5r2/8/8/8/8/8/4K2R w K", "O-O", "the king cannot castle through check on f1"),
        ("4k3/6r1/8/8/8/8/8/4K2R w K", "O-O", "the king cannot castle into check"),
    ] {
        assert_eq!(
            commands::finding(&game(&format!("[FEN \"{fen}\"] 1. {text}")).findings.pop().unwrap()),
            format!("1. {text}: {reason}")
        );
    }
}

#[test]
fn a_game_past_a_limit_is_refused_and_costs_no_other() {
    let mebibyte = "x".repeat(1 << 20);
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(5_000);
    for (within, past, limit) in [
        (shuffle.clone(), format!("{shuffle} e4"), "20,000 plies"),
        (format!("1. e4 {{{mebibyte}}}"), format!("1. e4 {{{mebibyte}x}}"), "1 MiB"),
        (format!("[Site \"{mebibyte}\"] e4"), format!("[Site \"{mebibyte}x\"] e4"), "1 MiB"),
        (nested(256), nested(257), "256"),
    ] {
        let games = games(&format!("[Event \"A\"]⏎{past} *⏎⏎[Event \"B\"]⏎{within} *"));
        assert!(
            games[0].is_refused() && commands::finding(&games[0].findings[0]).contains(limit),
            "{limit}"
        );
        assert!(games.len() == 2 && !games[1].has_fault(), "{limit}");
        assert_round_trip(&games[1].sheet);
    }
    assert_eq!(Reader::new(&vec![0; (256 << 20) + 1]).err(), Some(FileError::TooLarge));
}

#[test]
fn what_is_not_pgn_is_told_so() {
    for bytes in [
        &b""[..],
        b"Dear Anna,\n\nsee you at 7.\n* milk\n1. Buy bread\n",
        b"\x89PNG\r\n\x1a\n\0\0 e4",
        b"{\"a\": [1, 2]}",
        b"[core]\nname=1\n",
        b"{\"a\": {\"b\": 1}, \"moves\": \"d4 d5 c4 c6 Nf3\"}",
        b"#[doc = \"x\"]\nfn main() {}\n\nh1\n=\n13\n",
        b"%PDF-1.7\n1. e4 e5\n",
        b"<!DOCTYPE html>\n<p>\n1. e4 e5\n",
    ] {
        assert_eq!(Reader::new(bytes).err(), Some(FileError::NotPgn), "{}", bytes.escape_ascii());
    }
}

#[test]
fn any_text_in_a_name_or_comment_stays_text() {
    let parts = [
        "\"",
        "\\",
        "{",
        "}",
        "\n",
        "\r",
        "[Event \"x\"]",
        "]",
        "%",
        ";",
        " ",
        "1. e4",
        "As recorded:",
        "‹",
        "é",
        "1-0",
        ")",
    ];
    for seed in 0..2_000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let text: String =
            (0..random.usize(1..40)).map(|_| parts[random.usize(..parts.len())]).collect();
        let mut sheet = Sheet::default();
        sheet.apply(&Edit::Tag { name: "White".into(), value: format!("<{text}>") }).unwrap();
        for (index, dragged) in ["Pe2e4", "pe7e4", "Ng1f3"].into_iter().enumerate() {
            sheet.apply(&Edit::Move { dragged: dragged.parse().unwrap() }).unwrap();
            let annotations = vec![scoresheet_sheet::Annotation::Comment(format!("{text}."))];
            sheet.apply(&Edit::Annotate { entry: sheet.entry_ids()[index], annotations }).unwrap();
        }
        let exported = pgn::write(&sheet);
        let read = game(&exported).sheet;
        assert_eq!(
            read.tags().get("White"),
            format!("<{}>", text.replace(['\n', '\r'], " ")),
            "{exported}"
        );
        let comment = scoresheet_sheet::Annotation::Comment(
            format!("{text}.").split_whitespace().collect::<Vec<_>>().join(" "),
        );
        assert_eq!(
            read.entries().iter().map(|entry| &entry.annotations[..]).collect::<Vec<_>>(),
            [[comment.clone()], [comment.clone()], [comment]],
            "{exported}"
        );
    }
}

#[test]
fn a_whole_game_is_the_same_in_every_language() {
    let english = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. b4 Nf6 5. bxa5 b6 6. axb6 Bd7 7. bxc7 e6 \
        8. cxb8=N Rxb8 9. Bb5 Ke7 10. Nge2 Bxb5 11. O-O h5 12. Rb1 Rh6 *";
    for language in Language::ALL {
        let game = game(&language.translate(english));
        assert_eq!(
            (movetext(&game.sheet).as_str(), game.has_fault()),
            (english, false),
            "{language:?}"
        );
        assert_eq!(game.findings.is_empty(), *language == Language::English);
    }
}

#[test]
fn a_typed_move_that_two_other_languages_make_legal_is_ambiguous() {
    let board = *game("1. e4 e5").replay.end();
    let verdict = |text, language| match pgn::typed(text, &board, language).0 {
        pgn::Typed::Entry(_, verdict, _) => format!("{verdict:?}"),
        other => panic!("{other:?}"),
    };
    assert_eq!(verdict("Hf3", Language::English), "Ambiguous");
    assert!(verdict("Hf3", Language::Hungarian).contains("Knight"));
    assert!(verdict("Pf3", Language::English).contains("Knight"));
}

#[test]
fn an_arbiters_result_is_kept_beside_the_score() {
    for (typed, points) in [
        ("0-0.5", "0-1/2"),
        ("1/2-0", "1/2-0"),
        ("0–½", "0-1/2"),
        ("0,5:0", "1/2-0"),
        ("1-½", "1-1/2"),
    ] {
        for text in [format!("[Result \"{typed}\"] 1. e4 e5 {typed}"), format!("1. e4 e5 {typed}")]
        {
            let game = game(&text);
            assert_eq!(
                (game.sheet.points().unwrap().to_string().as_str(), kinds(&game).as_str()),
                (points, "")
            );
            assert!(game.sheet.is_final() && pgn::write(&game.sheet).contains("[Result \"*\"]"));
            assert_round_trip(&game.sheet);
        }
    }
}

#[test]
fn every_fault_is_still_there_after_an_export() {
    let faults = |game: &pgn::Game| {
        let faults = game.findings.iter().filter(|it| it.kind.is_fault());
        faults.map(|it| (it.kind, it.ply, commands::finding(it))).collect::<Vec<_>>()
    };
    let cases = include_str!("spellings.txt").lines().filter(|line| !line.starts_with('#'));
    for first in cases.filter_map(|case| case.split_once(" → ")).map(|(typed, _)| game(typed)) {
        let exported = pgn::write(&first.sheet);
        assert_eq!(faults(&game(&exported)), faults(&first), "{exported}");
    }
}

#[test]
fn a_file_that_is_cut_in_a_letter_loses_that_alone() {
    let text = "[White \"Søren Müller\"]\n\n1. e4 {café";
    let game = Reader::new(&text.as_bytes()[..text.len() - 1]).unwrap().next().unwrap();
    assert_eq!(game.sheet.tags().get("White"), "Søren Müller");
}

#[test]
fn what_is_read_at_a_limit_is_read_again_from_its_export() {
    let tags: String = (0..1_000).map(|number| format!("[T{number} \"x\"]⏎")).collect();
    for text in [format!("1. e4 {{{}}} *", "{".repeat(500_000)), format!("{tags}1. e4 *")] {
        assert!(!game(&text).is_refused());
        assert_round_trip(&game(&text).sheet);
    }
}

#[test]
fn games_and_links_come_in_their_order_and_none_vanishes() {
    let link = link::fragment(&game("[White \"Link\"] 1. c4").sheet);
    let (start, end) = link.split_at(40);
    let refused = format!("1. e4 {}", "(1. d4 ".repeat(300));
    let games =
        games(&format!("[White \"A\"] 1. e4 *⏎see https://example.org/{start}⏎{end}⏎OK⏎{refused}"));
    let seen: Vec<_> =
        games.iter().map(|it| (it.sheet.tags().get("White"), it.is_refused())).collect();
    assert_eq!(seen, [("A", false), ("Link", false), ("", true)]);
}
