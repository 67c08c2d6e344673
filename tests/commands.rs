//! The real binary, with no display.

#[path = "support/run.rs"]
mod run;

use run::run;
use std::{fs, path::Path, process::Command};

const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

#[test]
fn a_library_of_format_1_opens_whole() {
    let expected = fs::read_to_string(Path::new(V1).join("export.pgn")).unwrap();
    assert_eq!(run(V1, &["export"]), (0, expected, String::new()));
}

#[test]
fn list_gives_the_ids_that_export_takes() {
    let line =
        "5c0de5bee701  2026.03.14  1/2-1/2   14 plies  Ash, Anna - Berg, Søren  The \"Open\" A\\B";
    assert!(run(V1, &["list"]).1.lines().any(|listed| listed == line));
    assert!(run(V1, &["export", "5c0de5bee701"]).1.contains("7. dxc7 bxa1=N"));
    let (status, output, error) = run(V1, &["export", "5c0de5bee701", "nope"]);
    assert_eq!((status, output.as_str()), (2, ""));
    assert!(error.contains("no game has the id \"nope\""));
}

#[test]
fn a_damaged_game_is_named_and_the_others_are_exported() {
    let data = tempfile::tempdir().unwrap();
    let games = data.path().join("games");
    fs::create_dir(&games).unwrap();
    fs::copy(Path::new(V1).join("games/5c0de5bee701.jsonl"), games.join("good.jsonl")).unwrap();
    fs::write(games.join("bad.jsonl"), "{\"scoresheet\":9}\n").unwrap();
    let (status, output, error) = run(&data, &["export"]);
    assert_eq!(status, 1);
    assert!(output.contains("[White \"Ash, Anna\"]"));
    assert!(error.contains("bad.jsonl: it was saved by a newer Scoresheet (format 9)"));
}

#[test]
fn an_empty_library_lists_nothing_and_creates_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let data = parent.path().join("absent");
    assert_eq!(run(&data, &["list"]), (0, String::new(), String::new()));
    assert!(!data.exists());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_names_its_commands() {
    let (status, _, error) = run(tempfile::tempdir().unwrap(), &[]);
    assert_eq!((status, error.lines().count()), (2, 1));
    assert!(error.contains("there is no display") && error.contains("list, export"), "{error}");
}

const ROUND: &str = "[White \"Ash\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 1:0\n\n[White \"Berg\"]\n\n1. e4 e5\n2. Ke3 Nc6 *\n";

fn folder_with(name: &str, text: &str) -> (tempfile::TempDir, String) {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join(name).display().to_string();
    fs::write(&path, text).unwrap();
    (data, path)
}

#[test]
fn check_speaks_as_a_compiler_does() {
    let (data, file) = folder_with("round3.pgn", ROUND);
    let expected = format!(
        "{file}:8: game 2, 2. Ke3: no white king can go to e3\n2 games checked, 1 with a fault\n"
    );
    assert_eq!(run(&data, &["check", &file]), (1, expected, String::new()));
}

#[test]
fn check_prints_one_json_object_a_game() {
    let (data, file) = folder_with("round3.pgn", ROUND);
    let output = run(&data, &["check", "--json", &file]).1;
    let games: Vec<serde_json::Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&games[0]["moves"][6], &games[0]["result"]), (&"e1g1".into(), &"1-0".into()));
    let expected = serde_json::json!({
        "file": file, "game": 2, "moves": ["e2e4", "e7e5"], "plies": 4, "result": "*", "cannot_mate": [],
        "tags": {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "Berg", "Black": "?", "Result": "*"},
        "fen": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
        "findings": [{"kind": "illegal", "ply": 3, "line": 8, "message": "2. Ke3: no white king can go to e3"}],
    });
    assert_eq!(games[1], expected);
}

#[test]
fn a_file_that_cannot_be_read_gets_one_sentence_and_costs_no_other() {
    let (data, letter) = folder_with("letter.txt", "Dear Anna");
    let huge = data.path().join("huge.pgn");
    fs::File::create(&huge).unwrap().set_len((256 << 20) + 1).unwrap();
    let good = format!("{V1}/export.pgn");
    let (status, output, error) =
        run(&data, &["import", &letter, "absent.pgn", huge.to_str().unwrap(), &good]);
    assert_eq!((status, error.lines().count()), (2, 3));
    assert!(error.contains("letter.txt: this is not PGN") && error.contains("limit of 256 MiB"));
    assert!(output.contains("4 games added"));
}

#[test]
fn import_keeps_faulty_games_and_adds_nothing_twice() {
    let (data, file) = folder_with("round3.pgn", ROUND);
    assert!(run(&data, &["import", &file]).1.ends_with("2 games added, 1 with a fault\n"));
    let exported = run(&data, &["export"]).1;
    assert!(
        exported.find("4. O-O 1-0").unwrap()
            < exported.find("{As recorded: 2. Ke3 Nc6} *").unwrap()
    );
    fs::write(&file, exported).unwrap();
    let (status, output, _) = run(&data, &["import", &file]);
    assert_eq!(status, 1);
    assert!(output.contains("0 games added, 2 already in the library"));
}

#[test]
fn a_backup_of_format_1_restores_whole() {
    let data = tempfile::tempdir().unwrap();
    assert_eq!(run(&data, &["import", &format!("{V1}/backup.txt")]).0, 0);
    assert_eq!(run(&data, &["export"]), run(V1, &["export"]));
}

