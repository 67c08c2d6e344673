//! Teams and players keep who they are through new names, links and hand-overs.

mod support;

use scoresheet_event::{Change, Draft, Event, Note, PlayerId, Standings, TeamId, link, read};
use support::{event, gather};

fn card(round: u16, home: &str, away: &str, names: [&str; 4]) -> String {
    let [a, b, c, d] = names;
    format!("Round {round}\n{home} - {away} 2-0\n1. {a} - {b} 1-0\n2. {c} - {d} 1-0")
}

const FIRST: [&str; 4] = ["Anna Ash", "Bo Berg", "Maya Cole", "Ivar Dahl"];
const OTHERS: [&str; 4] = ["Eva Eng", "Tom Gray", "Liv Holm", "Kai Lund"];
const HOME_AGAIN: [&str; 4] = ["Anna Ash", "Tom Gray", "Maya Cole", "Kai Lund"];

fn teams(event: &Event) -> String {
    let teams = Standings::after(event, 9).teams;
    Vec::from_iter(teams.iter().map(|team| format!("{} {}", team.name, team.match_points)))
        .join("; ")
}

fn changed(event: &Event, changes: &[Change]) -> Event {
    let mut event = event.clone();
    event.apply_all(changes).unwrap();
    event
}

fn with(event: &Event, text: &str) -> Event {
    let reading = read::Content::of(text.as_bytes()).read(&read::Roles::new()).unwrap();
    Draft::new(event, &[], &reading, None).plan(event).unwrap().after
}

#[test]
fn a_team_that_may_be_written_in_two_ways_is_named() {
    let first = card(1, "Oldtown", "Newport", FIRST);
    for (name, players, is_asked) in [
        ("SK Oldtown", OTHERS, true),
        ("Oldtown 1", OTHERS, true),
        ("Oldtwon", OTHERS, true),
        ("The Rooks", HOME_AGAIN, true),
        ("Oldtown II", HOME_AGAIN, false),
        ("Oldtown B", OTHERS, false),
        ("The Rooks", OTHERS, false),
    ] {
        let (_, faults) = gather(&[&first, &card(2, name, "Hilltop", players)]);
        let expected = is_asked.then(|| Note::MayBe(name.into(), vec!["Oldtown".into()]));
        assert_eq!(Vec::from_iter(faults.into_iter().map(|it| it.note)), Vec::from_iter(expected));
    }
    event(&[&first, &card(1, "SK Oldtown", "Hilltop", OTHERS)]);
}

#[test]
fn an_answer_about_two_teams_is_remembered() {
    let cards = [card(1, "Oldtown", "Newport", FIRST), card(2, "SK Oldtown", "Hilltop", OTHERS)];
    let league = gather(&[&cards[0], &cards[1]]).0.remove(0);
    let [earlier, later] = league.unsure_teams()[0];
    let apart = changed(&league, &[Change::KeepTeamsApart(later, earlier)]);
    assert!(apart.unsure_teams().is_empty());

    let joined = changed(&league, &[Change::JoinTeams(later, earlier)]);
    let joined = with(&joined, &card(3, "SK Oldtown", "Newport", FIRST));
    assert_eq!(teams(&joined), "Oldtown 6; Newport 0; Hilltop 0");
    assert!(joined.unsure_teams().is_empty());
    assert!(league.clone().apply(&Change::JoinTeams(TeamId(0), TeamId(1))).is_err());
}

#[test]
fn a_team_renamed_on_one_phone_keeps_the_round_that_the_other_added() {
    let base = event(&[&card(1, "Oldtown", "Newport", FIRST)]);
    let renaming = |name: &str| changed(&base, &[Change::RenameTeam(TeamId(0), name.into())]);
    let renamed = renaming("The Rooks");
    let longer = with(&base, &card(2, "Oldtown", "Hilltop", HOME_AGAIN));
    for (ours, theirs) in [(&renamed, &longer), (&longer, &renamed)] {
        let joined = ours.joined_with(&base, &theirs.for_hand_over());
        assert_eq!(teams(&joined), "The Rooks 4; Newport 0; Hilltop 0");
        assert!(joined.clashes.is_empty());
    }
    let clashing = renamed.joined_with(&base, &renaming("The Knights"));
    assert_eq!(clashing.clashes, [Change::RenameTeam(TeamId(0), "The Knights".into())]);
}

#[test]
fn teams_joined_on_one_phone_are_one_on_both() {
    let cards = [card(1, "Oldtown", "Newport", FIRST), card(2, "SK Oldtown", "Hilltop", OTHERS)];
    let base = gather(&[&cards[0], &cards[1]]).0.remove(0);
    let [earlier, later] = base.unsure_teams()[0];
    let answered = changed(&base, &[Change::JoinTeams(later, earlier)]);
    let longer = with(&base, &card(3, "SK Oldtown", "Newport", FIRST));
    for (ours, theirs) in [(&answered, &longer), (&longer, &answered)] {
        let joined = ours.joined_with(&base, &theirs.for_hand_over());
        assert_eq!(teams(&joined), "Oldtown 6; Newport 0; Hilltop 0");
    }
}

#[test]
fn a_players_copy_follows_new_names_by_their_ids() {
    let league = event(&[&card(1, "Oldtown", "Newport", FIRST)]);
    let guest = with(&changed(&Event::default(), &[Change::Guest]), &link::fragment(&league, 1));
    let renamed = changed(
        &league,
        &[
            Change::RenameTeam(TeamId(0), "The Rooks".into()),
            Change::Rename(PlayerId(0), "Hanna Oak".into()),
        ],
    );
    let ids = |event: &Event| {
        let players = event.players().map(|(_, player)| (player.name.clone(), player.id));
        let teams = event.teams().map(|(_, team)| (team.name.clone(), team.id));
        std::collections::BTreeMap::from_iter(players.chain(teams))
    };
    let link = link::fragment(&renamed, 1);
    for copy in [with(&guest, &link), with(&Event::default(), &link)] {
        assert_eq!((ids(&copy), copy.boards().count()), (ids(&renamed), 2));
    }
    // The secretary's own older link changes nothing back.
    assert_eq!(ids(&with(&renamed, &link::fragment(&league, 1))), ids(&renamed));
}

#[test]
fn two_players_of_one_name_stay_two_in_a_link() {
    let cup = event(&["Round 1\n1. John Holt - Bo Berg 1-0\n2. Maya Cole - Jo Marsh 0-1"]);
    let cup = changed(&cup, &[Change::Rename(PlayerId(3), "John Holt".into())]);
    let copy = with(&Event::default(), &link::fragment(&cup, 1));
    assert_eq!(support::points(&copy), "Bo Berg 0; John Holt 1; John Holt 1; Maya Cole 0");
}
