use crate::{
    models::{fresh, index, int, updated},
    session::Link,
    slides::{self, Slide},
};
use scoresheet_rules::{Color, Piece, Role, Square};
use scoresheet_state::{App, BoardView};
use scoresheet_ui::{self as ui, BoardState, Cell, MainWindow};
use slint::{ComponentHandle, ToSharedString};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<BoardState>();
    state
        .on_press(link.pass(|app, number| square(number).into_iter().for_each(|at| app.press(at))));
    state.on_drag_over(link.pass(|app, number| app.drag_over(square(number))));
    state.on_release(link.pass(|app, number| app.release(square(number))));
    state.on_cancel(link.call(App::cancel_gesture));
    state.on_promote(link.pass(|app, choice| {
        if let Some(&role) = Role::PROMOTIONS.get(index(choice)) {
            app.promote(role);
        }
    }));
}

#[derive(Default)]
pub(crate) struct Adapter {
    shown: BoardView,
    /// A piece that has slid stays drawn as a slide until the board next changes.
    slides: Vec<Slide>,
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, app: &App) {
        let (state, view) = (window.global::<BoardState>(), app.board());
        if (view.placement, view.is_held) != (self.shown.placement, self.shown.is_held) {
            let hand = (state.get_held_file(), state.get_held_rank());
            self.slides = slides::between(&self.shown, &view, hand);
            state.set_slides(fresh(self.slides.iter().map(|slide| ui::Slide {
                piece: piece_number(slide.piece),
                file: slide.from.0,
                rank: slide.from.1,
                to: int(slide.to.index()),
            })));
        }
        self.shown = view;

        let held = view.selected.filter(|_| view.is_held);
        let piece_on = |square| view.placement.piece_at(square).map_or(0, piece_number);
        let cells = Square::all().map(|square| Cell {
            name: square.to_shared_string(),
            piece: piece_on(square),
            away: held == Some(square) || self.slides.iter().any(|slide| slide.to == square),
            last_move: view.last_move.contains(square),
            selected: view.selected == Some(square),
            check: view.check == Some(square),
            target: view.targets.contains(square),
        });
        state.set_cells(updated(state.get_cells(), cells.collect()));
        state.set_held(held.map_or(0, piece_on));
        state.set_promotion_square(view.promotion.map_or(-1, |(square, _)| int(square.index())));
        if let Some((_, color)) = view.promotion {
            let choices = Role::PROMOTIONS.map(|role| piece_number(role.of(color)));
            state.set_promotion_choices(updated(state.get_promotion_choices(), choices.into()));
        }
        state.set_flipped(app.settings().flipped);
        state.set_past(app.viewing().is_some());
    }
}

fn square(number: i32) -> Option<Square> {
    Square::all().nth(index(number))
}

/// As `pieces.slint` numbers them.
pub(crate) fn piece_number(piece: Piece) -> i32 {
    piece.role as i32 + if piece.color == Color::White { 1 } else { 7 }
}
