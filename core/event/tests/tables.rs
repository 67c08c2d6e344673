mod support;

use scoresheet_event::{
    Answer, Club, Draft, Event, Kind, Note, Standings, link,
    read::{self, ReadError, RowError},
    trf,
};
use support::{boards, event, gather, table};

#[test]
fn tables_are_read_as_they_are_pasted() {
    for (text, expected) in [
        (
            "Bo.→No.→→White→Rtg→Pts.→Result→Pts.→→Black→Rtg→No.\n1→4→FM→Ash, Anna→2248→3→½ - ½→2½→→Berg, Bo→2008→9\n\
             2→1→→Eng, Eva→1500→1→1→→→bye→→\n3→2→→Gray, Tom→0→1→0→→→not paired→→\n4→3→→Li, Na→1400→1→→0→→Wu, Yi→0→7",
            &[
                "1/1 Ash, Anna(2248) | Berg, Bo(2008) 1/2-1/2",
                "1/2 Eng, Eva(1500) | bye Paired",
                "1/3 Gray, Tom | bye Zero",
                "1/4 Li, Na(1400) | Wu, Yi *",
            ][..],
        ),
        (
            "Round 2 on 2026/03/14 at 19:30\nBo.→No.→Rtg→→White→Result→→Black→Rtg→No.\n1→8→1986→→Cole, Maya→0 - 1→CM→Dahl, Ivar→2179→4→",
            &["2/1 Cole, Maya(1986) | Dahl, Ivar(2179) 0-1"],
        ),
        (
            "Round 6 on 2026/02/20 at 1800 UTC\nBo.→4→Oldtown II→Rtg→-→1→Riverside→Rtg→2:0→PGN\n\
             1.1→WFM→Eng Eva→2126→-→→Gray Tom→1989→+ - -→PGN\n1.2→→Ash Anna→2000→-→→Berg Bo→1900→1 - 0→PGN",
            &[
                "6/1.1 Eng Eva(2126) | Gray Tom(1989) 1-0F",
                "6/1.2 Berg Bo(1900) | Ash Anna(2000) 0-1",
            ],
        ),
        (
            "---\ntitle: Cup - Round 9\ndate: 2026-03-14\n---\n\n## Paarungsliste der 3. Runde\n\n\
             | Tisch | Nr. | Teilnehmer | Punkte |   | Nr. | Teilnehmer | Punkte | Ergebnis |\n| --- | --- | --- | --- | - | --- | --- | --- | --- |\n\
             | 1 | 10 | Holm, Liv, Dr. | (2½) | - | 1 | Ash,Anna | (2½) | 0 - 1 |\n| 2 | 7 | Berg, Bo | () | - |  | spielfrei | () | + - - |\n\
             | 3 | 1 | Cole, Maya | 1 | - | 0 | Dahl, Ivar | 0 | - - - |\n\n| Rang | Teilnehmer | Verein | Punkte |\n| 1 | Ash,Anna | SC Oldtown | 3 |",
            &[
                "3/1 Holm, Liv, Dr. | Ash,Anna 0-1",
                "3/2 Berg, Bo | bye Paired",
                "3/3 Cole, Maya | Dahl, Ivar 0-0F",
            ],
        ),
        (
            "Tonight - the pairings\n1. Anna Ash - Bo Berg\nCole v Dahl 1-0\nEng bye\nGray (1850) ½-½ Holm-Berg, Liv\nIvy vs Jay - - +\nKay – Lee postponed\nSee you there",
            &[
                "1/1 Anna Ash | Bo Berg *",
                "1/2 Cole | Dahl 1-0",
                "1/3 Eng | bye Paired",
                "1/4 Gray(1850) | Holm-Berg, Liv 1/2-1/2",
                "1/5 Ivy | Jay 0-1F",
                "1/6 Kay | Lee Postponed",
            ],
        ),
        (
            "Round,Black,Club,White,Result\n1,\"Berg, Bo\",Old Town,\"Ash, Anna\",1-0\n2,Anna Ash,Riverside,Bo Berg,0.5",
            &["1/1 Ash, Anna | Berg, Bo 1-0", "2/1 Berg, Bo | Ash, Anna 1/2-1/2"],
        ),
        ("Ash, Anna;Berg, Bo;0;1\r\n", &["1/1 Ash, Anna | Berg, Bo 0-1"]),
        ("Ash,Berg,1:0", &["1/1 Ash | Berg 1-0"]),
        (
            "Winter Open - 2026\nBo.  White      Rtg   Result  Black     Rtg\n1    Ash, Anna  1900  1 - 0   Berg, Bo  1800\n2    Cole, Maya               Dahl, Ivar",
            &["1/1 Ash, Anna(1900) | Berg, Bo(1800) 1-0", "1/2 Cole, Maya | Dahl, Ivar *"],
        ),
        (
            "White→Black\nAsh→Berg\n\nWhite→Black\nBerg→Ash",
            &["1/1 Ash | Berg *", "2/1 Berg | Ash *"],
        ),
    ] {
        assert_eq!(boards(&event(&[text])), expected, "{text}");
    }
}

