use crate::{composing, fonts, shared::Link, window};
use futures::{FutureExt, channel::oneshot};
use scoresheet_fonts::Script;
use scoresheet_library::Store;
use scoresheet_state::{App, Host, Input, Message, Sleep, View};
use scoresheet_ui::{MainWindow, Theme};
use slint::{ComponentHandle, PlatformError, Timer};
use std::{
    cell::{OnceCell, RefCell},
    future,
    rc::{Rc, Weak},
    task::Poll,
};

/// The app and its window, joined. A shell makes one, and runs the window.
pub struct Session(Rc<Joined>);

type Observer = Box<dyn Fn(&View)>;

struct Joined {
    window: MainWindow,
    app: RefCell<App>,
    adapter: RefCell<window::Adapter>,
    observer: OnceCell<Observer>,
}

impl Session {
    /// Slint's event loop runs whatever the app waits for.
    pub fn new(host: Rc<dyn Host>, store: Box<dyn Store>) -> Result<Self, PlatformError> {
        let session = Self::undriven(host, store)?;
        slint::spawn_local(session.driver()).map_err(|error| error.to_string())?;
        Ok(session)
    }

    /// For a caller who runs the [`driver`](Self::driver) in another way.
    pub fn undriven(host: Rc<dyn Host>, store: Box<dyn Store>) -> Result<Self, PlatformError> {
        let sleep: Sleep = Rc::new(|pause| {
            let (ring, alarm) = oneshot::channel();
            Timer::single_shot(pause, move || _ = ring.send(()));
            alarm.map(drop).boxed_local()
        });
        let app = RefCell::new(App::start(host, store, sleep));
        let window = MainWindow::new()?;
        let session = Self(Rc::new(Joined {
            window,
            app,
            adapter: RefCell::default(),
            observer: OnceCell::new(),
        }));
        window::wire(session.window(), &session.link());
        Script::all().for_each(|script| session.add_font(script));
        #[cfg(feature = "winit")]
        crate::winit::watch(session.window(), &session.link(), None);
        Ok(session)
    }

    /// Takes in the app's answers as they come, for as long as the session lives.
    pub fn driver(&self) -> impl Future<Output = ()> + use<> {
        let weak = Rc::downgrade(&self.0);
        future::poll_fn(move |context| match weak.upgrade() {
            Some(joined) => {
                Self(joined).act(|app| app.poll(context));
                Poll::Pending
            }
            None => Poll::Ready(()),
        })
    }

    /// Ends once the last run's game has been read, which takes less time than an empty board does
    /// to draw. It is for before the event loop runs.
    pub fn last_game(&self) -> impl Future<Output = ()> {
        future::poll_fn(|context| {
            self.0.app.borrow_mut().poll(context);
            if self.0.app.borrow().is_reading_last_game() {
                return Poll::Pending;
            }
            self.act(|_| ());
            Poll::Ready(())
        })
    }

    pub fn window(&self) -> &MainWindow {
        &self.0.window
    }

    pub fn send(&self, message: impl Into<Message>) {
        self.act(|app| app.update(message));
    }

    pub fn hear(&self, input: Input) {
        if matches!(input, Input::Present(false)) {
            composing::finish_word(self.window().window());
        }
        self.act(|app| app.hear(input));
    }

    pub fn view(&self) -> View {
        self.0.app.borrow().view()
    }

    /// Lets the one shell that must follow the app's state look at it, from now on.
    pub fn after_each_change(&self, observer: impl Fn(&View) + 'static) {
        self.0.observer.get_or_init(|| Box::new(observer));
    }

    /// The system's text size, where 1 is the usual.
    pub fn set_font_scale(&self, scale: f32) {
        self.window().global::<Theme>().set_font_scale(scale);
    }

    /// Draws a script's letters from now on, if its font is at hand.
    pub fn add_font(&self, script: Script) {
        fonts::add(self.window(), script);
    }

    pub(crate) fn link(&self) -> Link {
        let weak: Weak<Joined> = Rc::downgrade(&self.0);
        Link::new(move |action| {
            if let Some(joined) = weak.upgrade() {
                Self(joined).act(action);
            }
        })
    }

    /// Does something to the app, and shows the outcome.
    fn act(&self, action: impl FnOnce(&mut App)) {
        action(&mut self.0.app.borrow_mut());
        let view = self.view();
        if let Some(observer) = self.0.observer.get() {
            observer(&view);
        }
        self.0.adapter.borrow_mut().show(self.window(), view);
    }
}

#[cfg(feature = "winit")]
impl Session {
    /// While a browser has taken the graphics context, a frame would end Slint's event loop.
    pub fn set_can_draw(&self, can_draw: bool) {
        crate::winit::CAN_DRAW.set(can_draw);
    }

    /// Takes in files that are dropped on the window, and takes its focus for the app's presence.
    /// That holds on a desktop alone: on a web page, the window also loses the focus to its own
    /// text input.
    pub fn follow_desktop(&self, read: crate::winit::ReadFile) {
        crate::winit::watch(self.window(), &self.link(), Some(read));
    }
}
