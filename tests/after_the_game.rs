//! Analysis, remarks and a backup's settings, from the command line.

#[path = "support/run.rs"]
mod run;

use run::run;
use std::{fs, time::SystemTime};
use tempfile::TempDir;

const V2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2");
const BOARD: &str = "https://lichess.org/analysis/pgn/";

fn library(text: &str) -> TempDir {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("in.pgn");
    fs::write(&file, text).unwrap();
    run(&data, &["import", file.to_str().unwrap()]);
    data
}

#[test]
fn each_finished_game_has_a_link_from_my_side() {
    let data = library(
        "[White \"Ash, Anna\"] 1. e4 e5 2. Nf3 1-0\n\n[White \"Cole\"] 1. c4 *\n\n\
        [White \"Berg\"] [Black \"Anna Ash\"] 1. f3 e5 2. g4 {Oh} Qh4# 0-1",
    );
    fs::write(data.path().join("settings.json"), r#"{"me":{"name":"Ash, Anna"}}"#).unwrap();
    let links = format!("{BOARD}e4_e5_Nf3\n{BOARD}f3_e5_g4_Qh4?color=black\n");
    assert_eq!(run(&data, &["export", "--lichess"]), (0, links, String::new()));

    let list = run(&data, &["list"]).1;
    let id = &list.lines().find(|line| line.contains("Cole")).unwrap()[..12];
    assert_eq!(
        run(&data, &["export", "--lichess", id]),
        (1, String::new(), format!("{id}: no link, as it has no result\n"))
    );
}

#[test]
fn a_link_that_stops_short_says_where() {
    let (status, links, error) = run(library("1. e4 e5 2. -- Nc6 1-0"), &["export", "--lichess"]);
    assert_eq!((status, links), (1, format!("{BOARD}e4_e5\n")));
    assert!(
        error.ends_with("the link goes as far as 1... e5; the next move is missing\n"),
        "{error}"
    );
}

#[test]
fn there_is_no_link_while_a_game_is_being_recorded() {
    let (data, now) = (library("1. e4 1-0"), SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis());
    let log = format!(
        "{{\"scoresheet\":1,\"created\":{now}}}\n{{\"at\":{now},\"edit\":\"move\",\"move\":\"Pd2d4\"}}\n"
    );
    fs::write(data.path().join("games/live.jsonl"), log).unwrap();
    let (status, links, error) = run(&data, &["export", "--lichess"]);
    assert!(
        status == 2 && links.is_empty() && error.contains("game live is being recorded"),
        "{error}"
    );
}

#[test]
fn remarks_of_format_2_go_into_pgn_and_to_the_club_only_when_asked() {
    let (status, pgn, _) = run(V2, &["export", "5c0de5bee804"]);
    let movetext = "{A cold hall.} 1. e4 $5 {First ｛line｝ ¶ Вторая <b>} 1... e5 1/2-1/2";
    assert!(status == 0 && pgn.replace('\n', " ").trim_end().ends_with(movetext), "{pgn}");
    assert!(
        run(V2, &["export", "--no-remarks", "5c0de5bee804"]).1.ends_with("\n1. e4 e5 1/2-1/2\n\n")
    );
    assert!(!run(V2, &["export", "--signed", "5c0de5bee804"]).1.contains("First"));
    assert!(run(V2, &["export", "--signed", "--remarks", "5c0de5bee804"]).1.contains("First"));

    let data = library(&pgn);
    let [file, site] = ["in.pgn", "site"].map(|name| data.path().join(name).display().to_string());
    let published = |more: &[&str], ending: &str| {
        assert_eq!(run(&data, &[&["publish", &file, "-o", &site], more].concat()).0, 0);
        let mut files = fs::read_dir(format!("{site}/games")).unwrap().map(|it| it.unwrap().path());
        let path = files.find(|path| path.extension().unwrap() == ending).unwrap();
        String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
    };
    assert!(!published(&[], "html").contains("First"));
    let page = published(&["--remarks"], "html");
    assert!(page.contains("e4!?") && page.contains("First {line}\nВторая &#60;b&#62;"), "{page}");
    assert!(published(&["--remarks"], "pdf").contains("/Count 2"));
    assert!(!published(&["--no-remarks"], "html").contains("First"));
    assert!(published(&["--no-remarks"], "pdf").contains("/Count 1"));
}

#[test]
fn a_backup_brings_its_settings_to_a_new_library() {
    let data = library(&fs::read_to_string(format!("{V2}/backup-with-settings.txt")).unwrap());
    assert_eq!(run(&data, &["export", "--lichess"]).1, format!("{BOARD}e4_e5?color=black\n"));
}

#[test]
fn publishing_with_remarks_covers_only_the_games_that_are_named() {
    let data = tempfile::tempdir().unwrap();
    let path = |name: &str| data.path().join(name).display().to_string();
    let game = |white: &str| format!("[White \"{white}\"]\n[Black \"Berg\"]\n\n1. e4 e5 1-0\n");
    fs::write(path("old.pgn"), game("Ash")).unwrap();
    fs::write(path("new.pgn"), game("Cole").replace("e4", "d4 {Agreed}")).unwrap();
    assert_eq!(run(&data, &["publish", &path("old.pgn"), "-o", &path("site")]).0, 0);
    let pgn_files = || {
        let files = fs::read_dir(path("site/games")).unwrap().map(|file| file.unwrap().path());
        files.filter(|file| file.extension().unwrap() == "pgn")
    };
    // Format 2 kept no record, and published remarks unasked, as this one is.
    fs::remove_file(path("site/scoresheet-site.json")).unwrap();
    let old = pgn_files().next().unwrap();
    fs::write(&old, fs::read_to_string(&old).unwrap().replace("e4", "e4 {Private}")).unwrap();

    let arguments = ["publish", "--remarks", "--force", &path("new.pgn"), "-o", &path("site")];
    let (status, _, notes) = run(&data, &arguments);
    let published: String = pgn_files().map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(status == 0 && notes.contains("remarks of 1 game are taken off"), "{notes}");
    assert!(published.contains("Agreed") && !published.contains("Private"), "{published}");
}
