//! The boards that stand under two teams' names.

use super::{
    Row,
    boards::Board,
    line::{Item, Line, Origin},
    reading::Open,
    vocabulary::{Term, mentions},
};
use crate::{Figure, Mismatch, Outcome};
use scoresheet_rules::Color;
use scoresheet_sheet::Points;

pub(super) struct MatchCard {
    pub(super) line: usize,
    teams: [String; 2],
    pub(super) stated: Option<[Figure; 2]>,
    counted: [Figure; 2],
    pub(super) boards: u32,
}

impl MatchCard {
    pub(super) fn new(line: usize, teams: [String; 2], stated: Option<[Figure; 2]>) -> Self {
        // Programs print 0:0 over a match that has not been scored.
        let stated = stated.filter(|score| *score != [Figure::ZERO; 2]);
        Self { line, teams, stated, counted: [Figure::ZERO; 2], boards: 0 }
    }

    pub(super) fn mismatches(self) -> impl Iterator<Item = Mismatch> {
        let sides = self.teams.into_iter().zip(self.stated.into_iter().flatten()).zip(self.counted);
        let wrong = sides.filter(|((_, stated), counted)| stated != counted);
        wrong.map(move |((name, stated), counted)| Mismatch {
            line: self.line,
            name,
            stated,
            counted,
        })
    }

    pub(super) fn add(&mut self, row: &mut Row, board: &Board, origin: Origin) {
        self.boards += 1;
        let number =
            row.label.rsplit('.').next().and_then(|it| it.parse().ok()).unwrap_or(self.boards);
        let tells_colours = origin == Origin::Table { tells_colours: true };
        let mut teams = self.teams.clone();
        let mut sides = [0, 1];
        if board.is_turned {
            teams.reverse();
        }
        if board.is_turned != (tells_colours && !board.has_home_white.unwrap_or(number % 2 == 1)) {
            sides.reverse();
        }
        for side in Color::ALL {
            let halves = match row.outcome {
                // The other team has left the board empty, whatever the event gives for a bye.
                Some(Outcome::Bye(bye)) if side == Color::White => [2, 2, 1, 0][bye as usize],
                outcome => {
                    outcome.and_then(Outcome::points).map_or(0, |points| points.halves(side))
                }
            };
            self.counted[sides[side as usize]] += Figure::HALF * Figure::whole(halves.into());
        }
        row.teams = Some(teams);
        match (tells_colours, board.has_home_white) {
            (true, None) => row.open = Open::Teams(number),
            (false, None) => row.open = Open::Colours(number),
            (true, Some(false)) => row.teams.iter_mut().for_each(|teams| teams.reverse()),
            (false, Some(false)) => row.turn(),
            (_, Some(true)) => {}
        }
    }
}

/// Whether two names are the teams of the boards that follow.
pub(super) fn is_match(line: &Board, origin: Origin, text: &str, below: &[Line]) -> bool {
    let is_result = |outcome: Outcome| outcome != Outcome::Played(Points::BOTH_LOSE);
    let is_game = line
        .row
        .as_ref()
        .is_ok_and(|row| row.black.is_none() || row.outcome.is_some_and(is_result));
    let is_label = mentions(text, Term::Label);
    let is_lopsided =
        mentions(&line.names[0], Term::Title) != mentions(&line.names[1], Term::Title);
    if is_game
        || line.row.is_err() && line.score.is_none()
        || line.score.is_none() && (line.is_numbered || is_label || is_lopsided)
    {
        return false;
    }
    let below = below
        .iter()
        .take(64)
        .skip_while(|line| matches!(line.item, Item::Blank | Item::Table(None, _)));
    let boards = below.map_while(|line| match &line.item {
        Item::Board(board, origin) if board.score.is_none() => Some((board, *origin)),
        _ => None,
    });
    let boards: Vec<_> = boards.collect();
    let Some(&(first, first_origin)) = boards.first() else { return false };
    let is_first_board =
        first.row.as_ref().is_ok_and(|row| row.label.rsplit('.').next() == Some("1"));
    // A team has one word, and perhaps a number or a letter, where its players have two.
    let is_one_word = |name: &String| {
        name.split(' ').filter(|word| word.len() > 3).count() == 1
            && name.split(' ').all(|word| word.len() > 3 || !word.contains(char::is_lowercase))
            && !name.contains(['.', ','])
    };
    let are_unlike = line.names.iter().all(is_one_word)
        && boards
            .iter()
            .take(2)
            .filter(|(board, _)| {
                board.names.iter().all(|name| name.contains([' ', ',']) && !is_one_word(name))
            })
            .count()
            == 2;
    match line.score {
        Some([home, away]) => {
            boards.len() > 1
                && (is_first_board || home + away <= Figure::whole(boards.len()))
                && (first.is_numbered != line.is_numbered
                    || are_unlike
                    || is_first_board
                    || origin == Origin::Message)
        }
        None => {
            is_first_board
                || are_unlike
                || origin == Origin::Message && first_origin != Origin::Message
        }
    }
}
