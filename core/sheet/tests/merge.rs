mod support;

use scoresheet_sheet::{
    merge::{Difference, Merged, Paper, merge},
    pgn,
};
use scoresheet_words::commands;
use support::{games, movetext};

const GAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7";
const OTHER: &str =
    "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4 f3 Be6";

/// `details` are White, Black, and any further tags, between bars.
fn sheet(details: &str, moves: &str) -> String {
    let mut parts = details.split('|');
    let (white, black) = (parts.next().unwrap(), parts.next().unwrap());
    let others: String = parts.map(|tag| format!("[{}\"]", tag.replacen(' ', " \"", 1))).collect();
    format!("[White \"{white}\"][Black \"{black}\"]{others}\n\n{moves}\n\n")
}

fn text(merged: &Merged) -> String {
    merged.games.iter().map(|game| pgn::write(&game.sheet)).collect()
}

/// It also checks that neither the order of the sheets nor a second merge makes a difference.
fn merged(sheets: &[String]) -> Merged {
    let of = |text: String| {
        merge(games(&text).into_iter().map(|it| Paper::new("f".into(), it.sheet)).collect())
    };
    let once = of(sheets.concat());
    assert_eq!(text(&of(sheets.iter().rev().cloned().collect())), text(&once));
    assert_eq!(text(&of(text(&once))), text(&once));
    assert_eq!(text(&of(text(&once) + &sheets.concat())), text(&once));
    once
}

#[test]
fn two_sheets_of_one_game_become_one_with_the_fuller_details() {
    for other in ["Anna Ash|Berg, S.", "Ash, A.|soeren berg|Round 3.2", "ASH|?|Event Winter"] {
        let merged = merged(&[
            sheet("Ash, Anna|Berg, Søren|Round 3|Event Winter Open", &format!("{GAME} 1-0")),
            sheet(other, GAME),
        ]);
        assert_eq!((merged.games.len(), merged.disputes.len()), (1, 0), "{other}");
        assert!(
            text(&merged)
                .contains("[White \"Ash, Anna\"]\n[Black \"Berg, Søren\"]\n[Result \"1-0\"]")
        );
    }
}

#[test]
fn different_games_of_the_same_players_stay_two() {
    for (first, second, moves) in [
        ("A Ash|B Berg|Date 2026.03.14", "A Ash|B Berg|Date 2026.03.14", OTHER),
        ("A Ash|B Berg|Round 1", "A Ash|B Berg|Round 1", "d4 d5 c4 e6"),
        ("A Ash|B Berg|Round 1", "A Ash|B Berg|Round 2", GAME),
        ("A Ash|B Berg|Round 1.1", "A Ash|B Berg|Round 1.2", GAME),
        ("Ash, Jan|B Berg", "Ash, Jana|B Berg", GAME),
        ("A Ash|B Berg|Board 1", "A Ash|B Berg|Board 4", "e4 e5 Nf3 Nc6"),
        ("Ash, Anna|B Berg", "Ash, Adam|B Berg", GAME),
        ("A Ash|B Berg", "B Berg|A Ash", GAME),
    ] {
        let merged = merged(&[sheet(first, GAME), sheet(second, moves)]);
        assert_eq!((merged.games.len(), merged.disputes.len()), (2, 0), "{second}");
        assert_eq!(merged.look_alikes.len(), usize::from(moves == GAME));
        assert_eq!(merged.rivals.len(), usize::from(moves.starts_with("d4")));
    }
}

#[test]
fn each_sheet_fills_what_the_other_lacks() {
    let merged = merged(&[
        sheet("Ash|Berg", &GAME.replace("Bb5 a6", "-- --").replace("d4 Qc7", "{(=)}")),
        sheet("Ash|Berg", &format!("{} 1-0", GAME.replace("c3 O-O h3", "-- -- --"))),
    ]);
    assert!(merged.games.len() == 1 && merged.games[0].faults.is_empty());
    assert!(
        movetext(&merged.games[0].sheet).ends_with("9. h3 Na5 10. Bc2 c5 {(=)} 11. d4 Qc7 1-0")
    );
    assert_eq!(merged.games[0].notes.len(), 2);
}

#[test]
fn a_disagreement_keeps_both_until_it_is_settled() {
    let right = sheet("Ash|Berg", &format!("{GAME} 1-0"));
    for (wrong, difference, is_legal) in [
        (format!("{} 1-0", GAME.replace("h3", "h4")), Difference::Move(16), true),
        (format!("{} 1-0", GAME.replace("Bb5", "Bc4")), Difference::Move(4), false),
        (format!("{} 1-0", GAME.replace("Re1 b5 ", "")), Difference::Move(10), true),
        ("+-".into(), Difference::Result, true),
        (format!("{GAME} 0-1"), Difference::Result, true),
    ] {
        let both = merged(&[right.clone(), sheet("Ash|Berg", &wrong)]);
        assert_eq!((both.games.len(), both.disputes.len()), (2, 1), "{wrong}");
        let dispute = both.disputes[0];
        assert_eq!(dispute.difference, difference);
        let expected = text(&merged(std::slice::from_ref(&right)));
        let winner = usize::from(pgn::write(&both.games[1].sheet) == expected);
        assert_eq!(both.games[1 - winner].main_fault().is_none(), is_legal, "{wrong}");
        assert_eq!(text(&both.settle(dispute, winner)), expected);
    }
}

