//! An event as an append-only log, like a game's, with a line for each step.

use crate::{Damage, LogError, Timestamp, lines::Lines};
use scoresheet_event::{Change, ChangeError, Event, History, Step};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Serialize, Deserialize)]
struct StoredStep {
    at: Timestamp,
    step: Step,
    /// Where the step takes over an event from another phone, that event's [lineage](EventLog::lineage).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lineage: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct EventLog {
    lines: Lines,
    history: History,
    edited: Timestamp,
}

impl EventLog {
    /// It is not an event until it has its first step.
    pub fn new(created: Timestamp) -> Self {
        Self { lines: Lines::new(created), history: History::default(), edited: created }
    }

    /// Reads stored bytes, less a torn last line.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, LogError> {
        let lines = Lines::parse(bytes)?;
        let steps: Vec<StoredStep> =
            lines.entries().map(|line| line.parse()).collect::<Result<_, _>>()?;
        let edited = steps.last().map_or(lines.created, |last| last.at);
        let last_line = steps.len() + 1;
        let history = History::of(steps.into_iter().map(|line| line.step)).map_err(|error| {
            LogError::Damaged { line: last_line, reason: Damage::Change(error) }
        })?;
        Ok(Self { lines, history, edited })
    }

    pub fn record(&mut self, at: Timestamp, step: Step) -> Result<(), ChangeError> {
        self.push(StoredStep { at, step, lineage: Vec::new() })
    }

    fn push(&mut self, line: StoredStep) -> Result<(), ChangeError> {
        self.history.take(line.step.clone())?;
        self.lines.push(&line);
        self.edited = line.at;
        Ok(())
    }

    /// The event as it stands, for another phone. It has no history, and so no erased text.
    pub fn hand_over(&self) -> Self {
        let step = Step::Do(vec![Change::TakeOver(Box::new(self.event().for_hand_over()))]);
        let mut log = Self::new(self.created());
        log.push(StoredStep { at: self.edited, step, lineage: self.lineage() })
            .expect("an event takes over what another one was");
        log
    }

    /// This log, brought up to date by a hand-over. `None` if that is none, or if both phones have
    /// changed the event.
    pub(crate) fn joined_with(&self, theirs: &Self) -> Option<Self> {
        let [only] = &Vec::from_iter(theirs.lines.entries())[..] else { return None };
        let StoredStep { at, lineage, .. } = only.parse().ok()?;
        let own = self.lineage();
        if own.contains(lineage.last()?) {
            return Some(self.clone());
        }
        if !lineage.contains(own.last()?) {
            return None;
        }
        let mut joined = self.clone();
        for (index, step) in self.event().taking_over(theirs.event()).into_iter().enumerate() {
            let lineage = if index == 0 { lineage.clone() } else { Vec::new() };
            joined.push(StoredStep { at, step, lineage }).ok()?;
        }
        Some(joined)
    }

    /// A digest for each state that the event has been in, on any phone. The last is of its present one.
    fn lineage(&self) -> Vec<u64> {
        let mut lineage = Vec::new();
        for text in self.lines.entries() {
            let Ok(line) = text.parse::<StoredStep>() else { continue };
            let digest = xxh3_64_with_seed(text.text, lineage.last().copied().unwrap_or_default());
            match line.step {
                _ if !line.lineage.is_empty() => lineage = line.lineage,
                // It concerns this phone alone.
                Step::Recording(..) => {}
                // A digest for each letter would let a name be guessed that has since been erased.
                Step::GoOn(_) => {
                    lineage.pop();
                    lineage.push(digest);
                }
                _ => lineage.push(digest),
            }
        }
        lineage
    }

    pub fn event(&self) -> &Arc<Event> {
        self.history.event()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn bytes(&self) -> &[u8] {
        self.lines.bytes()
    }

    pub fn created(&self) -> Timestamp {
        self.lines.created
    }

    pub fn edited(&self) -> Timestamp {
        self.edited
    }
}
