use super::{points::stored_score, tags::TEXT_FAULTS};
use crate::{
    Annotation, Dragged, Entry, EntryId, Glyph, Mark, Points, Reason, Signer, Start, Stroke,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One change to a sheet. Its serde form is the stored format, which `docs/reference/storage.md` specifies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "edit", rename_all = "kebab-case")]
pub enum Edit {
    /// Adds a move at the end.
    Move {
        #[serde(rename = "move")]
        dragged: Dragged,
    },
    /// Adds any entry at the end.
    Add {
        entry: Entry,
    },
    Splice(Splice),
    /// Makes splices that ascend and do not overlap, as one step.
    Repair {
        splices: Vec<Splice>,
    },
    /// Replaces an entry's annotations.
    Annotate {
        entry: EntryId,
        annotations: Vec<Annotation>,
    },
    /// Replaces the [remark](Entry::remark) on an entry, or with none that on the game.
    Remark {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        entry: Option<EntryId>,
        text: String,
    },
    /// Gives an entry its glyph, or takes it away.
    Glyph {
        entry: EntryId,
        glyph: Option<Glyph>,
    },
    /// Format 1's Undo: takes back the last entry, or the repair that came after it.
    Undo,
    /// Format 1's Redo.
    Redo,
    /// Sets a tag, or removes it if the value is empty.
    Tag {
        name: String,
        value: String,
    },
    /// Sets the result, and the tags that give its reason.
    #[serde(alias = "award")]
    Result {
        #[serde(rename = "score", alias = "points", with = "stored_score")]
        points: Option<Points>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
    },
    /// Sets where the game begins, on a sheet that has never had an entry.
    Start {
        start: Start,
    },
    /// Turns tournament mode on, or off again before the first entry.
    #[serde(rename = "silence")]
    Tournament {
        on: bool,
    },
    Sign {
        signer: Signer,
        strokes: Vec<Stroke>,
    },
    /// The app lost the screen or the focus. Like the next three, it is only for the record.
    Left,
    Returned,
    /// A tournament game's bare coordinates were exported, because storage had failed.
    ExportedBare,
    /// Repair was opened, whether or not anything came of it.
    RepairOpened,
    /// Fills a blank sheet with a whole game.
    Import {
        game: Box<Transcript>,
    },
}

/// How an [`Edit::Result`] with an [award](Points::is_award) is stored.
#[derive(Serialize)]
#[serde(tag = "edit", rename = "award")]
struct StoredAward {
    points: Points,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
}

// `remote = "Self"` makes the derived code into the inherent functions that these two call.
impl Serialize for Edit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Result { points: Some(points), reason } if points.is_award() => {
                StoredAward { points, reason }.serialize(serializer)
            }
            _ => Self::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Edit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)
    }
}

/// Entries in place of `remove` others, from the one at index `at`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Splice {
    #[serde(rename = "index")]
    pub at: usize,
    pub remove: usize,
    pub insert: Vec<Entry>,
}

impl Edit {
    /// Whether it leaves the sheet as it is.
    pub fn is_only_history(&self) -> bool {
        matches!(self, Self::Left | Self::Returned | Self::ExportedBare | Self::RepairOpened)
    }

    /// Whether it may come before a game has begun.
    pub fn is_preparation(&self) -> bool {
        matches!(self, Self::Tag { .. } | Self::Start { .. } | Self::Tournament { .. })
    }

    pub(super) fn is_remark(&self) -> bool {
        matches!(self, Self::Remark { .. } | Self::Glyph { .. })
    }

    /// Says that the user has looked at the faults of the text that a game was read from.
    pub fn dismiss_text_faults() -> Self {
        Self::Tag { name: TEXT_FAULTS.into(), value: String::new() }
    }
}

impl Splice {
    /// Marks in place of `remove` of some entries. Each keeps the annotations of the one that it
    /// replaces, and a board that was noted on a deleted entry goes to the last that stays.
    pub fn rewriting(entries: &[Entry], at: usize, remove: usize, marks: Vec<Mark>) -> Self {
        let old = entries.get(at..at + remove).unwrap_or_default();
        let mut splice = Self { at, remove, insert: marks.into_iter().map(Entry::from).collect() };
        for (new, old) in splice.insert.iter_mut().zip(old) {
            new.annotations.clone_from(&old.annotations);
            new.set_doubtful(old.is_doubtful() && new.mark == old.mark);
        }
        if let Some(board) = old.iter().skip(splice.insert.len()).rev().find_map(Entry::noted_board)
        {
            splice.include_one(entries);
            if let Some(last) = splice.insert.last_mut() {
                last.set_noted_board(Some(board));
            }
        }
        splice
    }

    /// A cut leaves no entry to carry a note, so it takes in the one before it.
    pub(crate) fn include_one(&mut self, entries: &[Entry]) {
        let before = self.at.checked_sub(1).and_then(|index| entries.get(index));
        if self.insert.is_empty()
            && let Some(before) = before
        {
            *self = Self { at: self.at - 1, remove: self.remove + 1, insert: vec![before.clone()] };
        }
    }
}

/// A game with no history: all that PGN can hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Transcript {
    pub tags: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Start::is_standard")]
    pub start: Start,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub introduction: Vec<Annotation>,
    pub entries: Vec<Entry>,
    #[serde(rename = "score", with = "stored_score")]
    pub points: Option<Points>,
}
