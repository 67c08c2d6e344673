//! What an arbiter would want to know of how a sheet came to be.

use crate::{
    Edit, Entry, Mark, Points, Sheet, Signer, Splice, notation, record::tags::SHARED_REMARKS,
};
use scoresheet_rules::Placement;

/// A line of a game's history: whatever is more than the next move. Entries are given as
/// `12... Nb8-c6`, in words that do not depend on legality.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incident {
    TookBack(String),
    PutBack(String),
    /// The entries that went, and those that came in their place. Either may be none.
    Corrected {
        old: String,
        new: String,
    },
    /// A correction that a repair made.
    Repaired {
        old: String,
        new: String,
    },
    RepairOpened,
    RepairUndone,
    RepairRedone,
    /// The pieces were put where they stand, after this entry.
    BoardNoted(String),
    DetailChanged {
        name: String,
        old: String,
        new: String,
    },
    ResultSet(Option<Points>),
    Signed(Signer),
    SignatureRemoved(Signer),
    /// A finished game was opened for changes, or closed again.
    Correcting(bool),
    /// The moves were handed to an analysis board.
    Analysed,
    /// From this move on.
    TournamentBegan(String),
    Left,
    Returned,
    ExportedBare,
}

impl Incident {
    /// What an edit is about to do to a sheet.
    pub(super) fn of(sheet: &Sheet, edit: &Edit) -> Option<Self> {
        let count = sheet.entries().len();
        let named = |at: usize, entries: &[Entry]| named(sheet, at, entries);
        Some(match edit {
            Edit::Undo => Self::of_format_1_undo(sheet)?,
            Edit::Redo => Self::of_format_1_redo(sheet)?,
            Edit::Splice(Splice { at, remove, insert }) => Self::Corrected {
                old: named(*at, sheet.entries().get(*at..at.checked_add(*remove)?)?),
                new: named(*at, insert),
            },
            Edit::Repair { splices } => {
                let (mut old, mut new, mut added, mut removed) = (Vec::new(), Vec::new(), 0, 0);
                for Splice { at, remove, insert } in splices {
                    let gone = sheet.entries().get(*at..at.checked_add(*remove)?)?;
                    // The entry before a cut is there only to be marked.
                    let kept = usize::from(
                        gone.len() > 1 && insert.len() == 1 && gone[0].mark == insert[0].mark,
                    );
                    old.push(named(at + kept, &gone[kept..]));
                    new.push(named((at + added).saturating_sub(removed), &insert[kept..]));
                    (added, removed) = (added + insert.len(), removed + remove);
                }
                let [old, new] = [old, new].map(|mut parts| {
                    parts.retain(|part| !part.is_empty());
                    parts.join(", ")
                });
                Self::Repaired { old, new }
            }
            Edit::RepairOpened => Self::RepairOpened,
            Edit::Add { entry } if entry.noted_board().is_some() => {
                Self::BoardNoted(sheet.slot_of(count).to_string())
            }
            Edit::Annotate { entry, annotations } => {
                let index = sheet.index_of(*entry)?;
                let new = Entry { mark: Mark::Missing, annotations: annotations.clone() };
                if new.noted_board() == sheet.entries()[index].noted_board() {
                    return None;
                }
                Self::BoardNoted(sheet.slot_of(index).to_string())
            }
            Edit::Tag { name, value } => Self::of_tag(sheet, name, value)?,
            Edit::Result { points, .. } => Self::ResultSet(*points),
            Edit::Sign { signer, .. } => Self::Signed(*signer),
            Edit::Tournament { on: true } => {
                Self::TournamentBegan(sheet.slot_of(count).to_string())
            }
            Edit::Left => Self::Left,
            Edit::Returned => Self::Returned,
            Edit::ExportedBare => Self::ExportedBare,
            _ => return None,
        })
    }

    /// Until someone has signed, filling in the form is nobody's business.
    pub(super) fn of_tag(sheet: &Sheet, name: &str, new: &str) -> Option<Self> {
        let old = sheet.tags().get(name);
        (!sheet.signatures().is_empty() && old != new && name != SHARED_REMARKS)
            .then(|| Self::DetailChanged { name: name.into(), old: old.into(), new: new.into() })
    }
}

/// Entries from an index on, with their numbers.
pub(super) fn named(sheet: &Sheet, at: usize, entries: &[Entry]) -> String {
    let name =
        |(index, entry): (usize, &Entry)| format!("{} {}", sheet.slot_of(index), bare(&entry.mark));
    (at..).zip(entries).map(name).collect::<Vec<_>>().join(", ")
}

/// An entry by itself, with no board.
pub fn bare(mark: &Mark) -> String {
    match mark {
        Mark::Dragged(dragged) => notation::long(&Placement::default(), *dragged),
        Mark::Written(text) => text.to_string(),
        Mark::Missing => "--".to_owned(),
    }
}
