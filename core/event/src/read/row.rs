//! One row's cells as a board.

use super::{Row, RowError, Seat, heading::Columns, words};
use crate::{Bye, Outcome};
use scoresheet_rules::Color;
use scoresheet_sheet::Points;

/// The cells are told by what they hold. The headings decide where that is not enough.
pub(super) fn read(cells: &[String], headings: Option<&Columns>) -> Result<Row, RowError> {
    let is_seat =
        |at: &usize| cells.get(*at).is_some_and(|it| words::is_name(it) && !words::is_title(it));
    let found: Vec<usize> = (0..cells.len()).filter(is_seat).collect();
    // A row may have a cell more than its heading, at its end or before a name.
    let aligned = headings.filter(|it| it.names.len() == 2).and_then(|columns| {
        let is_meant = |at: usize| {
            cells.get(at).is_some_and(|it| it.contains(char::is_alphabetic) && !words::is_title(it))
        };
        let fits = |shifts: &[usize; 2]| {
            let seats = [0, 1].map(|side| columns.names[side] + shifts[side]);
            let is_lacking =
                |at: usize| columns.teams.is_some() && cells.get(at).is_some_and(String::is_empty);
            match found.len() {
                2 => seats.iter().all(|it| found.contains(it)),
                _ => seats.iter().all(|&at| is_meant(at) || is_lacking(at)),
            }
        };
        let shifts = [[0, 0], [0, 1], [1, 1]].into_iter().take(if cells.len() > columns.count {
            3
        } else {
            1
        });
        Some((columns, shifts.into_iter().find(fits)?))
    });
    let seats = match (aligned, &found[..]) {
        (Some((columns, shifts)), _) => [0, 1].map(|side| columns.names[side] + shifts[side]),
        (None, &[one, other])
            if headings
                .is_some_and(|it| it.names.first() > it.names.get(1) && it.names.len() == 2) =>
        {
            [other, one]
        }
        (None, &[white, black]) => [white, black],
        _ => return Err(RowError::Names),
    };
    let column = |of: fn(&Columns) -> Option<usize>| {
        let (columns, shifts) = aligned?;
        let at = of(columns)?;
        Some(
            at + (0..2)
                .filter(|&side| at > columns.names[side])
                .map(|side| shifts[side])
                .max()
                .unwrap_or(0),
        )
    };
    let cell = |at: Option<usize>| at.map(|at| cells.get(at).map_or("", String::as_str));

    let others = || (0..cells.len()).filter(|at| !seats.contains(at));
    let is_column = |at: &usize| {
        aligned.is_none_or(|(columns, shifts)| shifts != [0, 0] || columns.ratings.contains(at))
    };
    let ratings: Vec<usize> =
        others().filter(is_column).filter(|&at| words::rating(&cells[at]).is_some()).collect();
    let [left, right] = [0, 1].map(|side| {
        let (name, written) = words::seat(&cells[seats[side]]);
        let is_nearer = |at: &&usize| at.abs_diff(seats[side]) <= at.abs_diff(seats[1 - side]);
        let at = match ratings[..] {
            [first, second] => Some(if seats[side] < seats[1 - side] { first } else { second }),
            _ => ratings.iter().find(is_nearer).copied(),
        };
        Seat::listed(&name, written.or(at.and_then(|at| words::rating(&cells[at]))))
    });
    let is_number =
        |it: &&str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let first =
        cells[..seats[0].min(seats[1])].iter().map(String::as_str).find(|it| !it.is_empty());
    let label =
        cell(column(|it| it.board)).or(if column(|it| it.round).is_none() { first } else { None });
    let round = cell(column(|it| it.round)).filter(|it| !it.is_empty());
    let round = round.map(|it| {
        it.split('.')
            .next()
            .unwrap_or(it)
            .trim_start_matches(|letter: char| !letter.is_ascii_digit())
            .parse()
    });
    let teams = headings.and_then(|it| it.teams.clone());
    let label = label.filter(is_number).unwrap_or_default().trim_end_matches('.');
    let row = Row {
        round: round.transpose().or(Err(RowError::Round))?,
        home_board: teams.as_ref().and(label.rsplit('.').next()).and_then(|it| it.parse().ok()),
        label: label.to_owned(),
        ..Row::default()
    };

    if [&left, &right]
        .iter()
        .any(|it| words::holds_result(&it.name) && words::bye(&it.name).is_none())
    {
        return Err(RowError::Result);
    }
    let stated = cell(column(|it| it.result));
    let scores = [stated, cell(column(|it| it.black_result))];
    let shares = scores.map(|it| it.and_then(words::share));
    let bye = |seat: &Seat| words::bye(&seat.name).or(seat.name.is_empty().then_some(Bye::Paired));
    let has_plus = scores.map(|it| it == Some("+"));
    let outcome = match (cell(column(|it| it.winner)).filter(|it| !words::is_open(it)), shares) {
        (Some(name), _) if words::seat(name).0 == left.name => {
            Some(Outcome::Played(Points::WHITE_WINS))
        }
        (Some(name), _) if words::seat(name).0 == right.name => {
            Some(Outcome::Played(Points::BLACK_WINS))
        }
        (Some(other), _) => Some(words::result(other).ok_or(RowError::Result)?),
        // A lone plus beside a bye is the player's, in whichever seat.
        (None, [None | Some(0), None | Some(0)]) if has_plus[0] != has_plus[1] => {
            let is_whites = has_plus[0] && bye(&left).is_none();
            Some(Outcome::Forfeit(if is_whites { Points::WHITE_WINS } else { Points::BLACK_WINS }))
        }
        (None, [white, Some(black)]) => {
            Points::from_halves(white.unwrap_or(2 - black), black).map(Outcome::Played)
        }
        (None, _) => outcome(cells, seats, stated, headings.is_some())?,
    };
    // With no headings, the last share after the first name. Running points come before it.
    let last = cells[seats[0].min(seats[1])..].iter().rev().find_map(|it| bare_share(it));
    let share = if headings.is_some() { shares[0] } else { last };
    let (player, side, usual) = match (bye(&left), bye(&right)) {
        (None, None) => {
            let is_drawn =
                cells.len() <= 4 && cells.last().is_some_and(|cell| bare_share(cell) == Some(1));
            let alone = match share {
                Some(white) if headings.is_some() || is_drawn => {
                    Points::from_halves(white, 2 - white)
                }
                _ => None,
            };
            let outcome = outcome.or(alone.map(Outcome::Played));
            return Ok(Row { white: left, black: Some(right), outcome, teams, ..row });
        }
        (None, Some(usual)) => (left, Color::White, usual),
        (Some(usual), None) => (right, Color::Black, usual),
        (Some(_), Some(_)) => return Err(RowError::Names),
    };
    let halves = outcome.and_then(Outcome::points).map(|it| it.halves(side)).or(share);
    let bye = match halves.map(Bye::scoring) {
        Some(Bye::Paired) if usual == Bye::Zero => Bye::Full,
        given => given.unwrap_or(usual),
    };
    let teams =
        teams.map(|[home, away]| if side == Color::White { [home, away] } else { [away, home] });
    Ok(Row {
        white: player,
        outcome: Some(Outcome::Bye(bye)),
        is_scored: halves.is_some(),
        teams,
        ..row
    })
}

