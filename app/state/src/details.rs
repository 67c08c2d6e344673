//! The game's details, between the form that people type and the PGN tags that hold them.

use crate::{App, game::pgn_date};
use scoresheet_sheet::{
    Edit,
    date::{self, DateError},
    time_control,
};
use std::mem;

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

impl App {
    /// A detail as the user would type it.
    pub fn detail(&self, detail: Detail) -> String {
        if let Some(typed) = self.typed.get(&detail) {
            return typed.clone();
        }
        let value = self.game.latest.sheet.tags().get(detail.tag());
        match detail {
            Detail::Date if self.game.journal.is_blank => pgn_date(self.host.now()),
            Detail::TimeControl => time_control::from_tag(value),
            _ => value.to_owned(),
        }
    }

    /// Why the date is kept as typed, if it is.
    pub fn date_problem(&self) -> Option<DateError> {
        let typed = self.detail(Detail::Date);
        date::normalize(typed.trim()).err().filter(|_| !typed.trim().is_empty())
    }

    /// Takes a field's text after a keystroke. It becomes an edit once the typing pauses.
    pub fn type_detail(&mut self, detail: Detail, text: String) {
        self.typed.insert(detail, text);
    }

    pub(crate) fn commit_details(&mut self) {
        for (detail, typed) in mem::take(&mut self.typed) {
            let value = detail.tag_value(&typed);
            if value != self.game.latest.sheet.tags().get(detail.tag()) {
                self.edit(&Edit::Tag { name: detail.tag().into(), value });
            }
        }
    }
}