#[test]
fn a_row_that_is_not_understood_is_named_with_its_line() {
    let unread = |text: &str| {
        Vec::from_iter(read::table(text).unwrap().unread.iter().map(|it| (it.line, it.reason)))
    };
    let table = "White;Black;Result\nAsh;Berg;01-Jan\nCole;;1-0\nEng;Gray;2-0\nHolm;Ivy;1-0";
    assert_eq!(unread(table), [(2, RowError::Result), (3, RowError::Names), (4, RowError::Result)]);
    assert_eq!(
        unread("Ash - Berg\nCole Dahl\nEng - Gray\n4. Holm\n\nIvy Jay 1-0"),
        [2, 4, 6].map(|it| (it, RowError::Names))
    );
    assert_eq!(unread("Round 201\nAsh - Berg"), [(2, RowError::Round)]);
    assert_eq!(read::table(&"x".repeat(9 << 20)), Err(ReadError::TooLarge));
    assert!(read::table("1. e4 e5 2. Nf3 - Nc6 3. Bb5 1-0").unwrap().rows.is_empty());
}

#[test]
fn one_person_is_one_player_and_namesakes_stay_two() {
    let season = event(&[
        "Ash, Anna - Ash, Adam 1-0\nHolm, Liv, Dr. - Müller, Bo 1-0",
        "Holm,Liv - Anna Ash 0-1\nMueller - Ash, Adam 1-0",
        "Holm - Ash, Anna ½-½\nAsh, A. - Müller, Bo 1-0",
    ]);
    assert_eq!(
        table(&season),
        ["1 Ash, Anna 2.5", "2 Holm, Liv, Dr. 1.5", "3 Ash, Adam 1", "4 Müller, Bo 1"]
    );
    let twins = event(&[
        "White→Rtg→Result→Black→Rtg\nLee, Jo→1500→1-0→Ash→1700\nLee, Jo→2000→0-1→Berg→1800",
        "White→Rtg→Result→Black→Rtg\nLee, Jo→2000→1-0→Lee, Jo→1500",
    ]);
    assert_eq!(boards(&twins)[2], "2/1 Lee, Jo(2000) | Lee, Jo(1500) 1-0");
}

#[test]
fn a_doubtful_name_is_asked_once_for_all_events() {
    let (mut first, slip) =
        (event(&["Dahl, Ivar - Ash, Anna"]), read::table("Dhal, Ivar - Berg, Bo").unwrap());
    let mut draft = Draft::new(&first, &[], &slip, None);
    assert_eq!(
        (&draft.doubts[0].candidates[..], draft.doubts[0].answer),
        (&["Dahl, Ivar".to_owned()][..], None)
    );
    draft.doubts[0].answer = Some(Answer::Candidate(0));
    first = draft.plan(&first).unwrap().after;
    let again = Draft::new(&Event::default(), &[&first], &slip, None);
    let second = again.plan(&Event::default()).unwrap().after;
    assert_eq!(
        (again.doubts.len(), boards(&second)),
        (0, vec!["1/1 Dahl, Ivar | Berg, Bo *".to_owned()])
    );

    let faults = gather(&["Ash, Anna - Ash, Adam", "Ash - Berg"]).1;
    assert!(matches!(&faults[0].note, Note::MayBe(_, others) if others.len() == 2));
}

#[test]
fn a_round_that_is_pasted_again_brings_its_results_and_its_new_pairings() {
    let season = event(&[
        "Round 1\nAsh - Berg\nCole - Dahl\nEng bye",
        "Round 1\n1. Berg - Ash 1-0\n2. Cole - Eng",
    ]);
    assert_eq!(boards(&season), ["1/1 Berg | Ash 1-0", "1/2 Cole | Eng *"]);
}

