//! Putting pieces on the board freely: for a start position, or after a gap.

use crate::{App, Page, Task};
use scoresheet_rules::{
    Bitboard, Color, FenError, Impossible, Piece, Placement, Position, Role, Setup, Square, Wing,
};
use scoresheet_sheet::{Edit, Entry, MAX_PLIES, Mark, Slot, Start, repair};
use std::collections::HashMap;

/// Why an arrangement was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Fen(FenError),
    Impossible(Impossible),
    /// A Chess960 number is from 0 to 959.
    Number,
    /// The stated move is before the one that is due, or far beyond any game.
    Slot,
}

/// A draft. Leaving it changes nothing.
pub struct Arrangement {
    pub setup: Setup,
    /// It is the board after a gap, and not a start position.
    pub is_gap: bool,
    /// What a tap puts down. With none, pieces are moved.
    pub brush: Option<Piece>,
    pub refusal: Option<Refusal>,
    chess960: bool,
    /// Where each piece stood when the draft began, unless it has been put down since.
    origins: HashMap<Square, Square>,
    /// The same for the piece that was touched last.
    touched: Option<Square>,
}

impl Arrangement {
    pub(crate) fn touch(&mut self, square: Square) {
        self.touched = self.origins.get(&square).copied().or(self.touched);
    }

    pub(crate) fn tap(&mut self, square: Square, brush: Piece) {
        self.origins.remove(&square);
        match self.setup.placement.piece_at(square) == Some(brush) {
            true => self.setup.placement.remove(square),
            false => self.setup.placement.put(square, brush),
        }
        self.changed();
    }

    /// With no `to`, the piece leaves the board.
    pub(crate) fn shift(&mut self, from: Square, to: Option<Square>) {
        let piece = self.setup.placement.piece_at(from);
        self.setup.placement.remove(from);
        if let Some((origin, to)) = self.origins.remove(&from).zip(to) {
            self.origins.insert(to, origin);
        }
        to.zip(piece).into_iter().for_each(|(to, piece)| self.setup.placement.put(to, piece));
        self.changed();
    }

    fn changed(&mut self) {
        self.setup.castling_rooks &= self.possible_castlings().map(|(.., rook)| rook).collect();
        (self.setup.en_passant, self.refusal) = (None, None);
    }

    /// Each rook that could have the right: the outermost on its wing, or one that has it.
    pub fn possible_castlings(&self) -> impl Iterator<Item = (Color, Wing, Square)> {
        let sides = Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| (color, wing)));
        sides.filter_map(|(color, wing)| {
            let at_home = |role: Role| {
                self.setup.placement.squares_of(role.of(color)) & Bitboard::rank(color.rank(0))
            };
            let king = at_home(Role::King).first()?;
            let rooks =
                at_home(Role::Rook).into_iter().filter(|&rook| Wing::of(king, rook) == wing);
            let rook = rooks.max_by_key(|&rook| {
                (self.setup.castling_rooks.contains(rook), rook.file().abs_diff(king.file()))
            })?;
            (self.chess960 || king.file() == 4 && matches!(rook.file(), 0 | 7))
                .then_some((color, wing, rook))
        })
    }

    pub fn toggle_castling(&mut self, choice: usize) {
        let rook = self.possible_castlings().nth(choice);
        self.setup.castling_rooks ^= rook.into_iter().map(|(.., rook)| rook).collect();
    }

    pub fn clear(&mut self) {
        self.setup.placement = Placement::default();
        self.origins.clear();
        self.changed();
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.setup.turn = turn;
        self.changed();
    }

    /// Takes a FEN, or a Chess960 number.
    pub fn load(&mut self, text: &str) {
        let text = text.trim();
        let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let loaded = match is_number {
            true => text.parse().ok().and_then(Position::chess960).ok_or(Refusal::Number),
            false => text.parse::<Position>().map_err(Refusal::Fen),
        };
        self.refusal = loaded.err().filter(|_| !text.is_empty());
        if let Ok(position) = loaded {
            (self.setup, self.chess960) =
                (position.setup(), is_number || position.needs_chess960());
        }
    }
}

impl App {
    pub fn arrangement(&self) -> Option<&Arrangement> {
        self.arrangement.as_ref().filter(|_| self.page() == Page::Arrange)
    }

