//! One sheet out of two that agree.

use super::{
    Difference, Note,
    compare::{self, entries_agree},
    paper::Paper,
    recorded::RecordedMove,
};
use crate::{
    Annotation, Edit, Entry, Finding, Kind, Sheet, Transcript,
    notation::written::Pattern,
    record::tags::{AWARD, REASON, TEXT_FAULTS, TOURNAMENT_FROM},
};
use std::collections::{BTreeMap, HashSet};

/// The tags that tell which game it is, and so differ only in their spelling.
const NAMING: [&str; 5] = ["White", "Black", "Event", "Round", "Date"];

/// Halves are joined first, so that nothing is copied once for each of thousands.
pub(super) fn combine_all(papers: &[Paper]) -> Paper {
    match papers {
        [only] => only.clone(),
        _ => {
            let (first, second) = papers.split_at(papers.len().div_ceil(2));
            combine(&combine_all(first), &combine_all(second))
        }
    }
}

pub(super) fn combine(a: &Paper, b: &Paper) -> Paper {
    let joined = combine_whole(&a.unpacked(), &b.unpacked());
    if a.packed.is_some() || b.packed.is_some() { joined.packed() } else { joined }
}

fn combine_whole(a: &Paper, b: &Paper) -> Paper {
    // The one whose comments come first must not depend on the order of the files.
    let comments = |paper: &Paper| {
        let all = paper.sheet.entries().iter().flat_map(|entry| &entry.annotations);
        let all: Vec<String> =
            all.chain(paper.sheet.introduction()).map(|it| format!("{it:?}")).collect();
        (all.len(), all)
    };
    let is_longer =
        a.moves.len().cmp(&b.moves.len()).then_with(|| comments(a).cmp(&comments(b))).is_ge();
    let (long, short) = if is_longer { (a, b) } else { (b, a) };
    let mut notes = Vec::new();
    let mut game = long.sheet.transcript();
    game.tags = tags(long, short, &mut notes);
    game.points = game.points.or(short.sheet.points());
    add_annotations(&mut game.introduction, short.sheet.introduction());
    for (index, (entry, other)) in game.entries.iter_mut().zip(short.sheet.entries()).enumerate() {
        if doubt(short.moves.at(index)) < doubt(long.moves.at(index)) {
            entry.mark = other.mark.clone();
        }
        add_annotations(&mut entry.annotations, &other.annotations);
    }
    let mut joined = remade(long, game, [a, b]);
    let known = |paper: &Paper| {
        paper.moves.iter().filter(|&recorded| recorded != RecordedMove::Missing).count()
    };
    for paper in [a, b].into_iter().filter(|paper| paper.has_moves()) {
        if let lacking @ 1.. = known(&joined).saturating_sub(known(paper)) {
            notes.push(Note::Lacked { sheet: paper.sources.first().cloned(), plies: lacking });
        }
    }
    for paper in [a, b] {
        let is_of_its_text =
            |fault: &&Finding| matches!(fault.kind, Kind::ResultConflict | Kind::MoveNumber);
        let gone = paper.faults.iter().filter(is_of_its_text).filter(|fault| {
            joined
                .faults
                .iter()
                .all(|kept| (&kept.about, &kept.cause) != (&fault.about, &fault.cause))
        });
        let sheet = || paper.sources.first().cloned();
        notes.extend(gone.map(|fault| Note::HadFault { sheet: sheet(), fault: fault.clone() }));
    }
    let with_moves = [a, b].into_iter().filter(|paper| paper.has_moves() || !long.has_moves());
    joined.sources = with_moves.flat_map(|it| it.sources.clone()).collect();
    joined.keep_notes(&[a, b], notes);
    joined.sources.dedup();
    let is_same_sheet =
        !a.sources.is_empty() && a.sources == b.sources && a.sheet.entries() == b.sheet.entries();
    joined.sheets = if is_same_sheet { a.sheets } else { a.sheets + b.sheets };
    joined
}

/// The losing sheet of a dispute about a move, with the winner's word for it. The rest stays.
pub(super) fn corrected(loser: &Paper, winner: &Paper, index: usize) -> Paper {
    let alike = |&(own, other): &(usize, usize)| {
        compare::alike_from(loser, index + own, winner, index + other)
    };
    // Of equals the last is taken, and that is to be the plain replacement.
    let (own, other) = compare::SHIFTS.into_iter().rev().max_by_key(alike).unwrap_or((1, 1));
    let mut game = loser.sheet.transcript();
    let theirs = winner.sheet.entries();
    if index >= theirs.len() {
        game.entries.truncate(index);
    } else if own == other && index < game.entries.len() {
        game.entries[index].mark = theirs[index].mark.clone();
    } else {
        let (end, added) = match index < game.entries.len() {
            true => (game.entries.len().min(index + own), other),
            false => (index, usize::MAX),
        };
        let marks = theirs[index..].iter().take(added).map(|it| Entry::from(it.mark.clone()));
        game.entries.splice(index..end, marks);
    }
    as_sheet_of(loser, game, None)
}

/// The losing sheet of a dispute, without what the winner still contradicts.
pub(super) fn give_way(loser: &Paper, winner: &Paper, difference: Difference) -> Paper {
    let mut game = loser.sheet.transcript();
    if winner.sheet.points().is_some() {
        game.points = None;
        game.tags.retain(|(name, _)| name != AWARD);
    }
    let shared = loser.moves.len().min(winner.moves.len());
    match difference {
        Difference::Result if winner.sheet.is_forfeit() && !winner.has_moves() => {
            game.entries.clear()
        }
        Difference::Move(index) if !(index..shared).all(|it| entries_agree(loser, winner, it)) => {
            game.entries.truncate(index)
        }
        _ => {}
    }
    let is_cut = game.entries.len() < loser.moves.len() && loser.moves.len() > winner.moves.len();
    let note = is_cut.then(|| Note::GivenUp(loser.sheet.slot_of(game.entries.len())));
    as_sheet_of(loser, game, note)
}

