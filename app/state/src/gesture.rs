//! From touches on squares to a move. A tap and a drag end in the same call, and a move is made
//! only when the finger lifts, so that a cancelled touch records nothing.

use crate::{
    App, Notice, Pulse, Question,
    board::{by_shape, intended},
};
use scoresheet_rules::{Piece, Role, Square};
use scoresheet_sheet::{Dragged, Edit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Idle,
    Selected {
        from: Square,
    },
    /// The finger is down on a piece and has not travelled.
    Pressed {
        from: Square,
        was_selected: bool,
    },
    Dragging {
        from: Square,
        was_selected: bool,
    },
    /// The second tap of tap-tap is down.
    Aiming {
        from: Square,
        to: Square,
    },
    Promoting {
        pawn: Dragged,
    },
}

impl App {
    /// A finger came down on a square.
    pub fn press(&mut self, square: Square) {
        if self.game.viewing.is_some() {
            return self.tell(Notice::InThePast);
        }
        self.dismiss_brief_notice();
        if let Some(brush) = self.arrangement().and_then(|arrangement| arrangement.brush) {
            return self.arrange(|arrangement| arrangement.tap(square, brush));
        }
        self.gesture = match self.gesture {
            Gesture::Selected { from } if self.is_aim(from, square) => {
                Gesture::Aiming { from, to: square }
            }
            before if self.ready && self.piece_on(square).is_some() => Gesture::Pressed {
                from: square,
                was_selected: before == Gesture::Selected { from: square },
            },
            _ => Gesture::Idle,
        };
    }

    /// The finger has travelled, and is now over a square or off the board.
    pub fn drag_over(&mut self, square: Option<Square>) {
        self.gesture = match self.gesture {
            Gesture::Pressed { from, was_selected } => Gesture::Dragging { from, was_selected },
            // A tap may wobble within its square. Beyond it, the user means to drag this piece.
            Gesture::Aiming { to, .. } if square != Some(to) => match self.piece_on(to) {
                Some(_) => Gesture::Dragging { from: to, was_selected: false },
                None => Gesture::Idle,
            },
            unchanged => unchanged,
        };
    }

    /// The finger lifted over a square or off the board.
    pub fn release(&mut self, square: Option<Square>) {
        self.gesture = match (self.gesture, square) {
            (Gesture::Aiming { from, to }, _) if square == Some(to) => self.put_down(from, to),
            (
                Gesture::Pressed { from, was_selected } | Gesture::Dragging { from, was_selected },
                Some(to),
            ) => match (to == from, was_selected) {
                (true, true) => Gesture::Idle,
                (true, false) => Gesture::Selected { from },
                (false, _) => self.put_down(from, to),
            },
            (Gesture::Dragging { from, .. }, None) if self.arrangement().is_some() => {
                self.arrange(|arrangement| arrangement.shift(from, None));
                Gesture::Idle
            }
            _ => Gesture::Idle,
        };
    }

    /// A second finger, a cancelled touch, or a tap beside the promotion choices.
    pub fn cancel_gesture(&mut self) {
        self.gesture = Gesture::Idle;
    }

    /// A promotion that waits for its choice is left waiting.
    pub(crate) fn drop_held_piece(&mut self) {
        if !matches!(self.gesture, Gesture::Promoting { .. }) {
            self.cancel_gesture();
        }
    }

    pub fn promote(&mut self, role: Role) {
        if let Gesture::Promoting { pawn } = self.gesture {
            self.gesture = Gesture::Idle;
            self.make(Dragged { promotion: Some(role), ..pawn });
        }
    }

    fn piece_on(&self, square: Square) -> Option<Piece> {
        let arranged = self.arrangement().map(|arrangement| &arrangement.setup.placement);
        arranged.unwrap_or(self.game.latest.replay.end().placement()).piece_at(square)
    }

    /// Whether a tap on `to` is meant as a move of the selected piece, or as a new selection.
    fn is_aim(&self, from: Square, to: Square) -> bool {
        match (self.piece_on(from), self.piece_on(to)) {
            _ if self.arrangement().is_some() => from != to,
            (Some(held), Some(other)) if held.color == other.color => {
                self.meant(from, to).is_some()
            }
            (Some(held), Some(_)) => held.color == self.game.latest.replay.next_slot().color,
            (held, _) => held.is_some(),
        }
    }

    /// The move that a drop stands for. After a gap or a fault, only its shape can tell.
    fn meant(&self, from: Square, to: Square) -> Option<Dragged> {
        let board = self.game.latest.replay.end();
        match board.position() {
            Some(position) => {
                intended(position, from, to).map(|legal| Dragged::of(position.turn(), legal))
            }
            None => by_shape(board.placement(), from, to),
        }
    }

    fn put_down(&mut self, from: Square, to: Square) -> Gesture {
        if self.arrangement().is_some() {
            self.arrange(|arrangement| arrangement.shift(from, Some(to)));
            return Gesture::Idle;
        }
        let (turn, is_blind) =
            (self.game.latest.replay.next_slot().color, self.game.latest.sheet.is_blind());
        match self.meant(from, to) {
            _ if !is_blind && self.piece_on(from).is_some_and(|piece| piece.color != turn) => {
                self.refuse(Notice::WrongTurn(turn))
            }
            Some(pawn) if pawn.promotion.is_some() => {
                return Gesture::Promoting { pawn: Dragged { promotion: None, ..pawn } };
            }
            Some(dragged) => self.make(dragged),
            None if is_blind => {}
            None => self.refuse(Notice::IllegalMove),
        }
        Gesture::Idle
    }

    /// The count of moves must never drift unnoticed.
    fn make(&mut self, dragged: Dragged) {
        match dragged.piece.color == self.game.latest.replay.next_slot().color {
            true => self.edit(&Edit::Move { dragged }),
            false => self.ask(Question::SameColour(dragged)),
        }
    }

    fn refuse(&mut self, reason: Notice) {
        self.host.vibrate(Pulse::Refused);
        self.tell(reason);
    }
}
