use crate::{EditError, Finding, MAX_TAGS, MAX_TEXT_BYTES, Points};
use scoresheet_rules::{FenError, Position};

/// Keeps a `FEN` that gives no position. Under its own name, other programs would reject the game.
pub(crate) const UNUSABLE_FEN: &str = "UnusableFEN";

pub(crate) const REASON: &str = "ResultReason";
/// A result that PGN lacks, such as `0-1/2`. The `Result` tag is then `*`.
pub(crate) const AWARD: &str = "AwardedResult";
/// What was wrong with the text that the game was read from.
pub(crate) const TEXT_FAULTS: &str = "TextFaults";
/// The first move that was recorded in tournament mode.
pub(crate) const TOURNAMENT_FROM: &str = "SilentFrom";

/// The author's consent that the remarks go to the club.
pub(crate) const SHARED_REMARKS: &str = "SharedRemarks";
/// Those that a change of the moves or of the result may set.
pub(super) const SET_BY_THE_SHEET: [&str; 5] =
    ["Termination", REASON, AWARD, TEXT_FAULTS, TOURNAMENT_FROM];

/// A tag as it once stood among a game's others. With an empty value, the game lacked it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PlacedTag {
    index: Option<usize>,
    pub(super) name: String,
    pub(super) value: String,
}

/// Why the rules cannot follow a game from its first move.
pub(crate) enum StartProblem {
    Fen(FenError),
    Variant(String),
}

/// Names are compared often, and most that differ do so at one end.
pub(crate) fn is_same(name: &str, other: &str) -> bool {
    let ends = |name: &str| (name.len(), name.bytes().next(), name.bytes().next_back());
    ends(name) == ends(other) && name == other
}

fn letters_of(variant: &str) -> String {
    variant
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

pub(crate) fn names_chess960(variant: &str) -> bool {
    let name = letters_of(variant);
    ["960", "fischer", "fisher", "frc", "freestyle"].iter().any(|part| name.contains(part))
}

/// Whether a `Variant` tag means the Laws of Chess. Clubs also use it for an opening's variation,
/// so only the variants known to have other rules are told apart.
pub(crate) fn names_chess(variant: &str) -> bool {
    const OTHER_RULES: [&str; 16] = [
        "antichess",
        "atomic",
        "bughouse",
        "crazyhouse",
        "duck",
        "fogofwar",
        "giveaway",
        "horde",
        "kingofthehill",
        "losers",
        "makruk",
        "racingkings",
        "shatranj",
        "suicide",
        "threecheck",
        "3check",
    ];
    let name = letters_of(variant);
    !OTHER_RULES.iter().any(|other| name.contains(other))
}

/// Tags that an export derives from the sheet's result and start position.
const DERIVED: [&str; 4] = ["Result", "BothLose", "SetUp", "FEN"];

/// A game's details under their PGN names, in the order in which they were first set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// A tag's value, which is empty where it is not known.
    pub fn get(&self, name: &str) -> &str {
        self.iter().find(|&(known, _)| is_same(known, name)).map_or("", |(_, value)| value)
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn with_capacity(tags: usize) -> Self {
        Self(Vec::with_capacity(tags))
    }

    pub(crate) fn award(&self) -> Option<Points> {
        Points::parse(self.get(AWARD)).filter(|points| points.is_award())
    }

    /// Each of some tags once, in their order.
    pub(super) fn placed<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Vec<PlacedTag> {
        let place = |name: &str| PlacedTag {
            index: self.0.iter().position(|(known, _)| is_same(known, name)),
            name: name.to_owned(),
            value: self.get(name).to_owned(),
        };
        let mut tags: Vec<PlacedTag> = names.into_iter().map(place).collect();
        tags.sort_unstable();
        tags.dedup();
        tags
    }

    /// Puts some tags back as they stood, and leaves in `others` what puts them as they are now.
    pub(super) fn exchange(&mut self, others: &mut Vec<PlacedTag>) {
        let own = self.placed(others.iter().map(|tag| &*tag.name));
        self.retain(|name| others.iter().all(|tag| !is_same(&tag.name, name)));
        for PlacedTag { index, name, value } in std::mem::replace(others, own) {
            if let Some(index) = index {
                self.0.insert(index.min(self.0.len()), (name, value));
            }
        }
    }

    pub(super) fn differs_from(&self, others: &[PlacedTag]) -> bool {
        others.iter().any(|tag| self.get(&tag.name) != tag.value)
    }

    pub(super) fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|(name, _)| is_kept(name));
    }

    pub(crate) fn start_problem(&self) -> Option<StartProblem> {
        let (variant, fen) = (self.get("Variant"), self.get(UNUSABLE_FEN));
        if !variant.is_empty() && !names_chess(variant) {
            return Some(StartProblem::Variant(Finding::quote(variant)));
        }
        Some(fen).filter(|fen| !fen.is_empty())?.parse::<Position>().err().map(StartProblem::Fen)
    }

    /// Sets all of some tags, or none.
    pub(crate) fn set_all(&mut self, tags: &[(&str, &str)]) -> Result<(), EditError> {
        let mut changed = self.clone();
        tags.iter().try_for_each(|(name, value)| changed.set(name, value))?;
        *self = changed;
        Ok(())
    }

    /// Sets a tag. An empty value removes it.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        self.put(name.to_owned(), value.to_owned())
    }

    pub(crate) fn put(&mut self, name: String, value: String) -> Result<(), EditError> {
        let is_symbol = name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_symbol || DERIVED.contains(&name.as_str()) {
            return Err(EditError::TagName);
        }
        if value.len() > MAX_TEXT_BYTES {
            return Err(EditError::TextTooLong);
        }
        match (self.0.iter().position(|(known, _)| is_same(known, &name)), value.as_str()) {
            (None, "") => {}
            (None, _) if self.0.len() >= MAX_TAGS => return Err(EditError::TooManyTags),
            (None, _) => self.0.push((name, value)),
            (Some(index), "") => drop(self.0.remove(index)),
            (Some(index), _) => self.0[index].1 = value,
        }
        Ok(())
    }
}
