//! The game's details, between the form that people type and the PGN tags that hold them. Each
//! keystroke is stored, and the letters of one field are one step for Undo.

use crate::shared::{Effect, Effects, Me, Moment, Query, Setting, Settings, Written};
use chrono::{Datelike, NaiveDate};
use scoresheet_library::Summary;
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Action, Edit, Phase, Scope,
    date::{self, DateError},
    name::fold,
    time_control::{self, Period},
};
use scoresheet_words::Words;
use std::collections::BTreeMap;

const MOST_OFFERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    White,
    WhiteRating,
    Black,
    BlackRating,
    Event,
    Site,
    Round,
    Board,
    Date,
    TimeControl,
}

pub(crate) struct Model {
    /// Letter for letter, each with the tag value that it gave.
    typed: BTreeMap<Detail, (String, String)>,
    focused: Option<Detail>,
    last_typed: Option<Detail>,
    /// The user's side when the form was opened, and the rating that stood there.
    mine: Option<(Color, String)>,
    words: Words,
    today: NaiveDate,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Focus(Detail),
    Type(Detail, String),
    /// Takes what an earlier game offers for the field in use.
    Complete(String),
    /// Answers "which one is you?".
    Claim(Option<Color>),
    /// One of the time control's readings.
    Mean(usize),
    /// One of the dates on offer, in PGN's form.
    MeanDate(String),
    /// New games are to start with the rating that the user has in this one.
    KeepRating,
    Undo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub values: BTreeMap<Detail, String>,
    pub focused: Option<Detail>,
    pub completions: Vec<String>,
    pub asks_who: bool,
    /// Why the date has no PGN form.
    pub date_problem: Option<DateError>,
    /// What it may then mean, in that form.
    pub dates: Vec<String>,
    /// The user's in this game, where Settings has another. An old sheet has an old one, so they are asked.
    pub other_rating: Option<String>,
    pub can_undo: bool,
    /// What the time control may mean. Of two, the user is asked to choose.
    pub time_controls: Vec<Vec<Period>>,
}

impl Detail {
    pub const ALL: [Self; 10] = [
        Self::White,
        Self::WhiteRating,
        Self::Black,
        Self::BlackRating,
        Self::Event,
        Self::Site,
        Self::Round,
        Self::Board,
        Self::Date,
        Self::TimeControl,
    ];

    fn tag(self) -> &'static str {
        [
            "White",
            "WhiteElo",
            "Black",
            "BlackElo",
            "Event",
            "Site",
            "Round",
            "Board",
            "Date",
            "TimeControl",
        ][self as usize]
    }

    fn name_and_rating(side: Color) -> [Self; 2] {
        match side {
            Color::White => [Self::White, Self::WhiteRating],
            Color::Black => [Self::Black, Self::BlackRating],
        }
    }

    fn tag_value(self, typed: &str, words: Words) -> String {
        let typed = typed.trim();
        match self {
            Self::Date => words.read_date(typed).unwrap_or_else(|_| typed.to_owned()),
            Self::TimeControl => match &time_control::readings(typed)[..] {
                [] => typed.to_owned(),
                [only] => time_control::tag_of(only),
                // Until the user has chosen, no program must take it for either.
                _ => format!("{}?", typed.trim_end_matches('?')),
            },
            _ => typed.to_owned(),
        }
    }

    /// What an earlier game offers for it, each with what it offers for its companion.
    fn offers(self, game: &Summary) -> Vec<(String, &str)> {
        match self {
            Self::White | Self::Black => {
                vec![
                    (game.white.clone(), &game.white_rating),
                    (game.black.clone(), &game.black_rating),
                ]
            }
            Self::Event => vec![(game.event.clone(), &game.site)],
            Self::Site => vec![(game.site.clone(), "")],
            Self::TimeControl => vec![(time_control::from_tag(&game.time_control), "")],
            _ => Vec::new(),
        }
    }
}

impl Model {
    /// As it was typed, unless Undo or a swap has changed it since.
    fn value(&self, detail: Detail, game: &Written) -> String {
        let stored = game.tags.get(detail.tag());
        match self.typed.get(&detail) {
            Some((typed, value)) if value == stored => typed.clone(),
            _ if detail == Detail::TimeControl => time_control::from_tag(stored),
            _ if detail == Detail::Date && date::normalize(stored).is_ok() => {
                self.words.date(stored)
            }
            _ => stored.to_owned(),
        }
    }

