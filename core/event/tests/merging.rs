//! Merging sheets first must never change the table that filing them gives.

mod support;

use scoresheet_rules::Position;
use scoresheet_sheet::{
    merge::{Paper, merge},
    pgn, san,
};
use support::{gather, points};

/// Each with a FIDE id and the ways in which people write the name.
const MEMBERS: [(u32, [&str; 3]); 8] = [
    (1, ["Kim Ji-min", "Kim Ji-min", "KIM Ji-min"]),
    (2, ["Kim Min-ji", "Kim Min-ji", "kim min-ji"]),
    (3, ["Holt, John", "John Holt", "Holt, John"]),
    (4, ["Holt, John Jr.", "Holt, John Jr.", "HOLT, John Jr."]),
    (5, ["Müller, Bo", "Bo Mueller", "Müller"]),
    (6, ["Ash, Anna", "Anna Ash", "Ash, A."]),
    (7, ["Ana García López", "Ana Garcia Lopez", "Ana García López"]),
    (8, ["Ana López García", "Ana Lopez Garcia", "Ana López García"]),
];

fn moves(random: &mut fastrand::Rng) -> Vec<String> {
    let mut position = Position::initial();
    let mut moves = Vec::new();
    for _ in 0..30 {
        let mut legal = Vec::new();
        position.for_each_legal_move(|one| legal.push(one));
        let Some(next) = random.choice(legal) else { break };
        moves.push(san(&position, next));
        position.play(next);
    }
    moves
}

/// Two seasons of three rounds, as pairings, results and sheets that each leave something out.
fn files(random: &mut fastrand::Rng) -> Vec<String> {
    let mut files = Vec::new();
    let has_ids = random.bool();
    let mut order = MEMBERS;
    random.shuffle(&mut order);
    for (year, round) in
        [2025, 2026].into_iter().flat_map(|year| [1, 2, 3].map(|round| (year, round)))
    {
        order[1..].rotate_left(1);
        for pair in (0..4).map(|board| [order[board], order[7 - board]]) {
            let moves = moves(random);
            let result = random.choice(["1-0", "0-1", "1/2-1/2"]).unwrap();
            for copy in 0..random.usize(1..=3) {
                let mut text = format!("[Event \"Cup\"][Date \"{year}.03.0{round}\"]");
                if copy == 0 || random.u8(..4) > 0 {
                    text += &format!("[Round \"{round}\"]");
                }
                for (side, (id, names)) in ["White", "Black"].into_iter().zip(pair) {
                    text += &format!(
                        "[{side} \"{}\"]",
                        names[if copy == 0 { 0 } else { random.usize(..3) }]
                    );
                    if has_ids && copy == 0 {
                        text += &format!("[{side}FideId \"{id}\"]");
                    }
                }
                let plies = [0, moves.len(), moves.len().saturating_sub(2)][random.usize(..3)];
                let result = if plies == 0 && copy == 0 && random.bool() { "*" } else { result };
                files.push(format!("{text}\n\n{} {result}", moves[..plies].join(" ")));
            }
        }
    }
    random.shuffle(&mut files);
    files
}

/// Each season's points under the members' own names, unless something is named as a fault.
fn tables(files: &[String]) -> Option<Vec<Vec<String>>> {
    let (events, faults) = gather(&Vec::from_iter(files.iter().map(String::as_str)));
    let table = |event| {
        let own = |entry: &str| {
            let (name, points) = entry.rsplit_once(' ').unwrap();
            let member = MEMBERS.iter().find(|(_, names)| names.contains(&name)).unwrap();
            format!("{} {points}", member.1[0])
        };
        let mut table = Vec::from_iter(points(event).split("; ").map(own));
        table.sort();
        table
    };
    let mut tables = Vec::from_iter(events.iter().map(table));
    tables.sort();
    faults.is_empty().then_some(tables)
}

#[test]
fn merged_sheets_give_the_table_that_the_sheets_give() {
    let mut compared = 0;
    for seed in 0..60 {
        let files = files(&mut fastrand::Rng::with_seed(seed));
        let Some(expected) = tables(&files) else { continue };
        let paper = |text: &String| {
            Paper::new(
                String::new(),
                pgn::Reader::from_text(text.clone()).unwrap().next().unwrap().sheet,
            )
        };
        let merged = merge(files.iter().map(paper).collect());
        let games = Vec::from_iter(merged.games.iter().map(|game| pgn::write(&game.sheet)));
        assert_eq!((tables(&games), merged.disputes.len()), (Some(expected), 0), "seed {seed}");
        compared += 1;
    }
    assert!(compared >= 50, "{compared}");
}
