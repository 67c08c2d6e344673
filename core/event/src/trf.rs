//! FIDE's Tournament Report File, whose fields stand in fixed columns.

use crate::{
    Bye, Encounter, Event, Kind, Outcome, Round, Standings,
    read::{ReadError, Reading, Row, RowError, Seat, check_size, shortened},
};
use scoresheet_rules::Color;
use scoresheet_sheet::Points;
use std::collections::{BTreeMap, HashMap};

/// Counted from 0.
const FIRST_ROUND: usize = 91;
const ROUND_WIDTH: usize = 10;

pub fn is_trf(text: &str) -> bool {
    let is_player = |line: &str| {
        line.starts_with("001 ")
            && line.len() > 47
            && field(&letters(line), 4, 8).parse::<u32>().is_ok()
    };
    text.lines().any(is_player)
}

fn letters(line: &str) -> Vec<char> {
    line.chars().take(FIRST_ROUND + ROUND_WIDTH * (usize::from(crate::MAX_ROUNDS) + 1)).collect()
}

fn field(line: &[char], start: usize, end: usize) -> String {
    line[start.min(line.len())..end.min(line.len())].iter().collect::<String>().trim().to_owned()
}

struct Entrant {
    line: usize,
    seat: Seat,
    /// The opponent's number or 0, the colour, and the result.
    rounds: Vec<Option<(u32, String, String)>>,
    points: String,
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    check_size(text)?;
    let mut reading = Reading::default();
    let mut players = BTreeMap::new();
    let mut teams = HashMap::new();
    for (number, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let (line, (code, rest)) = (letters(text), text.split_at_checked(3).unwrap_or_default());
        match (code, field(&line, 4, 8).parse::<u32>()) {
            ("001", Ok(own)) if !players.contains_key(&own) => {
                let round = |start: usize| {
                    let opponent = field(&line, start, start + 4);
                    let opponent = if opponent.is_empty() { 0 } else { opponent.parse().ok()? };
                    Some((
                        opponent,
                        field(&line, start + 5, start + 6).to_lowercase(),
                        field(&line, start + 7, start + 8).to_uppercase(),
                    ))
                };
                let rating = field(&line, 48, 52).parse().ok().filter(|&it| it > 0);
                let name = field(&line, 14, 47);
                let seat = Seat {
                    number: Some(own),
                    ..Seat::listed(if name.is_empty() { "?" } else { &name }, rating)
                };
                let rounds = (FIRST_ROUND..line.len()).step_by(ROUND_WIDTH).map(round).collect();
                players.insert(
                    own,
                    Entrant { line: number, seat, rounds, points: field(&line, 80, 84) },
                );
            }
            ("001", _) => reading.push(number, text, Err(RowError::Names)),
            ("012", _) => reading.name = shortened(rest),
            ("092" | "192", _) => reading.kind = kind(&rest.to_lowercase()).or(reading.kind),
            ("162", _) => reading.bye = bye_points(rest)?,
            ("XXS", _)
                if rest.split_whitespace().any(|word| {
                    word.starts_with("WW=") && word[3..].trim_end_matches(".0") != "1"
                }) =>
            {
                return Err(ReadError::Scoring);
            }
            ("013" | "310", _) => {
                let (name, first) = if code == "013" {
                    (field(&line, 4, 36), 36)
                } else {
                    (field(&line, 8, 40), 73)
                };
                let members = field(&line, first, line.len());
                teams.extend(
                    members
                        .split_whitespace()
                        .filter_map(|word| Some((word.parse::<u32>().ok()?, name.clone()))),
                );
            }
            _ => {}
        }
    }
    reading.bye = reading.bye.or_else(|| players.values().find_map(implied_bye));
    let rounds = players.values().map(|it: &Entrant| it.rounds.len()).max().unwrap_or(0);
    for round in 0..rounds {
        for (own, player) in &players {
            let Some(row) = board(*own, player, &players, round) else { continue };
            let row = row.map(|row| {
                let team = |seat: &Seat| teams.get(&seat.number?).cloned();
                let teams = team(&row.white)
                    .zip(row.black.as_ref().and_then(team))
                    .map(<[String; 2]>::from);
                Row { round: Round::try_from(round + 1).ok(), teams, ..row }
            });
            reading.push(player.line, &format!("{}, round {}", player.seat.name, round + 1), row);
        }
    }
    let is_teams = reading.rows.iter().any(|row| row.teams.is_some())
        && reading.kind.is_none_or(|it| it == Kind::Teams);
    if !is_teams {
        reading.rows.iter_mut().for_each(|row| row.teams = None);
    }
    // Whoever has no board at all is in the table all the same.
    for player in players
        .values()
        .filter(|it| it.rounds.iter().flatten().all(|it| it.0 == 0 && it.2.is_empty()))
    {
        let row = Row {
            round: Some(1),
            white: player.seat.clone(),
            outcome: Some(Outcome::Bye(Bye::Zero)),
            ..Row::default()
        };
        reading.push(player.line, &player.seat.name, Ok(row));
    }
    Ok(Reading { kind: if is_teams { Some(Kind::Teams) } else { reading.kind }, ..reading })
}

