//! Typing up a paper sheet on a phone. It takes whatever the paper says.

use crate::{
    context::{FullCx, GameCx, Screen},
    shared::{BoardView, ByAddress, CellDraft, GameSnapshot, Route},
};
use scoresheet_rules::{Color, Role};
use scoresheet_sheet::{
    Edit, Language, Mark, Phase, Splice, Verdict, bare,
    pgn::{self, Typed},
};

/// No move is longer than `Qh4xe1+`, in letters of any language.
const LONGEST_CELL: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Piece(Role),
    File(char),
    Rank(char),
    Takes,
    Check,
    ShortCastling,
    LongCastling,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Key(Key),
    Erase,
    /// The next sign of a move that has been begun, or else a whole cell.
    CannotRead,
    /// Ends the cell. A key that cannot belong to it does so too.
    Next,
    /// The cell at an index.
    Tap(usize),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub game: ByAddress<GameSnapshot>,
    /// The index of the cell that the keys write in.
    pub cursor: usize,
    pub text: String,
}

impl Key {
    /// What it writes.
    pub fn text(self, letters: Language) -> String {
        match self {
            Self::Piece(role) => letters.letter(role).into(),
            Self::File(sign) | Self::Rank(sign) => sign.into(),
            Self::Takes => "x".into(),
            Self::Check => "+".into(),
            Self::ShortCastling => "O-O".into(),
            Self::LongCastling => "O-O-O".into(),
        }
    }

    /// Whether it goes on with a cell of one side's column, and does not begin the next.
    fn continues(self, text: &str, side: Color) -> bool {
        let text = &legible(text);
        let mut signs = text.chars().rev();
        let (last, before) = (signs.next().unwrap_or(' '), signs.next().unwrap_or(' '));
        let is_letter_alone =
            text.chars().all(|sign| sign.is_alphabetic() && !is_file(sign) && sign != 'x');
        let has_square = is_file(before) && last.is_ascii_digit();
        let last_rank = if side == Color::White { '8' } else { '1' };
        match self {
            _ if text.is_empty() => true,
            _ if last == '+' || text.chars().count() >= LONGEST_CELL => false,
            Self::Check => true,
            Self::ShortCastling | Self::LongCastling => false,
            Self::Piece(_) => last == 'x' || text.starts_with(is_file) && last == last_rank,
            Self::Takes => !text.contains(['x', '-']),
            Self::File(_) if is_file(last) => !is_file(before) && before != 'x',
            Self::File(_) => is_letter_alone || last == 'x' || last.is_ascii_digit() && !has_square,
            Self::Rank(_) => is_letter_alone || last == 'x' || is_file(last),
        }
    }
}

fn is_file(sign: char) -> bool {
    matches!(sign, 'a'..='h')
}

/// With a file or a rank, whichever is due, in the place of each `?`.
fn legible(text: &str) -> String {
    let mut signs = String::new();
    for sign in text.chars() {
        let due = if signs.ends_with(is_file) { '4' } else { 'd' };
        signs.push(if sign == '?' { due } else { sign });
    }
    signs
}

/// Its state is the stored [`CellDraft`].
pub(crate) struct Keypad;

impl Keypad {
    pub(crate) fn open(cx: &mut GameCx) -> Self {
        move_to(Some(current_cell(cx)), cx);
        Self
    }
}

