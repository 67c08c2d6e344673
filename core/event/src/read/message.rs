//! A line as people write it: `1. Anna Ash - Bo Berg 1-0`.

use super::{
    cell::{self, Cell, Shape, is_name, seat},
    vocabulary::{Term, means},
};

/// No board takes more.
const MOST_WORDS: usize = 48;

/// The cells that a table would have for it.
#[derive(Clone, Debug, Default)]
pub(super) struct Message {
    pub(super) label: Cell,
    pub(super) names: Option<[Cell; 2]>,
    pub(super) result: Cell,
    pub(super) remark: Cell,
}

impl Message {
    pub(super) fn of(line: &str) -> Self {
        let line = line.trim_end_matches(['!', ' ']);
        let own = Self::of_words(line);
        // What stands before a colon is whoever wrote the line in a chat.
        match line.split_once(": ").filter(|_| own.names.is_none()) {
            Some((_, rest)) => {
                Some(Self::of_words(rest)).filter(|it| it.names.is_some()).unwrap_or(own)
            }
            None => own,
        }
    }

    /// Each board of a line that may have several: `Ash - Berg 1-0, Cole - Dahl 0-1`, or `Byes: Eng, Gray`.
    /// With none, it is no line of boards.
    pub(super) fn all_of(line: &str) -> Vec<Self> {
        let all = byes(line).or_else(|| games(line)).unwrap_or_else(|| vec![Self::of(line)]);
        all.into_iter().filter(|message| message.names.is_some()).collect()
    }

    fn of_words(line: &str) -> Self {
        let mut words: Vec<&str> = line.split_whitespace().take(MOST_WORDS).collect();
        let bullets = words.iter().take_while(|word| ["-", "*", "•", ">"].contains(word)).count();
        words.drain(..bullets);
        let number = |word: &str| {
            Cell::new(word.trim_end_matches([')', ':'])).label().map(|it| it.0.to_owned())
        };
        if words.len() > 1 && means(words[0], Term::Board) && number(words[1]).is_some() {
            words.remove(0);
        }
        let label =
            words.first().and_then(|word| number(word)).filter(|it| cell::rating(it).is_none());
        words.drain(..usize::from(label.is_some()));
        let label = Cell::new(&label.unwrap_or_default());

        if let Some((names, result)) = in_words(&words) {
            return Self {
                label,
                names: Some(cells(names)),
                result: Cell::new(&result),
                ..Self::default()
            };
        }
        let Some(span) = result_in(&words) else {
            let text = words.join(" ");
            let names = two_names(&text).or_else(|| with_bye(&words));
            let names = names.or_else(|| at_hyphen(&text).filter(|_| !label.is_empty()));
            return Self { label, names: names.map(cells), ..Self::default() };
        };
        let result = Cell::new(&words[span.clone()].join(" "));
        let [before, after] =
            [&words[..span.start], &words[span.end..]].map(|words| words.join(" "));
        let before = before.trim_end_matches([':', ',', '-', '–', ' ']);
        // `1-0 (on time)` or `1-0 👍`. A figure there may be another result.
        let is_aside =
            after.starts_with('(') && after.ends_with(')') && !after.contains(char::is_numeric);
        let names = match is_aside || !after.contains(char::is_alphanumeric) {
            true => two_names(before)
                .or_else(|| at_hyphen(before))
                .or_else(|| surnames(before).filter(|_| result.shape == Shape::Result))
                .or_else(|| with_bye(&words[..span.start])),
            false => both_named([before, &after]),
        };
        let remark = Cell::new(if is_aside { after.trim_matches(['(', ')']) } else { "" });
        Self { label, names: names.map(cells), result, remark }
    }
}

/// Games that each end in their result, and then a comma or a semicolon.
fn games(line: &str) -> Option<Vec<Message>> {
    let mut games = Vec::new();
    let mut rest = line.trim_end_matches('.');
    while !rest.is_empty() {
        let ends = rest.match_indices([',', ';']).map(|(at, _)| at);
        let ends = ends.filter(|&at| rest[at + 1..].starts_with(' ')).chain([rest.len()]);
        // Each of a game's two names may have a comma of its own.
        let mut candidates = ends.take(3).map(|end| (end, Message::of(&rest[..end])));
        let (end, game) = candidates.find(|(end, game)| {
            game.names.is_some()
                && game.result.shape == Shape::Result
                && rest[..*end].ends_with(&game.result.text)
        })?;
        games.push(game);
        rest = rest.get(end + 2..).unwrap_or_default();
    }
    (games.len() > 1).then_some(games)
}

