use crate::{Edit, EditError, Entry, EntryId, Mark, Score, Tags};
use scoresheet_rules::Position;

/// The most entries that a sheet holds. The 75-move rule ends any game before 17,700.
pub const MAX_PLIES: usize = 20_000;

/// Where a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub position: Position,
    pub chess960: bool,
}

impl Default for Start {
    fn default() -> Self {
        Self { position: Position::initial(), chess960: false }
    }
}

/// What was recorded of one game. It begins blank and changes by [`Sheet::apply`] alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    tags: Tags,
    start: Start,
    entries: Vec<Entry>,
    score: Score,
    taken_back: Vec<Entry>,
    entries_ever: u32,
}

impl Sheet {
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn can_undo(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.taken_back.is_empty()
    }

    /// Makes one change. It does not ask whether a move is legal.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), EditError> {
        match edit {
            Edit::Move { dragged } => {
                if self.entries.len() >= MAX_PLIES {
                    return Err(EditError::TooManyPlies);
                }
                let id = EntryId(self.entries_ever);
                self.entries_ever += 1;
                self.entries.push(Entry { id, mark: Mark::Dragged(*dragged) });
                self.taken_back.clear();
            }
            Edit::Undo => self.taken_back.push(self.entries.pop().ok_or(EditError::NothingToUndo)?),
            Edit::Redo => self.entries.push(self.taken_back.pop().ok_or(EditError::NothingToRedo)?),
            Edit::Tag { name, value } => self.tags.set(name, value)?,
            Edit::Result { score } => self.score = *score,
        }
        Ok(())
    }
}
