//! One round from the command line, with the sample files of `docs/round`.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

const ROUND: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/round");
const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

/// The exit status, standard output and standard error.
fn run(program: &str, arguments: &str, folder: &Path) -> (i32, String, String) {
    let program = if program == "scoresheet" { env!("CARGO_BIN_EXE_scoresheet") } else { program };
    let arguments = arguments.split(' ').map(|it| it.replace("ROUND", ROUND).replace("V1", V1));
    let Output { status, stdout, stderr } =
        Command::new(program).args(arguments).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code().unwrap(), text(stdout), text(stderr))
}

#[test]
fn the_sample_round_merges_as_the_manual_shows() {
    let command = "merge pairings.pgn ash.pgn berg.pgn cole.pgn dahl.pgn messages.txt";
    let (status, pgn, report) = run("scoresheet", command, ROUND.as_ref());
    assert_eq!((status, pgn.matches("[Event ").count()), (1, 5));
    let manual = fs::read_to_string(Path::new(ROUND).join("../reference/club.md")).unwrap();
    assert!(
        manual.contains(&format!("$ scoresheet {command} > round.pgn\n{report}```")),
        "{report}"
    );

    let (status, pgn, _) = run("scoresheet", &command.replace(" dahl.pgn", ""), ROUND.as_ref());
    assert_eq!((status, pgn.matches("[Event ").count()), (0, 4));
    assert!(pgn.contains("[Black \"Федорова, Ирина\"]") && pgn.contains("18. Qe2 Rfe8"));
}

#[test]
fn a_signed_sheet_and_a_link_import_whole() {
    let folder = tempfile::tempdir().unwrap();
    let scoresheet = |arguments: &str| run("scoresheet", arguments, folder.path()).1;
    let pgn = scoresheet("--data-dir V1 export 5c0de5bee704");
    for (name, form) in [("signed", "--signed"), ("link", "--link example.org/app/")] {
        let file = scoresheet(&format!("--data-dir V1 export {form} 5c0de5bee704"));
        let more = scoresheet(&format!("--data-dir V1 export {form} 5c0de5bee701"));
        fs::write(folder.path().join("sent.txt"), (file + &more).replace('\n', "\r\n")).unwrap();
        let import = format!("--data-dir {name} import sent.txt");
        assert_eq!(run("scoresheet", &import, folder.path()).0, 0);
        assert!(scoresheet(&format!("--data-dir {name} export")).contains(&pgn));
    }
    let log = |library: &Path| {
        let bytes = fs::read(library.join("games/5c0de5bee704.jsonl")).unwrap();
        let log = scoresheet_library::Log::parse(bytes).unwrap().unwrap();
        let sheet = log.sheet();
        assert!(sheet.signatures().iter().any(|it| it.holds_for(sheet)));
        Vec::from_iter(sheet.signatures().iter().map(|it| (it.signer, it.holds_for(sheet))))
    };
    assert_eq!(log(&folder.path().join("signed")), log(V1.as_ref()));
}

#[test]
fn published_text_stays_text_and_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = "[Event \"../../<b>\"][White \"<script>a</script>\"][Black \"\\\" onload=\\\"x\"] 1. e4 {<img src=x>} *";
    fs::write(folder.path().join("odd.pgn"), pgn).unwrap();
    assert_eq!(run("scoresheet", "publish odd.pgn -o a/site", folder.path()).0, 0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    let pages =
        fs::read_dir(folder.path().join("a/site/games")).unwrap().map(|it| it.unwrap().path());
    let pages = pages.filter(|path| path.extension().unwrap() == "html");
    let pages: Vec<_> = pages.chain([folder.path().join("a/site/index.html")]).collect();
    assert_eq!(pages.len(), 2);
    for page in pages.iter().map(|path| fs::read_to_string(path).unwrap()) {
        assert!(
            page.contains("&#60;script&#62;a")
                && !page.contains("<img")
                && !page.contains("\" onload")
        );
    }
    let (status, _, error) = run("scoresheet", "print odd.pgn -o odd.pgn", folder.path());
    assert!(status == 2 && error.contains("is also an input"));
}