fn as_sheet_of(old: &Paper, game: Transcript, note: Option<Note>) -> Paper {
    let mut paper =
        Paper { sources: old.sources.clone(), sheets: old.sheets, ..remade(old, game, []) };
    paper.keep_notes(&[old], Vec::from_iter(note));
    paper
}

/// A game as another sheet has it end.
pub(super) fn with_result_of(paper: &Paper, other: &Paper) -> Paper {
    let mut game = Transcript { points: other.sheet.points(), ..paper.sheet.transcript() };
    let is_of_result =
        |(name, _): &(String, String)| ["Termination", REASON, AWARD].contains(&name.as_str());
    game.tags.retain(|tag| !is_of_result(tag));
    game.tags.extend(other.sheet.tag_list().into_iter().filter(is_of_result));
    Paper { sources: other.sources.clone(), sheets: 0, ..remade(paper, game, []) }
}

/// A signature carries over if it was given for these very moves and this result.
fn remade<const N: usize>(fallback: &Paper, game: Transcript, signed: [&Paper; N]) -> Paper {
    // Only two sets of tags that together pass the limit fail, and then the first set stays.
    let sheet = Sheet::try_from(game.clone()).or_else(|_| {
        Sheet::try_from(Transcript { tags: fallback.sheet.transcript().tags, ..game })
    });
    let mut paper = Paper::new(String::new(), sheet.unwrap_or_else(|_| fallback.sheet.clone()));
    for old in signed.iter().filter(|old| old.moves == paper.moves) {
        let is_same_result = old.sheet.points() == paper.sheet.points();
        for signature in old
            .sheet
            .signatures()
            .iter()
            .filter(|signature| is_same_result && signature.holds_for(&old.sheet))
        {
            let edit = Edit::Sign { signer: signature.signer, strokes: signature.strokes.clone() };
            paper.sheet.apply(&edit).expect("any sheet can be signed");
        }
    }
    paper
}

/// Of two entries that agree, the one with the least doubt is kept.
fn doubt(recorded: RecordedMove) -> u8 {
    match recorded {
        RecordedMove::Legal(_) => 0,
        RecordedMove::Unchecked(Pattern::Piece { from, .. }) if !from.has_several() => 2,
        RecordedMove::Unchecked(_) => 1,
        RecordedMove::Faulty(_) | RecordedMove::Unreadable => 3,
        RecordedMove::Missing => 4,
    }
}

fn add_annotations(kept: &mut Vec<Annotation>, others: &[Annotation]) {
    if kept != others {
        let mut known: HashSet<&Annotation> = kept.iter().collect();
        let new: Vec<Annotation> =
            others.iter().filter(|&other| known.insert(other)).cloned().collect();
        kept.extend(new);
    }
}

/// All the tags of both, in the order of their names. Of two values, the fuller is kept.
fn tags(long: &Paper, short: &Paper, notes: &mut Vec<Note>) -> Vec<(String, String)> {
    let is_decided = |paper: &Paper| paper.sheet.points().is_some();
    let mut all: BTreeMap<String, String> = BTreeMap::new();
    for (paper, other) in [(long, short), (short, long)] {
        for (name, value) in paper.sheet.tag_list() {
            let holds = match name.as_str() {
                "Termination" | REASON => is_decided(paper) || !is_decided(other),
                "PlyCount" => paper.moves.len() == long.moves.len(),
                // The event is to be spelled as on the other boards, so the pairing's stays.
                "Event" => other.event.is_unknown() || authority(paper) >= authority(other),
                "Date" => paper.has_moves() || !other.has_moves() || !is_full_date(other),
                // A second sheet that agrees settles the doubt.
                TEXT_FAULTS => !other.has_moves() || other.sheet.tags().get(TEXT_FAULTS) == value,
                TOURNAMENT_FROM => {
                    !other.has_moves()
                        || other.sheet.tag_list().iter().any(|(it, _)| it == TOURNAMENT_FROM)
                }
                _ => true,
            };
            let Some(kept) = holds.then(|| all.entry(name.clone()).or_insert(value.clone())) else {
                continue;
            };
            if *kept != value {
                let mut both = [value, std::mem::take(kept)];
                both.sort_by_cached_key(|value| (fullness(value), value.clone()));
                let [dropped, fuller] = both;
                if !NAMING.contains(&name.as_str()) {
                    let (kept, dropped) = (Finding::quote(&fuller), Finding::quote(&dropped));
                    notes.push(Note::TagDiffers { name, kept, dropped });
                }
                *kept = fuller;
            }
        }
    }
    all.into_iter().collect()
}

fn authority(paper: &Paper) -> (bool, usize) {
    (paper.awaits_sheet(), paper.sheet.tags().iter().count())
}

fn is_full_date(paper: &Paper) -> bool {
    paper.occasion.date().ends_with(|last: char| last.is_ascii_digit())
}

/// More letters, then the standard's `Family, Given`, then accents, then not all in one case.
fn fullness(value: &str) -> (usize, bool, bool, bool) {
    let letters = crate::name::fold(value).chars().filter(|sign| sign.is_alphanumeric()).count();
    let is_mixed = value.contains(char::is_lowercase) && value.contains(char::is_uppercase);
    (
        letters + value.chars().filter(|sign| !sign.is_ascii()).count(),
        value.contains(','),
        !value.is_ascii(),
        is_mixed,
    )
}
