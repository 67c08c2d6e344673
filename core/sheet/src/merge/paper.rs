use super::{
    Note,
    recorded::{RecordedMove, RecordedMoves},
};
use crate::{
    Finding, Kind, Occasion, Points, Replay, Sheet, name::Name, notation::written::Pattern, review,
};
use scoresheet_rules::Bitboard;
use std::{cmp::Ordering, sync::OnceLock};

/// One sheet that was handed in, or several that have been joined.
#[derive(Clone, Debug)]
pub struct Paper {
    pub sheet: Sheet,
    /// Where its sheets came from.
    pub sources: Vec<String>,
    /// How many of them had moves.
    pub sheets: usize,
    pub faults: Vec<Finding>,
    /// What joining them did that a secretary should know.
    pub notes: Vec<Note>,
    pub(super) players: [Name; 2],
    pub(super) event: Name,
    pub(super) occasion: Occasion,
    pub(super) moves: RecordedMoves,
    pub(super) codes: Box<[u16]>,
    /// With it, the sheet lacks its entries, which are legal and have these annotations.
    pub(super) packed: Option<Box<[u8]>>,
    pub(super) like_pieces: OnceLock<Box<[Bitboard]>>,
}

impl Paper {
    pub fn new(source: String, sheet: Sheet) -> Self {
        let replay = Replay::of(&sheet);
        let findings = review(&sheet, &replay);
        Self::reviewed(source, sheet, &replay, findings)
    }

    /// For a game that has been played through and reviewed already.
    pub fn reviewed(
        source: String,
        sheet: Sheet,
        replay: &Replay,
        mut findings: Vec<Finding>,
    ) -> Self {
        findings.retain(|finding| finding.kind.is_fault());
        findings.shrink_to_fit();
        let moves = RecordedMoves::of(&sheet, replay);
        Self {
            sources: Vec::from_iter(Some(source).filter(|source| !source.is_empty())),
            sheets: usize::from(moves.len() > 0),
            faults: findings,
            notes: Vec::new(),
            players: ["White", "Black"].map(|side| Name::of_player(sheet.tags().get(side))),
            event: Name::of_event(sheet.tags().get("Event")),
            occasion: Occasion::of(sheet.tags()),
            codes: moves.iter().map(RecordedMove::code).collect(),
            packed: None,
            like_pieces: OnceLock::new(),
            moves,
            sheet,
        }
    }

    pub fn has_moves(&self) -> bool {
        self.moves.len() > 0
    }

    /// The first thing on it that is against the rules, or else its first gap.
    pub fn main_fault(&self) -> Option<&Finding> {
        self.faults.iter().find(|fault| fault.kind != Kind::Gap).or(self.faults.first())
    }

    /// Adds to the notes of some papers.
    pub(super) fn keep_notes(&mut self, of: &[&Self], new: Vec<Note>) {
        self.notes = of.iter().flat_map(|it| it.notes.clone()).chain(new).collect();
    }

    /// The squares of all the mover's pieces of the kind that makes a legal move.
    pub(super) fn like_pieces(&self, index: usize) -> Bitboard {
        let all = self.like_pieces.get_or_init(|| {
            let replay = Replay::of(&self.whole_sheet());
            let like_pieces = |(index, recorded): (usize, RecordedMove)| match (
                recorded,
                replay.board_after(index).position(),
            ) {
                (RecordedMove::Legal(legal), Some(now)) => {
                    now.placement().squares_of(legal.role().of(now.turn()))
                }
                _ => Bitboard::default(),
            };
            self.moves.iter().enumerate().map(like_pieces).collect()
        });
        all[index]
    }

    /// Whether it is a pairing of two players, with no move and no result.
    pub(super) fn awaits_sheet(&self) -> bool {
        let is_player = |name: &Name| !name.is_unknown() && !name.is_bye();
        !self.has_moves() && self.sheet.points().is_none() && self.players.iter().all(is_player)
    }

    /// What tells two games of the same players on one day apart. The section comes first.
    pub(super) fn setting(&self) -> impl Iterator<Item = &str> {
        let tags = self.sheet.tags();
        let address = Some(tags.get("Site")).filter(|it| it.contains("://")).unwrap_or_default();
        let named = ["Section", "Time", "UTCTime", "TimeControl", "Link"].map(|it| tags.get(it));
        named.into_iter().chain([address])
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.in_club_order(other) == Ordering::Equal
    }

    /// Beyond the occasion the order means nothing, but it is always the same.
    pub(super) fn in_club_order(&self, other: &Self) -> Ordering {
        fn details(paper: &Paper) -> impl Iterator<Item = &str> {
            ["White", "Black", "Event", "Round"]
                .into_iter()
                .map(|name| paper.sheet.tags().get(name))
        }
        fn words(paper: &Paper) -> impl Iterator<Item = String> {
            paper.moves.iter().enumerate().map(|(index, recorded)| {
                match (recorded, recorded.pattern()) {
                    (RecordedMove::Legal(_), Some(Pattern::Piece { from, promotion, .. })) => {
                        format!("{from:?}{promotion:?}")
                    }
                    (RecordedMove::Legal(_), _) => String::new(),
                    _ => crate::repair::letters(&crate::bare(&paper.sheet.entries()[index].mark)),
                }
            })
        }
        let start = |paper: &Self| paper.sheet.start().position.to_string();
        let result = |paper: &Self| {
            let points = paper.sheet.points();
            (Points::USUAL.iter().position(|&usual| Some(usual) == points), points)
        };
        let is_same_record = || self.moves == other.moves && !self.moves.has_illegal();
        (self.occasion.cmp(&other.occasion))
            .then_with(|| details(self).cmp(details(other)))
            .then_with(|| self.codes.cmp(&other.codes))
            .then_with(|| result(self).cmp(&result(other)))
            .then_with(|| self.setting().cmp(other.setting()))
            .then_with(|| {
                if is_same_record() { Ordering::Equal } else { words(self).cmp(words(other)) }
            })
            .then_with(|| {
                if self.sheet.start() == other.sheet.start() {
                    Ordering::Equal
                } else {
                    start(self).cmp(&start(other))
                }
            })
    }
}
