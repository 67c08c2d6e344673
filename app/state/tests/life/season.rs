//! The user's results, and the filters that list the games behind them.

use crate::user::{User, shown};
use scoresheet_rules::Color;
use scoresheet_state::{
    Message,
    features::library::{
        filter::{self, Choice},
        games,
        season::{self, Performance},
    },
    shared::{FilterScope, Outcome, Route, Span, Tally},
};

/// Date, event, White and rating, Black and rating, result, and more tags or moves.
const GAMES: &str = "\
2025.09.02|Club Ch|Müller, Anna|1500|Berg, Søren|1600|1-0|1. e4 e5
2025.09.02|Club Ch 2025|Anna Mueller||Soeren Berg||1-0|1. e4 {The club's copy} e5
2025.10.07|Club Ch|Berg, S.|1620|MULLER,ANNA|1500|1/2-1/2|1. d4
2025.11.??|Club Ch|Cole, Ben|1401P|WFM Anna Müller|1500|0-1|1. c4
2026.01.13|Winter Open|Müller, Anna|1500|Dahl, Ida|0|0-1|1. f4
2026.01.14|Winter Open|Eng, Bo|1900|Müller, Anna||0-1|[Termination \"forfeit\"]
2026.01.15|Winter Open|Müller, Anna||Eng, Bo||*|1. b3
2026.01.16|Winter Open|Müller, Anna||Cole, Ben|1400|1/2-0|1. g3
2026.02.03|League|Müller, A.||Falk, Eva|1700|1-0|1. a3
2026.02.10|League|Falk, Eva||Mülelr, Anna||1-0|1. h3
2026.02.17|League|Müller, Adam||Falk, Eva||1-0|1. e4 Ke3
????.??.??|Old|Müller, Anna||Berg, Søren|1550|0-1|1. Nc3";

fn with_games() -> User {
    let game = |line: &str| {
        let parts: Vec<&str> = line.split('|').collect();
        let tags = ["Date", "Event", "White", "WhiteElo", "Black", "BlackElo"].iter().zip(&parts);
        let tags: String = tags.map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
        format!("{tags}{}\n{}\n\n", parts[7], parts[6])
    };
    let user = User::new();
    user.receives(GAMES.lines().map(game).collect::<String>()).does(Route::Games);
    user
}

fn anna() -> User {
    let user = with_games();
    user.is_called("Müller, Anna").does(Route::Season);
    user
}

fn tally(wins: usize, draws: usize, losses: usize) -> Tally {
    Tally { wins, draws, losses }
}

fn total(user: &User) -> Tally {
    let [white, black] = shown!(user, Season).season.by_colour;
    white.plus(black)
}

fn toggle(user: &User, scope: FilterScope, choice: Choice) {
    let choices = shown!(user.does(Route::Filter(scope)), Filter).choices;
    user.does(filter::Message::Toggle(choices.iter().position(|it| it.0 == choice).unwrap()));
    user.does(Message::Back);
}

fn dates(user: &User) -> Vec<String> {
    shown!(user, Games).found.games.iter().map(|game| game.summary.date.clone()).collect()
}

#[test]
fn the_season_counts_each_played_game_once_under_any_spelling() {
    let season = shown!(anna(), Season).season;
    assert_eq!(season.by_colour, [tally(1, 1, 2), tally(1, 1, 0)]);
    assert_eq!((season.forfeits, season.without_result, season.copies), (tally(1, 0, 0), 1, 1));
    // 3 of 5 against 1600, 1620, 1401, 1400 and 1550: 60% is 72 points over their average.
    assert_eq!(
        season.performance,
        Some(Performance { games: 5, average: 1514, rating: Some(1586) })
    );
    let opponents: Vec<_> =
        season.opponents.iter().map(|it| (&*it.spellings[0], it.tally)).collect();
    assert_eq!(
        opponents,
        [
            ("Berg, Søren", tally(1, 1, 1)),
            ("Cole, Ben", tally(1, 1, 0)),
            ("Dahl, Ida", tally(0, 0, 1))
        ]
    );
}

#[test]
fn each_figure_leads_to_as_many_games_and_back() {
    let user = anna();
    let behind = |message: season::Message| {
        let dates = dates(user.does(message));
        user.does(Message::Back);
        dates
    };
    assert_eq!(behind(season::Message::Games(None, None)).len(), 6);
    assert_eq!(
        behind(season::Message::Games(Some(Color::White), Some(Outcome::Drawn))),
        ["2026.01.16"]
    );
    assert_eq!(
        behind(season::Message::Games(None, Some(Outcome::Won))),
        ["2025.11.??", "2025.09.02"]
    );
    assert_eq!(behind(season::Message::Opponent(0)), ["2025.10.07", "2025.09.02", ""]);
}

#[test]
fn a_doubtful_name_is_asked_about_once_and_the_answer_can_be_changed() {
    let user = anna();
    let doubt = |user: &User| shown!(user, Season).season.doubt.clone().map(|(name, _)| name);
    assert_eq!(doubt(&user).unwrap(), "Mülelr, Anna");
    assert_eq!(doubt(user.does(season::Message::Answer(true))).unwrap(), "Müller, A.");
    let user = user.does(season::Message::Answer(false)).restarted();
    user.does(Route::Games).does(Route::Season);
    assert_eq!((doubt(&user), total(&user)), (None, tally(2, 2, 3)));

    let is_ticked = |user: &User| {
        user.items().iter().any(|item| item.label == "Müller, A." && item.checked == Some(true))
    };
    assert!(!is_ticked(user.does(Route::Names)) && is_ticked(user.taps("Müller, A.")));
    assert_eq!(total(user.does(Message::Back)), tally(3, 2, 3));
}

#[test]
fn with_no_name_it_offers_the_commonest() {
    let user = with_games();
    let commonest = user.does(Route::Season).does(Route::Names).items().remove(2).label;
    user.taps(&commonest);
    assert_eq!(shown!(user, Season).season.me.as_deref(), Some("Müller, Anna"));
}

#[test]
fn a_season_is_any_dates_or_an_event_and_is_remembered() {
    let user = anna();
    let between = |from: &str, to: &str| {
        let span = Span { from: from.into(), to: to.into() };
        total(
            user.does(Route::Filter(FilterScope::Season))
                .does(filter::Message::Span(span))
                .does(Message::Back),
        )
    };
    assert_eq!(between("2025", "2025"), tally(2, 1, 0));
    assert_eq!(between("2025-11", "13.01.2026"), tally(1, 0, 1));
    assert_eq!(between("", "7 Oct 2025"), tally(1, 1, 0));
    toggle(&user, FilterScope::Season, Choice::Season(2025));
    assert_eq!(total(&user), tally(2, 2, 1));
    toggle(&user, FilterScope::Season, Choice::Event("Winter Open".into()));
    assert_eq!(total(user.restarted().does(Route::Games).does(Route::Season)), tally(0, 1, 1));
}

#[test]
fn filters_narrow_the_list_together_with_the_search() {
    let user = anna();
    user.does(Message::Back);
    let counts = [
        Choice::Mine,
        Choice::AsWhite(false),
        Choice::Outcome(Outcome::Won),
        Choice::Event("Club Ch".into()),
    ]
    .map(|choice| {
        toggle(&user, FilterScope::Games, choice);
        dates(&user).len()
    });
    assert_eq!(counts, [9, 3, 2, 1]);
    let user = user.restarted();
    assert_eq!(dates(user.does(Route::Games)), ["2025.11.??"]);
    toggle(user.does(games::Message::Clear), FilterScope::Games, Choice::NeedsAttention);
    assert_eq!(dates(&user), ["2026.02.17", "2026.01.15"]);
    assert_eq!(dates(user.does(games::Message::Search("falk".into()))), ["2026.02.17"]);
}

#[test]
fn an_import_is_not_hidden_by_an_old_search_or_filter() {
    let user = anna();
    toggle(user.does(Message::Back), FilterScope::Games, Choice::NeedsAttention);
    user.does(games::Message::Search("falk".into()));
    user.receives("[Date \"2026.03.01\"] 1. a3 1-0\n\n[Date \"2026.03.02\"] 1. b3 1-0");
    assert_eq!(dates(user.does(Route::Games))[..2], ["2026.03.02", "2026.03.01"]);
}

#[test]
fn one_rated_game_gives_no_performance() {
    let user = User::new();
    user.receives("[White \"Ash, Ana\"][Black \"Berg\"][BlackElo \"1710\"] 1. e4 1-0");
    let performance =
        shown!(user.is_called("Ash, Ana").does(Route::Season), Season).season.performance;
    assert_eq!(performance, Some(Performance { games: 1, average: 1710, rating: None }));
}
