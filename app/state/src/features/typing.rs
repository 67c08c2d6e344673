//! Typing up a paper sheet, errors and all. What one keystroke records is one step for Undo.

use crate::shared::{Effect, Effects, Notice, Written};
use scoresheet_sheet::{
    Action, Annotation, Board, Edit, Entry, Language, Mark, Slot, Verdict,
    pgn::{self, Typed},
};

#[derive(Default)]
pub(crate) struct Model {
    /// The letters that this sheet has turned out to be in, while the settings have those first.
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

pub(crate) fn update(
    model: &mut Model,
    message: Message,
    typed: &str,
    game: &Written,
    letters: Language,
) -> Effects {
    let text = match &message {
        Message::Edited(text) if !text.ends_with(char::is_whitespace) => {
            return vec![Effect::KeepTypedMove(text.clone())];
        }
        Message::Edited(text) => text,
        Message::Enter => typed,
    };
    let (mut edits, rest, met_remark) = read(model, text, game, letters);
    let action =
        if edits.len() > 1 { Some(Action::from(edits)) } else { edits.pop().map(Action::from) };
    // The move goes to the store before the text leaves it.
    let effects =
        action.map(Effect::Record).into_iter().chain([Effect::KeepTypedMove(rest.to_owned())]);
    effects.chain(met_remark.then(|| Notice::NoRemarksYet.into())).collect()
}

pub(crate) fn view(typed: &str, game: &Written) -> View {
    View { text: typed.to_owned(), due: game.replay.next_slot() }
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
    model: &mut Model,
    text: &'a str,
    game: &Written,
    letters: Language,
) -> (Vec<Edit>, &'a str, bool) {
    let mut met_remark = false;
    let (mut added, mut on_last, mut result) =
        (Vec::<Entry>::new(), Vec::<Annotation>::new(), None);
    let (mut board, mut rest) = (*game.replay.end(), text.trim_start());
    while !rest.is_empty() && result.is_none() {
        let (typed, after) = first_typed(
            rest,
            &board,
            model.letters.filter(|it| it.0 == letters).map_or(letters, |it| it.1),
        );
        match typed {
            Typed::Entry(mark, _, read_in) => {
                if added.is_empty() {
                    board = game.replay.position_for(&mark).map_or(board, Board::Valid);
                }
                (model.letters, board) = (Some((letters, read_in)), board.step(&mark).after);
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
            Typed::Result(points) => result = Some((points, Edit::Result { points, reason: None })),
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
    let result = result.filter(|(points, _)| *points != game.points).map(|(_, edit)| edit);
    (
        annotated
            .into_iter()
            .chain(added.into_iter().map(|entry| Edit::Add { entry }))
            .chain(result)
            .collect(),
        rest,
        met_remark,
    )
}
