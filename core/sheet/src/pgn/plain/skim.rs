//! Passing over a game that nothing is to be said of, which is most games, without making its sheet.

use super::{
    super::{header::Header, scan::Cursor},
    text::{Follower, Tag, Text},
};
use crate::{Points, Start};
use scoresheet_rules::{Bitboard, Color, Move, Position};

/// Says whether the game at a cursor has no finding, or only a mate that agrees with its result. The
/// cursor then stands after it. It says no wherever the review might find something.
pub(in crate::pgn) fn skim(text: &str, cursor: &mut Cursor) -> Option<()> {
    let mut plain = Text::at(text, cursor);
    let header = Header::of(plain.tags()?.into_iter().filter(|tag: &Tag<'_>| Header::heeds(tag.0)));
    let points = header.plain_result()?;
    if !header.has_nothing_to_review() {
        return None;
    }
    let mut board =
        Board { position: Start::default().position, since_reset: Vec::with_capacity(32) };
    plain.moves(&mut board)?;
    let winner = if points == Some(Points::BLACK_WINS) { Color::Black } else { Color::White };
    let is_as_it_ended = board.position.ending().is_none_or(|ending| Some(ending.into()) == points);
    (is_as_it_ended && !board.position.cannot_mate(winner)).then_some(())?;
    plain.end(points, text, cursor).map(|end| *cursor = end)
}

struct Board {
    position: Position,
    /// The occupied squares of each position since the last capture or pawn move.
    since_reset: Vec<Bitboard>,
}

impl Follower for Board {
    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    #[inline]
    fn play(&mut self, legal: Move, _: usize) -> Option<()> {
        self.since_reset.push(self.position.placement().occupied());
        self.position.play(legal);
        let (clock, now) = (self.position.halfmove_clock(), self.position.placement().occupied());
        if clock == 0 {
            self.since_reset.clear();
        }
        let times = || {
            self.since_reset
                .iter()
                .rev()
                .skip(1)
                .step_by(2)
                .filter(|&&earlier| earlier == now)
                .count()
        };
        (clock < 8 || clock < 100 && times() < 2).then_some(())
    }

    fn nag(&mut self, _: u8) -> Option<()> {
        Some(())
    }

    fn comment(&mut self, _: &str) -> Option<()> {
        Some(())
    }

    fn variation(&mut self) -> Option<()> {
        Some(())
    }
}