fn kind(text: &str) -> Option<Kind> {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let kinds = [
        (&["team", "mannschaft"][..], Kind::Teams),
        (&["robin", "berger", "rundenturnier"], Kind::AllPlayAll),
        (&["swiss", "dutch", "dubov", "burstein", "schweizer"], Kind::Swiss),
    ];
    kinds.into_iter().find(|(words, _)| has(words)).map(|(_, kind)| kind)
}

fn halves(result: &str) -> Option<u8> {
    match result {
        "1" | "W" | "+" | "F" => Some(2),
        "=" | "D" | "H" => Some(1),
        "0" | "L" | "-" | "Z" => Some(0),
        _ => None,
    }
}

/// What the odd player's bye must have scored, for a player's points to add up.
fn implied_bye(player: &Entrant) -> Option<u8> {
    let results = || player.rounds.iter().flatten().map(|it| it.2.as_str());
    let (whole, tenths) = player.points.split_once('.')?;
    let total = 2 * u32::from(whole.parse::<u16>().ok()?) + u32::from(tenths == "5");
    let rest = total.checked_sub(results().filter_map(halves).map(u32::from).sum())?;
    (results().filter(|it| *it == "U").count() == 1 && (1..=2).contains(&rest))
        .then_some(rest as u8)
}

/// From `W 1.0    D 0.5    L 0.0    P 1.0`.
fn bye_points(text: &str) -> Result<Option<u8>, ReadError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let halves = |code: &str| {
        let points = words.chunks_exact(2).find(|pair| pair[0] == code)?[1];
        ["0", "0.5", "1"]
            .iter()
            .position(|it| *it == points.trim_end_matches(".0"))
            .map_or(Some(u8::MAX), |it| Some(it as u8))
    };
    let is_usual = [("L", 0), ("D", 1), ("W", 2)]
        .into_iter()
        .all(|(code, usual)| halves(code).is_none_or(|it| it == usual));
    (is_usual && halves("P").is_none_or(|it| it <= 2))
        .then(|| halves("P"))
        .ok_or(ReadError::Scoring)
}

/// A player's board in a round, unless it is their opponent's to give.
fn board(
    own: u32,
    player: &Entrant,
    all: &BTreeMap<u32, Entrant>,
    round: usize,
) -> Option<Result<Row, RowError>> {
    let Some((opponent, colour, result)) = player.rounds.get(round)? else {
        return Some(Err(RowError::Result));
    };
    let row = Row { white: player.seat.clone(), ..Row::default() };
    if *opponent == 0 {
        let bye = match &**result {
            "" => return None,
            "U" => Bye::Paired,
            "F" | "+" | "1" | "W" => Bye::Full,
            "H" | "=" | "D" => Bye::Half,
            "Z" | "-" | "0" | "L" => Bye::Zero,
            _ => return Some(Err(RowError::Result)),
        };
        return Some(Ok(Row { outcome: Some(Outcome::Bye(bye)), ..row }));
    }
    let other = all.get(opponent).and_then(|it| Some((it, it.rounds.get(round)?.as_ref()?)));
    let Some((other, (_, their_colour, their_result))) =
        other.filter(|(_, it)| it.0 == own && *opponent != own)
    else {
        return Some(Err(RowError::Opponent));
    };
    let is_first = |own_colour: &str, number: u32| (own_colour != "w", own_colour == "b", number);
    (is_first(colour, own) < is_first(their_colour, *opponent)).then_some(())?;
    let is_forfeit = [result, their_result].iter().any(|it| ["+", "-"].contains(&it.as_str()));
    let outcome = match (halves(result), halves(their_result)) {
        (Some(white), Some(black)) if white + black > 2 => return Some(Err(RowError::Opponent)),
        (Some(white), Some(black)) => Points::from_halves(white, black).map(if is_forfeit {
            Outcome::Forfeit
        } else {
            Outcome::Played
        }),
        _ if [result, their_result].iter().all(|it| ["", "?", "*"].contains(&it.as_str())) => None,
        _ => return Some(Err(RowError::Result)),
    };
    Some(Ok(Row { black: Some(other.seat.clone()), outcome, ..row }))
}

