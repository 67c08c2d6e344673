use scoresheet_rules::{Color, Placement, Position, Role, Setup, Square};
use std::{fs, path::Path};

fn cannot_mate(fen: &str) -> [bool; 2] {
    Color::ALL.map(|color| fen.parse::<Position>().unwrap().cannot_mate(color))
}

#[test]
fn material_and_blockades() {
    for (fen, expected) in [
        ("4k3/8/8/8/8/8/8/4K3 w", [true, true]),
        ("4k3/8/8/8/8/8/8/4KN2 w", [true, true]),
        ("4k3/8/8/8/8/8/8/3NKN2 w", [false, true]),
        ("3qk3/8/8/8/8/8/8/4KN2 w", [true, false]),
        ("3rk3/8/8/8/8/8/8/4KN2 w", [false, false]),
        ("3rk3/8/8/8/8/8/8/4KB2 w", [true, false]),
        ("4k3/7p/8/8/8/8/8/4KB2 w", [false, false]),
        ("4k3/8/8/8/8/8/B7/1B1BKB2 w", [true, true]),
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", [true, true]),
        ("4k3/8/8/p2p3p/P2P3P/8/8/4K3 w", [false, false]),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w", [true, true]),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", [false, false]),
        ("4k3/8/1p6/pP1p2p1/P2P2P1/8/8/4K3 w - -", [true, true]),
        ("4k3/8/1p6/pP1p2p1/P2P2P1/8/8/4K3 w - a6", [false, false]),
    ] {
        assert_eq!(cannot_mate(fen), expected, "{fen}");
    }
}

#[test]
fn two_bishops_mate_exactly_when_their_squares_differ_in_colour() {
    let is_dark = |square: Square| (square.file() + square.rank()).is_multiple_of(2);
    let mut tried = 0;
    for (first, second) in
        Square::all().flat_map(|first| Square::all().map(move |second| (first, second)))
    {
        for owner in Color::ALL {
            let valid = |kings: &&str| {
                let mut placement: Placement = kings.parse().unwrap();
                placement.put(first, Role::Bishop.of(Color::White));
                placement.put(second, Role::Bishop.of(owner));
                let position = Setup::new(placement, Color::Black).validate().ok()?;
                (placement.occupied().len() == 4 && position.ending().is_none()).then_some(position)
            };
            if let Some(position) = [
                "8/8/8/2k2K2/8/8/8/8",
                "8/1k6/8/8/8/8/7K/8",
                "4k3/8/8/8/8/8/8/K7",
                "8/8/k7/8/8/8/8/5K2",
            ]
            .iter()
            .find_map(valid)
            {
                assert_eq!(
                    position.cannot_mate(Color::White),
                    is_dark(first) == is_dark(second),
                    "{position}"
                );
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 2 * 64 * 63);
}

/// Asserts that no claim is false. Gives how many of the sides that cannot win were proved, of
/// those in valid positions that still have a move.
fn proved<'a>(labelled: impl Iterator<Item = (&'a str, [Option<bool>; 2])>) -> (usize, usize) {
    let (mut proved, mut all) = (0, 0);
    for (fen, can_win) in labelled {
        let Ok(position) = fen.parse::<Position>() else { continue };
        for (color, can_win) in Color::ALL.into_iter().zip(can_win) {
            let is_proved = position.cannot_mate(color);
            assert!(!is_proved || can_win != Some(true), "{color} can win in {fen}");
            if can_win == Some(false) && position.ending().is_none() {
                (proved, all) = (proved + usize::from(is_proved), all + 1);
            }
        }
    }
    println!("proved {proved} of {all}");
    (proved, all)
}

fn corpus(name: &str) -> String {
    let root = std::env::var("SCORESHEET_CORPUS").expect("SCORESHEET_CORPUS names the corpus");
    fs::read_to_string(Path::new(&root).join("dead").join(name)).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn most_of_ambronas_vectors_are_proved_and_none_falsely() {
    let text = corpus("unwinnability-vectors.txt");
    let lines =
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    let (proved, all) = proved(
        lines.map(|(label, fen)| (fen, [Some(label.contains('W')), Some(label.contains('B'))])),
    );
    // The figures of `docs/reference/performance.md`.
    assert_eq!(all, 1_645);
    assert!(proved >= 1_231);
}

#[test]
#[ignore = "needs the corpus"]
fn most_final_positions_are_proved_and_none_falsely() {
    let text = corpus("final-positions.tsv");
    let label = |word: &str| (word != "UNDETERMINED").then_some(word == "WINNABLE");
    let rows = text.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let (proved, all) = proved(rows.map(|row| (row[0], [label(row[1]), label(row[2])])));
    // The figures of `docs/reference/performance.md`.
    assert_eq!(all, 768);
    assert!(proved >= 647);
}