    /// Before move 1, the user's rating stays beside their name however it is spelled, and is not
    /// left beside somebody else's.
    fn rating_for(
        &self,
        detail: Detail,
        name: &str,
        game: &Written,
        settings: &Settings,
    ) -> Option<Edit> {
        let (side, mine) = self.mine.as_ref().filter(|_| game.phase == Phase::Ready)?;
        let [own_name, rating] = Detail::name_and_rating(*side);
        let value = if is_like_mine(name, settings) { mine } else { "" };
        let follows = detail == own_name
            && !self.typed.contains_key(&rating)
            && game.tags.get(rating.tag()) != value;
        follows.then(|| Edit::Tag { name: rating.tag().into(), value: value.into() })
    }

    fn edit(&mut self, detail: Detail, typed: String, value: String) -> Edit {
        self.typed.insert(detail, (typed, value.clone()));
        Edit::Tag { name: detail.tag().into(), value }
    }
}

pub(crate) fn open(game: &Written, settings: &Settings, words: Words, now: Moment) -> Model {
    let mine = settings
        .my_side(&game.tags)
        .map(|side| (side, game.tags.get(&format!("{side}Elo")).to_owned()));
    Model {
        typed: BTreeMap::new(),
        focused: None,
        last_typed: None,
        mine,
        words,
        today: now.date_naive(),
    }
}

/// The names have changed places.
pub(crate) fn follow_swap(model: &mut Model) {
    model.mine.iter_mut().for_each(|(side, _)| *side = !*side);
    (model.typed, model.last_typed) = Default::default();
}

/// `earlier` are the user's other games, newest first.
pub(crate) fn update<'a>(
    model: &mut Model,
    message: Message,
    game: &Written,
    settings: &Settings,
    earlier: impl Iterator<Item = &'a Summary>,
) -> Effects {
    let step =
        |edits: Vec<Edit>, continues: bool| Effect::Record(Action::Step { edits, continues });
    match message {
        Message::Focus(detail) => {
            model.focused = Some(detail);
            Vec::new()
        }
        Message::Type(detail, typed) => {
            let (value, continues) = (
                detail.tag_value(&typed, model.words),
                model.last_typed.replace(detail) == Some(detail),
            );
            let rating = model.rating_for(detail, &typed, game, settings);
            vec![step(
                [model.edit(detail, typed, value)].into_iter().chain(rating).collect(),
                continues,
            )]
        }
        Message::Complete(typed) => {
            let Some(detail) = model.focused else { return Vec::new() };
            // A player brings their last rating, and an event its site.
            let companion = match detail {
                Detail::White => Some(Detail::WhiteRating),
                Detail::Black => Some(Detail::BlackRating),
                Detail::Event => Some(Detail::Site).filter(|_| game.tags.get("Site").is_empty()),
                _ => None,
            };
            let known =
                earlier.flat_map(|game| detail.offers(game)).find(|(value, _)| *value == typed);
            let fields = companion
                .zip(known.map(|(_, known)| known.to_owned()))
                .into_iter()
                .chain([(detail, typed)]);
            let words = model.words;
            let edits = fields
                .map(|(detail, typed)| {
                    model.edit(detail, typed.clone(), detail.tag_value(&typed, words))
                })
                .collect();
            vec![step(edits, model.last_typed.take() == Some(detail))]
        }
        Message::Claim(side) => {
            model.mine = None;
            let value = |detail: Detail| game.tags.get(detail.tag()).to_owned();
            let me = match side.map(|side| Detail::name_and_rating(side).map(value)) {
                Some([name, rating]) => {
                    let known = settings
                        .me
                        .iter()
                        .map(|me| me.rating.clone())
                        .find(|known| !known.is_empty());
                    Me { name, rating: known.unwrap_or(rating) }
                }
                None => settings.me.clone().unwrap_or_default(),
            };
            let facing = side.map(|side| Setting::Flipped(side == Color::Black));
            [Setting::Me(me)].into_iter().chain(facing).map(Effect::Set).collect()
        }
        Message::Undo => {
            model.last_typed = None;
            let undo = Effect::Record(Action::Undo { scope: Scope::Details });
            Vec::from_iter(game.can_undo(Scope::Details).then_some(undo))
        }
        Message::KeepRating => {
            let me = settings.me.clone().zip(other_rating(game, settings));
            Vec::from_iter(me.map(|(me, rating)| Effect::Set(Setting::Me(Me { rating, ..me }))))
        }
        Message::MeanDate(date) => {
            let edit = model.edit(Detail::Date, model.words.date(&date), date);
            vec![step(vec![edit], model.last_typed.take() == Some(Detail::Date))]
        }
        Message::Mean(choice) => {
            let all = time_control::readings(&model.value(Detail::TimeControl, game));
            let Some(tag) = all.get(choice).map(|periods| time_control::tag_of(periods)) else {
                return Vec::new();
            };
            let edit = model.edit(Detail::TimeControl, time_control::from_tag(&tag), tag);
            vec![step(vec![edit], model.last_typed.take() == Some(Detail::TimeControl))]
        }
    }
}

