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
    let manual = fs::read_to_string(Path::new(ROUND).join("../club.md")).unwrap();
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
    let log = |library: &Path| fs::read(library.join("games/5c0de5bee704.jsonl")).unwrap();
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
        assert_eq!(
            tool("scoresheet", "merge scanned.txt").1,
            tool("scoresheet", &format!("merge {file}")).1
        );
    }
    tool("scoresheet", "print 269.pgn -o out.pdf");
    assert!(tool("pdftotext", "out.pdf -").1.contains("too long for a QR code"));
}
