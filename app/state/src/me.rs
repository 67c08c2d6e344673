//! Who the user is, and which side is theirs.

use crate::{App, Detail};
use scoresheet_rules::Color;
use scoresheet_sheet::{Edit, name::Name};
use serde::{Deserialize, Serialize};

/// The name is empty for someone who only keeps score for others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Me {
    pub name: String,
    pub rating: String,
}

impl App {
    /// Answers "which one is you?" with the name and rating in the form, once and for all.
    pub fn claim_side(&mut self, side: Option<Color>) {
        let details = side.map(|side| match side {
            Color::White => [Detail::White, Detail::WhiteRating],
            Color::Black => [Detail::Black, Detail::BlackRating],
        });
        let [name, rating] = details
            .map(|details| details.map(|detail| self.detail(detail).trim().to_owned()))
            .unwrap_or_default();
        self.change_settings(|settings| settings.me = Some(Me { name, rating }));
        self.commit_details();
        self.face_my_side();
    }

    /// Exchanges the players, with their ratings, titles and teams.
    pub fn swap_colours(&mut self) {
        self.commit_details();
        self.form.typed.clear();
        let tags = self.game.latest.sheet.tags().clone();
        let twin = |name: &str| match (name.strip_prefix("White"), name.strip_prefix("Black")) {
            (Some(rest), _) => Some(format!("Black{rest}")),
            (_, rest) => rest.map(|rest| format!("White{rest}")),
        };
        let mut edits = Vec::new();
        for (name, value, twin) in
            tags.iter().filter_map(|(name, value)| Some((name, value, twin(name)?)))
        {
            if tags.get(&twin).is_empty() {
                edits.push(Edit::Tag { name: name.to_owned(), value: String::new() });
            }
            edits.push(Edit::Tag { name: twin, value: value.to_owned() });
        }
        self.edit_all(&edits);
        self.face_my_side();
    }

    pub(crate) fn my_side(&self) -> Option<Color> {
        let me = Name::of_player(&self.settings().me.as_ref()?.name);
        let tags = self.game.latest.sheet.tags();
        let players = Color::ALL.map(|side| (side, Name::of_player(tags.get(&side.to_string()))));
        let fitting = players.into_iter().filter(|(_, name)| name.may_be(&me));
        fitting.min_by_key(|(_, name)| *name != me).map(|(side, _)| side)
    }

    pub(crate) fn face_my_side(&mut self) {
        if let Some(side) = self.my_side() {
            self.change_settings(|settings| settings.flipped = side == Color::Black);
        }
    }
}