#[test]
fn settling_decides_only_what_was_asked() {
    let settled = |sheets: &[String], is_winner: fn(&Paper) -> bool| {
        let both = merged(sheets);
        let (dispute, winner) = (both.disputes[0], both.games.iter().position(is_winner).unwrap());
        both.settle(dispute, winner)
    };
    let (won, skipped) = (format!("{GAME} 1-0"), format!("{} 0-1", GAME.replace("Nf3 Nc6 ", "")));
    let open =
        settled(&[&won, &skipped].map(|it| sheet("Ash|Berg", it)), |it| it.faults.is_empty());
    assert_eq!(open.disputes[0].difference, Difference::Result);

    let forfeit =
        settled(&["-+", &won].map(|it| sheet("Ash|Berg|Round 1", it)), |it| !it.has_moves());
    assert!(forfeit.games.len() == 1 && movetext(&forfeit.games[0].sheet) == "0-1");
    assert!(
        commands::merge_note(&forfeit.games[0].notes[0]).contains("moves from 1. on were given up")
    );

    let (short, long) = (GAME.replace(" Bc2 c5 d4 Qc7", ""), GAME.replace("c3", "a3") + " Qh8");
    let longer =
        settled(&[&short, &long].map(|it| sheet("Ash|Berg", it)), |it| it.faults.is_empty());
    assert_eq!(longer.games[0].sheet.entries().len(), 23);
}

#[test]
fn a_sheet_that_fits_two_games_joins_neither() {
    let merged = merged(&[GAME, OTHER, "e4 e5 Nf3"].map(|moves| sheet("Ash|Berg", moves)));
    assert_eq!((merged.games.len(), merged.ambiguous.len()), (3, 1));
}

#[test]
fn pairings_give_their_details_and_the_order_and_show_what_is_missing() {
    let merged = merged(&[
        sheet("Ash, Anna|Berg, Bo|Round 3.10|WhiteElo 1710", "*"),
        sheet("Cole, Maya|Dahl, Ivar|Round 3.2", "*"),
        sheet("Gray, Tom|BYE|Round 3.11", "*"),
        sheet("Cole, Maya|Ash, Anna|Round 10.1", "+-"),
        sheet("Ash|Berg|WhiteElo 1701", GAME),
    ]);
    let rounds: Vec<_> = merged.games.iter().map(|game| game.sheet.tags().get("Round")).collect();
    assert_eq!((rounds, merged.missing), (vec!["3.2", "3.10", "3.11", "10.1"], vec![0]));
    assert_eq!(merged.games[1].sheet.entries().len(), 22);
    assert!(
        commands::merge_note(&merged.games[1].notes[0])
            .starts_with("WhiteElo is \"1710\" on one sheet and \"1701\"")
    );
}

#[test]
fn the_board_decides_between_pairings_and_the_event_keeps_their_spelling() {
    let merged = merged(&[
        sheet("Anna Ash|Bo Berg|Event Open|Round 1|Board 1|Site Here", "*"),
        sheet("Alan Ash|Bea Berg|Event Open|Round 1|Board 2", "*"),
        sheet("Ash, A.|Berg, B.|Event Open 2026|Board 1", GAME),
    ]);
    assert_eq!((merged.games.len(), &merged.missing), (2, &vec![1]));
    assert_eq!(merged.games[0].sheet.tags().get("Event"), "Open");
}

#[test]
fn comments_of_both_sheets_are_kept_in_one_order() {
    let merged = merged(&["e4 {a} e5", "e4 {b} e5"].map(|moves| sheet("Ash|Berg", moves)));
    assert_eq!(movetext(&merged.games[0].sheet), "1. e4 {b} {a} 1... e5 *");
}

#[test]
fn a_long_match_finds_each_sheets_twin() {
    let moves = |game: usize| {
        format!(
            "{}3 {}6 {}",
            ["a", "b", "c", "d", "e", "g", "h"][game % 7],
            ["a", "b", "c", "d", "e", "g", "h"][game / 7],
            "Nf3 Nf6"
        )
    };
    let named = (0..49).map(|game| sheet(&format!("Ash, Anna|Berg|Round {game}"), &moves(game)));
    let bare = (0..49).map(|game| sheet("Anna Ash|Berg", &moves(game)));
    assert_eq!(merged(&named.chain(bare).collect::<Vec<_>>()).games.len(), 49);
}

