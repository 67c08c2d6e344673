//! The real app, store and host adapter, with calls in place of a window.

use crate::{
    host::PhoneError,
    phone::{Phone, failed},
};
use scoresheet_state::App;
use std::{
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
};

type Step = Box<dyn FnOnce(&mut App) + Send>;

/// An app on a thread of its own, as on Android.
#[derive(uniffi::Object)]
pub struct Rehearsal(Sender<Step>);

/// What a user would tap.
#[derive(uniffi::Enum)]
pub enum Tap {
    Share,
    Save,
    Copy,
    Pick,
    Paste,
    Dismiss,
}

#[uniffi::export]
impl Rehearsal {
    #[uniffi::constructor]
    pub fn new(phone: Arc<Phone>) -> Arc<Self> {
        let (sender, steps) = mpsc::channel::<Step>();
        thread::spawn(move || {
            let Ok(store) = phone.store() else { return };
            let mut app = App::start(phone.host(), store, || {});
            for step in steps {
                app.act(|app| {
                    app.pump();
                    for event in phone.take_events() {
                        event.tell(app);
                    }
                    if app.tick_after().is_some() {
                        app.tick();
                    }
                    step(app);
                });
            }
        });
        Arc::new(Self(sender))
    }

    /// Drags moves such as `e2e4 e7e5`.
    pub fn drag(&self, moves: String) -> Result<(), PhoneError> {
        self.run(move |app| {
            for (from, to) in moves.split(' ').filter_map(|squares| squares.split_at_checked(2)) {
                from.parse().into_iter().for_each(|from| app.press(from));
                app.release(to.parse().ok());
            }
        })
    }

    pub fn tap(&self, tap: Tap) -> Result<(), PhoneError> {
        self.run(match tap {
            Tap::Share => App::share_export,
            Tap::Save => App::save_export,
            Tap::Copy => App::copy_export,
            Tap::Pick => App::import_file,
            Tap::Paste => App::import_clipboard,
            Tap::Dismiss => App::dismiss_notice,
        })
    }

    /// The moves shown as recorded, once the app is ready.
    pub fn moves(&self) -> Result<Option<String>, PhoneError> {
        self.run(|app| {
            let moves: Vec<&str> =
                app.recorded().replay.plies().iter().map(|ply| ply.text.as_str()).collect();
            app.is_ready().then(|| moves.join(" "))
        })
    }

    /// The notice in view, in its debug form.
    pub fn notice(&self) -> Result<Option<String>, PhoneError> {
        self.run(|app| app.notice().map(|notice| format!("{notice:?}")))
    }
}

impl Rehearsal {
    fn run<T: Send + 'static>(
        &self,
        step: impl FnOnce(&mut App) -> T + Send + 'static,
    ) -> Result<T, PhoneError> {
        let (sender, outcome) = mpsc::channel();
        self.0.send(Box::new(move |app| drop(sender.send(step(app))))).map_err(failed)?;
        outcome.recv().map_err(failed)
    }
}