pub(crate) fn view<'a>(
    model: &Model,
    game: &Written,
    settings: &Settings,
    earlier: impl Iterator<Item = &'a Summary>,
) -> View {
    let values = BTreeMap::from(Detail::ALL.map(|detail| (detail, model.value(detail, game))));
    let (date, time) = (game.tags.get("Date"), game.tags.get("TimeControl"));
    let is_respelled = model
        .mine
        .as_ref()
        .is_some_and(|(side, _)| is_like_mine(game.tags.get(&side.to_string()), settings));
    let date_problem = date::normalize(date).err().filter(|_| !date.is_empty());
    let recent = [Some(model.today), model.today.pred_opt()].into_iter().flatten();
    View {
        dates: match date_problem {
            None => Vec::new(),
            Some(DateError::EitherOrder) => date::both_orders(date).into_iter().flatten().collect(),
            Some(DateError::NotADate) if date.contains(|sign: char| sign.is_ascii_digit()) => {
                Vec::from_iter(date::likeliest(date, model.today.year()))
            }
            Some(DateError::NotADate) => {
                recent.map(|day| day.format("%Y.%m.%d").to_string()).collect()
            }
        },
        other_rating: other_rating(game, settings),
        can_undo: game.can_undo(Scope::Details),
        focused: model.focused,
        completions: model
            .focused
            .map(|it| completions(it, &values[&it], earlier))
            .unwrap_or_default(),
        asks_who: settings.me.is_none() || is_respelled && settings.my_side(&game.tags).is_none(),
        date_problem,
        time_controls: time_control::periods_of_tag(time)
            .map_or_else(|| time_control::readings(time), |only| vec![only]),
        values,
    }
}

fn other_rating(game: &Written, settings: &Settings) -> Option<String> {
    let rating = game.tags.get(&format!("{}Elo", settings.my_side(&game.tags)?));
    (!rating.is_empty() && rating != settings.me.as_ref()?.rating).then(|| rating.to_owned())
}

/// Whether a word of it begins as a word of the user's name does.
fn is_like_mine(name: &str, settings: &Settings) -> bool {
    let beginnings = |name: &str| -> Vec<String> {
        let folded = fold(name);
        let words = folded
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|word| word.chars().count() > 1);
        words.map(|word| word.chars().take(3).collect()).collect()
    };
    let mine = settings.me.as_ref().map(|me| beginnings(&me.name)).unwrap_or_default();
    beginnings(name).iter().any(|beginning| mine.contains(beginning))
}

/// The latest values that hold what has been typed.
fn completions<'a>(
    detail: Detail,
    typed: &str,
    earlier: impl Iterator<Item = &'a Summary>,
) -> Vec<String> {
    let (query, mut found) = (Query::new(typed), Vec::new());
    let values = earlier.flat_map(|game| detail.offers(game)).map(|(value, _)| value);
    for value in values.filter(|value| !value.is_empty() && query.finds(&fold(value))) {
        // A field that is complete needs no help.
        if value == typed {
            return Vec::new();
        }
        if !found.contains(&value) {
            found.push(value);
        }
        if found.len() == MOST_OFFERED {
            break;
        }
    }
    found
}