#[test]
fn links_of_format_1_open_whole() {
    let data = tempfile::tempdir().unwrap();
    assert_eq!(run(&data, &["import", &format!("{V1}/links.txt")]).2, "");
    assert_eq!(run(&data, &["export"]), run(V1, &["export"]));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (_data, file) = folder_with("many.pgn", &ROUND.repeat(500));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_scoresheet"))
        .args(["check", &file])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_silent_game_under_way_is_not_exported() {
    let data = tempfile::tempdir().unwrap();
    let whole = fs::read_to_string(Path::new(V1).join("games/5c0de5bee704.jsonl")).unwrap();
    fs::create_dir(data.path().join("games")).unwrap();
    fs::write(
        data.path().join("games/game.jsonl"),
        whole.split_inclusive('\n').take(5).collect::<String>(),
    )
    .unwrap();
    let (status, output, error) = run(&data, &["export"]);
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(error.contains("a tournament game with no result"));
}

#[test]
fn repair_lists_splices_and_fails_only_where_a_fault_has_none() {
    let data = tempfile::tempdir().unwrap();
    let repair = |pgn: &str, flags: &[&str]| {
        let path = data.path().join("game.pgn");
        fs::write(&path, pgn).unwrap();
        let (status, output, _) =
            run(&data, &[&["repair", path.to_str().unwrap()], flags].concat());
        (status, output)
    };
    let candidates = |pgn: &str, flags: &[&str]| {
        let (status, output) = repair(pgn, &[flags, &["--json"]].concat());
        let report: serde_json::Value = serde_json::from_str(&output).unwrap();
        assert_eq!((&report["game"], &report["complete"]), (&1.into(), &true.into()));
        (status, report["candidates"].to_string())
    };
    let gap = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Z0 d6 5. Rfe1 O-O 6. Kh1 *";
    let castles = r#"[{"legal_plies":11,"splices":[{"at":6,"insert":["e1g1"],"remove":1}]}]"#;
    assert_eq!(candidates(gap, &[]), (0, castles.into()));
    assert!(repair(gap, &[]).1.ends_with("a move is missing\n  add 4. O-O\n"));
    assert_eq!(candidates("1. e4 e5 *", &[]), (0, "[]".into()));
    assert_eq!(candidates("1. e4 -- 2. Qxh8 *", &[]), (1, "[]".into()));

    let to = ["--to", "rnbqkbnr/pppp1ppp/8/8/3pP3/8/PPP2PPP/RNBQKBNR b - -"];
    let way = r#"[{"legal_plies":4,"splices":[{"at":2,"insert":["d2d4","e5d4"],"remove":0}]}]"#;
    assert_eq!(candidates("1. e4 e5 *", &to), (0, way.into()));
    assert_eq!(repair("1. e4 e5 *", &["--to", "8/8"]).0, 2);
}

#[test]
fn a_large_file_gives_the_same_games_where_a_comment_looks_like_the_next() {
    let data = tempfile::tempdir().unwrap();
    let filler = "so ".repeat(100_000);
    let tricky = format!("[Event \"A\"]\n\n1. e4 {{{filler}\n\n[Event \"no\"]\n}} e5 2. Ke3 *\n\n");
    let plain = format!("[Event \"B\"]\n\n1. d4 {{{filler}}} d5 2. Kd3 *\n\n");
    let path = data.path().join("large.pgn");
    fs::write(&path, tricky.repeat(9) + &plain.repeat(9)).unwrap();
    let output = run(&data, &["check", path.to_str().unwrap()]).1;
    let lines = (0..9).map(|game| 7 * game + 6).chain((0..9).map(|game| 63 + 4 * game + 3));
    for (number, line) in (1..).zip(lines) {
        assert!(output.contains(&format!("large.pgn:{line}: game {number}, 2. K")), "{output}");
    }
    assert!(output.ends_with("18 games checked, 18 with a fault\n"));
}

#[test]
fn a_whole_sheet_is_read_alone_or_beside_the_opponents() {
    let (data, own) =
        folder_with("own.pgn", "1. e4 e5 2. Nf6 Nc6 3. Bb5 -- 4. BxN dxc 5. Nxe5 0-1");
    let (status, output, notes) = run(&data, &["repair", "--whole", &own]);
    assert_eq!((status, notes.contains("game 1: doubtful: 3... ")), (0, true), "{notes}");
    assert!(output.contains("2. Nf3 {[%written Nf6]}"), "{output}");
    let (_mended, mended) = folder_with("mended.pgn", &output);
    assert_eq!(run(&data, &["check", &mended]).0, 0);
    assert_eq!(run(&data, &["repair", "--whole", &mended]).1, output);

    let (_other, other) =
        folder_with("other.pgn", "1. e4 e5 2. Nf3 Nc3 3. Bb5 a6 4. Bxc6 dxc6 0-1");
    let (status, output, _) = run(&data, &["repair", "--whole", "--json", &own, &other]);
    let moves = ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "b5c6", "d7c6", "f3e5"];
    let expected = serde_json::json!(
        { "file": own, "game": 1, "moves": moves, "doubtful": [], "complete": true }
    );
    assert_eq!((status, output.parse::<serde_json::Value>().unwrap()), (0, expected));
}

#[test]
fn a_sheet_of_nonsense_is_not_complete_and_a_missing_second_file_is_named() {
    let (data, file) = folder_with("odd.pgn", &format!("1. {}*", "Kd5 Qa1 Rh5 Nb4 ".repeat(10)));
    let (status, output, _) = run(&data, &["repair", "--whole", "--json", &file]);
    assert!(status == 1 && output.contains("\"complete\":false"), "{output}");
    let (status, _, error) = run(&data, &["repair", "--whole", &file, "absent.pgn"]);
    assert!(status == 2 && error.contains("absent.pgn"), "{error}");
}