#[test]
#[ignore = "needs the corpus, poppler-utils, qpdf and zbar-tools"]
fn printed_pages_can_be_read_and_their_codes_scanned() {
    let folder = tempfile::tempdir().unwrap();
    let tool = |program: &str, arguments: &str| run(program, arguments, folder.path());
    let corpus = std::env::var("SCORESHEET_CORPUS").unwrap();
    let long = fs::read_to_string(format!("{corpus}/pgn/nikolic-arsovic-269-moves.pgn")).unwrap();
    fs::write(folder.path().join("269.pgn"), &long).unwrap();
    fs::write(folder.path().join("100.pgn"), &long[..long.find("101.").unwrap()]).unwrap();

    let link = " --address example.org/app/ --paper letter";
    for (file, flags, pages) in [
        ("ROUND/messages.txt", "", 1),
        ("100.pgn", "", 2),
        ("100.pgn", link, 2),
        ("269.pgn", link, 4),
    ] {
        assert_eq!(tool("scoresheet", &format!("print {file} -o out.pdf{flags}")).0, 0);
        assert_eq!(tool("qpdf", "--check out.pdf").0, 0);
        let text = tool("pdftotext", "out.pdf -").1;
        assert!(
            text.contains(&format!("Page {pages} of {pages}")) && text.contains("Final position")
        );
        assert!(
            pages > 1
                || ["Éluard, Noé", "Федорова, Ирина", "Qxh7#", "1–0"]
                    .iter()
                    .all(|it| text.contains(it))
        );
        tool("pdftoppm", "-r 150 -singlefile -png out.pdf page");
        fs::write(
            folder.path().join("scanned.txt"),
            tool("zbarimg", "-q --raw -1 -Sbinary page.png").1,
        )
        .unwrap();
        // A code has the public tags alone.
        let whole = tool("scoresheet", &format!("merge {file}")).1;
        let is_public = |line: &&str| !line.starts_with("[ECO ") && !line.starts_with("[PlyCount ");
        let public: String = whole.split_inclusive('\n').filter(is_public).collect();
        assert_eq!(tool("scoresheet", "merge scanned.txt").1, public);
    }
    tool("scoresheet", "print 269.pgn -o out.pdf");
    assert!(tool("pdftotext", "out.pdf -").1.contains("too long for a QR code"));
}

fn write(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).unwrap();
}

fn game(round: u8, players: [&str; 2], moves: &str) -> String {
    let [white, black] = players;
    format!(
        "[Event \"Cup\"][Round \"{round}\"][White \"{white}\"][Black \"{black}\"]\n\n{moves}\n\n"
    )
}

/// The pages of games that the index leads to.
fn linked(folder: &Path) -> Vec<String> {
    let index = fs::read_to_string(folder.join("site/index.html")).unwrap();
    index.split('"').filter(|it| it.starts_with("games/")).map(str::to_owned).collect()
}

#[test]
fn a_site_keeps_its_rounds_and_addresses_until_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, publish) = (folder.path(), |line: &str| {
        run("scoresheet", &format!("publish {line} -o site"), folder.path())
    });
    write(folder, "1.pgn", &game(1, ["Ash", "Berg, B."], "1. e4 e5 1-0"));
    write(folder, "fuller.pgn", &game(1, ["Ash, Anna", "Berg, Bo"], "1. e4 e5 2. Nf3 1-0"));
    write(folder, "pairing.pgn", &game(1, ["Ash, Anna", "Berg, Bo"], "*"));
    write(
        folder,
        "2.pgn",
        &(game(2, ["Berg, Bo", "Cole, Maya"], "1. d4 0-1") + &game(2, ["Ash, Anna", "bye"], "1-0")),
    );
    publish("1.pgn");
    let address = linked(folder).remove(0);
    let page = || fs::read_to_string(folder.join("site").join(&address)).unwrap();
    assert_eq!((publish("fuller.pgn").2, linked(folder)), (String::new(), vec![address.clone()]));
    for file in ["2.pgn", "2.pgn", "pairing.pgn", "1.pgn"] {
        assert_eq!(
            (publish(&format!("--add {file}")).0, linked(folder).len(), &linked(folder)[0]),
            (0, 2, &address)
        );
    }
    assert!(page().contains("Nf3"));
    assert_eq!(
        fs::read_to_string(folder.join("site/games.pgn")).unwrap().matches("[Event ").count(),
        3
    );
    // The pages under the two short names stay.
    assert!(
        page().contains("Ash, Anna")
            && fs::read_dir(folder.join("site/players")).unwrap().count() == 5
    );
    assert_eq!((publish("2.pgn").0, linked(folder).len()), (0, 2));
    assert!(
        publish("--replace 2.pgn").2.contains("is without 1 game") && linked(folder).len() == 1
    );
    for ending in ["html", "pgn", "pdf"] {
        assert!(!folder.join("site").join(&address).with_extension(ending).exists());
    }
    write(folder, "other.pgn", &game(1, ["Ash, Anna", "Berg, Bo"], "1. e4 e5 2. Nf3 0-1"));
    publish("1.pgn");
    publish("fuller.pgn");
    assert!(publish("--add other.pgn").2.contains("is corrected") && page().contains("0–1"));
    assert!(publish("fuller.pgn other.pgn").2.contains("dispute: Cup, round 1"));
}

