use crate::shared::{Link, Wording, index, int, updated};
use scoresheet_rules::{Color, Role};
use scoresheet_sheet::{Mark, bare};
use scoresheet_state::features::fix::keypad::{Key, Message, View};
use scoresheet_ui::{KeypadKey, KeypadState, PaperCell};
use scoresheet_words::say;

const COLUMNS: i32 = 8;

/// Row by row, each with how many columns it takes.
fn keys() -> Vec<(Message, i32)> {
    let pieces = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight].map(Key::Piece);
    let signs = pieces.into_iter().chain([Key::Takes, Key::Check]).map(Message::Key);
    let squares = ('a'..='h').map(Key::File).chain(('1'..='8').map(Key::Rank)).map(Message::Key);
    let narrow = signs.chain([Message::Erase]).chain(squares).map(|message| (message, 1));
    let castlings = [Key::ShortCastling, Key::LongCastling].map(Message::Key);
    let wide =
        castlings.into_iter().chain([Message::CannotRead, Message::Next]).map(|key| (key, 2));
    narrow.chain(wide).collect()
}

pub(crate) fn wire(state: &KeypadState<'_>, link: &Link) {
    state.on_press(link.with(|key| keys().swap_remove(index(key)).0));
    state.on_tap(link.with(|at| Message::Tap(index(at))));
    state.on_done(link.on(Message::Done));
}

pub(crate) fn show(state: &KeypadState<'_>, view: &View, wording: Wording) {
    let words = wording.words;
    let game = &view.game;
    let first = game.replay.plies().first().map_or(game.replay.next_slot(), |ply| ply.slot);
    let skipped = usize::from(first.color == Color::Black);
    let cells = (0..=game.entries.len()).map(|at| {
        let is_typed_in = at == view.cursor && !view.text.is_empty();
        let text = match game.entries.get(at).map(|entry| &entry.mark) {
            _ if is_typed_in => view.text.clone(),
            None => String::new(),
            Some(Mark::Missing) => "?".into(),
            Some(mark) => wording.cell(&bare(mark)),
        };
        let is_faulty = game.replay.plies().get(at).is_some_and(|ply| ply.verdict.is_fault());
        PaperCell {
            name: format!("{} {text}", first.after(at)).trim_end().into(),
            text: text.into(),
            is_old: at == view.cursor && !is_typed_in,
            is_faulty: is_faulty && !is_typed_in,
            index: int(at),
        }
    });
    let cells = (0..skipped).map(|_| PaperCell::default()).chain(cells);
    let mut place = 0;
    let keys = keys().into_iter().map(|(message, span)| {
        let (text, name) = match message {
            Message::Key(key) => (key.text(wording.notation.letters), String::new()),
            Message::CannotRead => (say!(words, "Cannot read"), String::new()),
            Message::Next => (say!(words, "Next"), String::new()),
            _ => (String::new(), say!(words, "Erase")),
        };
        let column = place % COLUMNS;
        let row = place / COLUMNS;
        let is_command = !matches!(message, Message::Key(_));
        place += span;
        KeypadKey { text: text.into(), name: name.into(), column, row, span, is_command }
    });
    state.set_cells(updated(state.get_cells(), cells));
    state.set_first_number(int(first.number));
    state.set_cursor(int(skipped + view.cursor));
    state.set_keys(updated(state.get_keys(), keys));
}
