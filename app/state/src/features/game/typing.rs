//! Typing up a paper sheet, errors and all. What one keystroke records is one step for Undo.

use crate::{
    context::GameCx,
    shared::{GameSnapshot, Notice},
};
use scoresheet_sheet::{
    Annotation, Board, Edit, Entry, Language, Mark, Slot, Verdict,
    pgn::{self, Typed},
};

#[derive(Default)]
pub(crate) struct MoveField {
    /// The settings' piece letters, and those that this sheet has turned out to be in.
    letters: Option<(Language, Language)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The field's text after a keystroke. A space ends a move.
    Edited(String),
    /// It ends a move too.
    Enter,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// What has not been recorded yet.
    pub text: String,
    pub due: Slot,
}

impl MoveField {
    pub(crate) fn update(&mut self, message: Message, cx: &mut GameCx) {
        let text = match message {
            Message::Edited(text) if !text.ends_with(char::is_whitespace) => {
                return cx.change_drafts(|drafts| drafts.typed_move = text);
            }
            Message::Edited(text) => text,
            Message::Enter => cx.drafts().typed_move.clone(),
        };
        let (mut edits, rest, met_remark) =
            read(self, &text, &cx.game, cx.wording().notation.letters);
        // The move goes to the store before the text leaves it.
        if edits.len() == 1 {
            cx.record(edits.remove(0))
        } else {
            cx.record(edits)
        }
        cx.change_drafts(|drafts| drafts.typed_move = rest.to_owned());
        if met_remark {
            cx.tell(Notice::NoRemarksYet);
        }
    }
}

/// As [`pgn::typed`], but a scrawl such as `N?3` is one cell, and `?` is an illegible one.
fn first_typed<'a>(text: &'a str, board: &Board, letters: Language) -> (Typed, &'a str) {
    let (word, after_word) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    let (typed, after) = pgn::typed(text, board, letters);
    let is_scrawl = match typed {
        // A knight's letter may stand apart from its square, and a bracket may yet be closed.
        Typed::Incomplete => !word.starts_with(['{', '(', '[']) && text.trim_end() != "N",
        Typed::Entry(_, Verdict::Unreadable, _) => word.contains('?'),
        _ => false,
    };
    match word.trim_matches('?') {
        "" => (Typed::Entry(Mark::Missing, Verdict::Missing, letters), after_word),
        _ if is_scrawl => {
            (Typed::Entry(Mark::Written(word.into()), Verdict::Unreadable, letters), after_word)
        }
        _ => (typed, after),
    }
}

/// Whether it is words, and not a draw offer or a time.
fn is_prose(comment: &Annotation) -> bool {
    let mut entry = Entry::from(Mark::Missing);
    entry.annotations.push(comment.clone());
    entry.remark().contains(char::is_alphabetic)
}

/// The edits that a text makes, what is left of it, and whether it has a remark or a glyph.
fn read<'a>(
    field: &mut MoveField,
    text: &'a str,
    game: &GameSnapshot,
    letters: Language,
) -> (Vec<Edit>, &'a str, bool) {
    let mut met_remark = false;
    let mut added: Vec<Entry> = Vec::new();
    let mut on_last: Vec<Annotation> = Vec::new();
    let mut result = None;
    let mut board = *game.replay.end();
    let mut rest = text.trim_start();
    while !rest.is_empty() && result.is_none() {
        let expected = match field.letters {
            Some((of_settings, found)) if of_settings == letters => found,
            _ => letters,
        };
        let (typed, after) = first_typed(rest, &board, expected);
        match typed {
            Typed::Entry(mark, _, read_in) => {
                if added.is_empty() {
                    board = game.replay.position_for(&mark).map_or(board, Board::Valid);
                }
                field.letters = Some((letters, read_in));
                board = board.step(&mark).after;
                added.push(mark.into());
            }
            Typed::Annotation(Annotation::Nag(_)) => met_remark = true,
            Typed::Annotation(comment) if is_prose(&comment) => {
                met_remark = true;
                break;
            }
            Typed::Annotation(annotation) => match added.last_mut() {
                Some(last) => last.annotations.push(annotation),
                None if game.entries.is_empty() => break,
                None => on_last.push(annotation),
            },
            Typed::Result(points) => result = Some(points),
            Typed::Nothing => {}
            _ => break,
        }
        // The `?` of `Nf3?` is a glyph, and not a cell of its own.
        rest = after.trim_start_matches(['?', '!']);
        met_remark |= rest.len() < after.len();
        rest = rest.trim_start();
    }
    let annotated = game
        .annotating(game.entries.len().saturating_sub(1), |last| last.annotations.extend(on_last));
    let mut edits = Vec::from_iter(annotated);
    edits.extend(added.into_iter().map(|entry| Edit::Add { entry }));
    if let Some(points) = result.filter(|points| *points != game.points) {
        edits.push(Edit::Result { points, reason: None });
    }
    (edits, rest, met_remark)
}
