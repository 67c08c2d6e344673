//! Whether two sheets are of one game.

use super::{paper::Paper, recorded::RecordedMove};
use crate::{
    Points, Replay, date,
    name::{Likeness, Name},
    notation::written::Pattern,
};
use scoresheet_rules::{Bitboard, Role};

/// Fewer plies than this are often alike by chance.
pub(super) const TELLING_PLIES: usize = 20;

/// After a move that one sheet has wrong, has skipped or has twice, the two agree again from so many
/// entries further on.
pub(super) const SHIFTS: [(usize, usize); 7] =
    [(1, 1), (1, 0), (0, 1), (2, 0), (0, 2), (4, 0), (0, 4)];

/// Where two sheets of one game first disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// At the entry with this index. One sheet ends there, if the other goes on only with the
    /// kings being put in the centre.
    Move(usize),
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    /// Neither says anything that the other contradicts.
    Agree,
    Dispute(Difference),
    /// Two games where the round should have one.
    SameRound,
    Other,
}

impl Paper {
    /// Whether only somebody who knows the players can tell if a name on both is one person's.
    pub fn may_have_other_players_than(&self, other: &Self) -> bool {
        let id = |paper: &Self, side: usize| {
            let text = paper.sheet.tags().get(["WhiteFideId", "BlackFideId"][side]);
            text.trim().parse::<u64>().ok().filter(|id| *id > 0)
        };
        (0..2).any(|side| match id(self, side).zip(id(other, side)) {
            Some((own, theirs)) => own != theirs,
            None => self.players[side].likeness(&other.players[side]) == Likeness::Ask,
        })
    }
    /// What it says where a dispute is.
    pub fn text_at(&self, difference: Difference) -> String {
        let result = || self.sheet.points().map_or("*".to_owned(), String::from);
        match difference {
            Difference::Move(index) if index >= self.moves.len() => "the game ends here".to_owned(),
            Difference::Move(index) => Replay::of(&self.whole_sheet()).name_of(index + 1),
            Difference::Result if self.sheet.is_forfeit() => format!("{} by forfeit", result()),
            Difference::Result => result(),
        }
    }
}

pub(super) fn relate(a: &Paper, b: &Paper) -> Relation {
    let is_same_round = a.occasion.shares_known_round(&b.occasion);
    let have_moves = a.has_moves() && b.has_moves();
    let has_pairing = a.awaits_sheet() != b.awaits_sheet();
    // A game may be played on another day than its pairing gives. But then `Club Blitz` is not `Club`.
    let date_length = match (has_pairing, is_same_round) {
        _ if a.event.says_other_than(&b.event) => usize::MAX,
        (true, _) => 0,
        (false, true) if a.has_moves() != b.has_moves() => "2026".len(),
        _ => usize::MAX,
    };
    let allows = |a: &Name, b: &Name| a.is_unknown() || b.is_unknown() || a == b || a.may_be(b);
    let is_other_season = date::days_between(a.occasion.date(), b.occasion.date())
        .is_some_and(|days| days.abs() > date::LONGEST_POSTPONEMENT);
    let details_agree = !is_other_season
        && a.occasion.allows_round(&b.occasion)
        && a.occasion.allows_date(&b.occasion, date_length)
        && (0..2).all(|side| allows(&a.players[side], &b.players[side]))
        && allows(&a.event, &b.event)
        && (!have_moves || a.sheet.start().position == b.sheet.start().position);
    if !details_agree {
        return Relation::Other;
    }

    let shared = a.moves.len().min(b.moves.len());
    let first = (0..shared).find(|&index| !entries_agree(a, b, index));
    let is_known = |index: &usize| {
        a.moves.at(*index) != RecordedMove::Missing && b.moves.at(*index) != RecordedMove::Missing
    };
    let agreed = (0..first.unwrap_or(shared)).filter(is_known).count();
    // Only the moves can show that a like name is the same player's, and not a son's.
    let are_moves_telling =
        || first.map_or(agreed, |first| alike(a, b, first)) >= TELLING_PLIES / 2;
    if a.may_have_other_players_than(b) && !are_moves_telling() {
        return Relation::Other;
    }
    let unnamed =
        (0..2).filter(|&side| a.players[side].is_unknown() || b.players[side].is_unknown());
    if agreed < unnamed.count() * TELLING_PLIES / 2 && !a.occasion.shares_known_board(&b.occasion) {
        return Relation::Other;
    }

    // A pairing gives the hour that was planned, and its own way to write the time control.
    let compared = if has_pairing { 1 } else { usize::MAX };
    let differs = |(a, b): (&str, &str)| !a.is_empty() && !b.is_empty() && a != b;
    if agreed < TELLING_PLIES && a.setting().zip(b.setting()).take(compared).any(differs) {
        return Relation::Other;
    }

    // On another board it takes more than names that may be the same, or a common start.
    let is_elsewhere = !a.occasion.allows_board(&b.occasion);
    let are_named_alike = (0..2).all(|side| a.players[side].is_spelled_as(&b.players[side]));
    let is_same_length = a.moves.len() == b.moves.len();
    if is_elsewhere
        && agreed < TELLING_PLIES
        && !(are_named_alike && (is_same_round || is_same_length || !have_moves))
    {
        return Relation::Other;
    }

    let is_unplayed = |paper: &Paper, other: &Paper| {
        paper.sheet.is_forfeit() && other.has_moves() && !other.sheet.is_forfeit()
    };
    let scores = [a.sheet.points(), b.sheet.points()];
    let is_one_game = match first {
        None if is_unplayed(a, b) || is_unplayed(b, a) => true,
        None if scores[0] == scores[1] || scores.contains(&None) => {
            return match adds_kings_to(a, b) || adds_kings_to(b, a) {
                true => Relation::Dispute(Difference::Move(shared)),
                false => Relation::Agree,
            };
        }
        None => is_same_round || is_same_length || agreed >= TELLING_PLIES / 2,
        Some(first) => 4 * alike(a, b, first) >= if is_same_round { 2 } else { 3 } * shared,
    };
    match is_one_game {
        true => Relation::Dispute(first.map_or(Difference::Result, Difference::Move)),
        false if is_same_round => Relation::SameRound,
        false => Relation::Other,
    }
}