    /// The same, also while the ways to it are listed.
    pub fn draft(&self) -> Option<&Arrangement> {
        self.arrangement.as_ref().filter(|_| self.pages.contains(&Page::Arrange))
    }

    /// The indices of the moves of the piece that was touched last while catching up.
    pub fn journey(&self) -> Option<Vec<usize>> {
        let draft = self.arrangement().filter(|it| it.is_gap && !self.game.latest.sheet.is_blind());
        Some(repair::journey(&self.game.latest.replay, draft?.touched?))
    }

    pub fn arrange(&mut self, change: impl FnOnce(&mut Arrangement)) {
        if let Some(arrangement) = &mut self.arrangement {
            change(arrangement);
        }
    }

    pub fn begin_set_up(&mut self) {
        if !self.refuses_as_sealed() {
            let start = Some(&self.game.latest.sheet)
                .filter(|sheet| sheet.is_untouched())
                .map(|sheet| *sheet.start())
                .unwrap_or_default();
            self.begin_arranging(start.position.setup(), false, start.chess960);
        }
    }

    pub fn begin_gap(&mut self) {
        let replay = &self.game.latest.replay;
        // A gap is kept only where no short way is found.
        let missed =
            if self.game.latest.sheet.is_blind() { 0 } else { repair::MAX_MISSING_PLIES + 1 };
        let Slot { number, color } = replay.next_slot().after(missed);
        let setup = Setup { move_number: number, ..Setup::new(*replay.end().placement(), color) };
        self.begin_arranging(setup, true, false);
    }

    fn begin_arranging(&mut self, setup: Setup, is_gap: bool, chess960: bool) {
        self.view(usize::MAX);
        self.show_page(Page::Arrange);
        let origins =
            setup.placement.occupied().into_iter().map(|square| (square, square)).collect();
        self.arrangement = Some(Arrangement {
            setup,
            is_gap,
            brush: None,
            refusal: None,
            chess960,
            origins,
            touched: None,
        });
    }

    pub fn finish_arranging(&mut self) {
        let Some(&Arrangement { setup, is_gap, chess960, refusal, .. }) = self.arrangement() else {
            return;
        };
        let outcome = match refusal {
            // What was typed was not loaded, so the board is not what the user means.
            Some(typed @ (Refusal::Fen(_) | Refusal::Number)) => Err(typed),
            _ if is_gap && !self.game.latest.sheet.is_blind() => {
                return self.begin_repair(Task::CatchUp(setup.placement));
            }
            _ if is_gap => self.go_on_from(setup),
            _ => self.start_from(setup, chess960),
        };
        self.arrange(|arrangement| arrangement.refusal = outcome.err());
    }

    /// Goes on from the arranged board, with no way to it.
    pub fn keep_gap(&mut self) {
        if let Some(&Arrangement { setup, .. }) = self.draft() {
            let outcome = self.go_on_from(setup);
            self.arrange(|arrangement| arrangement.refusal = outcome.err());
        }
    }

    /// A game that has moves is kept, and a new one begins.
    fn start_from(&mut self, setup: Setup, chess960: bool) -> Result<(), Refusal> {
        let position = setup.validate().map_err(Refusal::Impossible)?;
        self.return_to_game();
        if !self.game.latest.sheet.is_untouched() {
            self.new_game();
        }
        self.edit(&Edit::Start { start: Start { position, chess960 } });
        Ok(())
    }

    /// Nothing is checked, in either mode: the review does that.
    fn go_on_from(&mut self, setup: Setup) -> Result<(), Refusal> {
        let entries = self.game.latest.sheet.entries().len();
        let missed = Slot { number: setup.move_number, color: setup.turn }
            .since(self.game.latest.replay.next_slot());
        let missed = missed
            .filter(|&missed| (1..=MAX_PLIES).contains(&entries.saturating_add(missed)))
            .ok_or(Refusal::Slot)?;
        self.return_to_game();
        let mut gap = vec![Entry::from(Mark::Missing); missed];
        match gap.last_mut() {
            Some(last) => last.set_noted_board(Some(setup.placement)),
            None if setup.placement == *self.game.latest.replay.end().placement() => {}
            None => self.annotate(entries - 1, |last| last.set_noted_board(Some(setup.placement))),
        }
        self.edit_all(&gap.into_iter().map(|entry| Edit::Add { entry }).collect::<Vec<_>>());
        Ok(())
    }
}
