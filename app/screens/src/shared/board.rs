use super::{
    Link, fresh, index, int, mirror, piece_number,
    slides::{self, Slide},
    updated,
};
use scoresheet_rules::{Role, Square};
use scoresheet_state::shared::{BoardView, Swipe, Touch};
use scoresheet_ui::{self as ui, BoardState, Cell, MainWindow};
use slint::{ComponentHandle, ToSharedString};

mirror!(swipe: ui::Swipe => Swipe { Left, Right, Up, Down });

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<BoardState>();
    state.on_press(link.with_some(|number| square(number).map(Touch::Press)));
    state.on_drag_over(link.with(|number| Touch::DragOver(square(number))));
    state.on_release(link.with(|number| Touch::Release(square(number))));
    state.on_swipe(link.with(|way| Touch::Swipe(swipe(way))));
    state.on_cancel(link.on(Touch::Cancel));
    state.on_promote(
        link.with_some(|choice| Role::PROMOTIONS.get(index(choice)).copied().map(Touch::Promote)),
    );
}

#[derive(Default)]
pub(crate) struct Adapter {
    shown: BoardView,
    /// A piece that has slid stays drawn as a slide until the board next changes.
    slides: Vec<Slide>,
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, view: BoardView, is_flipped: bool) {
        let state = window.global::<BoardState>();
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

        let held = view.held();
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
        state.set_cells(updated(state.get_cells(), cells));
        state.set_held(held.map_or(0, piece_on));
        state.set_promotion_square(view.promotion.map_or(-1, |(square, _)| int(square.index())));
        if let Some((_, color)) = view.promotion {
            let choices = Role::PROMOTIONS.map(|role| piece_number(role.of(color)));
            state.set_promotion_choices(updated(state.get_promotion_choices(), choices));
        }
        state.set_flipped(is_flipped);
        state.set_is_viewer(view.is_viewer);
        state.set_past(view.is_past);
        state.set_stopped(view.is_stopped);
    }
}

fn square(number: i32) -> Option<Square> {
    Square::all().nth(index(number))
}