/// How many moves are the same on both, which first differ at an index.
pub(super) fn alike(a: &Paper, b: &Paper, first: usize) -> usize {
    let shifts = SHIFTS.into_iter().chain([(0, 0)]);
    first
        + shifts.map(|(own, other)| alike_from(a, first + own, b, first + other)).max().unwrap_or(0)
}

pub(super) fn alike_from(a: &Paper, from_a: usize, b: &Paper, from_b: usize) -> usize {
    let later = a.codes.iter().skip(from_a).zip(b.codes.iter().skip(from_b));
    later.filter(|(a, b)| a == b || **a == u16::MAX || **b == u16::MAX).count()
}

/// A digital board is told the result by putting both kings in the centre, on the winner's colour,
/// and takes that for moves where it is legal.
fn adds_kings_to(long: &Paper, short: &Paper) -> bool {
    let is_signal = |index: usize| {
        let Some(Pattern::Piece { role: Some(Role::King), to, .. }) =
            long.moves.at(index).pattern()
        else {
            return false;
        };
        let is_light = !(to & Bitboard::LIGHT).is_empty();
        let is_central = |line: u8| line == 3 || line == 4;
        to.first().is_some_and(|to| is_central(to.file()) && is_central(to.rank()))
            && match short.sheet.points() {
                Some(Points::WHITE_WINS) => is_light,
                Some(Points::BLACK_WINS) => !is_light,
                other => other.is_some(),
            }
    };
    let mut added = short.moves.len()..long.moves.len();
    short.has_moves() && (1..=2).contains(&added.len()) && added.all(is_signal)
}

pub(super) fn entries_agree(a: &Paper, b: &Paper, index: usize) -> bool {
    match (a.moves.at(index), b.moves.at(index)) {
        (RecordedMove::Legal(a), RecordedMove::Legal(b)) if a == b => true,
        (RecordedMove::Missing, _) | (_, RecordedMove::Missing) => true,
        (RecordedMove::Unreadable, RecordedMove::Unreadable) => {
            a.sheet.entries()[index].mark == b.sheet.entries()[index].mark
        }
        // After a gap a piece is dragged from where the screen last had it.
        (legal @ RecordedMove::Legal(_), RecordedMove::Unchecked(other)) => {
            let is_stale = matches!(other, Pattern::Piece { from, .. } if !from.has_several() && (from & a.like_pieces(index)).is_empty());
            legal.pattern().is_some_and(|legal| overlap(legal, other, is_stale))
        }
        (RecordedMove::Unchecked(_), RecordedMove::Legal(_)) => entries_agree(b, a, index),
        (a, b) => a.pattern().zip(b.pattern()).is_some_and(|(a, b)| overlap(a, b, false)),
    }
}

/// Whether one move could fit both.
fn overlap(a: Pattern, b: Pattern, ignores_origin: bool) -> bool {
    match (a, b) {
        (
            Pattern::Piece { role, from, to, promotion },
            Pattern::Piece {
                role: other_role,
                from: other_from,
                to: other_to,
                promotion: other_promotion,
            },
        ) => {
            let allows = |a: Option<_>, b: Option<_>| a == b || a.is_none() || b.is_none();
            allows(role, other_role)
                && allows(promotion, other_promotion)
                && !(to & other_to).is_empty()
                && (ignores_origin || !(from & other_from).is_empty())
        }
        _ => a == b,
    }
}
