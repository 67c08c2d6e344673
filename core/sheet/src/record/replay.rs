use crate::{
    Board, Cause, Entry, Finding, Kind, Mark, MoveName, Sheet, Slot, Step, Verdict, notation,
};
use scoresheet_rules::{Ending, Move, Position, Role, Setup, Square, Wing};
use smol_str::SmolStr;

/// An entry in its place in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub slot: Slot,
    pub verdict: Verdict,
    /// SAN for a legal move, and for any other what was recorded.
    pub text: SmolStr,
    /// Where the piece came from and went to.
    pub squares: Option<(Square, Square)>,
    pub after: Board,
}

impl Ply {
    fn new(before: &Board, slot: Slot, entry: &Entry) -> Self {
        let Step { verdict, dragged, after } = before.follow(entry);
        let squares = dragged.map(|dragged| {
            let wing = dragged.castling_wing(before.placement());
            (dragged.from, wing.map_or(dragged.to, |wing| wing.king_target(dragged.piece.color)))
        });
        let text = match (verdict, before.position(), &entry.mark) {
            (Verdict::Legal(legal), Some(position), _) => {
                notation::san_between(position, legal, after.position().unwrap_or(position))
            }
            (.., Mark::Dragged(dragged)) => notation::long(before.placement(), *dragged).into(),
            (.., Mark::Written(text)) => text.clone(),
            (.., Mark::Missing) => "--".into(),
        };
        Self { slot, verdict, text, squares, after }
    }
}

/// A sheet played through: one [`Ply`] for each entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    start: Board,
    plies: Vec<Ply>,
    next_slot: Slot,
}

impl Replay {
    pub fn of(sheet: &Sheet) -> Self {
        Self::through(sheet, |board| board)
    }

    /// The sheet with no rules: each board is unknown, so no entry is judged, the pieces move by
    /// shape alone, and nothing in it can depend on legality.
    pub fn unchecked(sheet: &Sheet) -> Self {
        Self::through(sheet, |board| board.unknown())
    }

    fn through(sheet: &Sheet, know: fn(Board) -> Board) -> Self {
        let position = sheet.start().position;
        let mut replay = Self {
            start: know(sheet.first_board()),
            plies: Vec::with_capacity(sheet.entries().len()),
            next_slot: Slot::of(&position),
        };
        for entry in sheet.entries() {
            if let Some(position) = replay.with_en_passant(&entry.mark)
                && let Some(last) = replay.plies.last_mut()
            {
                last.after = Board::Valid(position);
            }
            let ply = Ply::new(replay.end(), replay.next_slot, entry);
            replay.plies.push(Ply { after: know(ply.after), ..ply });
            replay.next_slot = replay.next_slot.next();
        }
        replay
    }

    /// The position in which a next move is judged.
    pub fn position_for(&self, next: &Mark) -> Option<Position> {
        self.with_en_passant(next).or(self.end().position().copied())
    }

    /// A board that was noted after a missed move does not tell whether that was a pawn's double
    /// step. If it can have been, and the next move takes that pawn en passant, it was.
    fn with_en_passant(&self, next: &Mark) -> Option<Position> {
        let last = self.plies.last().filter(|last| !matches!(last.verdict, Verdict::Legal(_)))?;
        let (now, before) = (self.end().position()?, self.board_after(self.plies.len() - 1));
        let them = !now.turn();
        (0..8).find_map(|file| {
            let home = Square::new(file, them.rank(1))?;
            last.squares.is_none_or(|(from, _)| from == home).then_some(())?;
            before.placement().squares_of(Role::Pawn.of(them)).contains(home).then_some(())?;
            let en_passant = Square::new(file, them.rank(2));
            let position = Setup { en_passant, ..now.setup() }.validate().ok()?;
            let verdict = Board::Valid(position).step(next).verdict;
            matches!(verdict, Verdict::Legal(Move::EnPassant { .. })).then_some(position)
        })
    }

    pub(crate) fn reserve(&mut self, plies: usize) {
        self.plies.reserve(plies);
    }

    /// Adds a move that is legal on the last board, and gives its SAN. A board is large, so the new
    /// one is copied once, and changed where it lies.
    pub(crate) fn play(&mut self, legal: Move) -> Option<&SmolStr> {
        let (slot, verdict) = (self.next_slot, Verdict::Legal(legal));
        match self.plies.len() {
            0 => self.plies.push(Ply {
                slot,
                verdict,
                text: "".into(),
                squares: None,
                after: self.start,
            }),
            count => self.plies.extend_from_within(count - 1..),
        }
        let ply = self.plies.last_mut()?;
        let Board::Valid(position) = &mut ply.after else { return None };
        let to = match legal {
            Move::Castle { king, rook } => Wing::of(king, rook).king_target(position.turn()),
            _ => legal.to(),
        };
        let mut text = notation::San::of(position, legal);
        position.play(legal);
        text.mark_check(position);
        (ply.slot, ply.verdict, ply.squares) = (slot, verdict, Some((legal.from(), to)));
        (ply.text, self.next_slot) = (SmolStr::new_inline(text.as_str()), slot.next());
        Some(&ply.text)
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The board after that many entries, or after all if there are fewer.
    pub fn board_after(&self, entries: usize) -> &Board {
        self.plies[..entries.min(self.plies.len())].last().map_or(&self.start, |ply| &ply.after)
    }

    /// The board after the last entry.
    pub fn end(&self) -> &Board {
        self.board_after(self.plies.len())
    }

    /// How a message names a ply, counted from 1: `24... Rd8`.
    pub fn name_of(&self, ply: usize) -> String {
        self.move_name(ply).to_string()
    }

    /// The name of a ply, counted from 1. Ply 0 is the start.
    pub fn move_name(&self, ply: usize) -> MoveName {
        match ply.checked_sub(1).and_then(|index| self.plies.get(index)) {
            Some(Ply { slot, verdict: Verdict::Unreadable, text, .. }) => {
                MoveName::Text(*slot, Finding::quote(text))
            }
            Some(ply) => MoveName::Move(ply.slot, Finding::quote(&ply.text)),
            None => MoveName::Start,
        }
    }

    /// A finding about the move of a ply, counted from 1.
    pub(crate) fn finding(&self, kind: Kind, ply: usize, cause: Cause) -> Finding {
        Finding { about: Some(self.move_name(ply)), ..Finding::new(kind, ply, cause) }
    }

    /// Where the next entry goes.
    pub fn next_slot(&self) -> Slot {
        self.next_slot
    }

    /// How many entries are legal before the first that is not.
    pub fn legal_plies(&self) -> usize {
        self.plies.iter().take_while(|ply| matches!(ply.verdict, Verdict::Legal(_))).count()
    }

    /// Mate or stalemate on the last board.
    pub fn ending(&self) -> Option<Ending> {
        self.end().position()?.ending()
    }
}
