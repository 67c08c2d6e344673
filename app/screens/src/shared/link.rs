use scoresheet_state::{App, Message};
use std::rc::Rc;

type Action<'a> = &'a mut dyn FnMut(&mut App);

/// A callback's way to the app.
#[derive(Clone)]
pub(crate) struct Link(Rc<dyn Fn(Action<'_>)>);

impl Link {
    pub(crate) fn new(act: impl Fn(Action<'_>) + 'static) -> Self {
        Self(Rc::new(act))
    }

    pub(crate) fn act(&self, mut action: impl FnMut(&mut App)) {
        self.0(&mut action);
    }

    pub(crate) fn send(&self, message: impl Into<Message>) {
        let message = message.into();
        self.act(|app| app.update(message.clone()));
    }

    pub(crate) fn may_quit(&self) -> bool {
        let mut may_quit = true;
        self.act(|app| may_quit = app.may_quit());
        may_quit
    }

    /// A callback that sends one message.
    pub(crate) fn on<M: Into<Message>>(&self, message: M) -> impl Fn() + use<M> {
        let link = self.clone();
        let message = message.into();
        move || link.send(message.clone())
    }

    /// A callback that makes its message from an argument.
    pub(crate) fn with<A, M: Into<Message>, F: Fn(A) -> M>(
        &self,
        make: F,
    ) -> impl Fn(A) + use<A, M, F> {
        let link = self.clone();
        move |argument| link.send(make(argument))
    }

    /// A callback whose argument may make no message.
    pub(crate) fn with_some<A, M: Into<Message>, F: Fn(A) -> Option<M>>(
        &self,
        make: F,
    ) -> impl Fn(A) + use<A, M, F> {
        let link = self.clone();
        move |argument| {
            if let Some(message) = make(argument) {
                link.send(message);
            }
        }
    }

    pub(crate) fn with_two<A, B, M: Into<Message>, F: Fn(A, B) -> M>(
        &self,
        make: F,
    ) -> impl Fn(A, B) + use<A, B, M, F> {
        let link = self.clone();
        move |first, second| link.send(make(first, second))
    }
}
