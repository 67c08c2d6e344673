//! The game as an edit would make it, on a board that the user steps through and drags on.

use super::View;
use crate::{
    context::FullCx,
    shared::{BoardView, Gesture, Landing, Notice, Touch, by_shape, intended},
};
use scoresheet_rules::{Bitboard, Square};
use scoresheet_sheet::{Dragged, Edit, Replay, Sheet};
use std::ops::Range;

pub(super) struct Preview {
    /// With none, it is the game as it stands.
    pub(super) edit: Option<Edit>,
    pub(super) replay: Replay,
    new_plies: Range<usize>,
    /// How many entries lie before the board in view.
    pub(super) shown: usize,
    gesture: Gesture,
}

impl Preview {
    /// It shows the board after the new plies.
    pub(super) fn new(sheet: &Sheet, edit: Option<Edit>, new_plies: Range<usize>) -> Self {
        let mut sheet = sheet.clone();
        // Past the limit of plies it shows no change, and applying it says why.
        let _ = edit.as_ref().map(|edit| sheet.apply(edit));
        let replay = Replay::of(&sheet);
        let shown = new_plies.end.min(replay.plies().len());
        Self { edit, replay, new_plies, shown, gesture: Gesture::Idle }
    }

    /// It stays within some counts of entries.
    pub(super) fn step(&mut self, plies: isize, most: usize) {
        self.gesture = Gesture::Idle;
        self.shown =
            self.shown.saturating_add_signed(plies).min(most.min(self.replay.plies().len()));
    }

    /// How many entries do not work, from the change on.
    pub(super) fn faults_left(&self) -> usize {
        let later = self.replay.plies().iter().skip(self.new_plies.start);
        later
            .filter(|ply| {
                ply.verdict.is_fault() && ply.verdict != scoresheet_sheet::Verdict::Missing
            })
            .count()
    }

    /// With the stepper, up to so many entries.
    pub(super) fn view(&self, most: usize) -> View {
        View {
            shown: Some(self.replay.move_name(self.shown)),
            is_preview: self.edit.is_some() && self.shown > self.new_plies.start,
            can_step_on: self.shown < most.min(self.replay.plies().len()),
            ..View::default()
        }
    }

    pub(super) fn board(&self) -> BoardView {
        let board = BoardView::after(&self.replay, self.shown);
        self.gesture.drawn_on(BoardView { last_move: self.marked(), ..board })
    }

    /// The squares of the new moves that lead to the board in view, or else of its last move.
    fn marked(&self) -> Bitboard {
        let last = self.shown.saturating_sub(1);
        let first = if self.new_plies.contains(&last) { self.new_plies.start } else { last };
        let plies = &self.replay.plies()[first..self.shown];
        plies.iter().filter_map(|ply| ply.squares).flat_map(<[_; 2]>::from).collect()
    }

    /// The move that a touch ends, if it is the next one on the board in view. Any other is refused.
    pub(super) fn next_move(&mut self, touch: Touch, cx: &mut FullCx) -> Option<Dragged> {
        let board = *self.replay.board_after(self.shown);
        let pieces = board.placement();
        let turn = self
            .replay
            .plies()
            .get(self.shown)
            .map_or(self.replay.next_slot(), |ply| ply.slot)
            .color;
        let meant = |from: Square, to: Square| match board.position() {
            Some(position) => intended(position, from, to).map(|legal| Dragged::of(turn, legal)),
            None => by_shape(pieces, from, to).filter(|dragged| dragged.piece.color == turn),
        };
        match self.gesture.follow(touch, pieces, |from, to| meant(from, to).is_some())? {
            Landing::On { from, to } => match meant(from, to) {
                Some(dragged) => self.gesture.settle(dragged),
                None => {
                    cx.tell(Notice::refusing(by_shape(pieces, from, to)?, turn));
                    None
                }
            },
            Landing::Promoted(dragged) => Some(dragged),
            Landing::Off { .. } => None,
        }
    }

    /// The move that a touch ends, of either side and by its shape alone.
    pub(super) fn any_move(&mut self, touch: Touch) -> Option<Dragged> {
        let pieces = *self.replay.board_after(self.shown).placement();
        match self
            .gesture
            .follow(touch, &pieces, |from, to| by_shape(&pieces, from, to).is_some())?
        {
            Landing::On { from, to } => by_shape(&pieces, from, to),
            Landing::Promoted(_) | Landing::Off { .. } => None,
        }
    }
}
