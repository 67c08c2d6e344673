//! Who is who, and which event and team a game is of.

mod support;

use scoresheet_event::{Draft, Kind, Note, read};
use support::{boards, event, gather, points};

fn game(tags: &str, moves: &str) -> String {
    let tag = |pair: &str| format!("[{}\"]\n", pair.replacen(' ', " \"", 1));
    String::from_iter(tags.split('|').map(tag)) + &format!("\n{moves}\n\n")
}

#[test]
fn like_names_are_counted_apart_and_named() {
    for [one, other] in [
        ["Wang Yue", "Wang Yu"],
        ["Kim Ji-min", "Kim Min-ji"],
        ["Ana García López", "Ana López García"],
        ["Lê Hùng", "Lê Hưng"],
        ["राम सिंह", "रामा सिंह"],
        ["Im Su Jin", "Su Jin"],
        ["John Holt (1950)", "John Holt (1985)"],
    ] {
        let rounds = [format!("{one} - Ulf Quist 1-0"), format!("{other} - Vera Roos 1-0")];
        let (events, faults) = gather(&[&rounds[0], &rounds[1]]);
        assert_eq!(events[0].players().count(), 4, "{one}");
        assert!(
            matches!(&faults[..], [only] if matches!(only.note, Note::MayBe(..))),
            "{one}: {faults:?}"
        );
        // A round that has them both leaves nothing to ask.
        event(&[&rounds[0], &rounds[1], &format!("{one} - {other} 1-0")]);
    }
}

#[test]
fn a_sons_result_leaves_his_fathers_game_alone_and_is_named() {
    let of =
        |black: &str, moves| game(&format!("Event Cup|Round 1|White Berg|Black {black}"), moves);
    let (events, faults) = gather(&[&of("Holt, John", "1. e4 1-0"), &of("Holt, John Jr.", "0-1")]);
    assert_eq!((&*points(&events[0]), faults.len()), ("Berg 1; Holt, John 0; Holt, John Jr. 1", 1));
}

#[test]
fn a_return_game_may_spell_a_name_in_other_case() {
    assert_eq!(
        points(&event(&["Al McAsh v Bo Berg 1-0\nBo Berg v Al Mcash 1-0"])),
        "Al McAsh 1; Bo Berg 1"
    );
}

#[test]
fn fide_ids_part_two_of_one_name_and_join_two_spellings() {
    let games = [
        game("Round 1|White Kim, Min|Black Ash|WhiteFideId 11", "1-0"),
        game("Round 2|White Kim, Min|Black Berg|WhiteFideId 12", "1-0"),
        game("Round 3|White Min Gim|Black Cole|WhiteFideId 11", "1-0"),
    ];
    assert_eq!(points(&event(&[&games.concat()])), "Ash 0; Berg 0; Cole 0; Kim, Min 1; Kim, Min 2");
}

#[test]
fn an_initial_and_a_heading_word_are_parts_of_names() {
    let night =
        event(&["Arun V - Bo Berg 1-0\nBrett Berg - Ivar Dahl 1-0", "Arun M v Ivar Dahl 0-1"]);
    assert_eq!(points(&night), "Arun M 0; Arun V 1; Bo Berg 0; Brett Berg 1; Ivar Dahl 1");
}

#[test]
fn a_short_name_is_taken_back_when_another_whom_it_fits_comes() {
    let rounds = ["Ash, Anna - Berg 1-0", "Ash, A. - Cole 1-0", "Ash, Adam - Ash, Anna 0-1"];
    assert_eq!(points(&event(&rounds[..2])), "Ash, Anna 2; Berg 0; Cole 0");
    let (events, faults) = gather(&rounds);
    assert_eq!(
        (&*points(&events[0]), faults.len()),
        ("Ash, A. 1; Ash, Adam 0; Ash, Anna 2; Berg 0; Cole 0", 1)
    );
}

#[test]
fn a_family_name_that_fits_one_entrant_is_not_asked_about() {
    let first = event(&["Anna Ash - Bo Berg 1-0"]);
    let other = event(&["Adam Ash - Maya Cole"]);
    assert_eq!(Draft::new(&first, &[&other], &read::table("Berg - Ash").unwrap(), None).doubts, []);
}

#[test]
fn next_years_event_of_the_same_name_is_another() {
    let of = |year: u16, result: &str| {
        game(&format!("Event Cup|Round 1|Date {year}.03.01|White Ash|Black Berg"), result)
    };
    let later = of(2028, "1. c4 1-0").replace("Round \"1", "Round \"2");
    let (events, faults) =
        gather(&[&later, &of(2025, "1. e4 1-0"), &of(2026, "*"), &of(2027, "1. d4 0-1")]);
    assert_eq!((events.len(), faults), (4, vec![]));
}

#[test]
fn corrected_results_with_no_heading_are_their_round_again() {
    let cup = event(&[
        "Ash - Berg 1-0\nCole - Dahl 1-0",
        "Berg - Cole 1-0\nDahl - Ash 0-1",
        "Ash - Berg 0-1\nCole - Dahl 1-0",
    ]);
    assert_eq!((cup.last_round(), &*points(&cup)), (2, "Ash 1; Berg 2; Cole 1; Dahl 0"));
}

#[test]
fn players_clubs_make_no_league() {
    let of = |players: &str, other: &str| {
        game(&format!("Round 1|{players}|WhiteTeam North|BlackTeam {other}"), "1-0")
    };
    let open = event(&[&of("White Ash|Black Berg", "South"), &of("White Cole|Black Dahl", "West")]);
    assert_eq!((open.kind, open.teams().count()), (Kind::Swiss, 0));
}

#[test]
fn a_broadcasts_games_are_one_event() {
    let of = |white: &str, black: &str| {
        game(
            &format!(
                "Event Round 1: {white} - {black}|Round 1|White {white}|Black {black}|BroadcastName Oak Open"
            ),
            "1. e4 1-0",
        )
    };
    assert_eq!(event(&[&of("Ash", "Berg"), &of("Cole", "Dahl")]).name, "Oak Open");
}

#[test]
fn two_matches_stay_apart_and_a_substitute_counts() {
    let card = "Round 1\nOldtown - Newport\n1. Anna Ash - Bo Berg 1-0\n2. Maya Cole - Ivar Dahl\n\n\
        Hilltop - Riverside 1½-½\n1. Eva Eng - Tom Gray 1-0\n2. Liv Holm - Kai Lund ½-½";
    let league = event(&[card, "Round 1\n2. Ivar Dahl - Sam Sub 0-1"]);
    let matches = league
        .matches(1)
        .into_iter()
        .map(|it| format!("{} {}", league.team_names(it.teams).join("–"), it.points[0]));
    assert_eq!(
        (league.kind, Vec::from_iter(matches)),
        (Kind::Teams, vec!["Oldtown–Newport 2".into(), "Hilltop–Riverside 1.5".to_owned()])
    );
    assert!(boards(&league).contains(&"1/2 Kai Lund | Liv Holm 1/2-1/2".into()));
    assert_eq!(gather(&[card, "Round 1\n3. Sam Sub - Zoe New 1-0"]).1[0].note, Note::NoMatch);
}
