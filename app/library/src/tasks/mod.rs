//! Long work on a whole library. Each task is a future that does a bounded step at each poll, so
//! the app draws between steps with no thread, and a command simply polls until the end.

mod backup;
mod batch;
mod import;
mod index;

pub use backup::back_up;
pub use batch::{collect_pgn, for_each_game, set_binned};
pub use import::{Imported, Remark};
pub use index::{Index, Unreadable};

use crate::{
    Append, AppendError, GameId, Log, Reply, Request, Store, StoreError, Timestamp, backup::Backup,
};
use std::{
    cell::Cell,
    future::poll_fn,
    pin::pin,
    rc::Rc,
    sync::{Arc, mpsc},
    task::{Context, Poll, Waker},
};

/// Adds the games of a file, whether it is PGN, links, a signed sheet or a backup.
pub async fn take_in(work: &Work, index: &mut Index, bytes: &[u8], now: Timestamp) -> Imported {
    let mut report = Imported::default();
    let outcome = match Backup::open(bytes) {
        Some(Ok(backup)) => backup::restore(work, index, backup, &mut report).await,
        Some(Err(reason)) => Err(Stop::Refused(reason)),
        None => import::import(work, index, bytes, now, &mut report).await,
    };
    index.save(work);
    Imported { stop: outcome.err(), ..report }
}

/// How many games a task handles in one step.
pub const STEP: usize = 32;

/// A task's way to the store, and its owner's way to follow and stop it.
pub struct Work {
    store: Rc<dyn Store>,
    wake: Arc<dyn Fn() + Send + Sync>,
    progress: Cell<f32>,
    is_cancelled: Cell<bool>,
    is_paused: Cell<bool>,
}

/// Why a task stopped short. What it had stored by then stays.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Refused(String),
}

impl From<AppendError> for Stop {
    fn from(error: AppendError) -> Self {
        match error {
            AppendError::Store(error) => Self::Store(error),
            AppendError::Conflict => Self::Refused(error.to_string()),
        }
    }
}

impl Work {
    /// `wake` is called, on any thread, when the store has answered and a poll is due.
    pub fn new(store: Rc<dyn Store>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self {
            store,
            wake,
            progress: Cell::new(0.0),
            is_cancelled: Cell::new(false),
            is_paused: Cell::new(false),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.get()
    }

    pub fn cancel(&self) {
        self.is_cancelled.set(true);
    }

    /// Whether the task is between steps, and waits for nothing but its next poll.
    pub fn is_paused(&self) -> bool {
        self.is_paused.get()
    }

    /// Runs a task to its end on a store that answers at once, with a call after each step.
    pub fn run<T>(&self, task: impl Future<Output = T>, mut after_step: impl FnMut(f32)) -> T {
        let mut task = pin!(task);
        loop {
            match task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(outcome) => return outcome,
                Poll::Pending => after_step(self.progress()),
            }
        }
    }

    /// Ends a step.
    pub async fn pause(&self, progress: f32) -> Result<(), Stop> {
        self.progress.set(progress);
        poll_fn(|_| {
            if self.is_paused.replace(!self.is_paused.get()) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
        .await;
        if self.is_cancelled.get() { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Submits a request now. The future is its answer.
    fn ask<T: Send + 'static, F: FnOnce(Reply<T>) -> Request>(
        &self,
        request: F,
    ) -> impl Future<Output = T> + use<T, F> {
        let (sender, answer) = mpsc::channel();
        let wake = self.wake.clone();
        self.store.submit(request(Reply::new(move |outcome| {
            if sender.send(outcome).is_ok() {
                wake();
            }
        })));
        poll_fn(move |_| answer.try_recv().map_or(Poll::Pending, Poll::Ready))
    }

    /// The bytes of one step's games.
    async fn read(&self, ids: &[GameId]) -> Vec<Result<Vec<u8>, StoreError>> {
        all(ids.iter().map(|id| self.ask(|reply| Request::Read(id.clone(), reply))).collect()).await
    }

    /// Stores each log from a byte on, and notes in the index those that are stored. Gives how many
    /// they are, and the first failure.
    async fn store(
        &self,
        logs: Vec<(GameId, usize, Log)>,
        index: &mut Index,
    ) -> (usize, Result<(), Stop>) {
        let submit = |(id, at, log): &(GameId, usize, Log)| {
            let append =
                Append { id: id.clone(), at: *at as u64, bytes: log.bytes()[*at..].to_vec() };
            self.ask(|reply| Request::Append(append, reply))
        };
        let (mut stored, mut ended) = (0, Ok(()));
        for (outcome, (id, _, log)) in
            all(logs.iter().map(submit).collect()).await.into_iter().zip(logs)
        {
            if outcome.is_ok() {
                index.note(id, &log);
                stored += 1;
            }
            ended = ended.and(outcome.map_err(Stop::from));
        }
        (stored, ended)
    }
}

async fn all<T>(answers: Vec<impl Future<Output = T>>) -> Vec<T> {
    let mut outcomes = Vec::with_capacity(answers.len());
    for answer in answers {
        outcomes.push(answer.await);
    }
    outcomes
}

fn fraction(done: usize, all: usize) -> f32 {
    done as f32 / all.max(1) as f32
}
