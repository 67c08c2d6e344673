//! What the reading of a paper sheet left open. The moves are legal, so nothing else would show it.

use crate::{Cause, Entry, Finding, Kind, Replay, Sheet};

/// So many written cells left over are more than a scrawl at the end.
pub(crate) const TOO_MANY_UNREAD: usize = 6;

pub(super) fn findings(sheet: &Sheet, replay: &Replay) -> Vec<Finding> {
    let entries = sheet.entries();
    let mut findings = Vec::new();
    for (ply, entry) in (1..).zip(entries) {
        let (kind, cause) = match entry.left_out() {
            0 => continue,
            cells if ply < entries.len() => (Kind::Reading, Cause::LeftOut(cells)),
            cells if cells < TOO_MANY_UNREAD => (Kind::Reading, Cause::CutShort(cells)),
            cells => (Kind::CutShort, Cause::CutShort(cells)),
        };
        findings.push(replay.finding(kind, ply, cause));
    }
    if let Some(first) = entries.iter().position(Entry::is_doubtful) {
        let count = entries[first..].iter().filter(|entry| entry.is_doubtful()).count();
        findings.push(replay.finding(Kind::Reading, first + 1, Cause::Doubtful(count)));
    }
    findings
}
