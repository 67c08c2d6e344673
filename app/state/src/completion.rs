//! Details from earlier games, offered while a field is being typed.

use crate::{
    App, Detail,
    search::{Query, fold},
};
use scoresheet_library::Summary;
use scoresheet_sheet::time_control;

const MOST_OFFERED: usize = 3;

/// What an earlier game offers for a detail, each with what it offers for the detail's companion.
fn offers(game: &Summary, detail: Detail) -> Vec<(String, &str)> {
    match detail {
        Detail::White | Detail::Black => {
            vec![(game.white.clone(), &game.white_rating), (game.black.clone(), &game.black_rating)]
        }
        Detail::Event => vec![(game.event.clone(), &game.site)],
        Detail::Site => vec![(game.site.clone(), "")],
        Detail::TimeControl => vec![(time_control::from_tag(&game.time_control), "")],
        _ => Vec::new(),
    }
}

impl App {
    /// The latest values that hold what has been typed.
    pub fn completions(&self, detail: Detail) -> Vec<String> {
        let typed = self.detail(detail);
        let query = Query::new(&typed);
        let mut found = Vec::new();
        for (value, _) in
            self.earlier(detail).filter(|(value, _)| !value.is_empty() && query.finds(&fold(value)))
        {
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

    /// Takes a completion. A player brings their last rating, and an event its site.
    pub fn complete(&mut self, detail: Detail, value: String) {
        let companion = match detail {
            Detail::White => Some(Detail::WhiteRating),
            Detail::Black => Some(Detail::BlackRating),
            Detail::Event => Some(Detail::Site).filter(|&site| self.detail(site).is_empty()),
            _ => None,
        };
        let known = self
            .earlier(detail)
            .find(|(earlier, _)| *earlier == value)
            .map(|(_, known)| known.to_owned());
        if let Some((companion, known)) = companion.zip(known) {
            self.type_detail(companion, known);
        }
        self.type_detail(detail, value);
    }

    fn earlier(&self, detail: Detail) -> impl Iterator<Item = (String, &str)> {
        let others = self
            .shelf
            .games
            .iter()
            .filter(|game| game.id != *self.game_id() && !game.summary.is_binned);
        others.flat_map(move |game| offers(&game.summary, detail))
    }
}
