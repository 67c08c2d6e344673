//! The real binary, with no display.

use std::{fs, path::Path, process::Command};

const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

/// The exit status, standard output and standard error.
fn run(data: impl AsRef<Path>, arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_scoresheet"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .arg("--data-dir")
        .arg(data.as_ref())
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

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
