//! An event as an append-only log, like a game's, with a line for each step.

use crate::{Damage, LogError, Timestamp, lines::Lines};
use scoresheet_event::{Change, ChangeError, Event, History, Step, Uid};
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, sync::Arc};
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Serialize, Deserialize)]
struct StoredStep {
    at: Timestamp,
    step: Step,
    /// Where the step takes over an event from another phone, that event's [lineage](EventLog::lineage).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lineage: Vec<u64>,
    /// Where it joins that event to ours, that event as it came, which the next join may start from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    theirs: Option<Box<Event>>,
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
        let history = history_of(&lines, steps).map_err(|error| LogError::Damaged {
            line: last_line,
            reason: Damage::Change(error),
        })?;
        Ok(Self { lines, history, edited })
    }

    pub fn record(&mut self, at: Timestamp, step: Step) -> Result<(), ChangeError> {
        self.push(StoredStep { at, step, lineage: Vec::new(), theirs: None })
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
        log.push(StoredStep { at: self.edited, step, lineage: self.lineage().0, theirs: None })
            .expect("an event takes over what another one was");
        log
    }

    /// This log, with what another phone has made of the event.
    pub(crate) fn joined_with(&self, theirs: &Self) -> Result<Self, ChangeError> {
        let (mut lineage, states) = self.lineage();
        let (their_lineage, _) = theirs.lineage();
        if their_lineage.last().is_none_or(|last| lineage.contains(last)) {
            return Ok(self.clone());
        }
        let known = HashSet::<&u64>::from_iter(&their_lineage);
        let base =
            match states.iter().rposition(|state| state.is_some_and(|it| known.contains(&it))) {
                Some(index) => self.state_after(index)?,
                None => Arc::default(),
            };
        let is_ahead = lineage.last().is_some_and(|last| known.contains(last));
        let own = HashSet::<u64>::from_iter(lineage.iter().copied());
        lineage.extend(their_lineage.into_iter().filter(|digest| !own.contains(digest)));
        let mut steps =
            self.event().becoming(self.event().joined_with(&base, theirs.event())).into_iter();
        let mut joined = self.clone();
        if let Some(step) = steps.next() {
            let theirs_alone = (!is_ahead).then(|| Box::new(theirs.event().for_hand_over()));
            joined.push(StoredStep { at: theirs.edited, step, lineage, theirs: theirs_alone })?;
        }
        steps.try_for_each(|step| joined.record(theirs.edited, step))?;
        Ok(joined)
    }

    /// The event that a line's digest stands for.
    fn state_after(&self, index: usize) -> Result<Arc<Event>, ChangeError> {
        let mut steps = Vec::from_iter(self.stored_steps().take(index + 1).map(|(_, step)| step));
        match steps.last_mut().and_then(|last| last.theirs.take()) {
            Some(theirs) => Ok(theirs.into()),
            None => Ok(history_of(&self.lines, steps)?.event().clone()),
        }
    }

    fn stored_steps(&self) -> impl Iterator<Item = (&[u8], StoredStep)> {
        self.lines.entries().filter_map(|line| Some((line.text, line.parse().ok()?)))
    }

    /// A digest for each state that the event has been in, on any phone, with that of its present one
    /// last. With them comes the digest of the state that each line holds.
    fn lineage(&self) -> (Vec<u64>, Vec<Option<u64>>) {
        let mut lineage = Vec::new();
        let mut states = Vec::new();
        for (text, line) in self.stored_steps() {
            let digest = xxh3_64_with_seed(text, lineage.last().copied().unwrap_or_default());
            states.push(line.lineage.last().copied().or(Some(digest)));
            match line.step {
                _ if !line.lineage.is_empty() => {
                    lineage = line.lineage;
                    lineage.extend(line.theirs.map(|_| digest));
                }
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
        (lineage, states)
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

/// An event of format 2 has no id, and gets one of its first line, which every copy of it has.
fn history_of(lines: &Lines, steps: Vec<StoredStep>) -> Result<History, ChangeError> {
    let mut steps: Vec<Step> = steps.into_iter().map(|line| line.step).collect();
    if let Some(first) = lines.entries().next() {
        let id = Uid::of(&[&lines.created.to_string(), &String::from_utf8_lossy(first.text)]);
        History::give_id(&mut steps, id);
    }
    History::of(steps)
}
