use crate::{
    models::{index, int, updated},
    session::Link,
};
use scoresheet_rules::Color;
use scoresheet_sheet::{Replay, Verdict};
use scoresheet_state::{App, Snapshot};
use scoresheet_ui::{MainWindow, MoveCell, MoveRow, MovesState};
use slint::ComponentHandle;
use std::rc::Rc;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    window.global::<MovesState>().on_view(link.pass(|app, entries| app.view(index(entries))));
}

#[derive(Default)]
pub(crate) struct Adapter {
    listed: Option<Rc<Snapshot>>,
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, app: &App) {
        let (state, recorded) = (window.global::<MovesState>(), app.recorded());
        if !self.listed.as_ref().is_some_and(|listed| Rc::ptr_eq(listed, recorded)) {
            state.set_rows(updated(state.get_rows(), rows(&recorded.replay)));
            self.listed = Some(recorded.clone());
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
fn rows(replay: &Replay) -> Vec<MoveRow> {
    let first = replay.plies().first().map_or(replay.next_slot(), |ply| ply.slot).number;
    let blank = |number: u32| MoveRow { number: int(number), ..MoveRow::default() };
    let mut rows = vec![blank(first)];
    for (entries, ply) in (1..).zip(replay.plies()) {
        let row = (ply.slot.number - first) as usize;
        while rows.len() <= row {
            rows.push(blank(first + rows.len() as u32));
        }
        let cell = MoveCell {
            text: ply.text.as_str().into(),
            entries,
            faulty: ply.verdict == Verdict::Illegal,
        };
        match ply.slot.color {
            Color::White => rows[row].white = cell,
            Color::Black => rows[row].black = cell,
        }
    }
    rows
}
