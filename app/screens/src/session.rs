use crate::{
    arrange, board, club, details, entries, game, games, moves, navigation, notices, repair,
    report, result, settings, sheet, typing,
};
use scoresheet_library::Store;
use scoresheet_state::{App, Host};
use scoresheet_ui::{MainWindow, Theme};
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};
use std::{
    cell::{OnceCell, RefCell},
    rc::{Rc, Weak},
    sync::Mutex,
};

/// The app and its window, joined. A shell makes one, and runs the window.
pub struct Session(Rc<Shared>);

type Observer = Box<dyn Fn(&App)>;

struct Shared {
    window: MainWindow,
    app: RefCell<App>,
    adapters: RefCell<Adapters>,
    lull: Timer,
    observer: OnceCell<Observer>,
}

/// The adapters that remember what they last showed.
#[derive(Default)]
struct Adapters {
    board: board::Adapter,
    club: club::Adapter,
    moves: moves::Adapter,
    games: games::Adapter,
}

/// A callback's way to the app.
#[derive(Clone)]
pub(crate) struct Link(Weak<Shared>);

impl Session {
    pub fn new(host: Rc<dyn Host>, store: Box<dyn Store>) -> Result<Self, PlatformError> {
        let window = MainWindow::new()?;
        let weak = Mutex::new(window.as_weak());
        let app = App::start(host, store, move || {
            if let Ok(weak) = weak.lock() {
                // With no event loop there is nobody left to tell.
                let _ = weak.upgrade_in_event_loop(|window| window.invoke_answered());
            }
        });
        let session = Self(Rc::new(Shared {
            window,
            app: RefCell::new(app),
            adapters: RefCell::default(),
            lull: Timer::default(),
            observer: OnceCell::new(),
        }));
        let (window, link) = (session.window(), session.link());
        window.on_answered(link.call(App::pump));
        for wire in [
            arrange::wire,
            board::wire,
            club::wire,
            entries::wire,
            result::wire,
            sheet::wire,
            details::wire,
            game::wire,
            games::wire,
            moves::wire,
            navigation::wire,
            notices::wire,
            repair::wire,
            settings::wire,
            typing::wire,
            #[cfg(feature = "winit")]
            crate::winit::wire,
        ] {
            wire(window, &link);
        }
        link.act(App::pump);
        Ok(session)
    }

    pub fn window(&self) -> &MainWindow {
        &self.0.window
    }

    /// Does something to the app, and shows the outcome.
    pub fn act<T>(&self, action: impl FnOnce(&mut App) -> T) -> T {
        let outcome = self.0.app.borrow_mut().act(action);
        self.show();
        outcome
    }

    /// Lets the one shell that must follow the app's state look at it, from now on.
    pub fn after_each_change(&self, observer: impl Fn(&App) + 'static) {
        self.0.observer.get_or_init(|| Box::new(observer));
    }

    /// The system's text size, where 1 is the usual.
    pub fn set_font_scale(&self, scale: f32) {
        self.window().global::<Theme>().set_font_scale(scale);
    }

    pub(crate) fn link(&self) -> Link {
        Link(Rc::downgrade(&self.0))
    }

    fn show(&self) {
        let (window, app) = (self.window(), &*self.0.app.borrow());
        let adapters = &mut *self.0.adapters.borrow_mut();
        adapters.board.show(window, app);
        adapters.club.show(window, app);
        adapters.moves.show(window, app);
        adapters.games.show(window, app);
        for show in [
            arrange::show,
            entries::show,
            result::show,
            sheet::show,
            details::show,
            game::show,
            navigation::show,
            notices::show,
            repair::show,
            report::show,
            settings::show,
            typing::show,
        ] {
            show(window, app);
        }
        self.0.observer.get().into_iter().for_each(|observer| observer(app));
        match app.tick_after() {
            Some(lull) => {
                self.0.lull.start(TimerMode::SingleShot, lull, self.link().call(App::tick))
            }
            None => self.0.lull.stop(),
        }
    }
}

impl Link {
    pub(crate) fn act<T>(&self, action: impl FnOnce(&mut App) -> T) -> Option<T> {
        Some(Session(self.0.upgrade()?).act(action))
    }

    /// A callback with no argument.
    pub(crate) fn call<F: Fn(&mut App)>(&self, action: F) -> impl Fn() + use<F> {
        let link = self.clone();
        move || link.act(&action).unwrap_or_default()
    }

    /// A callback with one argument.
    pub(crate) fn pass<A, F: Fn(&mut App, A)>(&self, action: F) -> impl Fn(A) + use<A, F> {
        let link = self.clone();
        move |argument| link.act(|app| action(app, argument)).unwrap_or_default()
    }

    /// A callback with two.
    pub(crate) fn pass_two<A, B, F: Fn(&mut App, A, B)>(
        &self,
        action: F,
    ) -> impl Fn(A, B) + use<A, B, F> {
        let link = self.clone();
        move |first, second| link.act(|app| action(app, first, second)).unwrap_or_default()
    }
}
