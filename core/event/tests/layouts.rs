//! Tables in many layouts, whole and damaged.

mod support;

use scoresheet_event::{
    Draft, Event, Note,
    read::{self, Assumption, Content, Role, Roles},
};
use support::{boards, event, gather, points};

const FOUR: &str = "Ann Ash 1; Bo Berg 0; Ivar Dahl 0.5; Maya Cole 0.5";

#[test]
fn each_layout_of_one_round_gives_the_same_points() {
    for text in [
        "sep=;\nWhite;Black;Result\nAnn Ash;Bo Berg;1-0\nMaya Cole;Ivar Dahl;1/2",
        "Ann Ash→Bo Berg→1-0\nMaya Cole→Ivar Dahl→1/2",
        "Ann Ash-Bo Berg 1-0\nMaya Cole- Ivar Dahl 0,5-0,5",
        "| 1 | Ann Ash | 1 | F | Bo Berg |\n| 2 | Maya Cole | X | X | Ivar Dahl |",
        "white,black,result\nAnn Ash,Bo Berg,w/o-def\nMaya Cole,Ivar Dahl,draw",
        "bord,wit,welo,wres,zres,zwart,zelo\n1,Ann Ash,0,1,0,Bo Berg,0\n2,Maya Cole,0,0.5,0.5,Ivar Dahl,1700",
        "Sc | Bianco - Nero | Risultato\n1 | Ann Ash [1810] (0 ) - Bo Berg [1650] (0 ) | 1-0\n2 | Maya Cole [1500] (0) - Ivar Dahl (0) | ½-½",
        "Asztal;Egyik;Masik;Eredmeny\n1;Ann Ash;Bo Berg;1:0\n2;Maya Cole;Ivar Dahl;½:½",
        "Bo.→White→Result→Black\n1→FM→Ann Ash→1 - 0→→Bo Berg\n2→→Maya Cole→½ - ½→CM→Ivar Dahl",
        "[14/03, 21:02] Sam: Ann Ash v Bo Berg 1-0\n[14/03, 21:40] Jo: Maya Cole vs. Ivar Dahl draw",
        "Rk→Name→1.Rd→Pts\n1→Ann Ash→4w1→1\n2→Maya Cole→3w½→0,5\n3→Ivar Dahl→2b½→0,5\n4→Bo Berg→1b0→0",
        "No  Name       Rating  Rd 1  Total\n1   Ann Ash    1800    W2    1.0\n2   Bo Berg    1700    L1    0.0\n3   Maya Cole  1600    D4    0.5\n4   Ivar Dahl  1500    D3    0.5",
        "Round 1: Ann Ash-Bo Berg 1-0, Maya Cole - Ivar Dahl draw.",
        "Ann Ash - Bo Berg 1-0; Maya Cole - Ivar Dahl ½-½",
        "♔ Ann Ash 1-0 Bo Berg ♚\nMaya Cole - Ivar Dahl ~~0-1~~ ½-½\n~~Eva Eng - Tom Gray 1-0~~",
        "White,Black,How it ended\nAnn Ash,Bo Berg,White\nMaya Cole,Ivar Dahl,Draw",
        "Ann Ash beat Bo Berg\nMaya Cole drew with Ivar Dahl",
        "Ann Ash 1 Bo Berg 0\nMaya Cole ½, Ivar Dahl ½",
        "Player,Opponent,Colour,Result\nAnn Ash,Bo Berg,B,W\nMaya Cole,Ivar Dahl,W,D",
        "Bd→Res→White→Res→Black\n1→1→Ann Ash (2250 0.0)→0→Bo Berg (unr. 0.0)\n2→½→Maya Cole (1800 0.0)→½→Ivar Dahl (1700 0.0)",
        "Tisch TNr Teilnehmer   Tite Punkte - TNr Teilnehmer   Punkte Ergebnis\n  1    1. Ann Ash      FM   ()     -  3. Bo Berg      ()      1 - 0\n  2    4. Maya Cole         ()     -  2. Ivar Dahl    ()      ½ - ½",
        " Pos NAME       Rtg  Pts |   1\n   1 Ann Ash    2250 1.0 | +W4\n   2 Maya Cole  2100 0.5 | =W3\n   3 Ivar Dahl       0.5 | =B2\n   4 Bo Berg    1900 0.0 | -B1",
        "Pair | Player Name |Total|Round|\nNum | ID / Rtg | Pts | 1 |\n1 | Ann Ash |1.0|W 2|\nNY | 11 / R: 1794 | |W|\n2 | Bo Berg |0.0|L 1|\nNY | 12 / R: 1700 | |B|\n3 | Maya Cole |0.5|D 4|\nNY | 13 / R: 1600 | |W|\n4 | Ivar Dahl |0.5|D 3|\nNY | 14 / R: 1500 | |B|",
        ",Ash,Berg,Cole,Dahl,Total\nAnn Ash,X,1,,,1\nBo Berg,0,X,,,0\nMaya Cole,,,X,0.5,0.5\nIvar Dahl,,,0.5,X,0.5",
        "Pl;Nom;R 1;Pts\n1;Ann Ash;+ 4B;1\n2;Maya Cole;= 3B;½\n3;Ivar Dahl;= 2N;½\n4;Bo Berg;- 1N;0",
        "#  Name       1 2 3 4  Pts\n1  Ann Ash    ** 1 . .  1\n2  Bo Berg    0 ** . .  0\n--------\n3  Maya Cole  . . ** ½  ½\n4  Ivar Dahl  . . ½ **  ½",
    ] {
        assert_eq!(points(&event(&[text])), FOUR, "{text}");
    }
}

