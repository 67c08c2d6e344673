use crate::App;
use scoresheet_library::Reply;
use std::sync::{
    Arc,
    mpsc::{self, Receiver, Sender},
};

type Answer = Box<dyn FnOnce(&mut App) + Send>;

/// Where answers from any thread wait for the app's own.
pub(crate) struct Inbox {
    sender: Sender<Answer>,
    answers: Receiver<Answer>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    pub(crate) fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let (sender, answers) = mpsc::channel();
        Self { sender, answers, wake }
    }

    pub(crate) fn waker(&self) -> Arc<dyn Fn() + Send + Sync> {
        self.wake.clone()
    }

    /// A reply that has `handle` called with the answer during a later [`App::pump`].
    pub(crate) fn reply<T: Send + 'static>(
        &self,
        handle: impl FnOnce(&mut App, T) + Send + 'static,
    ) -> Reply<T> {
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        Reply::new(move |answer| {
            if sender.send(Box::new(move |app| handle(app, answer))).is_ok() {
                wake();
            }
        })
    }

    /// The answers that have come so far. Those that they cause wait for the next turn, so that
    /// long work never holds up the screen.
    pub(crate) fn take(&self) -> Vec<Answer> {
        self.answers.try_iter().collect()
    }
}