/// `stated` is the cell under the result's heading.
fn outcome(
    cells: &[String],
    seats: [usize; 2],
    stated: Option<&str>,
    has_headings: bool,
) -> Result<Option<Outcome>, RowError> {
    let others = || (0..cells.len()).filter(|at| !seats.contains(at)).map(|at| cells[at].as_str());
    if let Some(outcome) = stated
        .and_then(words::result)
        .or_else(|| others().filter(|it| it.len() > 1).find_map(words::result))
    {
        return Ok(Some(outcome));
    }
    // A spreadsheet may give each side's points a cell.
    let filled =
        cells[seats[0].min(seats[1])..].iter().filter(|it| !["-", ":"].contains(&it.as_str()));
    let shares: Vec<Option<u8>> = filled.map(|it| bare_share(it)).collect();
    let pair = shares.windows(2).find_map(|it| it[0].zip(it[1]));
    let has_two_shares = shares.iter().flatten().count() == 2;
    match (stated, pair) {
        (Some(cell), _) if !words::is_open(cell) && words::share(cell).is_none() => {
            Err(RowError::Result)
        }
        (Some(_), _) => Ok(None),
        _ if others().any(words::is_like_result) => Err(RowError::Result),
        (None, Some((white, black))) if !has_headings && has_two_shares && white + black == 2 => {
            Ok(Points::from_halves(white, black).map(Outcome::Played))
        }
        _ => Ok(None),
    }
}

/// Points in brackets are those before the round.
fn bare_share(cell: &str) -> Option<u8> {
    if cell.starts_with(['(', '[']) { None } else { words::share(cell) }
}