#[test]
fn each_difference_is_asked() {
    let right = sheet("Ash|Berg", &format!("{GAME} 1-0"));
    for wrong in [GAME.replace("c3", "a3"), GAME.replace("Nf3 Nc6 ", "")] {
        let both = merged(&[right.clone(), sheet("Ash|Berg", &wrong.replace("Qc7", "Qd7"))]);
        let side = |all: &Merged, last: &str| {
            all.games.iter().position(|it| movetext(&it.sheet).contains(last)).unwrap()
        };
        let (dispute, winner) = (both.disputes[0], side(&both, "Qc7"));
        let next = both.settle(dispute, winner);
        let (dispute, winner) = (next.disputes[0], side(&next, "Qd7"));
        assert_eq!(dispute.difference, Difference::Move(21));
        let settled = next.settle(dispute, winner);
        assert_eq!(text(&settled), text(&merged(&[right.replace("Qc7", "Qd7")])));
        assert_eq!(settled.games[0].notes, []);
    }
}

#[test]
fn another_day_hour_section_clock_or_address_is_another_game() {
    for (one, other) in [
        ("Date 03/04/2026", "Date 10/04/2026"),
        ("Time 19:00:00", "Time 19:10:00"),
        ("UTCTime 19:00:00", "UTCTime 19:30:00"),
        ("Section A", "Section B"),
        ("TimeControl 300", "TimeControl 5400"),
        ("Site https://example.org/a", "Site https://example.org/b"),
    ] {
        let games = |moves: [&str; 2]| {
            let sheets = [(one, moves[0]), (other, moves[1])];
            merged(&sheets.map(|(tag, moves)| sheet(&format!("Ash|Berg|{tag}"), moves))).games.len()
        };
        assert_eq!([games(["1-0", "1-0"]), games(["e4 e5 1-0", "e4 e5 Qh5 1-0"])], [2, 2], "{one}");
        if !one.starts_with("Date") {
            let sheets = [one, other].map(|tag| sheet(&format!("Ash|Berg|{tag}"), GAME)).concat();
            let papers =
                support::games(&sheets).into_iter().map(|it| Paper::new("f".into(), it.sheet));
            assert_eq!(merge(papers.collect()).games.len(), 1, "{one}");
        }
    }
}

#[test]
fn a_pairings_date_parts_it_only_from_another_events_game() {
    let games = |event: &str| {
        let pairing = sheet(&format!("Ash|Berg|Event {event}|Round 7.2|Date 2025.10.07"), "*");
        merged(&[pairing, sheet("Ash|Berg|Event Club|Round 7|Date 2026.01.13", "e4 1-0")])
            .games
            .len()
    };
    assert_eq!(["Club", "Club 2025", "Club Blitz"].map(games), [1, 1, 2]);
}

#[test]
fn what_may_be_one_game_is_asked_about() {
    let first = "Cole, Maya|Dahl, Ivar|Event Open|Round 3|Date 2026.03.14";
    let swapped = first.replace("Cole, Maya|Dahl, Ivar", "Dahl, Ivar|Cole, Maya");
    for other in [first.replace("Dahl", "Dhal"), first.replace("Open", "Monday"), swapped] {
        for moves in ["*", "e4 e5 Nf3", &format!("{GAME} Nbd2")] {
            let merged = merged(&[sheet(first, moves), sheet(&other, GAME)]);
            assert_eq!((merged.games.len(), merged.doubts), (2, vec![[0, 1]]), "{other} {moves}");
        }
    }
    assert!(
        merged(&[sheet(first, OTHER), sheet(&first.replace("Open", "Cup"), GAME)])
            .doubts
            .is_empty()
    );
}

#[test]
fn kings_put_in_the_centre_are_questioned() {
    let start = "e4 e5 Ke2 Ke7 Ke3 Kf6 d3 d6";
    let both =
        |more: &str| merged(&["", more].map(|it| sheet("Ash|Berg", &format!("{start} {it} 0-1"))));
    assert_eq!([both("Kf3 Ke6").games.len(), both("Kd4 Ke5 a3").games.len()], [1, 1]);
    for (winner, plies) in [(0, 8), (1, 10)] {
        let open = both("Kd4 Ke5");
        let dispute = open.disputes[0];
        assert_eq!(open.games[0].text_at(dispute.difference), "the game ends here");
        let settled = open.settle(dispute, winner).games;
        assert_eq!((settled.len(), settled[0].sheet.entries().len()), (1, plies));
    }
}

#[test]
fn three_copies_come_out_the_same_in_any_order_and_a_file_counts_once() {
    let joined = |moves: [&str; 3]| {
        let all = games(&moves.map(|it| sheet("Ash|Berg", it)).concat());
        merge(all.into_iter().map(|it| Paper::new("f".into(), it.sheet)).collect())
    };
    let [a, b, c] = ["e4 {a}", "e4 {b}", "e4 {c}"];
    assert!([[b, c, a], [c, a, b]].iter().all(|it| text(&joined(*it)) == text(&joined([a, b, c]))));
    assert_eq!(joined([a, a, a]).games[0].sheets, 1);
}