/// TRF has room for one game a player and round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoGames {
    pub name: String,
    pub round: Round,
}

/// The event up to a round. The start numbers are in the order of the ratings.
pub fn write(event: &Event, last: Round) -> Result<String, TwoGames> {
    let mut players = Standings::after(event, last).players;
    players.sort_by_key(|standing| {
        (std::cmp::Reverse(event[standing.player].rating), standing.player)
    });
    let numbers: HashMap<_, usize> =
        players.iter().map(|standing| standing.player).zip(1..).collect();
    let plain = |text: &str| text.replace(char::is_control, " ");
    let system = match event.kind {
        Kind::AllPlayAll => "Individual: Round Robin",
        Kind::Teams => "Team",
        _ => "Individual: Swiss-System",
    };
    let mut text =
        format!("012 {}\n062 {}\n092 {system}\n142 {last}\n", plain(&event.name), players.len());
    text += &format!(
        "162  W 1.0    D 0.5    L 0.0    A 0.0    P {}    X 0.5\n",
        ["0.0", "0.5", "1.0"][usize::from(event.bye.min(2))]
    );
    let mut teams: BTreeMap<&str, String> = BTreeMap::new();
    for (number, standing) in (1..).zip(&players) {
        let (player, games) = (&event[standing.player], &standing.encounters);
        if let Some(pair) = games.windows(2).find(|pair| pair[0].round == pair[1].round) {
            return Err(TwoGames { name: player.name.clone(), round: pair[0].round });
        }
        let rating = player.rating.map(|it| it.min(9999).to_string()).unwrap_or_default();
        let points = standing.points.quarters / 2;
        let points = format!("{}.{}", points / 2, 5 * (points % 2));
        text += &format!(
            "001 {number:4}      {:33.33} {rating:>4}{:28}{points:>4} {:4}",
            plain(&player.name),
            "",
            standing.rank
        );
        for round in 1..=last {
            text += &match games.iter().find(|game| game.round == round) {
                Some(game @ Encounter { opponent: Some(other), side, .. }) => {
                    format!(
                        "  {:4} {} {}",
                        numbers[other],
                        if *side == Color::White { 'w' } else { 'b' },
                        code(game)
                    )
                }
                game => format!("  0000 - {}", game.map_or('Z', code)),
            };
        }
        text.push('\n');
        let team = games
            .iter()
            .find_map(|game| Some(&event[game.board].teams.as_ref()?[game.side as usize]));
        team.into_iter()
            .for_each(|team| *teams.entry(team).or_default() += &format!("{number:4} "));
    }
    text.extend(
        teams
            .into_iter()
            .map(|(name, members)| format!("013 {:32.32}{}\n", plain(name), members.trim_end())),
    );
    Ok(text)
}

fn code(game: &Encounter) -> char {
    match (game.outcome, game.halves) {
        (Some(Outcome::Bye(bye)), _) => ['U', 'F', 'H', 'Z'][bye as usize],
        (Some(Outcome::Forfeit(_)), Some(halves)) => ['-', '=', '+'][usize::from(halves)],
        (_, Some(halves)) => ['0', '=', '1'][usize::from(halves)],
        (_, None) => ' ',
    }
}
