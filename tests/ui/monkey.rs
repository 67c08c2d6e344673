//! Seeded taps, drags, Backs and restarts on the real screens, by coordinates alone.

use crate::phone::{Phone, Point, TouchPhase};
use fastrand::Rng;
use scoresheet_library::Log;
use scoresheet_sheet::{Replay, Sketch};
use scoresheet_state::{
    Incoming, Input,
    shared::{Purpose, Route},
};
use scoresheet_ui::{BoardState, MovesState, Navigation, RecordState};
use slint::{
    ComponentHandle, LogicalPosition, Model,
    platform::{Key, WindowEvent},
};
use std::{collections::BTreeSet, fs};

const SIZES: [Point; 4] = [(390.0, 844.0), (390.0, 844.0), (320.0, 568.0), (1180.0, 820.0)];
const FILES: [&str; 6] =
    ["pairings.pgn", "ash.pgn", "berg.pgn", "cole.pgn", "dahl.pgn", "messages.txt"];
const PLACES: [Route; 12] = [
    Route::Games,
    Route::Club,
    Route::Settings,
    Route::NewGame,
    Route::Arrange(Purpose::RealBoard),
    Route::Keypad,
    Route::Moves,
    Route::Review,
    Route::Code,
    Route::Season,
    Route::Entry(0),
    Route::Reading(None),
];
const WORDS: [&str; 6] = ["e4 ", "Nf6\n", "-- ", "Ash, Søren", "0-1 ", "{"];

/// Gives the pages and panels that it has seen.
pub fn run(seed: u64, steps: usize) -> BTreeSet<String> {
    let (mut phone, mut rng, mut size) = (Phone::new(), Rng::with_seed(seed), SIZES[0]);
    let mut seen = BTreeSet::new();
    for step in 0..steps {
        let mut point = || (rng.f32() * size.0, rng.f32() * size.1);
        let (a, b) = (point(), point());
        match rng.u32(..1000) {
            0..5 => {
                (phone, size) = (phone.another_run(), SIZES[rng.usize(..SIZES.len())]);
                phone.resize(size.0, size.1);
            }
            5..10 => assert!(
                gets_back_to_the_board(&phone),
                "stuck at step {step} of seed {seed}, in {:?}",
                phone.session.view()
            ),
            10..25 => {
                let name = FILES[rng.usize(..FILES.len())];
                let bytes =
                    fs::read(format!("{}/docs/round/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
                phone.hear(Input::File(Ok(Incoming { name: name.into(), bytes })));
            }
            25..45 => phone.write(WORDS[rng.usize(..WORDS.len())]),
            45..75 => {
                let (position, delta_y) =
                    (LogicalPosition::new(a.0, a.1), rng.f32() * 600.0 - 400.0);
                phone.window().window().dispatch_event(WindowEvent::PointerScrolled {
                    position,
                    delta_x: 0.0,
                    delta_y,
                });
            }
            75..115 => phone.key(Key::Escape),
            115..215 => drag(&phone, a, b),
            215..365 => {
                legal_drag(&phone, size, &mut rng).into_iter().for_each(|(a, b)| drag(&phone, a, b))
            }
            // Most controls are in the bars and in the panels.
            365..450 => phone.tap_at((a.0, size.1 - 27.0)),
            450..515 => phone.tap_at((a.0, size.1 - 75.0)),
            515..535 => phone.tap_at((a.0, 27.0)),
            535..565 => phone.tap_at((size.0 - 26.0, 22.0)),
            565..765 => phone.tap_at((a.0, size.1 - a.1 * 0.6)),
            // During a game these are two taps away, which chance seldom finds.
            765..855 => phone.send(rng.choice(PLACES).unwrap()),
            _ => phone.tap_at(a),
        }
        // As a frame would, this makes the controls that have appeared.
        i_slint_core::window::WindowInner::from_pub(phone.window().window())
            .ensure_tree_instantiated();
        phone.wait(rng.u64(100..900));
        assert!(shows_what_is_stored(&phone), "at step {step} of seed {seed}");
        let navigation = phone.window().global::<Navigation>();
        seen.extend([
            format!("page {:?}", navigation.get_page()),
            format!("panel {:?}", navigation.get_panel()),
        ]);
    }
    seen
}

fn drag(phone: &Phone, from: Point, to: Point) {
    phone.touch(0, TouchPhase::Started, from);
    phone.touch(0, TouchPhase::Moved, to);
    phone.touch(0, TouchPhase::Ended, to);
}

/// On a phone, whose board lies under a bar at its full width.
fn legal_drag(phone: &Phone, size: Point, rng: &mut Rng) -> Option<(Point, Point)> {
    let mut moves = Vec::new();
    let game = phone.session.view().scene.record?.moves.game;
    game.replay.end().position()?.for_each_legal_move(|legal| moves.push(legal));
    let is_flipped = phone.window().global::<BoardState>().get_flipped();
    let centre = |square: scoresheet_rules::Square| {
        let along = |place: u8| {
            (f32::from(if is_flipped { 7 - place } else { place }) + 0.5) * size.0 / 8.0
        };
        (along(square.file()), 44.0 + along(7 - square.rank()))
    };
    rng.choice(moves).map(|legal| (centre(legal.from()), centre(legal.to())))
}

fn gets_back_to_the_board(phone: &Phone) -> bool {
    (0..12).for_each(|_| phone.key(Key::Escape));
    let navigation = phone.window().global::<Navigation>();
    !navigation.get_can_go_back() && navigation.get_page() == scoresheet_ui::Screen::None
}

fn shows_what_is_stored(phone: &Phone) -> bool {
    // The board screen is not drawn behind a page.
    let (view, moves) = (phone.session.view(), phone.window().global::<MovesState>());
    if view.scene.page.is_some() {
        return true;
    }
    let settings = fs::read(phone.path("settings.json")).unwrap_or_default();
    let settings: serde_json::Value = serde_json::from_slice(&settings).unwrap_or_default();
    let id = settings["open-game"].as_str().unwrap_or("none").to_owned().try_into().unwrap();
    let is_at_rest = view.scene.board.promotion.is_none() && !moves.get_can_step_on();
    let rows = moves.get_rows();
    let cells = rows.iter().flat_map(|row| [row.white, row.black]).filter(|cell| cell.entries > 0);
    let shown: Vec<String> = cells.map(|cell| cell.text.into()).collect();
    let Some(log) = Log::parse(phone.disk.folder.read(&id).unwrap()).unwrap() else {
        return shown.is_empty();
    };
    let sheet = log.sheet();
    let replay =
        if sheet.is_in_tournament() { Replay::unchecked(sheet) } else { Replay::of(sheet) };
    let letters = view.wording.notation.letters;
    let squares = phone.window().global::<BoardState>().get_cells();
    // The viewer draws the moves after a fault as they were written.
    let sketch = Sketch::all(sheet, &replay).pop().filter(|_| view.scene.board.is_viewer);
    let placement = sketch.map_or(*replay.end().placement(), |it| it.placement);
    let pieces = scoresheet_rules::Square::all().map(|square| {
        placement.piece_at(square).map_or(0, |it| 1 + it.role as i32 + 6 * it.color as i32)
    });
    let game = phone.window().global::<RecordState>();
    shown.len() == replay.plies().len()
        && shown
            .iter()
            .zip(replay.plies())
            .all(|(shown, ply)| *shown == ply.text || *shown == letters.translate(&ply.text))
        && (!is_at_rest || pieces.eq(squares.iter().map(|cell| cell.piece)))
        && game.get_white().name == sheet.tags().get("White")
        && game.get_score().figures.is_empty() == sheet.points().is_none()
}
