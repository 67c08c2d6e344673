use crate::{
    game::shown_score,
    models::{fresh, index, int, updated},
    session::Link,
};
use scoresheet_club::{Code, occasion, players};
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Sheet,
    merge::{Difference, Merged},
};
use scoresheet_state::{App, Output, Page};
use scoresheet_ui::{BoardRow, ClubState, CodeState, DisputeRow, DisputeSide, MainWindow, Unread};
use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};
use std::rc::{Rc, Weak};

/// More than anyone reads on a phone. The documents have them all.
const MOST_ROWS: usize = 200;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<ClubState>();
    state.on_choose_pairing(link.pass(|app, board| app.choose_pairing(index(board))));
    state.on_merge_pairings(link.call(App::merge_pairings));
    state.on_merge_selected(link.call(App::merge_selected));
    state.on_choose_games(link.call(|app| {
        app.show_page(Page::Games);
        app.set_selecting(true);
    }));
    state.on_settle(
        link.pass_two(|app, dispute, side| app.settle_dispute(index(dispute), index(side))),
    );
    state.on_clear(link.call(App::clear_club));
    state.on_export_pgn(link.call(|app| app.hand_out(Output::Pgn)));
    state.on_print(link.call(|app| app.hand_out(Output::Pdf)));
    state.on_publish(link.call(|app| app.hand_out(Output::Site)));
    window.global::<CodeState>().on_copy_link(link.call(App::copy_link));
}

#[derive(Default)]
pub(crate) struct Adapter {
    merged: Weak<Merged>,
    code: Weak<Code>,
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, app: &App) {
        let state = window.global::<ClubState>();
        match app.page() {
            Page::Pairings => {
                let rows = app.pairings().iter().map(|pairing| BoardRow {
                    is_mine: pairing.my_side.is_some(),
                    has_white: pairing.my_side == Some(Color::White),
                    ..board_row(&pairing.sheet)
                });
                state.set_pairings(updated(state.get_pairings(), rows.collect()));
            }
            Page::Club => {
                let unread = app.club().unread.iter().take(MOST_ROWS);
                let unread = unread
                    .map(|(file, reason)| Unread { file: file.into(), reason: reason.into() });
                state.set_unread(updated(state.get_unread(), unread.collect()));
                if !self.merged.ptr_eq(&Rc::downgrade(&app.club().merged)) {
                    self.merged = Rc::downgrade(&app.club().merged);
                    show_merged(&state, &app.club().merged);
                }
            }
            Page::Code => self.show_code(&window.global::<CodeState>(), app),
            _ => {}
        }
    }

    fn show_code(&mut self, state: &CodeState<'_>, app: &App) {
        state.set_has_address(app.address().is_some());
        state.set_fits(app.code().is_some());
        if let Some(code) = app.code().filter(|code| !self.code.ptr_eq(&Rc::downgrade(code))) {
            self.code = Rc::downgrade(code);
            state.set_is_whole(code.is_whole);
            state.set_picture(picture(code));
        }
    }
}

/// One pixel a module.
fn picture(code: &Code) -> Image {
    let size = code.modules.len() + 2 * Code::QUIET_ZONE;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(size as u32, size as u32);
    for (place, pixel) in pixels.make_mut_slice().iter_mut().enumerate() {
        let [y, x] = [place / size, place % size].map(|it| it.wrapping_sub(Code::QUIET_ZONE));
        let is_dark = code.modules.get(y).and_then(|row| row.get(x)) == Some(&true);
        *pixel = [if is_dark { 0 } else { 255 }; 3].into();
    }
    Image::from_rgb8(pixels)
}

fn board_row(sheet: &Sheet) -> BoardRow {
    BoardRow {
        players: players(sheet).into(),
        occasion: occasion(sheet).into(),
        score: shown_score(sheet.score()),
        ..BoardRow::default()
    }
}

fn show_merged(state: &ClubState<'_>, merged: &Merged) {
    let games = &merged.games;
    let is_listed = |index: &usize| merged.missing.binary_search(index).is_err();
    let rows = (0..games.len()).filter(is_listed).take(MOST_ROWS).map(|index| BoardRow {
        sheets: int(games[index].sheets),
        fault: games[index].faults.first().map(|it| it.message.as_str().into()).unwrap_or_default(),
        notes: games[index].notes.join(". ").into(),
        is_torn: merged.torn.contains(&index),
        has_rival: merged.rivals.iter().any(|pair| pair.contains(&index)),
        has_look_alike: merged.look_alikes.iter().any(|pair| pair.contains(&index)),
        ..board_row(&games[index].sheet)
    });
    state.set_games(fresh(rows));
    state.set_count(int(games.len() - merged.missing.len()));
    state.set_missing(fresh(
        merged.missing.iter().take(MOST_ROWS).map(|&it| board_row(&games[it].sheet)),
    ));
    let disputes = merged.disputes.iter().take(MOST_ROWS).map(|dispute| DisputeRow {
        game: board_row(&games[dispute.games[0]].sheet),
        is_about_result: dispute.difference == Difference::Result,
        sides: fresh(dispute.games.map(|index| {
            let (said, fault) = games[index].testimony(dispute.difference);
            let sources = games[index].sources.join(", ");
            DisputeSide {
                sources: sources.into(),
                said: said.into(),
                fault: fault.unwrap_or_default().into(),
            }
        })),
    });
    state.set_disputes(fresh(disputes));
}
