use crate::shared::{Link, Wording, index, int, piece_number, updated};
use scoresheet_rules::{Color, Role};
use scoresheet_sheet::{Board, Entry, Phase, Verdict, clock_text};
use scoresheet_state::{
    features::game::moves::{Message, View},
    shared::GameSnapshot,
};
use scoresheet_ui::{MoveCell, MoveRow, MovesState};
use scoresheet_words::say;
use slint::{SharedString, ToSharedString};

pub(crate) fn wire(state: &MovesState<'_>, link: &Link) {
    state.on_tap(link.with(|entries| Message::Tap(index(entries))));
    state.on_choose(link.with(|entries| Message::Choose(index(entries))));
    state.on_step(link.with(|plies: i32| Message::Step(plies as isize)));
    state.on_show_start(link.on(Message::Show(0)));
    state.on_show_end(link.on(Message::Show(usize::MAX)));
}

pub(crate) fn show(state: &MovesState<'_>, View { game, shown }: &View, wording: Wording) {
    let plies = game.replay.plies();
    state.set_rows(updated(state.get_rows(), rows(game, wording)));
    let before = (index(state.get_shown()), state.get_shown_name());
    state.set_shown(int(*shown));
    state.set_shown_row(int(plies[..*shown]
        .last()
        .map_or(0, |ply| ply.slot.number - plies[0].slot.number)));
    state.set_shown_name(wording.name(&game.replay.move_name(*shown)).into());
    if before != (*shown, state.get_shown_name()) {
        state.set_spoken(spoken(game, *shown, before.0 + 1 == *shown, wording).into());
    }
    let entry = game.entries[..*shown].last();
    let is_sketch = matches!(game.replay.board_after(*shown), Board::Unknown(_));
    let notes = [
        is_sketch.then(|| say!(wording.words, "as recorded")),
        entry.and_then(|entry| as_written(entry, wording)),
        entry.filter(|entry| entry.is_doubtful()).map(|_| say!(wording.words, "doubtful")),
        entry.and_then(clock),
        entry.filter(|entry| entry.offers_draw()).map(|_| say!(wording.words, "draw offered")),
    ];
    state.set_shown_glyph(entry.map(|entry| glyph(entry, game)).unwrap_or_default());
    state.set_shown_note(notes.into_iter().flatten().collect::<Vec<_>>().join(" · ").into());
    state.set_can_step_on(*shown < plies.len());
}

/// What a screen reader says of a new position. It is made from the text in the list, so it tells
/// no more than that does.
fn spoken(game: &GameSnapshot, shown: usize, is_next: bool, wording: Wording) -> String {
    let words = wording.words;
    let Some(ply) = game.replay.plies()[..shown].last() else {
        return say!(words, "Start position");
    };
    let name = wording.name(&game.replay.move_name(shown));
    if !is_next {
        return say!(words, "After {}", name);
    }
    match ply.verdict {
        Verdict::Unreadable => None,
        _ => words.spoken_move(ply.slot.color, &ply.text),
    }
    .map_or_else(|| name.to_string(), |in_words| format!("{name}: {in_words}"))
}

/// There is always a first row, since the blank lines are numbered on from it.
fn rows(game: &GameSnapshot, wording: Wording) -> Vec<MoveRow> {
    let first = game.start.position.move_number();
    let blank = |number: u32| MoveRow { number: int(number), ..MoveRow::default() };
    let mut rows = vec![blank(first)];
    for (entries, (ply, entry)) in (1..).zip(game.replay.plies().iter().zip(&game.entries)) {
        let row = (ply.slot.number - first) as usize;
        while rows.len() <= row {
            rows.push(blank(first + rows.len() as u32));
        }
        let mut text = ply.text.chars();
        let is_move = ply.verdict != Verdict::Unreadable;
        let is_figure =
            |letter: &char| wording.notation.figurines && letter.is_ascii_uppercase() && is_move;
        let figure = text.next().filter(is_figure).and_then(Role::from_letter);
        let cell = MoveCell {
            text: if is_move { wording.moves(&ply.text).into() } else { ply.text.as_str().into() },
            // A white figure reads on light and dark alike, as in print.
            figure: figure.map_or(0, |role| piece_number(role.of(Color::White))),
            after_figure: text.as_str().into(),
            entries,
            faulty: ply.verdict.is_fault() && !game.is_tournament,
            unchecked: ply.verdict == Verdict::Unchecked && !game.is_tournament,
            rebuilt: entry.is_rebuilt(),
            note: note(entry, wording).into(),
            glyph: glyph(entry, game),
            has_remark: game.phase == Phase::Finished && !entry.remark().is_empty(),
        };
        match ply.slot.color {
            Color::White => rows[row].white = cell,
            Color::Black => rows[row].black = cell,
        }
    }
    rows
}

/// Only a finished game shows any (Laws 8.1.4).
fn glyph(entry: &Entry, game: &GameSnapshot) -> SharedString {
    match entry.glyph() {
        Some(glyph) if game.phase == Phase::Finished => glyph.to_shared_string(),
        _ => SharedString::new(),
    }
}

fn clock(entry: &Entry) -> Option<String> {
    entry.clock().map(|left| clock_text(left).trim_start_matches("0:").to_owned())
}

/// What the paper says, where it was read as another move.
fn as_written(entry: &Entry, wording: Wording) -> Option<String> {
    let text = entry.written().filter(|&text| text != "--")?;
    Some(say!(wording.words, "was {}", wording.cell(text)))
}

fn note(entry: &Entry, wording: Wording) -> String {
    let doubt = entry.is_doubtful().then(|| say!(wording.words, "doubtful"));
    let notes = [
        doubt.or(as_written(entry, wording)),
        entry.offers_draw().then(|| "(=)".into()),
        clock(entry),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