/// `Bye: Eng`, or `Byes: Eng (½), Gray (1)`.
fn byes(line: &str) -> Option<Vec<Message>> {
    let (bye, list) = line.split_once(": ").filter(|(bye, _)| cell::bye(bye).is_some())?;
    let words = list.trim_end_matches('.').split(' ');
    let joined = Vec::from_iter(words.map(|word| if is_and(word) { ";" } else { word })).join(" ");
    let is_plural = bye.ends_with('s');
    let mut people = Vec::new();
    for part in joined.split(';').map(|part| part.trim_matches([' ', ','])) {
        let pieces: Vec<&str> = part.split(", ").collect();
        // `Cole, Maya` is one name, unless nothing else can make the byes several.
        let is_one_name = pieces.len() == 2
            && pieces.iter().any(|piece| !piece.contains(' '))
            && (!is_plural || joined.contains(';'));
        people.extend(if is_one_name { vec![part] } else { pieces });
    }
    let message = |person: &str| {
        let (name, points) = person.split_once(" (").unwrap_or((person, ""));
        let result = Cell::new(points.trim_end_matches(')'));
        let is_rated = result.shape == Shape::Rating;
        let (name, result) = if is_rated { (person, Cell::default()) } else { (name, result) };
        let names = Some([name, bye].map(Cell::new));
        let is_person = is_name(&seat(name).name) && name.split(' ').count() <= 4;
        is_person.then(|| Message { names, result, ..Message::default() })
    };
    people.into_iter().map(message).collect()
}

fn is_and(word: &str) -> bool {
    !word.starts_with(char::is_uppercase) && means(word, Term::And)
}

/// `Ash-Berg`, which before a result is no double name.
fn surnames(text: &str) -> Option<[String; 2]> {
    let (white, black) = text.split_once(['-', '–']).filter(|_| !text.contains(' '))?;
    both_named([white, black]).filter(|_| !black.contains(['-', '–']))
}

fn cells(names: [String; 2]) -> [Cell; 2] {
    names.map(|name| Cell::new(&name))
}

/// A result is up to four words, at the end or between the players.
fn result_in(words: &[&str]) -> Option<std::ops::Range<usize>> {
    let spans = (1..words.len()).flat_map(|start| {
        (start + 1..=words.len().min(start + 4)).rev().map(move |end| start..end)
    });
    let is_result = |span: &std::ops::Range<usize>| {
        let text = words[span.clone()].join(" ");
        let is_last = span.end == words.len();
        let follows_bye = cell::bye(words[span.start - 1]).is_some();
        let is_alone =
            Cell::new(&text).share().is_some_and(|share| share.halves == 1 || follows_bye);
        // A word may be an initial or a name, unless nothing follows it.
        let may_be_name = text.starts_with(char::is_alphabetic) && !(is_last && text.len() > 1);
        let is_initial = text.starts_with(char::is_uppercase)
            && words[span.start].trim_end_matches('.').len() == 1;
        let is_dash = words[span.start] == "-" && words[span.clone()].iter().any(|it| it.len() > 1);
        let takes_name =
            span.len() > 1 && words[span.end - 1].starts_with(char::is_uppercase) && !is_last;
        !may_be_name
            && !is_initial
            && !is_dash
            && !takes_name
            && (cell::result(&text).is_some()
                || cell::score(&text).is_some()
                || is_last
                    && (is_alone || text == "*" || means(&text, Term::ToCome) && text.len() == 3))
    };
    spans.into_iter().find(is_result)
}

