use super::{BoardColours, Filter, FilterScope, Identity, Likeness, Moment, Theme};
use scoresheet_export::{Address, PaperSize, Style};
use scoresheet_library::{GameId, Timestamp, backup};
use scoresheet_rules::Color;
use scoresheet_sheet::{Language, Remarks, Tags};
use scoresheet_words::Words;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Those that tell of this device, or of what is on its screen, and stay out of a backup.
const OF_THIS_DEVICE: [&str; 9] = [
    "chosen",
    "typed-pairings",
    "open-game",
    "flipped",
    "knows-of-eviction",
    "knows-of-sleep",
    "reminded",
    "games-filter",
    "season-filter",
];

/// What the app remembers beside the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub(crate) open_game: Option<GameId>,
    /// Black is at the bottom.
    pub flipped: bool,
    pub hide_dots: bool,
    pub theme: Theme,
    pub board: BoardColours,
    #[serde(rename = "silent")]
    pub(crate) starts_in_tournament: bool,
    /// `None` until the user has said.
    pub me: Option<Me>,
    /// Other spellings of a name, each with whether it is the user's.
    pub spellings: BTreeMap<String, bool>,
    /// With none, it is the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The letters that moves are shown and typed in. With none, they are the language's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letters: Option<Language>,
    /// Pictures of the pieces are shown in place of the letters.
    pub figurines: bool,
    /// The club's copy of the web app, as it was typed.
    pub address: String,
    /// Where this copy of the web app came from. It serves while no address is typed.
    #[serde(skip)]
    pub(crate) own_address: Option<Address>,
    pub paper: PaperSize,
    /// The board screen no longer warns that a browser may clear the games.
    pub(crate) knows_of_eviction: bool,
    /// The board screen no longer warns that the screen may turn off.
    pub(crate) knows_of_sleep: bool,
    /// PGN and PDF leave the app without their remarks.
    pub withholds_remarks: bool,
    /// The events that were last chosen for the club's site.
    pub(crate) site_events: BTreeSet<GameId>,
    /// The names of the settings that the user has set on this device. A restore brings the others.
    pub(crate) chosen: BTreeSet<String>,
    /// When the last backup that is known to have been kept was made.
    pub backed_up: Option<Timestamp>,
    /// When the reminder of a backup was last dismissed.
    pub(crate) reminded: Option<Timestamp>,
    /// The pairings that are being typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) typed_pairings: Option<String>,
    pub(crate) games_filter: Filter,
    pub(crate) season_filter: Filter,
    /// What this version does not understand, kept for the one that wrote it.
    #[serde(skip)]
    pub(crate) unknown: Map<String, Value>,
}

/// The name is empty for someone who only keeps score for others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Me {
    pub name: String,
    pub rating: String,
}

/// How moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub letters: Language,
    pub figurines: bool,
}

/// What became of the settings in a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Restored {
    #[default]
    NothingNew,
    Taken,
    SomebodyElses,
}

impl Settings {
    /// Each value is read by itself, so that one which is not understood costs no other.
    pub fn read(bytes: &[u8]) -> Result<Self, serde_json::Error> {
        let is_known = |(name, value): &(String, Value)| {
            let alone = Map::from_iter([(name.clone(), value.clone())]);
            serde_json::from_value::<Self>(alone.into())
                .is_ok_and(|read| read.values().contains_key(name))
        };
        let all: Map<String, Value> = serde_json::from_slice(bytes)?;
        let (known, unknown): (Map<_, _>, Map<_, _>) = all.into_iter().partition(is_known);
        let has_choices = known.contains_key("chosen");
        let mut settings = Self { unknown, ..serde_json::from_value(known.into())? };
        if !has_choices {
            // Before format 3, a choice showed only in its value.
            settings.note_choices(&Self::default());
        }
        Ok(settings)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut values = self.values();
        let defaults = Self::default().values();
        for (name, value) in &self.unknown {
            if values.get(name) == defaults.get(name) {
                values.insert(name.clone(), value.clone());
            }
        }
        format!("{:#}", Value::from(values)).into()
    }

    /// What a backup that is made now carries.
    pub(crate) fn for_backup(&self, now: Timestamp) -> backup::Settings {
        let mut values = Self { backed_up: Some(now), ..self.clone() }.values();
        values.retain(|name, _| !OF_THIS_DEVICE.contains(&name.as_str()));
        values
    }

