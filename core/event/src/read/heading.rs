//! The lines above a table's rows.

use super::words::{self, plain};
use crate::Round;
use scoresheet_sheet::date;

const ROUND: [&str; 8] = ["round", "rd", "r", "rnd", "runde", "ronde", "ronda", "тур"];
const WHITE: [&str; 8] = ["white", "weiss", "blancs", "blancas", "wit", "белые", "home", "heim"];
const BLACK: [&str; 8] = ["black", "schwarz", "noirs", "negras", "zwart", "черные", "away", "gast"];
const PLAYER: [&str; 13] = [
    "name",
    "player",
    "teilnehmer",
    "spieler",
    "joueur",
    "nombre",
    "opponent",
    "nom",
    "jugador",
    "имя",
    "игрок",
    "участник",
    "фио",
];
const RESULT: [&str; 10] = [
    "result",
    "res",
    "ergebnis",
    "erg",
    "resultat",
    "resultado",
    "uitslag",
    "score",
    "результат",
    "рез",
];
const BOARD: [&str; 13] = [
    "bo",
    "board",
    "bd",
    "table",
    "tisch",
    "brett",
    "br",
    "ech",
    "mesa",
    "echiquier",
    "tablero",
    "доска",
    "стол",
];
const RATING: [&str; 8] = ["rtg", "rating", "elo", "dwz", "twz", "grade", "rtgi", "реитинг"];
const OTHER: [&str; 20] = [
    "no",
    "nr",
    "tnr",
    "pts",
    "points",
    "punkte",
    "rank",
    "rk",
    "rang",
    "platz",
    "fed",
    "club",
    "date",
    "team",
    "pgn",
    "club/city",
    "typ",
    "gr",
    "sex",
    "land",
];

/// Which column holds what.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    pub(super) count: usize,
    /// White's first.
    pub(super) names: Vec<usize>,
    pub(super) ratings: Vec<usize>,
    /// With one for Black too, it is White's share.
    pub(super) result: Option<usize>,
    pub(super) black_result: Option<usize>,
    pub(super) winner: Option<usize>,
    /// It lists players or teams, and no boards.
    pub(super) is_list: bool,
    pub(super) board: Option<usize>,
    pub(super) round: Option<usize>,
    /// On the left is the home team.
    pub(super) teams: Option<[String; 2]>,
}

impl Columns {
    /// `None` unless the cells are a table's headings.
    pub(super) fn of(cells: &[String]) -> Option<Self> {
        let plains: Vec<String> = cells.iter().map(|cell| plain(cell)).collect();
        let is_any = |cell: &str, list: &[&str]| list.contains(&cell.trim_end_matches(['.', ':']));
        // `White player`, `White Elo` and `WhiteElo`.
        let after_side = |cell: &'_ str, sides: &[&str]| {
            sides.iter().find_map(|it| Some(cell.strip_prefix(it)?.trim().to_owned()))
        };
        let all = |is_it: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..cells.len()).filter(|&at| is_it(&plains[at])))
        };
        let of_side = |sides: &[&str]| {
            all(&|cell| {
                after_side(cell, sides).is_some_and(|it| it.is_empty() || is_any(&it, &PLAYER))
            })
        };
        let names = [
            of_side(&WHITE),
            of_side(&BLACK),
            all(&|cell| is_any(cell.trim_end_matches([' ', '1', '2']), &PLAYER)),
        ]
        .concat();
        let is_rating = |cell: &str| {
            is_any(
                &after_side(cell, &WHITE)
                    .or_else(|| after_side(cell, &BLACK))
                    .unwrap_or(cell.into()),
                &RATING,
            )
        };
        let first = |list: &[&str]| plains.iter().position(|cell| is_any(cell, list));
        let results_of = |sides: &[&str]| {
            all(&|cell| after_side(cell, sides).is_some_and(|it| is_any(&it, &RESULT)))
        };
        let results =
            [all(&|cell| is_any(cell, &RESULT)), results_of(&WHITE), results_of(&BLACK)].concat();
        let lists_teams = names.is_empty() && first(&["team", "mannschaft"]).is_some();
        let mut columns = Self {
            is_list: names.len() == 1 || lists_teams,
            count: cells.len(),
            names,
            ratings: all(&is_rating),
            result: results.first().copied(),
            black_result: results.get(1).copied(),
            winner: first(&["winner", "sieger"]),
            board: first(&BOARD),
            round: first(&ROUND),
            teams: None,
        };
        let others = all(&|cell| is_any(cell, &OTHER));
        let known =
            [columns.winner, columns.board, columns.round].into_iter().flatten().chain(results);
        let known: Vec<usize> =
            known.chain([&columns.names[..], &columns.ratings, &others].concat()).collect();
        let teams: Vec<usize> = (0..cells.len())
            .filter(|at| !known.contains(at) && cells[*at].matches(char::is_alphabetic).count() > 1)
            .collect();
        let has_data = cells.iter().any(|cell| {
            words::rating(cell).is_some() || words::result(cell).is_some() && cell.len() > 1
        });
        match teams[..] {
            [home, away] if columns.names.is_empty() && columns.board.is_some() => {
                columns.teams = Some([home, away].map(|at| super::shortened(&cells[at])));
                (columns.names, columns.result, columns.is_list) = (teams, None, false);
                Some(columns)
            }
            _ => (known.len() >= 2 && !has_data && (teams.len() < known.len())).then_some(columns),
        }
    }
}

/// A line such as `Round 2 on 2026/03/14`.
pub(super) struct RoundHeading {
    pub(super) round: Round,
    pub(super) date: String,
    /// What stands before it, which may be the event's name.
    pub(super) title: String,
    /// The line without the round.
    pub(super) rest: String,
}

impl RoundHeading {
    pub(super) fn of(line: &str) -> Option<Self> {
        let words: Vec<&str> = line
            .split(|letter: char| letter.is_whitespace() || "|;".contains(letter))
            .flat_map(|it| it.split_inclusive(','))
            .filter(|it| !it.is_empty())
            .collect();
        let bare = |at: usize| {
            Some(
                plain(words.get(at)?)
                    .trim_matches(|letter: char| !letter.is_alphanumeric())
                    .to_owned(),
            )
        };
        let number = |text: &str| {
            let digits = text.trim_end_matches(char::is_alphabetic).split('/').next()?;
            let is_number =
                (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
            if is_number { digits.parse().ok() } else { None }
        };
        let (span, round) = (0..words.len().min(24)).find_map(|at| {
            let word = bare(at)?;
            let name = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
            ROUND.contains(&name).then_some(())?;
            let own = number(&word[name.len()..]).map(|it| (at..at + 1, it));
            // `R. 1` is more likely an initial.
            let after = || match name {
                "r" => None,
                _ => Some((at..at + 2, number(&bare(at + 1)?)?)),
            };
            let before = || match name {
                _ if at == 0 => None,
                "r" | "ronda" => None,
                _ => Some((at - 1..at + 1, number(&bare(at - 1)?)?)),
            };
            own.or_else(after).or_else(before)
        })?;
        let dates = words
            .iter()
            .filter_map(|word| date::normalize(word.trim_matches(['(', ')', '*', ','])).ok());
        let title = words[..span.start].join(" ");
        let rest = [&words[..span.start], &words[span.end..]].concat().join(" ");
        Some(Self {
            round,
            rest,
            date: dates.into_iter().find(|date| !date.contains('?')).unwrap_or_default(),
            title: title
                .trim_matches(|letter: char| !letter.is_alphanumeric() && letter != ')')
                .to_owned(),
        })
    }
}
