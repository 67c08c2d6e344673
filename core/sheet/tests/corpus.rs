mod support;

use scoresheet_sheet::pgn::{self, Game, Reader};
use std::{env, fs, path::PathBuf, process::Command};

#[test]
#[ignore = "needs the corpus and pgn-extract"]
fn real_files_give_their_counts_and_clean_exports() {
    let corpus =
        PathBuf::from(env::var("SCORESHEET_CORPUS").expect("SCORESHEET_CORPUS names the corpus"));
    let table = fs::read_to_string(corpus.join("pgn-expected.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), fs::read_dir(corpus.join("pgn")).unwrap().count());
    for row in table.lines().skip(1) {
        let [name, count, plies] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let games: Vec<Game> =
            Reader::new(&fs::read(corpus.join("pgn").join(name)).unwrap()).unwrap().collect();
        assert_eq!(games.len().to_string(), count, "{name}");
        let legal: usize = games.iter().map(|game| game.replay.legal_plies()).sum();
        assert!(plies == "-" || legal.to_string() == plies, "{name}: {legal}");
        games.iter().for_each(|game| support::assert_round_trip(&game.sheet));

        let export = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&export, games.iter().map(|game| pgn::write(&game.sheet)).collect::<String>())
            .unwrap();
        let path = format!("{}:/usr/games", env::var("PATH").unwrap());
        let run = Command::new("pgn-extract")
            .env("PATH", path)
            .arg("--quiet")
            .arg(&export)
            .output()
            .unwrap();
        // It rightly warns of a result that contradicts the board, which we keep as recorded.
        let complaints = String::from_utf8_lossy(&run.stderr);
        let warnings = complaints.matches("Warning: Result of").count();
        assert!(
            complaints
                .lines()
                .filter(|line| !line.contains("games matched") && !line.contains("game matched"))
                .count()
                <= 3 * warnings,
            "{name}: {complaints}"
        );
        assert_eq!(
            String::from_utf8_lossy(&run.stdout).matches("[Event ").count(),
            games.len(),
            "{name}"
        );
    }
}
