//! A game as an append-only log, with a line for each action.

use crate::{
    Damage, LogError, Timestamp,
    lines::{Lines, LogLine},
};
use scoresheet_sheet::{
    Action, Edit, EditError, Incident, Recording, Remarks, Sheet, public_history,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Timed<A> {
    at: Timestamp,
    #[serde(flatten)]
    action: A,
}

/// A line that is about the game's place in the library, and not about its sheet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Binned {
    at: Timestamp,
    binned: bool,
}

/// A sheet together with the bytes that it is the fold of.
#[derive(Clone, Debug)]
pub struct Log {
    lines: Lines,
    recording: Recording,
    actions: usize,
    edited: Timestamp,
    history: Vec<(Timestamp, Incident)>,
    is_binned: bool,
    /// An imported sheet as it was before its first edit.
    imported: Option<Box<Sheet>>,
    is_unedited_import: bool,
}

impl Log {
    /// A log with no edits.
    pub fn new(created: Timestamp) -> Self {
        Self {
            lines: Lines::new(created),
            recording: Recording::default(),
            actions: 0,
            edited: created,
            history: Vec::new(),
            is_binned: false,
            imported: None,
            is_unedited_import: false,
        }
    }

    /// Reads stored bytes, less a torn last line. No bytes are no game.
    pub fn parse(bytes: Vec<u8>) -> Result<Option<Self>, LogError> {
        if bytes.is_empty() {
            return Ok(None);
        }
        let lines = Lines::parse(bytes)?;
        let mut log = Self::new(lines.created);
        for line in lines.entries() {
            if let Ok(Binned { binned, .. }) = serde_json::from_slice(line.text) {
                log.is_binned = binned;
                continue;
            }
            let (at, action) = parse_action(&line)?;
            log.apply(at, &action).map_err(|error| line.damaged(Damage::Edit(error)))?;
        }
        Ok(Some(Self { lines, ..log }))
    }

    /// Carries an action out and adds its line.
    pub fn record(&mut self, at: Timestamp, action: &Action) -> Result<(), EditError> {
        self.apply(at, action)?;
        self.lines.push(&Timed { at, action });
        Ok(())
    }

    fn apply(&mut self, at: Timestamp, action: &Action) -> Result<(), EditError> {
        if self.is_unedited_import {
            self.imported = Some(Box::new(self.sheet().clone()));
        }
        let continues = matches!(action, Action::Step { continues: true, .. });
        for incident in self.recording.apply(action)? {
            self.note(at, incident, continues);
        }
        self.is_unedited_import = matches!(action, Action::Edit(Edit::Import { .. }));
        self.edited = at;
        self.actions += 1;
        Ok(())
    }

    /// A detail that is typed letter by letter is one line of the history.
    fn note(&mut self, at: Timestamp, incident: Incident, continues: bool) {
        use Incident::DetailChanged;
        match (self.history.last_mut(), incident) {
            (
                Some((_, DetailChanged { name: last, new: typed, .. })),
                DetailChanged { name, new, .. },
            ) if continues && *last == name => *typed = new,
            (_, incident) => self.history.push((at, incident)),
        }
    }

    /// Its actions, oldest first, each with its time.
    pub fn timed_actions(&self) -> impl Iterator<Item = (Timestamp, Action)> {
        self.lines.entries().filter_map(|line| parse_action(&line).ok())
    }

    /// The log of a signed sheet.
    pub fn public(&self, remarks: Remarks) -> Result<Self, EditError> {
        let mut public = Self::new(self.created());
        for (at, action) in public_history(self.timed_actions(), self.sheet(), remarks)? {
            public.record(at, &action)?;
        }
        Ok(public)
    }

    /// One log of this one and of what another window has meanwhile stored. `None` if both have changed
    /// the game: to be left and come back to changes only its history.
    pub fn joined_with(&self, mut stored: Self) -> Option<Self> {
        let pairs = self.lines.entries().zip(stored.lines.entries());
        let shared = pairs.take_while(|(own, theirs)| own.text == theirs.text).count();
        let is_presence = |line: LogLine<'_>| {
            matches!(parse_action(&line), Ok((_, Action::Edit(Edit::Left | Edit::Returned))))
        };
        if shared == 0 || self.created() != stored.created() {
            return None;
        }
        if !stored.lines.entries().skip(shared).all(is_presence) {
            let is_idle = self.lines.entries().skip(shared).all(is_presence);
            return (is_idle && !stored.is_binned).then_some(stored);
        }
        for line in self.lines.entries().skip(shared) {
            match serde_json::from_slice(line.text) {
                Ok(Binned { at, binned }) => stored.set_binned(at, binned),
                Err(_) => {
                    let (at, action) = parse_action(&line).ok()?;
                    stored.record(at, &action).ok()?;
                }
            }
        }
        Some(stored)
    }

    /// What an arbiter would want to know, oldest first.
    pub fn history(&self) -> &[(Timestamp, Incident)] {
        &self.history
    }

    pub fn is_binned(&self) -> bool {
        self.is_binned
    }

    pub fn set_binned(&mut self, at: Timestamp, binned: bool) {
        self.is_binned = binned;
        self.lines.push(&Binned { at, binned });
    }

    pub(crate) fn is_unedited_import(&self) -> bool {
        self.is_unedited_import
    }

    /// What an imported game was, if it has been edited since.
    pub(crate) fn as_imported(&self) -> Option<&Sheet> {
        self.imported.as_deref()
    }

    /// The log as it is stored. Recording only ever adds to the end.
    pub fn bytes(&self) -> &[u8] {
        self.lines.bytes()
    }

    pub fn sheet(&self) -> &Sheet {
        self.recording.sheet()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub(crate) fn actions(&self) -> usize {
        self.actions
    }

    /// Whether it has all the lines of another.
    pub fn begins_with(&self, other: &Self) -> bool {
        self.lines.begins_with(&other.lines)
    }

    pub fn created(&self) -> Timestamp {
        self.lines.created
    }

    /// When the last edit was made.
    pub fn edited(&self) -> Timestamp {
        self.edited
    }
}

fn parse_action(line: &LogLine<'_>) -> Result<(Timestamp, Action), LogError> {
    match line.parse::<Timed<Edit>>() {
        Ok(Timed { at, action }) => Ok((at, Action::Edit(action))),
        Err(error) => line.parse().map(|Timed { at, action }| (at, action)).or(Err(error)),
    }
}