#[test]
fn a_team_card_has_its_teams_and_its_total_is_checked() {
    let card = "Board→Grade→Oldtown A→V→Riverside→Grade\n1 (B)→1810 (1790)→Ann Ash→1 - 0→Bo Berg→1650\n\
        2 (W)→1500→Maya Cole→1/2→Ivar Dahl→1700\nTotal→3310→→1½ - ½→→3350";
    let league = event(&[card]);
    assert_eq!(points(&league), format!("{FOUR}; Oldtown A 2/1.5; Riverside 0/0.5"));
    assert_eq!(boards(&league)[0], "1/1 Bo Berg(1650) | Ann Ash(1810) 0-1");
    assert!(matches!(gather(&[&card.replace("1½ - ½", "1 - 1")]).1[0].note, Note::Mismatch(_)));
}

#[test]
fn the_same_players_on_another_day_have_another_game() {
    for text in [
        "Date,White,Black,Result\n2026-03-03,Ash,Berg,1-0\n2026-03-17,Ash,Berg,1-0",
        "3 March\nAsh - Berg 1-0\n\n10 March\nAsh - Berg 1-0",
    ] {
        assert_eq!(points(&event(&[text])), "Ash 2; Berg 0", "{text}");
    }
}

#[test]
fn no_game_is_dropped_or_moved_to_another_event_in_silence() {
    for files in [
        &["White,Black,Result\nAsh,Berg,1-0\nAsh,Berg,1-0"][..],
        &["White,Black,Game 1,Game 2\nAsh,Berg,1-0,1-0"],
        &["White,Black,Result,,White,Black,Result\nAsh,Berg,1-0,,Cole,Ash,0-1"],
        &["Event,White,Black,Result\nOpen,Ash,Berg,1-0\nCup,Cole,Dahl,1-0"],
        &["Ash - Berg 1-0\nByes: Cole (2), Dahl (½)"],
        &["Round 1\nAsh - Berg 1-0", "Round 1\nAsh - Cole 1-0"],
    ] {
        assert_ne!(gather(files).1, [], "{files:?}");
    }
}

#[test]
fn a_caption_is_no_events_name() {
    for (above, name) in [
        ("Starting rank crosstable", ""),
        ("From https://example.org\nOak Open", "Oak Open"),
        ("Oak Open - Pairings", "Oak Open"),
        ("Stand nach der 1. Runde", ""),
    ] {
        assert_eq!(event(&[&format!("{above}\nAsh - Berg 1-0")]).name, name);
    }
}

