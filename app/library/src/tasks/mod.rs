//! Long work on a whole library. Each task is a future that pauses after each bounded step, so the
//! app draws between steps with no thread, and a command simply blocks on it.

mod batch;
mod events;
mod import;
mod index;
mod restore;

pub use crate::coverage::Coverage;
pub use batch::{for_each_game, for_every_game, set_binned};
pub use events::read_events;
pub use import::{Imported, Importer, Remark};
pub use index::Index;

use crate::{
    Answer, AppendError, GameId, IntakeError, Log, LogError, Reply, Request, Store, StoreError, ask,
};
use futures::{channel::oneshot::Canceled, future::LocalBoxFuture};
use scoresheet_sheet::EditError;
use std::{cell::Cell, rc::Rc};

/// How many games a task handles in one step.
pub const STEP: usize = 32;

/// A task's way to the store, and its owner's way to follow and stop it.
pub struct Work {
    store: Rc<dyn Store>,
    between_steps: Box<dyn Fn(f32) -> LocalBoxFuture<'static, ()>>,
    progress: Cell<f32>,
    is_cancelled: Cell<bool>,
}

/// Why a task stopped short. What it had stored by then stays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskError {
    Cancelled,
    Store(StoreError),
    Intake(IntakeError),
    Edit(EditError),
    Conflict,
    Game(GameId, Unreadable),
    /// So many games of a damaged backup could not be read.
    BackupCut(usize),
}

impl From<StoreError> for TaskError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// Why a stored game does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Log(LogError),
    Store(StoreError),
    Gone,
    InTournament,
}

impl Unreadable {
    /// The game in what a store has read.
    pub fn check(bytes: Result<Vec<u8>, StoreError>) -> Result<Log, Self> {
        Log::parse(bytes.map_err(Self::Store)?).map_err(Self::Log)?.ok_or(Self::Gone)
    }

    /// A game that may leave the app.
    pub fn unless_in_tournament(log: Log) -> Result<Log, Self> {
        if log.sheet().is_tournament_under_way() { Err(Self::InTournament) } else { Ok(log) }
    }
}

impl From<AppendError> for TaskError {
    fn from(error: AppendError) -> Self {
        match error {
            AppendError::Store(error) => Self::Store(error),
            AppendError::Conflict => Self::Conflict,
        }
    }
}

impl Work {
    /// A task waits for `between_steps` after each step, which is told how far it has come.
    pub fn new(
        store: Rc<dyn Store>,
        between_steps: impl Fn(f32) -> LocalBoxFuture<'static, ()> + 'static,
    ) -> Self {
        Self {
            store,
            between_steps: Box::new(between_steps),
            progress: Cell::new(0.0),
            is_cancelled: Cell::new(false),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.get()
    }

    pub fn cancel(&self) {
        self.is_cancelled.set(true);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.get()
    }

    /// Ends a step.
    pub async fn pause(&self, progress: f32) -> Result<(), TaskError> {
        self.progress.set(progress);
        (self.between_steps)(progress).await;
        if self.is_cancelled.get() { Err(TaskError::Cancelled) } else { Ok(()) }
    }

    /// Submits a request now. The future is its answer.
    fn ask<T, E: From<Canceled>>(
        &self,
        request: impl FnOnce(Reply<Result<T, E>>) -> Request,
    ) -> Answer<T, E> {
        ask(|reply| self.store.submit(request(reply)))
    }

    /// The bytes of one step's games.
    async fn read(&self, ids: &[GameId]) -> Vec<Result<Vec<u8>, StoreError>> {
        in_order(ids.iter().map(|id| self.ask(|reply| Request::Read(id.clone(), reply))).collect())
            .await
    }
}

/// The requests are all under way, and the store answers them in their order.
async fn in_order<T>(answers: Vec<impl Future<Output = T>>) -> Vec<T> {
    let mut outcomes = Vec::new();
    for answer in answers {
        outcomes.push(answer.await);
    }
    outcomes
}

fn fraction(done: usize, all: usize) -> f32 {
    done as f32 / all.max(1) as f32
}
