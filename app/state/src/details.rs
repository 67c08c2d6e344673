//! The game's details, between the form that people type and the PGN tags that hold them.

use crate::App;
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Edit,
    date::{self, DateError},
    time_control,
};
use std::{collections::BTreeMap, mem};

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

impl Detail {
    /// In the order of the form.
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
        match self {
            Self::White => "White",
            Self::WhiteRating => "WhiteElo",
            Self::Black => "Black",
            Self::BlackRating => "BlackElo",
            Self::Event => "Event",
            Self::Site => "Site",
            Self::Round => "Round",
            Self::Board => "Board",
            Self::Date => "Date",
            Self::TimeControl => "TimeControl",
        }
    }

    fn tag_value(self, typed: &str) -> String {
        let typed = typed.trim();
        match self {
            Self::Date => date::normalize(typed).unwrap_or_else(|_| typed.to_owned()),
            Self::TimeControl => time_control::to_tag(typed),
            _ => typed.to_owned(),
        }
    }
}

/// The details page while it is open.
#[derive(Default)]
pub(crate) struct Form {
    /// Each field that has been typed in, letter for letter.
    pub(crate) typed: BTreeMap<Detail, String>,
    /// Whether some of that is not yet an edit.
    pub(crate) is_ahead: bool,
}

impl App {
    /// A detail as the user would type it.
    pub fn detail(&self, detail: Detail) -> String {
        let value = self.game.latest.sheet.tags().get(detail.tag());
        match (self.form.typed.get(&detail), detail) {
            (Some(typed), _) => typed.clone(),
            (None, Detail::TimeControl) => time_control::from_tag(value),
            (None, _) => value.to_owned(),
        }
    }

    /// Why the date is kept as typed, if it is.
    pub fn date_problem(&self) -> Option<DateError> {
        let typed = self.detail(Detail::Date);
        date::normalize(typed.trim()).err().filter(|_| !typed.trim().is_empty())
    }

    /// Takes a field's text after a keystroke. It becomes an edit once the typing pauses.
    pub fn type_detail(&mut self, detail: Detail, text: String) {
        // The rating that came with the user's own name goes with it.
        let rating = match (detail, self.my_side()) {
            (Detail::White, Some(Color::White)) => Some(Detail::WhiteRating),
            (Detail::Black, Some(Color::Black)) => Some(Detail::BlackRating),
            _ => None,
        };
        if let Some(rating) = rating.filter(|_| self.game.journal.is_blank()) {
            self.form.typed.entry(rating).or_default();
        }
        self.form.typed.insert(detail, text);
        self.form.is_ahead = true;
    }

    pub(crate) fn commit_details(&mut self) {
        if !mem::take(&mut self.form.is_ahead) {
            return;
        }
        let tags = self.game.latest.sheet.tags();
        let values =
            self.form.typed.iter().map(|(detail, typed)| (detail.tag(), detail.tag_value(typed)));
        let changed = values.filter(|(name, value)| value != tags.get(name));
        let edits: Vec<Edit> =
            changed.map(|(name, value)| Edit::Tag { name: name.into(), value }).collect();
        let side = self.my_side();
        self.edit_all(&edits);
        if side != self.my_side() {
            self.face_my_side();
        }
    }
}