#[test]
fn a_signed_games_site_is_that_of_the_unsigned_game() {
    let folder = tempfile::tempdir().unwrap();
    let scoresheet = |arguments: &str| run("scoresheet", arguments, folder.path()).1;
    let pdfs = ["--signed ", ""].map(|form| {
        write(
            folder.path(),
            "game.txt",
            &scoresheet(&format!("--data-dir V1 export {form}5c0de5bee704")),
        );
        let (site, paper) = (format!("site{}", form.len()), folder.path().join("paper.pdf"));
        scoresheet(&format!("publish game.txt -o {site}"));
        scoresheet("print game.txt -o paper.pdf");
        let files =
            ["games", "rounds"].map(|it| fs::read_dir(folder.path().join(&site).join(it)).unwrap());
        let paths = files
            .into_iter()
            .flatten()
            .map(|it| it.unwrap().path())
            .filter(|it| it.extension().unwrap() == "pdf");
        (Vec::from_iter(paths.map(|it| fs::read(it).unwrap())), fs::read(paper).unwrap())
    });
    assert!(pdfs[0].0.len() == 2 && pdfs[0].0 == pdfs[1].0 && pdfs[0].1 != pdfs[1].1);
}

#[test]
fn standings_come_from_tables_in_order_and_name_what_they_leave_out() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "1.txt", "Cup\nAsh, Anna - Berg, Bo 1-0\nCole, Maya bye");
    write(folder.path(), "2.txt", "Cole - Anna Ash ½-½\n2. Berg");
    let (status, lines, report) = run("scoresheet", "standings --json 1.txt 2.txt", folder.path());
    let first: serde_json::Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    assert_eq!(
        (status, &first["event"], &first["points"], lines.lines().count()),
        (1, &"Cup".into(), &1.5.into(), 3)
    );
    assert!(["BH-C1", "BH", "SB"].iter().all(|it| first["tiebreaks"][it].is_number()));
    assert!(
        report.contains("2.txt:2: not counted")
            && report.contains("2.txt:1: Cole is taken for Cole, Maya"),
        "{report}"
    );
    write(folder.path(), "empty.txt", "Nothing here");
    assert_eq!(run("scoresheet", "standings empty.txt", folder.path()).0, 2);
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn names_print_in_their_own_scripts_and_an_unknown_letter_as_a_box() {
    let folder = tempfile::tempdir().unwrap();
    let tool = |program: &str, arguments: &str| run(program, arguments, folder.path());
    let text_of = |names: &[&str]| {
        let games: String = names.iter().map(|it| game(1, [it, "Ash"], "1. e4 1-0")).collect();
        write(folder.path(), "in.pgn", &games);
        assert_eq!(tool("scoresheet", "print in.pgn -o out.pdf").0, 0);
        assert_eq!(tool("qpdf", "--check out.pdf").0, 0);
        tool("pdftotext", "out.pdf -").1
    };
    let names =
        ["丁立人", "이세돌", "ナカムラ", "عدلي", "גלפנד", "विश्वनाथन", "ნონა", "Լևոն", "குகேஷ்"];
    let text = text_of(&names);
    assert_eq!(names.into_iter().find(|name| !text.contains(name)), None, "{text}");
    assert!(!text.contains("a box stands for"));
    assert!(text_of(&["Ann 𓀀"]).contains("a box stands for"));
    assert!(text_of(&[&"丁".repeat(150)]).contains("丁…"));
}

#[test]
fn a_table_that_changes_an_earlier_result_is_named() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "1.txt", "Round 1\nAsh - Berg 1-0\nCole - Dahl 0-1");
    write(folder.path(), "2.txt", "Round 1\nAsh - Berg 0-1\nCole - Dahl 0-1");
    let report =
        |files| run("scoresheet", &format!("standings --kind swiss {files}"), folder.path()).2;
    assert_eq!(report("1.txt 1.txt"), "");
    assert!(report("1.txt 2.txt").contains("2.txt: it replaces 1 board of an earlier table"));
}

#[test]
fn a_round_with_no_moves_offers_no_scoresheets() {
    let folder = tempfile::tempdir().unwrap();
    let games = game(1, ["Ash", "Berg"], "1. e4 1-0") + &game(2, ["Berg", "Ash"], "0-1");
    write(folder.path(), "games.pgn", &games);
    assert_eq!(run("scoresheet", "publish games.pgn -o site", folder.path()).0, 0);
    let index = fs::read_to_string(folder.path().join("site/index.html")).unwrap();
    assert_eq!([">PGN<", ">PDF<"].map(|link| index.matches(link).count()), [2, 1]);
}

