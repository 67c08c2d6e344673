use futures::{FutureExt, StreamExt, future::LocalBoxFuture, stream::FuturesUnordered};
use std::{
    rc::Rc,
    task::{Context, Poll, Waker},
    time::Duration,
};

/// The event loop's timer. At rest the app has none running.
pub type Sleep = Rc<dyn Fn(Duration) -> LocalBoxFuture<'static, ()>>;

type Continuation<Owner> = Box<dyn FnOnce(&mut Owner)>;

/// The futures that something waits for, each with what it will then do.
pub(crate) struct Pending<Owner> {
    futures: FuturesUnordered<LocalBoxFuture<'static, Continuation<Owner>>>,
    waker: Waker,
}

impl<Owner> Default for Pending<Owner> {
    fn default() -> Self {
        Self { futures: FuturesUnordered::new(), waker: Waker::noop().clone() }
    }
}

impl<Owner: 'static> Pending<Owner> {
    pub(crate) fn after<T: 'static>(
        &self,
        future: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Owner, T) + 'static,
    ) {
        let bind = |outcome: T| -> Continuation<Owner> { Box::new(|owner| then(owner, outcome)) };
        self.futures.push(future.map(bind).boxed_local());
        self.waker.wake_by_ref();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.futures.is_empty()
    }

    /// What is to be done for one that has ended.
    pub(crate) fn next(&mut self, context: &mut Context<'_>) -> Option<Continuation<Owner>> {
        self.waker.clone_from(context.waker());
        match self.futures.poll_next_unpin(context) {
            Poll::Ready(then) => then,
            Poll::Pending => None,
        }
    }
}