#[test]
fn teams_rank_by_match_points_and_then_board_points() {
    let of = |home: &str, away: &str, results: [&str; 2]| {
        let row = |n: usize| {
            format!("1.{n}→→{home} Player{n}→2000→-→→{away} Player{n}→1900→{}\n", results[n - 1])
        };
        format!("Bo.→1→{home}→Rtg→-→2→{away}→Rtg→0:0\n{}{}", row(1), row(2))
    };
    let league = event(&[
        &(of("North", "South", ["1 - 0", "½ - ½"]) + &of("East", "West", ["+ - -", "1 - 0"])),
        &(of("South", "East", ["1 - 0", "0 - 1"]) + &of("West", "North", ["1 - 0", ""])),
    ]);
    let teams =
        |event| {
            Vec::from_iter(Standings::after(event, 2).teams.iter().map(|it| {
                format!("{} {} {} {}", it.rank, it.name, it.match_points, it.board_points)
            }))
        };
    assert_eq!(
        (league.kind, teams(&league)),
        (
            Kind::Teams,
            ["1 East 3 3", "2 North 2 1.5", "3 South 1 1.5", "4 West 0 1"].map(String::from).into()
        )
    );
    assert_eq!(teams(&event(&[&trf::write(&league, 2).unwrap()])), teams(&league));
}

#[test]
fn a_round_comes_back_from_its_link_and_an_event_from_its_trf() {
    let season = event(&[
        "Cup: 2026; \"A\"\nRound 1 on 2026-03-14\nMüller, Bo (1850) - O’Neil 1-0\nAsh - Berg + - -\nCole - Dahl\nEng bye\nGray half bye",
    ]);
    let link = format!("Tonight: https://example.org/{}.", link::fragment(&season, 1));
    let again = event(&[&link]);
    assert_eq!(
        (boards(&again), &again.name, &again.dates),
        (boards(&season), &season.name, &season.dates)
    );
    assert_eq!(read::any(&link[..link.len() - 20]), Err(ReadError::LinkDamaged));
    assert_eq!(table(&event(&[&trf::write(&season, 1).unwrap()])), table(&season));
}

