//! Which games are wanted, told by their details and results alone.

use super::{GameList, Identity, Likeness, ListedGame};
use scoresheet_library::Summary;
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Points,
    date::{self, DateError},
    name::{Name, fold},
};
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, rc::Rc};

/// No two people hand in more sheets of one game, and a file may hold thousands that are alike.
const MOST_COPIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilterScope {
    Games,
    Season,
}

/// A game must meet all that is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Filter {
    pub mine: bool,
    /// Whether the user was White.
    pub(crate) as_white: Option<bool>,
    pub outcome: Option<Outcome>,
    pub event: Option<String>,
    pub span: Span,
    /// It has a fault, or has not ended.
    pub(crate) needs_attention: bool,
    /// An opponent's spellings, the fullest first.
    #[serde(skip)]
    pub opponent: Vec<String>,
    /// Only those that a season [counts](counted).
    #[serde(skip)]
    pub counted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
    WhiteWon,
    BlackWon,
}

/// Dates as they were typed. A year or a month is meant whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Span {
    pub from: String,
    pub to: String,
}

/// A game that a filter lets through.
#[derive(Clone)]
pub(crate) struct Match {
    pub(crate) game: Rc<ListedGame>,
    /// The user's, where the filter had to know and it is sure.
    pub(crate) side: Option<Color>,
}

impl Span {
    /// Each end in PGN's form, if it is set.
    pub fn ends(&self) -> [Result<Option<String>, DateError>; 2] {
        let end = |typed: &str| (!typed.trim().is_empty()).then(|| date::normalize(typed));
        [&self.from, &self.to].map(|typed| end(typed).transpose())
    }
}

impl Outcome {
    /// What a result was for one side.
    pub(crate) fn of(points: Points, side: Color) -> Self {
        [Self::Lost, Self::Drawn, Self::Won][usize::from(points.halves(side))]
    }

    fn fits(self, points: Points, side: Option<Color>) -> bool {
        match (self, side) {
            (Self::WhiteWon, _) => points == Points::WHITE_WINS,
            (Self::BlackWon, _) => points == Points::BLACK_WINS,
            (_, Some(side)) => self == Self::of(points, side),
            (_, None) => self == Self::Drawn && points == Points::DRAW,
        }
    }
}

impl Filter {
    /// Whether it says anything of the user.
    pub(crate) fn is_personal(&self) -> bool {
        self.mine
            || self.as_white.is_some()
            || matches!(self.outcome, Some(Outcome::Won | Outcome::Lost))
    }

    /// Those of the event and the dates, newest first. A game of which only the month or the year is
    /// known stands at its first day.
    pub(crate) fn occasions<'a>(
        &self,
        library: &'a GameList,
    ) -> impl Iterator<Item = &'a Rc<ListedGame>> + use<'a> {
        let [from, to] = self.span.ends().map(|end| end.ok().flatten());
        let (from, to) =
            (from.map(|from| from.replace('?', "0")), to.map(|to| to.replace('?', "9")));
        let event = self.event.as_deref().map(fold);
        library.games.iter().filter(move |game| {
            let Summary { day, is_binned, .. } = &*game.summary;
            let first_day = || [day, &"0000.01.01"[day.len().min(10)..]].concat();
            let is_after = |from: &String| !day.is_empty() && first_day() >= *from;
            let is_before = |to: &String| !day.is_empty() && first_day() <= *to;
            !is_binned
                && from.as_ref().is_none_or(is_after)
                && to.as_ref().is_none_or(is_before)
                && event.as_ref().is_none_or(|event| fold(&game.summary.event) == *event)
        })
    }

    /// Newest first, and none from the bin.
    pub(crate) fn apply<'a>(
        &self,
        library: &'a GameList,
        mut identity: Identity<'a>,
    ) -> Vec<Match> {
        let matches = self.occasions(library).filter_map(|game| {
            if !self.is_personal() {
                return Some(Match { game: game.clone(), side: None });
            }
            let (side, likeness) = identity.nearer(&game.summary.white, &game.summary.black);
            (likeness == Likeness::Me).then(|| Match { game: game.clone(), side: Some(side) })
        });
        let mut matches: Vec<Match> = matches.collect();
        if self.counted {
            matches = counted(matches);
        }
        matches.retain(|found| self.fits(found));
        matches
    }

    fn fits(&self, found: &Match) -> bool {
        let game = &found.game.summary;
        let side = found.side;
        self.as_white.is_none_or(|is_white| is_white == (side == Some(Color::White)))
            && self
                .outcome
                .is_none_or(|outcome| game.points.is_some_and(|points| outcome.fits(points, side)))
            && (!self.needs_attention || game.is_faulty || !game.is_final)
            && (self.opponent.is_empty()
                || self.opponent.iter().any(|name| name == found.opponent().0))
    }
}

impl Match {
    /// The name and the rating.
    pub(crate) fn opponent(&self) -> (&str, &str) {
        let game = &self.game.summary;
        match self.side {
            Some(Color::Black) => (&game.white, &game.white_rating),
            _ => (&game.black, &game.black_rating),
        }
    }

    /// For two of one day, colour, result and beginning.
    fn is_copy_of(&self, other: &Self) -> bool {
        let may_be = |texts: [&str; 2], read: fn(&str) -> Name| {
            // Reading a name is slow, and a copy mostly has the very same.
            texts[0] == texts[1] || {
                let [own, other] = texts.map(read);
                own.is_unknown() || other.is_unknown() || own.may_be(&other)
            }
        };
        let [own, theirs] = [self, other].map(|found| &found.game.summary);
        let rounds = [own, theirs].map(|summary| {
            summary.round.split('.').next().and_then(|round| round.parse::<u32>().ok())
        });
        own.plies.abs_diff(theirs.plies) <= 10
            && !matches!(rounds, [Some(one), Some(other)] if one != other)
            && may_be([self.opponent().0, other.opponent().0], Name::of_player)
            && may_be([&own.event, &theirs.event], Name::of_event)
    }
}

/// The games that were played to a result, each once: a player's own sheet and the club's copy of it
/// are one game, for which the one with the opponent's rating stands.
pub(crate) fn counted(matches: Vec<Match>) -> Vec<Match> {
    let mut kept: Vec<Match> = Vec::new();
    let mut alike: HashMap<_, Vec<usize>> = HashMap::new();
    let fullness = |found: &Match| {
        let (name, rating) = found.opponent();
        (!name.is_empty(), rating.trim().parse::<u32>().is_ok_and(|rating| rating > 0))
    };
    for found in matches {
        let game = &found.game.summary;
        if game.points.is_none() || game.is_forfeit {
            continue;
        }
        // One sheet may stop a move or two before the other.
        let beginning = game.opening.ok_or(game.plies);
        let earlier =
            alike.entry((game.day.clone(), found.side, game.points, beginning)).or_default();
        let can_be_told = game.plies > 0 && game.day.len() == "2026.03.14".len();
        let mut latest = earlier.iter().rev().take(MOST_COPIES).copied();
        match latest.find(|&index| can_be_told && found.is_copy_of(&kept[index])) {
            Some(index) if fullness(&found) > fullness(&kept[index]) => kept[index] = found,
            Some(_) => {}
            None => {
                earlier.push(kept.len());
                kept.push(found);
            }
        }
    }
    kept
}
