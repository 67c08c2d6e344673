//! Generated events beside FIDE's checker, which is the Python package gacrux.

mod support;

use scoresheet_event::{Change, Event, Kind, Scoring, Standings, TieBreak, trf};
use std::{collections::BTreeMap, fs, path::Path, process::Command};

fn gacrux(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new("python3");
    let output = command.current_dir(folder).arg("-m").args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// By name: the rank, the points and each tie-break but the direct encounter.
fn theirs(folder: &Path, text: &str, event: &Event, round: u16) -> BTreeMap<String, Vec<f64>> {
    fs::write(folder.join("event.trf"), text).unwrap();
    let codes: Vec<String> =
        event.tie_breaks.iter().map(|it| it.code().replace('-', "/")).collect();
    let system = if event.kind == Kind::Swiss { "-s" } else { "-p" };
    let arguments = format!(
        "gacrux.tiebreakchecker -i event.trf {system} -n {round} -r -dT -t PTS {}",
        codes.join(" ")
    );
    let row = |line: &str| {
        let mut cells: Vec<f64> = line.split('\t').map(|it| it.parse().unwrap()).collect();
        let start = format!("001 {:4}", cells.remove(1));
        event
            .tie_breaks
            .iter()
            .position(|it| *it == TieBreak::DirectEncounter)
            .map(|at| cells.remove(at + 2));
        (text.lines().find(|it| it.starts_with(&start)).unwrap()[14..47].trim().to_owned(), cells)
    };
    gacrux(folder, &arguments).lines().skip(1).filter(|it| !it.is_empty()).map(row).collect()
}

fn ours(event: &Event, round: u16) -> BTreeMap<String, Vec<f64>> {
    let row = |it: &scoresheet_event::Standing| {
        let shown = event.tie_breaks.iter().filter(|it| **it != TieBreak::DirectEncounter);
        let figures = shown.map(|&which| it.tie_break(which).value());
        (
            event[it.player].name.clone(),
            [it.rank as f64, it.points.value()].into_iter().chain(figures).collect(),
        )
    };
    Standings::after(event, round).players.iter().map(row).collect()
}

#[test]
#[ignore = "needs gacrux"]
fn a_swiss_has_the_checkers_table_after_any_round_and_in_any_order() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(7));
    for (players, rounds) in [(9, 5), (15, 7), (24, 9)] {
        let shape =
            format!("-g 4 -p {players} -N {rounds} -n {rounds} -R 2200 30 50 -S .04 .06 .08");
        gacrux(folder.path(), &format!("gacrux.tournamentgenerator {shape} -o T%d.trf"));
        for number in 0..4 {
            let text = fs::read_to_string(folder.path().join(format!("T{number:04}.trf"))).unwrap();
            let mut event = support::event(&[&text]);
            assert_eq!(
                ours(&event, rounds),
                theirs(folder.path(), &text, &event, rounds),
                "{text}"
            );
            let (mut order, round) = (TieBreak::ALL.to_vec(), random.u16(2..=rounds));
            random.shuffle(&mut order);
            event.apply_all(&[Change::TieBreaks(order), Change::Bye(random.u8(1..=2))]).unwrap();
            if number % 2 == 1 {
                let scoring = Scoring { game: Scoring::THREE_ONE_NIL, ..Scoring::default() };
                event.apply(&Change::Scoring(scoring)).unwrap();
            }
            let written = trf::write(&event, round).unwrap();
            assert_eq!(
                ours(&event, round),
                theirs(folder.path(), &written, &event, round),
                "{:?}\n{written}",
                event.tie_breaks
            );
        }
    }
}

#[test]
#[ignore = "needs gacrux"]
fn an_all_play_all_has_the_checkers_table() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(8));
    for players in (4..=11).chain(4..=11) {
        let seats: u16 = players + players % 2;
        let mut text = String::new();
        for round in 0..seats - 1 {
            text += &format!("Round {}\n", round + 1);
            for board in 0..seats / 2 {
                let white = (round + board) % (seats - 1);
                let black =
                    if board == 0 { seats - 1 } else { (round + seats - 1 - board) % (seats - 1) };
                let result =
                    random.choice(["1-0", "0-1", "½-½", "1-0", "0-1", "½-½", "+ - -"]).unwrap();
                text += &match black < players {
                    true => format!("Player{white} Name - Player{black} Name {result}\n"),
                    false => format!("Player{white} Name bye\n"),
                };
            }
        }
        let event = support::event(&[&text]);
        let written = trf::write(&event, seats - 1).unwrap();
        assert_eq!(event.kind, Kind::AllPlayAll);
        assert_eq!(
            ours(&event, seats - 1),
            theirs(folder.path(), &written, &event, seats - 1),
            "{written}"
        );
    }
}

#[test]
#[ignore = "needs gacrux"]
fn a_league_has_the_checkers_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..8 {
        let mut text = String::new();
        for (round, matches) in (1..).zip([[(0, 3), (1, 2)], [(3, 2), (0, 1)], [(1, 3), (2, 0)]]) {
            text += &format!("Round {round}\n");
            for (home, away) in matches {
                text += &format!("Bo.\tTeam{home} Town\tTeam{away} Town\tResult\n");
                for board in 1..=3 {
                    let result = random.choice(["1-0", "0-1", "½-½", "+ - -"]).unwrap();
                    text += &match board == 3 && random.u8(..4) == 0 {
                        true => format!("3\tPlayer {home}3\t\t1-0\n"),
                        false => format!(
                            "{board}\tPlayer {home}{board}\tPlayer {away}{board}\t{result}\n"
                        ),
                    };
                }
            }
        }
        let event = support::event(&[&text]);
        let written = trf::write(&event, 3).unwrap();
        fs::write(folder.path().join("event.trf"), &written).unwrap();
        let table =
            gacrux(folder.path(), "gacrux.tiebreakchecker -i event.trf -r -dT -t MPTS GPTS");
        let mut theirs: Vec<Vec<f64>> = table
            .lines()
            .skip(1)
            .filter(|it| !it.is_empty())
            .map(|it| it.split('\t').map(|it| it.parse().unwrap_or(f64::NAN)).collect())
            .collect();
        theirs.sort_by(|a, b| a[1].total_cmp(&b[1]));
        let standings = Standings::after(&event, 3).teams;
        let row = |(number, name): (u8, &String)| {
            let team = standings.iter().find(|it| it.name == *name).unwrap();
            vec![
                team.rank as f64,
                number.into(),
                team.match_points.value(),
                team.board_points.value(),
            ]
        };
        assert_eq!(
            Vec::from_iter((1..).zip(event.teams().map(|(_, team)| &team.name)).map(row)),
            theirs,
            "{written}{table}"
        );
    }
}
