//! Blank games, with as much filled in as is known.

use crate::{App, game::Game, saving::Journal};
use scoresheet_rules::Color;

/// The details that a blank game begins with. They are stored with its first edit.
pub(crate) struct Preset {
    pub(crate) tags: Vec<(String, String)>,
    /// Whether its date is the day of that edit.
    pub(crate) is_today: bool,
    pub(crate) is_silent: bool,
}

impl App {
    /// Starts a blank game. The open one stays in the library.
    pub fn new_game(&mut self) {
        self.begin(self.preset(&[], Some(Color::White)));
    }

    /// The same event, a round on, with the other colour.
    pub fn next_round(&mut self) {
        self.commit_details();
        let side = self.my_side().map_or(Color::White, |side| !side);
        let mut preset = self.preset(&["Event", "Site", "TimeControl"], Some(side));
        // In `3.12`, the part after the point is the board or the match.
        let round =
            self.game.latest.sheet.tags().get("Round").split('.').next().unwrap_or_default();
        let next = round.parse::<u32>().ok().and_then(|round| round.checked_add(1));
        preset.tags.extend(next.map(|round| ("Round".to_owned(), round.to_string())));
        self.begin(preset);
    }

    /// The next paper sheet of the same round, which is somebody else's and from another day.
    pub fn next_sheet(&mut self) {
        self.commit_details();
        let preset = self.preset(&["Event", "Site", "Date", "Round", "TimeControl"], None);
        self.begin(Preset { is_today: false, is_silent: false, ..preset });
    }

    /// A blank game for which the user's own name would be no help.
    pub(crate) fn begin_nameless(&mut self) {
        self.begin(self.preset(&[], None));
    }

    /// Leaves the open game without leaving the page.
    pub(crate) fn replace_with_blank(&mut self) {
        let blank = self.blank(self.preset(&[], Some(Color::White)));
        self.replace_game(blank);
    }

    fn begin(&mut self, preset: Preset) {
        if self.ready && !self.refuses_as_sealed() {
            self.return_to_game();
            let blank = self.blank(preset);
            self.replace_game(blank);
        }
    }

    fn blank(&mut self, preset: Preset) -> Game {
        Game::new(Journal::blank(self.new_id(), preset, self.host.now()))
    }

    fn preset(&self, carried: &[&str], my_side: Option<Color>) -> Preset {
        let carry =
            |name: &&str| ((*name).to_owned(), self.game.latest.sheet.tags().get(name).to_owned());
        let mut tags: Vec<(String, String)> = carried.iter().map(carry).collect();
        if let Some((side, me)) = my_side.zip(self.settings().me.as_ref()) {
            tags.extend([
                (side.to_string(), me.name.clone()),
                (format!("{side}Elo"), me.rating.clone()),
            ]);
        }
        tags.retain(|(_, value)| !value.is_empty());
        Preset { tags, is_today: true, is_silent: self.settings().silent }
    }
}