#[test]
fn a_double_crosstable_has_two_games_a_pair() {
    let cup = event(&[
        "nr,name,1,2,3,total\n1,Ann Ash,X,1 ½,1 1,3.5\n2,Bo Berg,0 ½,X,0 1,1.5\n3,Maya Cole,0 0,1 0,X,1",
    ]);
    assert_eq!((cup.last_round(), &*points(&cup)), (6, "Ann Ash 3.5; Bo Berg 1.5; Maya Cole 1"));
}

#[test]
fn a_list_of_members_is_told_from_pairings() {
    for text in [
        "Name,Rating\nAnn Ash,1800\nBo Berg,\nMaya Cole,1500",
        "Members\nAnn Ash\nBo Berg 1700\nCole, Maya",
    ] {
        let reading = read::table(text).unwrap();
        assert_eq!(
            (reading.entrants.len(), reading.rows.len(), reading.unread.len()),
            (3, 0, 0),
            "{text}"
        );
    }
}

#[test]
fn columns_that_are_not_clear_are_named_until_the_user_gives_them_roles() {
    let content = Content::of_text("Ann Ash;Oldtown;Bo Berg;Newport;1-0".into());
    assert_eq!(content.read(&Roles::new()).unwrap().unread[0].reason, read::RowError::Columns);
    let reading = content.read(&[((0, 0), Role::White), ((0, 2), Role::Black)].into()).unwrap();
    assert_eq!(
        (&*reading.rows[0].white.name, reading.rows[0].outcome.is_some()),
        ("Ann Ash", true)
    );
}

/// Three rounds of six players, each with totals.
fn good_tables() -> [Vec<Vec<String>>; 3] {
    let names = ["Ann Ash", "Bo Berg", "Maya Cole", "Ivar Dahl", "Eva Eng", "Tom Gray"];
    let games = [
        [(0, 5, 2), (1, 4, 1), (2, 3, 0)],
        [(5, 3, 2), (4, 2, 0), (0, 1, 1)],
        [(1, 5, 0), (2, 0, 2), (3, 4, 1)],
    ];
    let sign = |halves: usize| ["0", "½", "1"][halves].to_owned();
    let cells = |text: &str| Vec::from_iter(text.split('|').map(String::from));
    let mut pairings = vec![cells("Round|Bo.|White|Rtg|Result|Black|Rtg")];
    let mut chart = Vec::from_iter(
        (1..).zip(names).map(|(number, name)| cells(&format!("{number}|{name}|1{number}00|||"))),
    );
    let mut cross = Vec::from_iter(
        (1..).zip(names).map(|(number, name)| cells(&format!("{number}|{name}||||||"))),
    );
    let mut totals = [0; 6];
    for (round, games) in games.iter().enumerate() {
        for (board, &(white, black, halves)) in games.iter().enumerate() {
            let (own, theirs) = (sign(halves), sign(2 - halves));
            pairings.push(cells(&format!(
                "{}|{}|{}|1{white}50|{own} - {theirs}|{}|1{black}50",
                round + 1,
                board + 1,
                names[white],
                names[black]
            )));
            chart[white][3 + round] = format!("{}w{own}", black + 1);
            chart[black][3 + round] = format!("{}b{theirs}", white + 1);
            (cross[white][2 + black], cross[black][2 + white]) = (own, theirs);
            totals[white] += halves;
            totals[black] += 2 - halves;
        }
    }
    for (player, total) in totals.iter().enumerate() {
        cross[player][2 + player] = "*".into();
        [&mut chart, &mut cross]
            .into_iter()
            .for_each(|rows| rows[player].push((*total as f32 / 2.0).to_string()));
    }
    chart.insert(0, cells("No.|Name|Rtg|1.Rd|2.Rd|3.Rd|Pts."));
    cross.insert(0, cells("No.|Name|1|2|3|4|5|6|Pts."));
    [pairings, chart, cross]
}

