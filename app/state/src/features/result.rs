//! The result, and then why the game ended so.

use crate::shared::{Checked, Effect, Effects, Written};
use scoresheet_rules::Color;
use scoresheet_sheet::{Edit, Finding, Points, Reason};

/// What the panel asks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Model {
    #[default]
    Usual,
    /// Those that only an arbiter gives.
    Rare,
    Why(Option<Points>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// With no points, the game is closed with no result.
    Result(Option<Points>),
    Other,
    Because(Option<Reason>),
    /// The game is not over after all.
    Clear,
}

/// A row of the view's choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Message(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub is_tournament: bool,
    pub asks: Model,
    pub choices: Vec<Choice>,
    pub points: Option<Points>,
    /// A count toward a draw is advice, so these are shown only here, and not in tournament mode.
    pub facts: Vec<Finding>,
    pub cannot_mate: Vec<Color>,
    /// The result that mate or stalemate calls for.
    pub on_the_board: Option<Points>,
}

pub(crate) fn update(model: &mut Model, Message(row): Message, game: &Written) -> Effects {
    let Some(&choice) = choices(*model, game).get(row) else { return Vec::new() };
    let (points, reason) = match (choice, *model) {
        (Choice::Result(points), _) => {
            *model = Model::Why(points);
            return Vec::new();
        }
        (Choice::Other, _) => {
            *model = Model::Rare;
            return Vec::new();
        }
        (Choice::Because(reason), Model::Why(points)) => (points, reason),
        (Choice::Because(_), _) => return Vec::new(),
        (Choice::Clear, _) => (None, None),
    };
    let edit = Edit::Result { points, reason };
    let is_new = (points, reason) != (game.points, game.reason);
    [Effect::Close].into_iter().chain(is_new.then(|| edit.into())).collect()
}

pub(crate) fn view(model: &Model, game: &Written, checked: Option<&Checked>) -> View {
    let findings = checked.iter().flat_map(|checked| checked.findings.iter());
    View {
        is_tournament: game.is_blind,
        asks: *model,
        choices: choices(*model, game),
        points: game.points,
        facts: findings.filter(|finding| !finding.kind.is_fault()).cloned().collect(),
        cannot_mate: Color::ALL
            .into_iter()
            .filter(|&side| checked.is_some_and(|it| it.cannot_mate(side)))
            .collect(),
        on_the_board: checked.and_then(Checked::proposal).map(Points::from),
    }
}

fn choices(model: Model, game: &Written) -> Vec<Choice> {
    let results = |all: [Points; 3]| all.map(|points| Choice::Result(Some(points))).to_vec();
    match model {
        Model::Usual => {
            let none = if game.is_final { Choice::Clear } else { Choice::Result(None) };
            [
                results([Points::WHITE_WINS, Points::DRAW, Points::BLACK_WINS]),
                vec![Choice::Other, none],
            ]
            .concat()
        }
        Model::Rare => results([Points::BOTH_LOSE, Points::HALF_FOR_WHITE, Points::HALF_FOR_BLACK]),
        Model::Why(None) => vec![Choice::Because(Some(Reason::Abandoned))],
        Model::Why(Some(points)) => {
            points.reasons().iter().copied().map(Some).chain([None]).map(Choice::Because).collect()
        }
    }
}
