//! What a site is drawn from. It lies in the site's folder, and so holds only what is public.

use scoresheet_event::{BoardId, Change, Event};
use scoresheet_library::FORMAT;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "scoresheet-site")]
    version: u64,
    pub events: Vec<Event>,
    /// The addresses that each board has had, with no ending. The index leads to the first.
    addresses: BTreeMap<String, Vec<String>>,
    /// The digests of what Scoresheet has written under each path.
    pub files: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    Newer(u64),
}

impl Record {
    pub const PATH: &str = "scoresheet-site.json";

    pub fn of(events: &[Event]) -> Self {
        Self {
            version: FORMAT,
            events: events.iter().map(Event::for_site).collect(),
            ..Self::default()
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Version {
            #[serde(rename = "scoresheet-site")]
            version: u64,
        }
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let Version { version } = serde_json::from_slice(bytes).or(Err(RecordError::Damaged))?;
        if version > FORMAT {
            return Err(RecordError::Newer(version));
        }
        let mut record: Self = serde_json::from_slice(bytes).or(Err(RecordError::Damaged))?;
        for event in &mut record.events {
            let stored = Change::TakeOver(Box::new(std::mem::take(event)));
            event.apply(&stored).or(Err(RecordError::Damaged))?;
        }
        let is_plain = |stem: &String| {
            let name = stem.strip_prefix("games/");
            name.is_some_and(|name| {
                name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
            })
        };
        let is_whole = record.addresses.values().flatten().all(is_plain);
        is_whole.then_some(record).ok_or(RecordError::Damaged)
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record is plain data")
    }

    /// The same after an upload or a checkout has changed the line ends.
    pub fn digest(bytes: &[u8]) -> String {
        let mut digest = xxhash_rust::xxh3::Xxh3::new();
        bytes.split(|&byte| byte == b'\r').for_each(|part| digest.update(part));
        format!("{:016x}", digest.digest())
    }

    pub fn addresses_of(&self, event: usize, board: BoardId) -> &[String] {
        self.addresses.get(&self.key(event, board)).map_or(&[], Vec::as_slice)
    }

    pub fn add_address(&mut self, event: usize, board: BoardId, stem: String) {
        let stems = self.addresses.entry(self.key(event, board)).or_default();
        if !stems.contains(&stem) {
            stems.push(stem);
        }
    }

    pub(super) fn all_addresses(&self) -> impl Iterator<Item = &String> {
        self.addresses.values().flatten()
    }

    fn key(&self, event: usize, board: BoardId) -> String {
        format!("{}-{}", self.events[event].id, self.events[event][board].id)
    }
}
