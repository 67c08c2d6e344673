//! Frames by the software renderer, on a phone's screen of 1170×2532.

use crate::{ME, Outcome, games::long_game, host::FakeHost, percentile, time};
use futures::FutureExt;
use scoresheet_library::{Folder, Log};
use scoresheet_rules::Square;
use scoresheet_screens::Session;
use scoresheet_state::{
    Message,
    features::{RowInput, Shown, library::games},
    shared::Route,
};
use slint::{
    ComponentHandle, LogicalPosition, PhysicalSize, PlatformError,
    platform::{
        Platform, PointerEventButton, WindowAdapter, WindowEvent,
        software_renderer::{MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType},
    },
};
use std::{path::Path, rc::Rc, time::Duration};

const SIZE: PhysicalSize = PhysicalSize::new(1170, 2532);

struct OneWindow(Rc<MinimalSoftwareWindow>);

impl Platform for OneWindow {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }
}

struct Phone {
    session: Session,
    window: Rc<MinimalSoftwareWindow>,
    pixels: Vec<PremultipliedRgbaColor>,
}

impl Phone {
    /// The time from something that the user does to the end of its frame.
    fn frame(&mut self, act: impl FnOnce(&Session)) -> Duration {
        time(|| {
            act(&self.session);
            slint::platform::update_timers_and_animations();
            self.window.draw_if_needed(|renderer| {
                renderer.render(&mut self.pixels, SIZE.width as usize);
            });
        })
    }

    fn event(&mut self, event: WindowEvent) -> Duration {
        self.frame(|session| session.window().window().dispatch_event(event))
    }

    /// The folder answers at once, so this is all that the event loop would do.
    fn settle(session: &Session) {
        (0..2).for_each(|_| _ = session.driver().now_or_never());
    }
}

fn report(what: &str, times: &[Duration]) {
    let [median, most] = [50, 99].map(|percent| percentile(times, percent));
    println!("{what}: median {median:.1?}, 99% within {most:.1?}");
}

/// The worst case: every game is the user's.
fn season(phone: &mut Phone) {
    phone.session.send(Route::Settings);
    let name = phone.session.view().row("Your name").expect("Settings has this field");
    phone.session.send(RowInput { input: ME.into(), ..name });
    phone.session.send(Route::Games);
    phone.frame(Phone::settle);
    let open = |_| {
        let took = phone.frame(|session| session.send(Route::Season));
        let page = phone.session.view().scene.page;
        assert!(matches!(page, Some(Shown::Season(it)) if it.season.by_colour[0].games() > 9_000));
        phone.frame(|session| session.send(Message::Back));
        took
    };
    report("opening My season, to its first frame", &(0..21).map(open).collect::<Vec<_>>());
}

pub fn measure(library: &Path) -> Outcome<()> {
    let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
    slint::platform::set_platform(Box::new(OneWindow(window.clone())))
        .map_err(|it| it.to_string())?;
    let folder = Folder::new(library);
    let session = Session::undriven(Rc::new(FakeHost::default()), Box::new(folder.clone()))?;
    session.window().show()?;
    window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: 3.0 });
    window.set_size(SIZE);
    let mut phone = Phone {
        session,
        window,
        pixels: vec![Default::default(); (SIZE.width * SIZE.height) as usize],
    };
    phone.frame(Phone::settle);
    phone.session.send(Route::NewGame);
    let whole = phone.frame(Phone::settle);

    let (button, mut dragging, mut ends) = (PointerEventButton::Left, Vec::new(), Vec::new());
    for legal in long_game(80) {
        let centre = |square: Square| {
            [f32::from(square.file()), f32::from(7 - square.rank())]
                .map(|it| (it + 0.5) * 390.0 / 8.0)
        };
        let (from, to) = (centre(legal.from()), centre(legal.to()));
        let at = |step: u8| {
            let [x, y] =
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f32::from(step) / 20.0);
            LogicalPosition::new(x, 44.0 + y)
        };
        ends.push(phone.event(WindowEvent::PointerPressed { position: at(0), button }));
        dragging.extend(
            (1..=20).map(|step| phone.event(WindowEvent::PointerMoved { position: at(step) })),
        );
        ends.push(phone.event(WindowEvent::PointerReleased { position: at(20), button }));
        phone.frame(Phone::settle);
    }
    assert_eq!(phone.session.view().scene.record.map(|record| record.moves.shown), Some(80));
    report("a frame while dragging", &dragging);
    report("a frame at a press or a drop", &ends);
    println!("a frame with a new game on it: {whole:.1?}");

    let opening = phone.frame(|session| {
        session.send(Route::Games);
        Phone::settle(session);
    });
    let page = phone.session.view().scene.page;
    assert!(matches!(page, Some(Shown::Games(list)) if list.found.games.len() >= 10_000));
    let listed = folder.list()?;
    let peer = time(|| listed.iter().for_each(|game| drop(folder.read(&game.id).map(Log::parse))));
    println!(
        "opening Games, to its first frame: {opening:.1?}; reading every game's file {peer:.1?}"
    );
    let position = LogicalPosition::new(200.0, 400.0);
    let scroll =
        |_| phone.event(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -700.0 });
    report("a frame while Games scrolls", &(0..100).map(scroll).collect::<Vec<_>>());
    season(&mut phone);
    let query = "sindarov uzchess 2025 zeitnot";
    let key = |length: usize| {
        phone.frame(|session| session.send(games::Message::Search(query[..length].into())))
    };
    report(
        "a keystroke of a search, to its frame",
        &(1..=query.len()).map(key).collect::<Vec<_>>(),
    );
    Ok(())
}
