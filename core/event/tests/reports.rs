//! TRF, read and written.

mod support;

use scoresheet_event::{Event, Note, Standings, TieBreak, read::RowError, trf};
use support::{event, gather, points};

/// Players with their points and rounds, such as `2w1 0-U`.
fn report(records: &str, players: &[(u32, &str, &str, &str)]) -> String {
    let line = |&(number, name, points, rounds): &(u32, &str, &str, &str)| {
        let round = |game: &str| {
            let (opponent, rest) = game.split_at(game.len() - 2);
            format!(
                "  {:>4} {} {}",
                if opponent == "0" { "0000" } else { opponent },
                &rest[..1],
                &rest[1..]
            )
        };
        format!(
            "001 {number:4}      {name:33} 1500{:28}{points:>4}     {}\n",
            "",
            String::from_iter(rounds.split(' ').map(round))
        )
    };
    format!("012 Oak Open\n{}{records}", String::from_iter(players.iter().map(line)))
}

#[track_caller]
fn reads_back(text: &str) -> Event {
    let first = event(&[text]);
    let written = trf::write(&first, first.last_round()).unwrap();
    let again = event(&[&written]);
    assert_eq!(
        (points(&again), trf::write(&again, again.last_round()).unwrap()),
        (points(&first), written)
    );
    first
}

#[test]
fn scoring_penalties_tie_breaks_dates_and_numbers_are_kept() {
    let records = format!(
        "142 7\n162  W 3.0    D 1.0    L 0.0    P 2.0\n212 PTS,SB,BH/C1\n299          -1.5  000    9\n102 Eva Eng\n{:91}26/03/14  26/03/21",
        "132"
    );
    let cup = reads_back(&report(
        &records,
        &[
            (2, "Ash", "4.0", "5w1 9b="),
            (5, "Berg", "2.0", "2b0 0-U"),
            (9, "Cole", "1.5", "0-U 2w="),
        ],
    ));
    assert_eq!(points(&cup), "Ash 4; Berg 2; Cole 1.5");
    assert_eq!(
        (&cup.tie_breaks[..], &*cup.dates[&2]),
        (&[TieBreak::SonnebornBerger, TieBreak::BuchholzCut1][..], "2026.03.21")
    );
    let written = trf::write(&cup, 2).unwrap();
    assert!(
        ["\n142 7\r", "\n001    9", "\n102 Eva Eng", "L 0.0    P 2.0\r"]
            .iter()
            .all(|it| written.contains(it)),
        "{written}"
    );
}

#[test]
fn a_total_that_is_wrong_and_a_tie_break_that_is_unknown_are_named() {
    let players = [(1, "Ash", "1.5", "2w1"), (2, "Berg", "0.0", "1b0")];
    let faults = gather(&[&report("212 PTS,ARO", &players)]).1;
    assert!(matches!(&faults[0].note, Note::Mismatch(it) if it.name == "Ash"));
    assert!(matches!(&faults[1].note, Note::Unread(it) if it.reason == RowError::TieBreak));
}

#[test]
fn a_round_of_absences_alone_is_not_played() {
    let cup = reads_back(&report(
        "240 H 002    1",
        &[(1, "Ash", "1.0", "2w1"), (2, "Berg", "0.0", "1b0 0-Z")],
    ));
    assert_eq!((Standings::after(&cup, 2).round, &*points(&cup)), (1, "Ash 1; Berg 0"));
}

#[test]
fn teams_keep_their_byes_forfeits_and_empty_boards() {
    let players = [
        (1, "Ash", "1.0", "3w1 5b0"),
        (2, "Berg", "0.5", "4b= 0-Z"),
        (3, "Cole", "0.0", "1b0 0-Z"),
        (4, "Dahl", "0.5", "2w= 0-Z"),
        (5, "Eng", "1.0", "0-Z 1w1"),
        (6, "Gray", "1.0", "0-Z 0-+"),
    ];
    let team = |number: u32, name: &str| {
        format!("310 {number:3} {name:64} {:4} {:4}\n", 2 * number - 1, 2 * number)
    };
    let teams = [team(1, "Oldtown"), team(2, "Newport"), team(3, "Hilltop")].concat();
    let league =
        reads_back(&report(&(teams + "320  1.0  1.0 003 002 001\n330 +- 003   2   3"), &players));
    assert!(
        points(&league).ends_with("Newport 3/3.5; Hilltop 3/3; Oldtown 3/2.5"),
        "{}",
        points(&league)
    );
}