#[test]
fn a_damaged_cell_gives_the_same_table_or_is_named() {
    let junk = ["#REF!", "01-Jan", "2-0", "7", "1--", "???", "45123", "12w", "1-1", "O-1"];
    let mut random = fastrand::Rng::with_seed(25);
    let mut named = 0;
    for _ in 0..600 {
        let mut rows = good_tables()[random.usize(..3)].clone();
        let delimiter = random.choice(["\t", ";", " | "]).unwrap();
        let text = |rows: &[Vec<String>]| {
            Vec::from_iter(rows.iter().map(|row| row.join(delimiter))).join("\n")
        };
        let good = points(&event(&[&text(&rows)]));
        let line = random.usize(1..rows.len());
        let row = &mut rows[line];
        let place = random.usize(..row.len());
        match random.u8(..4) {
            0 => drop(row.remove(place)),
            1 => row.insert(place, String::new()),
            _ => row[place] = random.choice(junk).unwrap().into(),
        }
        let (events, faults) = gather(&[&text(&rows)]);
        named += usize::from(!faults.is_empty());
        assert!(
            !faults.is_empty() || points(&events[0]) == good,
            "{}\n{}",
            text(&rows),
            points(&events[0])
        );
    }
    assert!((200..560).contains(&named), "{named}");
}

#[test]
fn a_name_in_two_columns_is_one_name() {
    for text in [
        "Brett;Name;Vorname;DWZ;Name;Vorname;DWZ;Ergebnis\n1;Ash;Ann;1800;Berg;Bo;1700;1-0\n2;Ash;Adam;1600;Dahl;Ivar;1500;½-½",
        "White first name,White last name,Black first name,Black last name,Result\nAnn,Ash,Bo,Berg,1-0\nAdam,Ash,Ivar,Dahl,1/2",
        "Vorname;Nachname;Vorname;Nachname;Ergebnis\nAnn;Ash;Bo;Berg;1-0\nAdam;Ash;Ivar;Dahl;½-½",
    ] {
        let expected = "Ash, Adam 0.5; Ash, Ann 1; Berg, Bo 0; Dahl, Ivar 0.5";
        assert_eq!(points(&event(&[text])), expected, "{text}");
    }
}

#[test]
fn a_line_may_have_several_byes() {
    for (line, expected) in [
        ("Byes: Cole, Dahl", "Cole 1; Dahl 1"),
        ("Bye: Cole, Maya", "Cole, Maya 1"),
        ("Half-point byes: Maya Cole, Ivar Dahl", "Ivar Dahl 0.5; Maya Cole 0.5"),
        ("Bye: Maya Cole and Ivar Dahl", "Ivar Dahl 1; Maya Cole 1"),
        ("Absent: Cole, Maya; Dahl, Ivar", "Cole, Maya 0; Dahl, Ivar 0"),
        ("Byes: Cole (½), Dahl (1)", "Cole 0.5; Dahl 1"),
    ] {
        let cup = event(&[&format!("Round 1\nAsh - Berg 1-0\n{line}")]);
        assert_eq!(points(&cup), format!("Ash 1; Berg 0; {expected}"), "{line}");
    }
}

#[test]
fn a_remark_makes_a_forfeit_or_is_named() {
    for text in [
        "White,Black,Result,Notes\nAsh,Berg,1-0,forfeit\nCole,Dahl,0-1,annulled",
        "Ash - Berg 1-0 (kampflos)\nCole - Dahl 0-1 (annulled)",
    ] {
        assert_eq!(boards(&event(&[text])), ["1/1 Ash | Berg 1-0F", "1/2 Cole | Dahl 0-1"]);
        let assumed = read::table(text).unwrap().assumptions;
        assert!(matches!(&assumed[..], [(_, Assumption::Ignored(remark))] if remark == "annulled"));
    }
}