    /// Takes from the user's own backup every setting that they have not chosen on this device.
    pub fn restore(&mut self, mut carried: backup::Settings) -> Restored {
        carried.retain(|name, _| !OF_THIS_DEVICE.contains(&name.as_str()));
        let theirs = Self::read(Value::from(carried).to_string().as_bytes()).unwrap_or_default();
        let is_own = match (theirs.my_name(), self.my_name()) {
            _ if self.me.is_none() => true,
            (Some(name), _) => self.identity().judge(name) <= Likeness::Likely,
            (None, own) => own.is_none(),
        };
        if !is_own {
            return Restored::SomebodyElses;
        }
        let mut values = self.values();
        let is_taken =
            |name: &String| !self.chosen.contains(name) && !OF_THIS_DEVICE.contains(&name.as_str());
        values.extend(theirs.values().into_iter().filter(|(name, _)| is_taken(name)));
        let Ok(mut joined) = serde_json::from_value::<Self>(values.into()) else {
            return Restored::NothingNew;
        };
        if let (Some(me), Some(known)) = (&mut joined.me, theirs.me)
            && me.rating.is_empty()
        {
            me.rating = known.rating;
        }
        joined.spellings = theirs.spellings.into_iter().chain(self.spellings.clone()).collect();
        self.backed_up = self.backed_up.max(theirs.backed_up);
        let Self { backed_up, own_address, unknown, .. } = self.clone();
        let before = std::mem::replace(self, Self { backed_up, own_address, unknown, ..joined });
        if *self == before { Restored::NothingNew } else { Restored::Taken }
    }

    /// Counts each value as chosen that is another than before.
    fn note_choices(&mut self, before: &Self) {
        let (old, new) = (before.values(), self.values());
        let changed = old.keys().chain(new.keys()).filter(|name| old.get(*name) != new.get(*name));
        self.chosen
            .extend(changed.filter(|name| !OF_THIS_DEVICE.contains(&name.as_str())).cloned());
    }

    fn values(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => Map::new(),
        }
    }

    /// Makes a change that is the user's own, so that no restore overrides it.
    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.clone();
        change(self);
        self.note_choices(&before);
    }

    pub(crate) fn filter(&self, scope: FilterScope) -> &Filter {
        match scope {
            FilterScope::Games => &self.games_filter,
            FilterScope::Season => &self.season_filter,
        }
    }

    pub(crate) fn filter_mut(&mut self, scope: FilterScope) -> &mut Filter {
        match scope {
            FilterScope::Games => &mut self.games_filter,
            FilterScope::Season => &mut self.season_filter,
        }
    }

    pub(crate) fn identity(&self) -> Identity<'_> {
        Identity::new(self.my_name(), &self.spellings)
    }

    pub(crate) fn my_name(&self) -> Option<&str> {
        self.me.as_ref().map(|me| me.name.as_str()).filter(|name| !name.is_empty())
    }

    pub(crate) fn words(&self, of_system: Words) -> Words {
        self.language.as_deref().map_or(of_system, Words::for_locale)
    }

    pub(crate) fn notation(&self, words: Words) -> Notation {
        Notation {
            letters: self.letters.unwrap_or_else(|| words.letters()),
            figurines: self.figurines,
        }
    }

    /// The club's copy of the web app, unless what was typed is no address.
    pub(crate) fn club_address(&self) -> Option<Address> {
        if self.address.is_empty() { self.own_address.clone() } else { self.address.parse().ok() }
    }

    pub(crate) fn style(&self, words: Words, now: Moment) -> Style {
        Style {
            paper: self.paper,
            address: self.club_address(),
            words,
            withholds_remarks: self.withholds_remarks,
            withholds_working_notes: true,
            club_remarks: Remarks::IfShared,
            made_at: now.naive_local(),
        }
    }

    /// The side that has the user's name, or what is likely to be it.
    pub fn my_side(&self, tags: &Tags) -> Option<Color> {
        let (side, likeness) = self.identity().nearer(tags.get("White"), tags.get("Black"));
        (likeness <= Likeness::Likely).then_some(side)
    }
}