impl Screen<FullCx> for Keypad {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let CellDraft { index, text } = current_cell(cx);
        View { game: cx.game.clone(), cursor: index.unwrap_or(cx.game.entries.len()), text }
    }

    /// The position in which the cell's move was made.
    fn board(&self, cx: &FullCx) -> Option<BoardView> {
        let shown = current_cell(cx).index.unwrap_or(cx.game.entries.len());
        Some(cx.verdicts().viewer(BoardView::after(&cx.game.replay, shown), shown))
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let game = cx.game.clone();
        let letters = cx.wording().notation.letters;
        let mut cell = current_cell(cx);
        match message {
            Message::Key(key) if key.continues(&cell.text, side(&cell, &game)) => {
                cell.text += &key.text(letters)
            }
            Message::Key(key) => cell = end_cell(cell, key.text(letters), cx),
            Message::Next => cell = end_cell(cell, String::new(), cx),
            Message::CannotRead
                if !cell.text.is_empty()
                    && Key::Rank('4').continues(&cell.text, side(&cell, &game)) =>
            {
                cell.text.push('?')
            }
            Message::CannotRead => {
                let index = if cell.text.is_empty() { cell.index } else { None };
                cell = end_cell(cell, String::new(), cx);
                cx.record(writing(index, Mark::Missing, &game));
            }
            Message::Erase => erase(&mut cell, cx),
            Message::Tap(index) if cell.index == Some(index) && cell.text.is_empty() => {
                cx.go(Route::Entry(index))
            }
            Message::Tap(index) if cell.index.unwrap_or(game.entries.len()) == index => {}
            Message::Tap(index) => {
                cell = end_cell(cell, String::new(), cx);
                cell.index = (index < game.entries.len()).then_some(index);
            }
            Message::Done => {
                self.back(cx);
                cx.close();
                if (game.phase == Phase::Playing || !cell.text.is_empty()) && game.points.is_none()
                {
                    cx.go(Route::Result);
                }
                return;
            }
        }
        move_to(Some(cell), cx);
    }

    fn back(&mut self, cx: &mut FullCx) -> bool {
        end_cell(current_cell(cx), String::new(), cx);
        move_to(None, cx);
        true
    }
}

/// The entry that the draft was on may have been deleted.
fn current_cell(cx: &GameCx) -> CellDraft {
    let mut cell = cx.drafts().cell.clone().unwrap_or_default();
    cell.index.take_if(|index| *index >= cx.game.entries.len());
    cell
}

/// It comes after the move is recorded, so that the store has the move before the text leaves it.
fn move_to(cell: Option<CellDraft>, cx: &mut GameCx) {
    cx.change_drafts(|drafts| drafts.cell = cell);
}

fn side(cell: &CellDraft, game: &GameSnapshot) -> Color {
    cell.index.map_or(game.replay.next_slot(), |index| game.replay.plies()[index].slot).color
}

/// Puts a cell's text on the sheet, and gives a new last cell that begins with `next`.
fn end_cell(cell: CellDraft, next: String, cx: &mut GameCx) -> CellDraft {
    if !cell.text.is_empty() {
        let board = cx.game.replay.board_after(cell.index.unwrap_or(cx.game.entries.len()));
        let mark = match pgn::typed(&cell.text, board, cx.wording().notation.letters) {
            (Typed::Entry(mark, ..), "") if !cell.text.contains('?') => mark,
            _ => Mark::Written(cell.text.as_str().into()),
        };
        cx.record(writing(cell.index, mark, &cx.game));
    }
    CellDraft { index: None, text: next }
}

fn writing(index: Option<usize>, mark: Mark, game: &GameSnapshot) -> Edit {
    match index {
        Some(at) => Edit::Splice(Splice::rewriting(&game.entries, at, 1, vec![mark])),
        None => Edit::Add { entry: mark.into() },
    }
}

/// From an empty cell at the end, it goes back into the one before.
fn erase(cell: &mut CellDraft, cx: &mut GameCx) {
    let game = cx.game.clone();
    let letters = cx.wording().notation.letters;
    let text_at = |index: usize| match game.replay.plies()[index].verdict {
        Verdict::Missing => String::new(),
        Verdict::Unreadable => bare(&game.entries[index].mark),
        _ => letters.translate(&bare(&game.entries[index].mark)),
    };
    match (cell.index, game.entries.len().checked_sub(1)) {
        _ if cell.text.starts_with("O-O") && !cell.text.ends_with('+') => cell.text.clear(),
        _ if !cell.text.is_empty() => _ = cell.text.pop(),
        (Some(index), _) => {
            cell.text = text_at(index);
            cell.text.pop();
        }
        (None, Some(last)) => {
            cell.text = text_at(last);
            cx.record(Edit::Splice(Splice::rewriting(&game.entries, last, 1, Vec::new())));
        }
        (None, None) => {}
    }
}
