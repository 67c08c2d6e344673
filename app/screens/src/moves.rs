use crate::{
    board::piece_number,
    models::{index, int, updated},
    session::Link,
};
use scoresheet_rules::{Color, Role};
use scoresheet_sheet::{Entry, Language, Ply, Verdict, clock_text};
use scoresheet_state::{App, Panel, Snapshot};
use scoresheet_ui::{MainWindow, MoveCell, MoveRow, MovesState};
use slint::ComponentHandle;
use std::rc::Rc;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    window.global::<MovesState>().on_view(link.pass(|app, entries| app.view(index(entries))));
    window.global::<MovesState>().on_edit(
        link.pass(|app, entries: i32| app.take_up_entry(Some(index(entries - 1)), Panel::Entry)),
    );
}

#[derive(Default)]
pub(crate) struct Adapter {
    listed: Option<Rc<Snapshot>>,
    notation: (Language, bool),
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, app: &App) {
        let (state, recorded) = (window.global::<MovesState>(), app.recorded());
        let notation = (app.settings().letters, app.settings().figurines);
        if notation != self.notation
            || !self.listed.as_ref().is_some_and(|listed| Rc::ptr_eq(listed, recorded))
        {
            state.set_rows(updated(state.get_rows(), rows(recorded, notation)));
            (self.listed, self.notation) = (Some(recorded.clone()), notation);
        }
        let plies = recorded.replay.plies();
        let shown = app.viewing().map_or(plies.len(), |entries| entries.min(plies.len()));
        let row = plies[..shown].last().map_or(0, |ply| ply.slot.number - plies[0].slot.number);
        state.set_shown(int(shown));
        state.set_shown_row(int(row));
        state.set_past(app.viewing().is_some());
    }
}

/// There is always a first row, since the blank lines are numbered on from it.
fn rows(
    Snapshot { sheet, replay, .. }: &Snapshot,
    (letters, figurines): (Language, bool),
) -> Vec<MoveRow> {
    let first = replay.plies().first().map_or(replay.next_slot(), |ply| ply.slot).number;
    let blank = |number: u32| MoveRow { number: int(number), ..MoveRow::default() };
    let mut rows = vec![blank(first)];
    for (entries, (ply, entry)) in (1..).zip(replay.plies().iter().zip(sheet.entries())) {
        let row = (ply.slot.number - first) as usize;
        while rows.len() <= row {
            rows.push(blank(first + rows.len() as u32));
        }
        let mut text = ply.text.chars();
        let is_figure = |letter: &char| {
            figurines && letter.is_ascii_uppercase() && ply.verdict != Verdict::Unreadable
        };
        let figure = text.next().filter(is_figure).and_then(Role::from_letter);
        let cell = MoveCell {
            text: in_letters(ply, letters).into(),
            // A white figure reads on light and dark alike, as in print.
            figure: figure.map_or(0, |role| piece_number(role.of(Color::White))),
            after_figure: text.as_str().into(),
            entries,
            faulty: ply.verdict.is_fault() && !sheet.is_blind(),
            unchecked: ply.verdict == Verdict::Unchecked && !sheet.is_blind(),
            rebuilt: entry.is_rebuilt(),
            remark: remark(entry).into(),
        };
        match ply.slot.color {
            Color::White => rows[row].white = cell,
            Color::Black => rows[row].black = cell,
        }
    }
    rows
}

fn remark(entry: &Entry) -> String {
    let clock = entry.clock().map(|left| clock_text(left).trim_start_matches("0:").to_owned());
    entry
        .offers_draw()
        .then(|| "(=)".to_owned())
        .into_iter()
        .chain(clock)
        .collect::<Vec<_>>()
        .join(" ")
}

pub(crate) fn in_letters(ply: &Ply, letters: Language) -> String {
    match ply.verdict {
        Verdict::Unreadable => ply.text.to_string(),
        _ => letters.translate(&ply.text),
    }
}