#[test]
fn two_runs_at_once_both_add_their_rounds_and_a_lost_index_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let publish =
        |file: &str| run("scoresheet", &format!("publish {file} -o site"), folder.path()).0;
    for round in 1..=5 {
        let players = [format!("Ash{round}"), format!("Berg{round}")];
        write(
            folder.path(),
            &format!("{round}.pgn"),
            &game(round, [&players[0], &players[1]], "1. e4 1-0"),
        );
    }
    std::thread::scope(|scope| {
        for round in 1..=4 {
            scope.spawn(move || assert_eq!(publish(&format!("{round}.pgn")), 0));
        }
    });
    fs::remove_file(folder.path().join("site/index.html")).unwrap();
    write(folder.path(), "site/games/.scoresheet-left", "The draft of a run that was killed");
    assert_eq!((publish("5.pgn"), linked(folder.path()).len()), (0, 5));
    assert_eq!(fs::read_dir(folder.path().join("site/games")).unwrap().count(), 15);
}

#[test]
fn an_opponents_bare_sheet_takes_nothing_from_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let round =
        game(1, ["Ash, Anna", "Berg, Bo"], "1. e4 e5 1-0") + &game(1, ["Cole", "Dahl"], "0-1");
    write(folder.path(), "round.pgn", &round);
    write(folder.path(), "other.pgn", "[White \"A. Ash\"][Black \"Berg\"] 1. e4 e5 2. Nf3 1-0");
    for file in ["round.pgn", "other.pgn"] {
        assert_eq!(run("scoresheet", &format!("publish {file} -o site"), folder.path()).0, 0);
    }
    let all = fs::read_to_string(folder.path().join("site/games.pgn")).unwrap();
    assert!(
        all.matches("[Event \"Cup\"]").count() == 2
            && all.contains("Nf3")
            && !all.contains("A. Ash")
    );
    // The board with no moves has no files.
    assert_eq!(fs::read_dir(folder.path().join("site/games")).unwrap().count(), 3);
}

#[test]
fn a_workbook_gives_the_table_that_its_text_gives() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/workbooks");
    let [text, xlsx, ods] = ["txt", "xlsx", "ods"]
        .map(|it| run("scoresheet", &format!("standings cup.{it}"), folder.as_ref()));
    assert!(text.0 == 0 && text.1.contains("in round 2, 1 game to come"), "{text:?}");
    assert_eq!([xlsx, ods], [text.clone(), text]);
}

#[test]
fn a_site_of_each_format_carries_on_at_its_addresses() {
    ["v2", "v3"].into_iter().for_each(carries_on);
}

fn carries_on(version: &str) {
    let folder = tempfile::tempdir().unwrap();
    let old = format!("{}/tests/fixtures/{version}/site", env!("CARGO_MANIFEST_DIR"));
    assert_eq!(run("cp", &format!("-r {old} site"), folder.path()).0, 0);
    let before = linked(folder.path());
    write(folder.path(), "2.pgn", &game(2, ["Berg, Bo", "Cole, Maya"], "1. d4 0-1"));
    for _ in 0..2 {
        assert_eq!(run("scoresheet", "publish 2.pgn -o site", folder.path()).0, 0);
        assert_eq!((linked(folder.path()).len(), &linked(folder.path())[0]), (2, &before[0]));
        assert!(before.iter().all(|page| folder.path().join("site").join(page).is_file()));
    }
    let index = fs::read_to_string(folder.path().join("site/index.html")).unwrap();
    assert!(index.contains("Standings after round 2") && index.contains("Dahl, Ivar"));
}

#[test]
fn merged_games_give_the_table_of_their_files_or_say_what_they_lack() {
    let folder = tempfile::tempdir().unwrap();
    let scoresheet = |arguments: &str| run("scoresheet", arguments, folder.path());
    let card = "Bo.\tOldtown\tResult\tNewport\n1\tAnn Ash\t1-0\tBo Berg\n2\tMaya Cole\t0-1\tIvar Dahl\n3\tEva Eng\t1-0\t";
    write(folder.path(), "card.txt", card);
    write(folder.path(), "merged.pgn", &scoresheet("merge card.txt").1);
    assert_eq!(scoresheet("standings merged.pgn").1, scoresheet("standings card.txt").1);

    let player =
        |number: u8, name: &str, round: &str| format!("001 {number:4}      {name:75}  {round}\n");
    let report = player(1, "Ash", "   2 w 1") + &player(2, "Berg", "   1 b 0");
    write(folder.path(), "cup.trf", &format!("012 Cup\n162  W 3.0    D 1.0\n{report}"));
    assert!(scoresheet("merge cup.trf").2.contains("Cup: PGN has no room for its scoring"));
}
