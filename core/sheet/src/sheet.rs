use crate::{
    Annotation, Board, Edit, EditError, Entry, EntryId, Mark, Score, Start, Tags, Transcript,
};

/// The most entries that a sheet holds. The 75-move rule ends any game before 17,700.
pub const MAX_PLIES: usize = 20_000;

/// What was recorded of one game. It begins blank and changes by [`Sheet::apply`] alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    tags: Tags,
    start: Start,
    introduction: Vec<Annotation>,
    entries: Vec<Entry>,
    ids: Vec<EntryId>,
    score: Score,
    taken_back: Vec<(EntryId, Entry)>,
    entries_ever: u32,
}

impl Sheet {
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The board before the first entry. It is unknown where the tags tell of a start position or
    /// a variant that the rules do not cover.
    pub fn first_board(&self) -> Board {
        match self.tags.start_problem() {
            None => Board::Valid(self.start.position),
            Some(_) => Board::Unknown(self.start.position.setup()),
        }
    }

    /// What stands before the first move.
    pub fn introduction(&self) -> &[Annotation] {
        &self.introduction
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The id of each entry, in the same order.
    pub fn entry_ids(&self) -> &[EntryId] {
        &self.ids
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

    /// All that PGN can hold of this sheet.
    pub fn transcript(&self) -> Transcript {
        Transcript {
            tags: self.tags.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            start: self.start,
            introduction: self.introduction.clone(),
            entries: self.entries.clone(),
            score: self.score,
        }
    }

    /// Makes one change. It does not ask whether a move is legal.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), EditError> {
        match edit {
            Edit::Move { dragged } => self.add(Mark::Dragged(*dragged).into())?,
            Edit::Add { entry } => self.add(entry.clone())?,
            Edit::Undo => {
                let last = self.ids.pop().zip(self.entries.pop());
                self.taken_back.push(last.ok_or(EditError::NothingToUndo)?);
            }
            Edit::Redo => {
                let (id, entry) = self.taken_back.pop().ok_or(EditError::NothingToRedo)?;
                self.ids.push(id);
                self.entries.push(entry);
            }
            Edit::Annotate { entry, annotations } => {
                annotations.iter().try_for_each(Annotation::check)?;
                let index = self.ids.iter().position(|id| id == entry);
                self.entries[index.ok_or(EditError::NoSuchEntry)?].annotations =
                    annotations.clone();
            }
            Edit::Tag { name, value } => self.tags.set(name, value)?,
            Edit::Result { score } => self.score = *score,
            Edit::Import { .. } if *self != Self::default() => return Err(EditError::NotBlank),
            Edit::Import { game } => *self = Self::try_from(Transcript::clone(game))?,
        }
        Ok(())
    }

    fn add(&mut self, entry: Entry) -> Result<(), EditError> {
        if self.entries.len() >= MAX_PLIES {
            return Err(EditError::TooManyPlies);
        }
        entry.annotations.iter().try_for_each(Annotation::check)?;
        self.ids.push(EntryId(self.entries_ever));
        self.entries_ever += 1;
        self.entries.push(entry);
        self.taken_back.clear();
        Ok(())
    }
}

impl TryFrom<Transcript> for Sheet {
    type Error = EditError;

    fn try_from(game: Transcript) -> Result<Self, EditError> {
        let Transcript { tags, start, introduction, entries, score } = game;
        introduction.iter().try_for_each(Annotation::check)?;
        let mut sheet = Self { start, introduction, score, ..Self::default() };
        tags.iter().try_for_each(|(name, value)| sheet.tags.set(name, value))?;
        sheet.entries.reserve_exact(entries.len());
        entries.into_iter().try_for_each(|entry| sheet.add(entry))?;
        Ok(sheet)
    }
}
