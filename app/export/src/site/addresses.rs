//! The names of the site's files, which stay the same when more is published.

use scoresheet_sheet::name::fold;
use scoresheet_words::clipped;
use std::collections::HashSet;

/// Those that have been given out.
#[derive(Default)]
pub(super) struct Addresses(pub(super) HashSet<String>);

impl Addresses {
    /// A path with no ending, which no text can escape from. It spells out the first two parts.
    /// `twins` is how many with the same parts there may have been.
    pub(super) fn give(&mut self, folder: &str, parts: &[&str], twins: usize) -> String {
        let words = parts[..2].iter().flat_map(|part| {
            let folded = fold(&clipped(part));
            let plain = folded.split(|letter: char| !letter.is_ascii_alphanumeric());
            let short = plain
                .filter(|word| !word.is_empty())
                .take(2)
                .map(|word| &word[..word.len().min(16)]);
            short.map(|word| format!("{word}-")).collect::<Vec<_>>()
        });
        let mut hash = xxhash_rust::xxh3::xxh3_64(parts.join("\n").as_bytes());
        let words: String = words.collect();
        loop {
            let stem = format!("{folder}/{words}{:08x}", hash as u32);
            if self.0.insert(stem.clone()) {
                return stem;
            }
            hash = hash.wrapping_add(twins as u64 + 1);
        }
    }
}

/// A path within the site, of plain letters, and what the file holds.
pub type File = (String, Vec<u8>);