#[test]
fn a_column_that_nothing_explains_is_named() {
    for text in [
        "White,Black,Who won\nAnn Ash,Bo Berg,Ann",
        "White,Black,Pts\nAnn Ash,Bo Berg,1",
        "White,Black,W,D,L\nAnn Ash,Bo Berg,x,,\nMaya Cole,Ivar Dahl,,x,",
    ] {
        assert_ne!(gather(&[text]).1, [], "{text}");
    }
    let pairings = Content::of_text("White,Black,Room\nAnn Ash,Bo Berg,Library".into());
    assert_eq!(pairings.read(&Roles::new()).unwrap().unread.len(), 1);
    assert_eq!(pairings.read(&[((0, 2), Role::Unused)].into()).unwrap().unread, []);
    for (text, assumption) in [
        ("White,Black,Result,Room\nAsh,Berg,1-0,Library", Assumption::Ignored("Room".into())),
        ("White,Black,White pts,Black pts\nAsh,Berg,3,0", Assumption::PointsSoFar),
        (
            "Gruppe A\n1. Runde\nAsh - Berg 1-0\nGruppe B\n1. Runde\nCole - Dahl 0-1",
            Assumption::OneTable("Gruppe B".into()),
        ),
    ] {
        let assumed = read::table(text).unwrap().assumptions;
        assert_eq!(Vec::from_iter(assumed.into_iter().map(|it| it.1)), [assumption]);
    }
}

#[test]
fn a_wall_charts_second_lines_give_the_colours_or_the_results() {
    for text in [
        "Pair | Name |Total|Round|Round|\nNum | ID / Rtg | Pts | 1 | 2 |\n\
         1 | Ash |2.0|W 2|X 3|\nNY | 11 / R: 1794 | |B|W|\n2 | Berg |0.5|L 1|H|\nNY | 12 / R: 1700 | |W||\n\
         3 | Cole |1.0|B|F 1|\nNY | 13 / R: 1600 | ||B|",
        "No.→Name→Rd 1→Rd 2→Total\n1→Ash→B 2→W 3→\n→12345678→1.0→X2.0→2.0\n\
         2→Berg→W 1→bye→\n→12345679→0.0→0.5→0.5\n3→Cole→bye→B 1→\n→12345670→1.0→F1.0→1.0",
    ] {
        assert_eq!(
            boards(&event(&[text])),
            [
                "1/1 Berg | Ash 0-1",
                "1/2 Cole | bye Paired",
                "2/1 Ash | Cole 1-0F",
                "2/2 Berg | bye Half"
            ]
        );
    }
}

#[test]
fn a_match_that_stands_at_nil_is_no_game() {
    let league = event(&["Oldtown - Newport 0-0\n1. Ann Ash - Bo Berg\n2. Maya Cole - Ivar Dahl"]);
    assert_eq!((league.players().count(), league.teams().count()), (4, 2));
}

#[test]
fn rounds_may_have_roman_numerals() {
    let cup =
        event(&["Runda I\nAsh - Berg 1-0\nII runda\nBerg - Ash 1-0\nRunda IV\nAsh - Berg 1-0"]);
    assert_eq!((cup.last_round(), &*points(&cup)), (4, "Ash 2; Berg 1"));
}

#[test]
fn a_line_past_the_limit_is_refused_as_such() {
    let unread = read::table(&"word ".repeat(900)).unwrap().unread;
    assert_eq!(unread[0].reason, read::RowError::LineTooLong);
}

#[test]
fn standings_that_come_alone_are_checked_against_the_event() {
    let standings = read::table("Name,Points\nAnn Ash,1\nBo Berg,1").unwrap();
    let wrong = |event: &Event| {
        let plan = Draft::new(event, &[], &standings, None).plan(event).unwrap();
        Vec::from_iter(plan.mismatches.into_iter().map(|mismatch| mismatch.name))
    };
    assert_eq!(wrong(&event(&["Ann Ash - Bo Berg 1-0"])), ["Bo Berg"]);
    assert!(wrong(&Event::default()).is_empty());
}
