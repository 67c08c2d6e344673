use crate::{BoardId, Change, ChangeError, Event, Uid};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// One thing that the user did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Do(Vec<Change>),
    /// More of the last step, as when a name is typed letter by letter.
    GoOn(Vec<Change>),
    /// Takes back the last step that is more than a setting, such as the name or the tie-breaks.
    #[serde(rename = "take-back")]
    Undo,
    Redo,
    /// Format 2's Undo, of the last step of any kind.
    #[serde(rename = "undo")]
    UndoAny,
    /// Names the game that is recorded for a board. Undo passes over it, since the game stays.
    Recording(BoardId, String),
}

/// An event, and the steps that Undo and Redo would take. The first step, which made it, stays.
#[derive(Clone, Debug, Default)]
pub struct History {
    event: Arc<Event>,
    done: Vec<Vec<Change>>,
    undone: Vec<Vec<Change>>,
    recordings: BTreeMap<BoardId, String>,
}

impl History {
    /// The event is folded once, however often it was undone.
    pub fn of(steps: impl IntoIterator<Item = Step>) -> Result<Self, ChangeError> {
        let mut history = Self::default();
        steps.into_iter().try_for_each(|step| history.note(step))?;
        history.show(fold(&history.done)?);
        Ok(history)
    }

    /// For a log that begins with no [`Change::Id`].
    pub fn give_id(steps: &mut [Step], id: Uid) {
        let has_id = |change: &Change| matches!(change, Change::Id(_) | Change::TakeOver(_));
        if let Some(Step::Do(first)) = steps.first_mut()
            && !first.iter().any(has_id)
        {
            first.push(Change::Id(id));
        }
    }

    pub fn event(&self) -> &Arc<Event> {
        &self.event
    }

    /// The changes that Undo would take back.
    pub fn to_undo(&self) -> Option<&[Change]> {
        Some(&self.done[self.place_of(&Step::Undo)?])
    }

    /// The changes that Redo would make.
    pub fn to_redo(&self) -> Option<&[Change]> {
        self.undone.last().map(Vec::as_slice)
    }

    /// Which of the steps that are done an Undo takes.
    fn place_of(&self, undo: &Step) -> Option<usize> {
        let is_in_reach = |changes: &Vec<Change>| *undo == Step::UndoAny || !is_setting(changes);
        self.done.iter().rposition(is_in_reach).filter(|&place| place > 0)
    }

    /// Takes the whole step, or none of it.
    pub fn take(&mut self, step: Step) -> Result<(), ChangeError> {
        let mut event = Event::clone(&self.event);
        match &step {
            Step::Undo | Step::UndoAny => {
                let place = self.place_of(&step).ok_or(ChangeError::NotThere)?;
                event = fold(self.done[..place].iter().chain(&self.done[place + 1..]))?;
            }
            Step::Redo => event.apply_all(self.to_redo().unwrap_or_default())?,
            Step::Do(changes) | Step::GoOn(changes) => event.apply_all(changes)?,
            Step::Recording(..) => {}
        }
        self.note(step)?;
        self.show(event);
        Ok(())
    }

    fn show(&mut self, mut event: Event) {
        for (id, game) in &self.recordings {
            if let Some(board) = event.boards.get_mut(id.0) {
                board.recording = Some(game.clone());
            }
        }
        self.event = Arc::new(event);
    }

    fn note(&mut self, step: Step) -> Result<(), ChangeError> {
        match step {
            Step::Undo | Step::UndoAny => {
                let place = self.place_of(&step).ok_or(ChangeError::NotThere)?;
                self.undone.push(self.done.remove(place));
            }
            Step::Redo => self.done.push(self.undone.pop().ok_or(ChangeError::NotThere)?),
            Step::Do(changes) => {
                self.forget_undone();
                if changes.iter().any(|change| matches!(change, Change::TakeOver(_))) {
                    self.recordings.clear();
                }
                self.done.push(changes);
            }
            Step::GoOn(changes) => {
                self.forget_undone();
                self.done.last_mut().ok_or(ChangeError::NotThere)?.extend(changes);
            }
            Step::Recording(board, game) => drop(self.recordings.insert(board, game)),
        }
        Ok(())
    }

    /// The ids of the boards that were undone are about to be given again.
    fn forget_undone(&mut self) {
        if !std::mem::take(&mut self.undone).is_empty() {
            let boards = self.done.iter().flatten().fold(0, |boards, change| match change {
                Change::AddBoard { .. } => boards + 1,
                Change::TakeOver(event) => event.boards.len(),
                _ => boards,
            });
            self.recordings.retain(|id, _| id.0 < boards);
        }
    }
}

fn is_setting(changes: &[Change]) -> bool {
    changes.iter().all(Change::is_setting)
}

fn fold<'a>(steps: impl IntoIterator<Item = &'a Vec<Change>>) -> Result<Event, ChangeError> {
    let mut event = Event::default();
    steps.into_iter().try_for_each(|changes| event.apply_all(changes))?;
    Ok(event)
}
