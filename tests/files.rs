//! The real binary harms no file, and no terminal.

#[path = "support/run.rs"]
mod run;

use run::run;
use std::{fs, path::Path};

const GAME: &str = "[Event \"Club\"]\n[Round \"1\"]\n[White \"Søren\"]\n\n1. e4 e5 1-0\n";

struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.put("one.pgn", GAME);
        desk.put("two.pgn", GAME.replace("e5", "c5").replace("\"1\"", "\"2\""));
        desk
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(Path::new(&self.path(name)).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// A word after `@` names a file on the desk.
    fn run(&self, command: &str) -> (i32, String, String) {
        let word = |word: &str| word.strip_prefix('@').map_or(word.into(), |name| self.path(name));
        let words: Vec<String> = command.split(' ').map(word).collect();
        run(self.path("data"), &words.iter().map(String::as_str).collect::<Vec<_>>())
    }
}

#[test]
fn print_replaces_its_own_file_or_an_empty_one_and_another_only_by_force() {
    let desk = Desk::new();
    desk.put("out.pdf", "");
    assert_eq!(
        [desk.run("print @one.pgn -o @out.pdf").0, desk.run("print @two.pgn -o @out.pdf").0],
        [0, 0]
    );
    desk.put("remarked.pdf", [&desk.get("out.pdf")[..], b"\nstartxref\n9\n%%EOF\n"].concat());
    for name in ["two.pgn", "remarked.pdf"] {
        let before = desk.get(name);
        let (status, _, error) = desk.run(&format!("print @one.pgn -o @{name}"));
        assert!(status == 2 && error.contains(name) && desk.get(name) == before, "{error}");
        assert_eq!(desk.run(&format!("print @one.pgn -o @{name} --force")).0, 0);
        assert!(desk.get(name) != before);
    }
}

#[test]
#[cfg(unix)]
fn print_writes_to_a_device_and_through_a_link_and_keeps_a_files_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    assert_eq!(desk.run("print @one.pgn -o /dev/null").0, 0);
    desk.put("real.pdf", "");
    fs::set_permissions(desk.path("real.pdf"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink(desk.path("real.pdf"), desk.path("link.pdf")).unwrap();
    assert_eq!(desk.run("print @one.pgn -o @link.pdf").0, 0);
    assert!(desk.get("real.pdf").starts_with(b"%PDF"));
    assert_eq!(fs::metadata(desk.path("real.pdf")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn publish_changes_nothing_where_one_file_is_the_clubs_own() {
    for name in ["index.html", "site.css", "games.pgn", "pieces/wN.svg"] {
        let desk = Desk::new();
        for _ in 0..2 {
            assert_eq!(desk.run("publish @one.pgn -o @site").0, 0);
        }
        desk.put(&format!("site/{name}"), GAME);
        let (status, _, error) = desk.run("publish @one.pgn @two.pgn -o @site");
        assert!(status == 2 && error.contains(name), "{error}");
        assert_eq!(fs::read_dir(desk.path("site/games")).unwrap().count(), 3);
        assert_eq!(desk.run("publish @one.pgn @two.pgn -o @site --force").0, 0);
        desk.put("one.pgn", GAME.replace("e5", "e6"));
        assert_eq!(desk.run("publish @one.pgn -o @site").0, 0);
        assert!(desk.get("site/games.pgn").starts_with("\u{feff}[Event".as_bytes()));
    }
}

#[test]
fn a_file_of_another_kind_is_named_and_gives_no_game() {
    let desk = Desk::new();
    desk.run("print @one.pgn -o @out.pdf");
    desk.run("publish @one.pgn -o @site");
    desk.put("games.zip", b"PK\x03\x04\0\0\0\0[Event \"Club\"] 1. e4 *");
    for (name, kind) in
        [("out.pdf", "is a PDF"), ("site/index.html", "web page"), ("games.zip", "ZIP")]
    {
        let (status, output, error) = desk.run(&format!("check --json @{name}"));
        assert!(status == 2 && output.is_empty() && error.contains(kind), "{error}");
    }
}

#[test]
fn no_report_holds_a_character_that_a_terminal_obeys() {
    let desk = Desk::new();
    let text = "[White \"A\u{202e}sh\u{1b}[31m\"]\n[Black \"B\u{9b}o\"]\n\n1. e4 x\u{202e}9 *";
    desk.put("odd\u{1b}.pgn", text);
    desk.put("data/games/\u{1b}[31m.jsonl", "{");
    for command in
        ["import", "check", "check --json", "repair", "repair --json", "print -o /dev/null"]
    {
        let (_, output, error) = desk.run(&format!("{command} @odd\u{1b}.pgn"));
        let (_, listed, named) = desk.run("list");
        let all = [output, error, listed, named].concat();
        assert!(!all.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{all:?}");
    }
}

#[test]
fn two_imports_at_once_add_each_game_once() {
    let desk = Desk::new();
    desk.put(
        "many.pgn",
        (0..60).map(|it| format!("[Round \"{}\"] 1. e4 *\n", it / 2)).collect::<String>(),
    );
    std::thread::scope(|threads| {
        (0..3).for_each(|_| _ = threads.spawn(|| assert_eq!(desk.run("import @many.pgn").0, 0)))
    });
    assert_eq!(desk.run("list").1.lines().count(), 60);
}

#[test]
fn an_arbiters_result_is_listed_and_is_the_result_in_json() {
    let desk = Desk::new();
    desk.put("half.pgn", "1. e4 e5 0-0.5");
    assert!(desk.run("check --json @half.pgn").1.contains(r#""result":"0-1/2","awarded":"0-1/2""#));
    desk.run("import @half.pgn --data-dir @other");
    assert!(desk.run("list --data-dir @other").1.contains("  0-1/2  "));
}

#[test]
fn check_names_a_reading_that_was_cut_short_and_keeps_stray_words_apart() {
    let desk = Desk::new();
    for (game, found) in [
        ("1. e4 e5 {[%leftout a1 a2 a3 a4 a5 a6 a7]} 1-0", r#""kind":"cut-short""#),
        ("1. e4 d5 2. exd5 Qxd5 3. Qf3 Nf6 4. Qx Q Nxd5 *", r#""plies":9"#),
        ("[White \"M&uuml;ller\"] 1. e4 *", r#""White":"Müller""#),
    ] {
        desk.put("game.pgn", game);
        let printed = desk.run("check --json @game.pgn").1;
        assert!(printed.contains(found), "{printed}");
    }
}