/// `Ash beat Berg`, or `Ash 1 Berg 0`.
fn in_words(words: &[&str]) -> Option<([String; 2], String)> {
    let named = |left: &[&str], right: &[&str]| {
        both_named([left.join(" ").trim_end_matches(','), right.join(" ").trim_end_matches('.')])
    };
    let is_share = |word: &str| Cell::new(word.trim_end_matches(',')).shape == Shape::Share;
    let (last, front) = words.split_last()?;
    if is_share(last)
        && let Some(at) = front.iter().position(|word| is_share(word))
        && !front[at + 1..].iter().any(|word| !word.contains(char::is_alphabetic))
        && let Some(names) = named(&front[..at], &front[at + 1..])
    {
        return Some((names, format!("{}-{last}", front[at].trim_end_matches(','))));
    }
    let verbs = [(Term::Beats, "1-0"), (Term::DrawsWith, "1/2-1/2"), (Term::LosesTo, "0-1")];
    let mut spans = (1..words.len()).flat_map(|at| [at + 2, at + 1].map(|end| (at, end)));
    spans.find_map(|(at, end)| {
        let verb =
            words.get(at..end).filter(|_| words[at].starts_with(char::is_lowercase))?.join(" ");
        let (_, result) = verbs.iter().find(|(term, _)| means(&verb, *term))?;
        let has_capitals =
            words[end..].iter().all(|word| word.len() < 4 || !word.starts_with(char::is_lowercase));
        Some((named(&words[..at], &words[end..]).filter(|_| has_capitals)?, (*result).into()))
    })
}

fn both_named(names: [&str; 2]) -> Option<[String; 2]> {
    let is_named = |text: &str| cell::bye(text).is_some() || is_name(&seat(text).name);
    let is_one = |text: &str| is_named(text) && !text.contains(" - ") && !text.contains(" vs");
    names.iter().all(|name| is_one(name)).then(|| names.map(str::to_owned))
}

/// `Ash - Berg` or `Ash v Berg`. A capital V is more likely an initial.
pub(super) fn two_names(text: &str) -> Option<[String; 2]> {
    let words: Vec<&str> = text.split_whitespace().take(MOST_WORDS).collect();
    let rank = |word: &str| match word {
        "-" | "–" | "—" | "−" | ":" | "--" => Some(0),
        _ if word.len() > 6 || !means(word, Term::Versus) => None,
        _ if word.starts_with(char::is_lowercase)
            || word.eq_ignore_ascii_case("vs")
            || word == "Vs." =>
        {
            Some(1)
        }
        "V" | "X" => Some(2),
        _ => None,
    };
    let inner = 1..words.len().checked_sub(1)?;
    let best = inner.clone().filter_map(|at| rank(words[at])).min()?;
    let mut places = inner.filter(|&at| rank(words[at]) == Some(best));
    let at = places.next().filter(|_| places.next().is_none())?;
    let names = [words[..at].join(" "), words[at + 1..].join(" ")];
    // `Anna V Ash` is one player.
    (best < 2 || at > 1 && at + 2 < words.len()).then_some(())?;
    both_named([&names[0], &names[1]])
}

/// `Anna Ash-Bo Berg`, where only one hyphen can part two full names.
fn at_hyphen(text: &str) -> Option<[String; 2]> {
    let parts =
        text.match_indices(['-', '–']).map(|(at, sign)| [&text[..at], &text[at + sign.len()..]]);
    let spaced =
        parts.clone().filter(|[left, right]| left.ends_with(' ') || right.starts_with(' '));
    let full = parts.filter(|parts| parts.iter().all(|part| part.trim().contains(' ')));
    match (&Vec::from_iter(spaced)[..], &Vec::from_iter(full)[..]) {
        ([only], _) | ([], [only]) => both_named(only.map(str::trim)),
        _ => None,
    }
}

/// `Eng has a bye`. But `Thanks all, bye` is no board.
fn with_bye(words: &[&str]) -> Option<[String; 2]> {
    let start = (1..words.len()).find(|&at| cell::bye(&words[at..].join(" ")).is_some())?;
    let name = words[..start]
        .iter()
        .filter(|word| word.starts_with(char::is_uppercase) || !means(word, Term::Filler));
    let name = Vec::from_iter(name.copied()).join(" ");
    (!words[start - 1].ends_with(',')).then_some(())?;
    both_named([name.trim_end_matches(':'), &words[start..].join(" ")])
}
