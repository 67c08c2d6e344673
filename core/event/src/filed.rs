//! A sheet that was handed in.

use crate::{MAX_ROUNDS, Outcome, Round, Uid, read::shortened};
use scoresheet_sheet::{Edit, PublicSheet, Remarks, Sheet, Signer, bare, date, pgn};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

/// The tags that tell where a sheet belongs, and who its players are.
const DETAILS: [&str; 9] = [
    "Round",
    "Board",
    PublicSheet::BOARD_ID,
    "WhiteElo",
    "BlackElo",
    "WhiteFideId",
    "BlackFideId",
    "WhiteTeam",
    "BlackTeam",
];

/// Two sheets that agree in so many plies are of one game.
const TELLING_PLIES: usize = 20;

/// Its signatures are not kept, only who gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    #[serde(default)]
    pub id: Uid,
    /// Format 2 had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) facts: Option<Facts>,
    /// Its file's name, if it had one.
    pub source: String,
    pub signers: Vec<Signer>,
    /// These three repeat the text, so that a table or a list needs no game read.
    pub players: [String; 2],
    pub round: Option<Round>,
    pub outcome: Option<Outcome>,
    /// The public form. Format 2 stored the whole game, with any remarks and tags.
    pgn: String,
}

/// What filing needs of a sheet's text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub(crate) event: String,
    /// In PGN's form, or empty.
    pub(crate) date: String,
    pub(crate) plies: usize,
    /// A digest of its first moves, if it has enough.
    pub(crate) opening: Option<Uid>,
    tags: BTreeMap<String, String>,
}

impl Facts {
    fn of(sheet: &Sheet) -> Self {
        let tags = DETAILS.map(|name| (name.to_owned(), shortened(sheet.tags().get(name))));
        let opening = sheet.entries().get(..TELLING_PLIES).map(|entries| {
            Uid::of(&[&String::from_iter(entries.iter().map(|entry| bare(&entry.mark)))])
        });
        Self {
            event: event_of(sheet),
            date: date_of(sheet),
            plies: sheet.entries().len(),
            opening,
            tags: tags.into_iter().filter(|(_, value)| !value.is_empty()).collect(),
        }
    }

    pub(crate) fn tag(&self, name: &str) -> &str {
        self.tags.get(name).map_or("", String::as_str)
    }
}

impl Filed {
    pub fn new(source: &str, sheet: &Sheet) -> Self {
        let has_signed =
            |&signer: &Signer| sheet.signature_of(signer).is_some_and(|last| last.holds_for(sheet));
        let filed = Self {
            id: Uid::default(),
            facts: Some(Facts::of(sheet)),
            source: source.to_owned(),
            signers: Signer::ALL.into_iter().filter(has_signed).collect(),
            players: ["White", "Black"].map(|side| sheet.tags().get(side).to_owned()),
            round: round_of(sheet),
            outcome: Outcome::of(sheet),
            pgn: pgn::write(&PublicSheet::of(sheet, Remarks::IfShared)),
        };
        Self { id: filed.digest(), ..filed }
    }

    /// A sheet of format 2 gets its id as it is read.
    pub(crate) fn with_id(filed: &Arc<Self>) -> Arc<Self> {
        match filed.facts {
            Some(_) => filed.clone(),
            None => Arc::new(Self { id: filed.digest(), ..Self::clone(filed) }),
        }
    }

    pub(crate) fn digest(&self) -> Uid {
        Uid::of(&[&self.source, &format!("{:?}", self.signers), &self.pgn])
    }

    pub(crate) fn facts(&self) -> Cow<'_, Facts> {
        self.facts.as_ref().map_or_else(|| Cow::Owned(Facts::of(&self.stored())), Cow::Borrowed)
    }

    /// In PGN's form, or empty.
    pub fn date(&self) -> String {
        self.facts().date.clone()
    }

    /// The round as its tag has it, such as `Final`.
    pub fn round_name(&self) -> String {
        Some(self.facts().tag("Round"))
            .filter(|name| !["?", "-"].contains(name))
            .unwrap_or("")
            .into()
    }

    /// Whether a new sheet is this one again.
    pub(crate) fn is_same(&self, new: &Self) -> bool {
        let is_alike = (&self.source, &self.signers, &self.players, self.round)
            == (&new.source, &new.signers, &new.players, new.round);
        let was_private =
            || self.facts.is_none() && self.in_public(Remarks::IfShared).pgn == new.pgn;
        is_alike && (self.pgn == new.pgn || was_private())
    }

    pub(crate) fn in_public(&self, remarks: Remarks) -> Self {
        Self { pgn: pgn::write(&PublicSheet::of(&self.stored(), remarks)), ..self.clone() }
    }

    pub(crate) fn stored(&self) -> Sheet {
        let game = pgn::Reader::from_text(self.pgn.clone()).ok().and_then(|mut all| all.next());
        game.map(|game| game.sheet).unwrap_or_default()
    }
}

pub(crate) fn round_of(sheet: &Sheet) -> Option<Round> {
    sheet.tags().round().trim().parse().ok().filter(|round| (1..=MAX_ROUNDS).contains(round))
}

pub(crate) fn date_of(sheet: &Sheet) -> String {
    let date = date::normalize(sheet.tags().get("Date")).ok();
    date.filter(|date| !date.starts_with('?')).unwrap_or_default()
}

pub(crate) fn event_of(sheet: &Sheet) -> String {
    shortened(under_its_event(sheet).tags().get("Event"))
}

/// A broadcast may give each game a title of its own as its `Event`.
pub fn under_its_event(sheet: &Sheet) -> Cow<'_, Sheet> {
    let [event, broadcast, white, black] =
        ["Event", "BroadcastName", "White", "Black"].map(|name| sheet.tags().get(name));
    let is_title = || event.ends_with(&format!("{white} - {black}")) || event.starts_with("Round ");
    let mut own = Cow::Borrowed(sheet);
    if !broadcast.is_empty() && is_title() {
        let _ = own.to_mut().apply(&Edit::Tag { name: "Event".into(), value: broadcast.into() });
    }
    own
}
