//! From touches on squares to a move. A tap and a drag end in the same call, and a move is made
//! only when the finger lifts, so that a cancelled touch records nothing.

use crate::{
    App, Notice, Pulse, Question, Repair, Task,
    board::{by_shape, intended},
};
use scoresheet_rules::{Color, Piece, Role, Square};
use scoresheet_sheet::{Board, Dragged, Edit};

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
        if self.repair().and_then(Repair::kept_board).is_some() {
            return;
        }
        if let Some(brush) = self.arrangement().and_then(|arrangement| arrangement.brush) {
            return self.arrange(|arrangement| arrangement.tap(square, brush));
        }
        self.arrange(|arrangement| arrangement.touch(square));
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
            self.take_move(Dragged { promotion: Some(role), ..pawn });
        }
    }

    /// The move that has just been refused really was played.
    pub fn insist(&mut self) {
        if let Some(Notice::IllegalMove(refused) | Notice::WrongTurn(refused)) = self.notice {
            self.notice = None;
            self.gesture = self.settle(refused);
        }
    }

    fn piece_on(&self, square: Square) -> Option<Piece> {
        let arranged = self.arrangement().map(|arrangement| &arrangement.setup.placement);
        arranged.unwrap_or(self.touched_board().placement()).piece_at(square)
    }

    /// Whether a drop narrows a list of repairs, and so may be any move of either side.
    fn is_remembering(&self) -> bool {
        self.repair().is_some_and(|repair| !matches!(repair.task, Task::ByHand { .. }))
    }

    /// The board that a drop is judged on.
    pub(crate) fn touched_board(&self) -> &Board {
        self.repair().map_or(self.game.latest.replay.end(), Repair::board)
    }

    fn turn(&self) -> Color {
        let sheet = &self.game.latest.sheet;
        sheet.slot_of(self.repair().map_or(sheet.entries().len(), |repair| repair.shown)).color
    }

    /// Whether a tap on `to` is meant as a move of the selected piece, or as a new selection.
    fn is_aim(&self, from: Square, to: Square) -> bool {
        match (self.piece_on(from), self.piece_on(to)) {
            _ if self.arrangement().is_some() => from != to,
            (Some(held), Some(other)) if held.color == other.color => {
                self.meant(from, to).is_some()
            }
            (Some(held), Some(_)) => held.color == self.turn() || self.is_remembering(),
            (held, _) => held.is_some(),
        }
    }

    /// The move that a drop stands for. After a gap or a fault, only its shape can tell.
    fn meant(&self, from: Square, to: Square) -> Option<Dragged> {
        let board = self.touched_board();
        match board.position().filter(|_| !self.is_remembering()) {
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
        let Some(piece) = self.piece_on(from) else { return Gesture::Idle };
        let as_dropped = by_shape(self.touched_board().placement(), from, to).unwrap_or(Dragged {
            piece,
            from,
            to,
            promotion: None,
        });
        let is_blind = self.game.latest.sheet.is_blind();
        match self.meant(from, to) {
            _ if self.is_remembering() => self.take_move(as_dropped),
            _ if !is_blind && piece.color != self.turn() => {
                self.refuse(Notice::WrongTurn(as_dropped))
            }
            Some(dragged) => return self.settle(dragged),
            None if is_blind => {}
            None => self.refuse(Notice::IllegalMove(as_dropped)),
        }
        Gesture::Idle
    }

    /// Takes a move, once any promotion has been chosen.
    fn settle(&mut self, dragged: Dragged) -> Gesture {
        if dragged.promotion.is_some() {
            return Gesture::Promoting { pawn: Dragged { promotion: None, ..dragged } };
        }
        self.take_move(dragged);
        Gesture::Idle
    }

    fn take_move(&mut self, dragged: Dragged) {
        match self.touched_board().position() {
            _ if self.repair().is_some() => self.change_repair(|repair| repair.take(dragged)),
            Some(now) if dragged.legal_in(now).is_none() => {
                self.begin_repair(Task::Played(dragged))
            }
            _ => self.make(dragged),
        }
    }

    /// The count of moves must never drift unnoticed.
    pub(crate) fn make(&mut self, dragged: Dragged) {
        match dragged.piece.color == self.turn() {
            true => self.edit(&Edit::Move { dragged }),
            false => self.ask(Question::SameColour(dragged)),
        }
    }

    fn refuse(&mut self, reason: Notice) {
        self.host.vibrate(Pulse::Refused);
        self.tell(reason);
    }
}
