use crate::Dragged;

/// Names an entry for as long as its sheet exists, wherever the entry moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId(pub(crate) u32);

/// What is written in one cell of the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Dragged(Dragged),
}

/// One cell of the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub mark: Mark,
}
