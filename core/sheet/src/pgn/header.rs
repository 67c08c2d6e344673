//! From a game's tags to its details, start position and result.

use super::{
    escape,
    outcome::{self, Outcome},
    token::{Located, Token},
};
use crate::{
    Cause, Finding, Kind, Points, Reason, Start, date,
    record::tags::{REASON, TEXT_FAULTS, UNUSABLE_FEN, is_same, names_chess},
};
use scoresheet_rules::Position;

/// The Seven Tag Roster but for `Result`, each with its value for "unknown".
pub(super) const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// PGN has no result for a game that both sides lose, so it is `*` with this tag.
pub(super) const BOTH_LOSE: &str = "BothLose";

/// Each tag that holds a date, with the one that keeps what was typed where that has no PGN form.
pub(super) const DATES: [(&str, &str); 2] = [("Date", "DateText"), ("EventDate", "EventDateText")];

/// How many tags an export may add to those of its sheet.
pub(super) const DERIVED_TAGS: usize =
    ROSTER.len() + DATES.len() + ["Result", BOTH_LOSE, "SetUp", "FEN", "Variant"].len();

/// Names that are recognised in any letter case.
const KNOWN: [&str; 35] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "SetUp",
    "FEN",
    "Variant",
    "Board",
    "WhiteElo",
    "BlackElo",
    "WhiteTitle",
    "BlackTitle",
    "WhiteTeam",
    "BlackTeam",
    "WhiteFideId",
    "BlackFideId",
    "TimeControl",
    "Termination",
    "ECO",
    "Opening",
    "Variation",
    "Annotator",
    "PlyCount",
    "EventDate",
    "UTCDate",
    "UTCTime",
    "Section",
    "Stage",
    "Mode",
    "Time",
    "BothLose",
    "UnusableFEN",
];

pub(super) fn known_name(name: &str) -> Option<&'static str> {
    let find = |name: &str| KNOWN.iter().copied().find(|known| known.eq_ignore_ascii_case(name));
    find(name).or_else(|| find(&name.contains(' ').then(|| name.replace(' ', ""))?))
}

#[derive(Default)]
pub(super) struct Header {
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Start,
    /// What the `Result` tag says.
    pub(super) result: Outcome,
    /// The line of the tag that the start position depends on.
    pub(super) start_line: Option<usize>,
    pub(super) notes: Vec<Finding>,
}

impl Header {
    pub(super) fn read(tokens: &[Located<'_>]) -> Self {
        Self::of(tokens.iter().filter_map(|located| match &located.token {
            Token::Tag(tag) => Some((tag.0, tag.1, located.line)),
            _ => None,
        }))
    }

    /// From each tag's name, raw value and line.
    pub(super) fn of<'a>(tags: impl Iterator<Item = (&'a str, &'a str, usize)>) -> Self {
        let mut header = Self { tags: Vec::with_capacity(tags.size_hint().0), ..Self::default() };
        for (name, value, line) in tags {
            let value = escape::read_tag(value);
            match DATES.iter().find(|(_, of_text)| *of_text == name) {
                Some((name, _)) if header.date(name) == date::sure_part(&value) => {
                    header.take(name);
                    header.add(name, value, line);
                }
                _ => header.add(name, value, line),
            }
        }
        header.take("SetUp");
        if header.take(BOTH_LOSE).is_some() {
            header.result = Outcome::played(Points::BOTH_LOSE);
        }
        header.find_start();
        header
    }

    /// Whether a tag can lead to a finding.
    pub(super) fn heeds(name: &str) -> bool {
        let heeded = [
            "Result",
            "Date",
            "EventDate",
            "FEN",
            "Variant",
            BOTH_LOSE,
            UNUSABLE_FEN,
            REASON,
            TEXT_FAULTS,
        ];
        heeded.iter().any(|it| it.eq_ignore_ascii_case(name)) || name.ends_with("DateText")
    }

    /// The result of a game whose tags need no remark, and that is played from the usual start.
    pub(super) fn plain_result(&self) -> Option<Option<Points>> {
        let points = self.result.points;
        let is_usual = points.is_none_or(|it| !it.is_award() && it != Points::BOTH_LOSE);
        (is_usual && !self.result.is_forfeit && self.notes.is_empty() && self.start.is_standard())
            .then_some(points)
    }

