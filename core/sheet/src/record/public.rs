//! What of a game may go to the club, and on to its site.

use super::remark;
use super::tags::{AWARD, REASON, SHARED_REMARKS, TEXT_FAULTS, TOURNAMENT_FROM, UNUSABLE_FEN};
use crate::{Edit, Entry, Replay, Sheet};
use std::ops::Deref;

/// The public tags that the moves and the result are read by.
pub(super) const OF_THE_RECORD: [&str; 8] = [
    "Termination",
    REASON,
    AWARD,
    TEXT_FAULTS,
    TOURNAMENT_FROM,
    "Variant",
    UNUSABLE_FEN,
    PublicSheet::BOARD_ID,
];

/// Whether a game's remarks go with its public form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Remarks {
    Withheld,
    /// Only if their author [has said so](Sheet::shares_remarks) for this game.
    #[default]
    IfShared,
    /// Somebody who may has said so for this occasion.
    Included,
}

/// A game's record and public tags, with no signature. Whatever leaves for the club takes this type,
/// and [`PublicSheet::of`] alone makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicSheet(Sheet);

impl PublicSheet {
    /// The tag by which a game that was begun from an event's board finds that board again.
    pub const BOARD_ID: &str = "BoardId";

    /// The public tags that people type.
    pub const DETAILS: [&str; 20] = [
        "Event",
        "Site",
        "Date",
        "Round",
        "White",
        "Black",
        "Board",
        "Section",
        "EventDate",
        "Time",
        "UTCTime",
        "TimeControl",
        "WhiteElo",
        "BlackElo",
        "WhiteTitle",
        "BlackTitle",
        "WhiteTeam",
        "BlackTeam",
        "WhiteFideId",
        "BlackFideId",
    ];

    pub fn of(sheet: &Sheet, remarks: Remarks) -> Self {
        let has_remarks = match remarks {
            Remarks::Withheld => false,
            Remarks::IfShared => sheet.shares_remarks(),
            Remarks::Included => sheet.has_remarks(),
        };
        let mut public = if has_remarks { sheet.clone() } else { sheet.without_remarks() };
        public.entries.forget_edits();
        public.signatures.clear();
        public.tags.retain(is_public);
        if has_remarks {
            let consent = public.sharing_remarks(true);
            public.apply(&consent).expect("the public tags leave room for one more");
        }
        Self(public)
    }
}

impl Deref for PublicSheet {
    type Target = Sheet;

    fn deref(&self) -> &Sheet {
        &self.0
    }
}

impl From<PublicSheet> for Sheet {
    fn from(public: PublicSheet) -> Self {
        public.0
    }
}

impl Sheet {
    /// The remark on the whole game, which PGN has before the first move.
    pub fn remark(&self) -> String {
        remark::read(self.introduction())
    }

    /// Whether [`Sheet::without_remarks`] leaves anything out.
    pub fn has_remarks(&self) -> bool {
        self.introduction().iter().any(remark::holds_remark)
            || self.entries().iter().any(Entry::has_remarks)
    }

    /// The record alone: no remarks, glyphs, variations or other programs' scores and arrows. Draw
    /// offers, clock readings and signatures stay.
    #[must_use]
    pub fn without_remarks(&self) -> Self {
        let mut sheet = self.clone();
        remark::strip(&mut sheet.introduction);
        sheet.entries.all.iter_mut().for_each(|entry| remark::strip(&mut entry.annotations));
        sheet.entries.forget_edits();
        sheet.tags.retain(|name| name != SHARED_REMARKS);
        sheet
    }

    /// Without the comments that say which moves were mended, and what stood there before.
    #[must_use]
    pub fn without_working_notes(&self) -> Self {
        let legal = Replay::of(self).legal_plies();
        let mut sheet = self.clone();
        for (index, entry) in sheet.entries.all.iter_mut().enumerate() {
            entry.strip_working_notes(index < legal, index + 1 == self.entries().len());
        }
        sheet.entries.forget_edits();
        sheet
    }

    /// Whether it has remarks, and their author has given them to the club as they now stand. The
    /// consent holds a digest of them, so it does not cover what anybody writes later.
    pub fn shares_remarks(&self) -> bool {
        let consent = self.tags.get(SHARED_REMARKS);
        !consent.is_empty() && self.has_remarks() && consent == self.digest_of_remarks()
    }

    /// Whether it has remarks that its public form leaves out.
    pub fn keeps_remarks_back(&self) -> bool {
        self.has_remarks() && !self.shares_remarks()
    }

    /// The edit that gives its remarks to the club, or keeps them back.
    pub fn sharing_remarks(&self, is_shared: bool) -> Edit {
        let value = if is_shared { self.digest_of_remarks() } else { String::new() };
        Edit::Tag { name: SHARED_REMARKS.into(), value }
    }

    /// Of their letters and digits alone, which PGN keeps whatever it does to spaces and braces.
    fn digest_of_remarks(&self) -> String {
        let mut letters = self.remark();
        for entry in self.entries() {
            letters += &Entry::remark(entry);
            letters.extend(entry.glyph().map(|glyph| char::from(b'0' + glyph as u8)));
        }
        letters.retain(char::is_alphanumeric);
        format!("{:08x}", xxhash_rust::xxh3::xxh3_64(letters.as_bytes()) as u32)
    }
}

pub(super) fn is_public(name: &str) -> bool {
    PublicSheet::DETAILS.contains(&name) || OF_THE_RECORD.contains(&name)
}