#[test]
fn no_text_makes_it_panic() {
    let pieces = [
        "\t", "|", ",", "\"", " ", "  ", "\n", "-", "1", "0", "½", "Ash", "Ü", "bye", "White",
        "Black", "Result", "Bo.", "Rtg", "Round", "001    1", ":", "(", ")",
    ];
    let mut random = fastrand::Rng::with_seed(16);
    let mut rows = 0;
    for _ in 0..4000 {
        let text: String =
            (0..random.usize(..60)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let Ok(reading) = read::any(&text) else { continue };
        rows += reading.rows.len();
        let mut club = Club::default();
        club.add_table("", &reading).unwrap();
        Standings::after(&club.finish(None).0[0], 200);
    }
    assert!(rows > 100);
}

#[test]
fn rounds_that_nobody_has_played_count_for_nobody() {
    let late = event(&["Round 3\nAsh - Berg 1-0"]);
    let winner = Standings::after(&late, 3).players.remove(0);
    assert_eq!(winner.tie_break(scoresheet_event::TieBreak::Buchholz).value(), 0.0);
}

#[test]
fn what_clubs_write_around_a_result_does_not_change_it() {
    for (text, expected) in [
        (
            "Bo.→2→KSC→Rtg→-→3→Hill→Rtg→0:1\n2.1→→Cole→2126→-→→Dahl→1989→0 - 1",
            "1/2.1 Cole(2126) | Dahl(1989) 0-1",
        ),
        ("Cole - Dahl 0-1 (round 2)", "2/1 Cole | Dahl 0-1"),
        ("R3 Cole, Maya v Dahl 1-0!", "3/1 Cole, Maya | Dahl 1-0"),
        ("1. Ronda Cole - Dahl (B) ½", "1/1 Ronda Cole | Dahl 1/2-1/2"),
        ("Sam: Cole - Dahl 1-0\nSee you next week - Sam\nThanks all, bye", "1/1 Cole | Dahl 1-0"),
        ("Spring Cup - Section Two\nCole - bye ½", "1/1 Cole | bye Half"),
        ("Cole→bye→0", "1/1 Cole | bye Zero"),
        ("White;Black;Result\nCole;Dahl;=\"1-0\"", "1/1 Cole | Dahl 1-0"),
        ("White,Black,Result\nCole,Dahl,'0-1", "1/1 Cole | Dahl 0-1"),
        ("2   Maximiliana Cole 0-1     Ivar Dahl", "1/2 Maximiliana Cole | Ivar Dahl 0-1"),
        ("Cole - Dahl 0-1 (on time)", "1/1 Cole | Dahl 0-1"),
        (
            "| Br | Weiß | Erg. | Schwarz |\n| — | Cole (FM) | **1 - -** | **spielfrei** |",
            "1/1 Cole | bye Paired",
        ),
        ("Cole x Dahl 0x1", "1/1 Cole | Dahl 0-1"),
        ("Cole vs. Dahl: 1-0", "1/1 Cole | Dahl 1-0"),
        ("Cole (unr.) - Dahl, I. 👍 1-0", "1/1 Cole | Dahl, I. 1-0"),
        ("Br.;Weiß;Schwarz;Ergebnis\n1;Cole;spielfrei;+", "1/1 Cole | bye Paired"),
        ("Br.;Weiß;Schwarz;Ergebnis\n1;spielfrei;Cole;+", "1/1 Cole | bye Paired"),
        ("Board,White,Black,Result\n1,Cole,Dahl,+", "1/1 Cole | Dahl 1-0F"),
        ("Board,White,Black,White score,Black score\n1,Cole,Dahl,+,-", "1/1 Cole | Dahl 1-0F"),
        ("Board,White,Black,White score,Black score\n1,Cole,Dahl,-,+", "1/1 Cole | Dahl 0-1F"),
        ("1→Cole *)→(1)→-→Dahl→(0)→", "1/1 Cole | Dahl *"),
        ("1→Cole→1→→0→Dahl", "1/1 Cole | Dahl *"),
        ("Board,White,Black,White score,Black score\n1,Cole,Dahl,1,0", "1/1 Cole | Dahl 1-0"),
        (
            "Доска→Белые→Рейтинг→Результат→Чёрные\n1→Котов→1900→1-0→Орлов",
            "1/1 Котов(1900) | Орлов 1-0",
        ),
        ("Échiquier;Nom;Résultat;Nom\n1;Cole;;non apparié", "1/1 Cole | bye Zero"),
        ("White,Black,Winner\nCole,Dahl,Dahl", "1/1 Cole | Dahl 0-1"),
        ("Bd→Res→White→Res→Black\n1→→Cole→1→Dahl", "1/1 Cole | Dahl 0-1"),
        ("No.→Name→Rtg\n1→Cole→1900\n\n1→Cole→1-0→Dahl", "1/1 Cole | Dahl 1-0"),
        ("No.→Team→Team→Res.→:→Res.\n1→North→South→3→:→1\n\nCole→Dahl", "1/1 Cole | Dahl *"),
    ] {
        assert_eq!(boards(&event(&[text])), [expected], "{text}");
    }
    for text in ["Round 1: Ash - Berg 1-0, 0-1", "Eng-Fox ½"] {
        assert_eq!(read::table(text).unwrap().unread.len(), 1, "{text}");
    }
}

#[test]
fn a_trf_tells_its_bye_by_its_points() {
    let line = format!("001    1      {:66} 0.5    1  0000 - U", "Ash");
    assert_eq!(table(&event(&[&line])), ["1 Ash 0.5"]);
}

#[test]
fn a_teams_number_may_be_roman() {
    let of = |home: &str, away: &str| {
        format!("Bo.→1→{home}→Rtg→-→2→{away}→Rtg→1:0\n1.1→→Ash→2000→-→→Berg→1900→1 - 0\n")
    };
    let league = event(&[
        &of("Oldtown II", "Oldtown I"),
        &("Round 2\n".to_owned() + &of("Oldtown 2", "Oldtown III")),
    ]);
    let teams = Standings::after(&league, 2).teams;
    let teams: Vec<_> = teams.iter().map(|it| (&*it.name, it.matches)).collect();
    assert_eq!(teams, [("Oldtown II", 2), ("Oldtown I", 1), ("Oldtown III", 1)]);
}