    pub(super) fn has_nothing_to_review(&self) -> bool {
        self.tags.iter().all(|(name, value)| match name.as_str() {
            "Variant" => names_chess(value),
            REASON => value != Reason::Checkmate.name(),
            other => ![UNUSABLE_FEN, TEXT_FAULTS].contains(&other),
        })
    }

    /// The details in the order of an export, so that one read back is the same.
    pub(super) fn into_tags(mut self) -> Vec<(String, String)> {
        let place = |(name, _): &(String, String)| {
            ROSTER.iter().position(|(known, _)| is_same(known, name)).unwrap_or(ROSTER.len())
        };
        if !self.tags.iter().map(place).is_sorted() {
            self.tags.sort_by_key(place);
        }
        self.tags
    }

    fn add(&mut self, name: &str, mut value: String, line: usize) {
        let mut name = known_name(name).map_or_else(|| symbol(name), str::to_owned);
        let mut note =
            |cause: Cause| self.notes.push(Finding::new(Kind::Tag, 0, cause).on_line(line));
        let is_unknown = value.chars().all(|sign| matches!(sign, '?' | '.'));
        match name.as_str() {
            "Result" if is_unknown || value == "-" => return,
            "Result" => match outcome::parse(&value) {
                Some(Outcome { points: None, .. }) => return,
                Some(Outcome { points: Some(second), .. })
                    if self.result.points.is_some_and(|first| first != second) =>
                {
                    let cause = Cause::SecondResultTag(second);
                    return self
                        .notes
                        .push(Finding::new(Kind::ResultConflict, 0, cause).on_line(line));
                }
                Some(result) => return self.result = result,
                None => {
                    note(Cause::NotAResult(Finding::quote(&value)));
                    name = "ResultText".into();
                }
            },
            _ if value.is_empty()
                || is_unknown && ROSTER.iter().any(|(known, _)| *known == name) =>
            {
                return;
            }
            "Date" | "EventDate" if !is_unknown => match date::normalize(&value) {
                Ok(date) if date == ROSTER[2].1 => return,
                Ok(date) => value = date,
                Err(_) if date::has_short_year(&value) => {
                    note(Cause::ShortYear(Finding::quote(&value)))
                }
                Err(reason) => note(Cause::DateKept(Finding::quote(&value), reason)),
            },
            "FEN" | UNUSABLE_FEN => self.start_line = Some(line),
            "Variant" => self.start_line = self.start_line.or(Some(line)),
            _ => {}
        }
        match self.tags.iter().find(|(known, _)| is_same(known, &name)) {
            None => self.tags.push((name, value)),
            Some((_, first)) if *first == value => {}
            Some(_) => note(Cause::SecondTag {
                name: Finding::quote(&name),
                value: Finding::quote(&value),
            }),
        }
    }

    fn date(&self, name: &str) -> &str {
        self.tags.iter().find(|(known, _)| known == name).map_or(ROSTER[2].1, |(_, value)| value)
    }

    fn take(&mut self, name: &str) -> Option<String> {
        let index = self.tags.iter().position(|(known, _)| known == name)?;
        Some(self.tags.remove(index).1)
    }

    fn find_start(&mut self) {
        if self.tags.iter().any(|(name, _)| name == "FEN") {
            self.take(UNUSABLE_FEN);
        }
        if let Some(index) =
            self.tags.iter().position(|(name, _)| name == "FEN" || name == UNUSABLE_FEN)
        {
            match self.tags[index].1.parse::<Position>() {
                Ok(position) => self.start = Start::new(position),
                Err(_) => return self.tags[index].0 = UNUSABLE_FEN.into(),
            }
            self.tags.remove(index);
        }
        let variant =
            self.tags.iter().find(|(name, _)| name == "Variant").map(|(_, value)| value.as_str());
        self.start.chess960 |= variant.is_some_and(crate::record::tags::names_chess960);
        // An export derives the tag.
        if self.start.chess960 && variant.is_some_and(names_chess) {
            self.take("Variant");
        }
    }
}

/// A name in the characters that the standard allows.
fn symbol(name: &str) -> String {
    let prefix =
        if name.starts_with(|first: char| first.is_ascii_alphanumeric()) { "" } else { "X" };
    let plain =
        name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' });
    prefix.chars().chain(plain).collect()
}
