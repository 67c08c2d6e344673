//! The library's long tasks, run a step at a time between the screen's frames.

use crate::App;
use scoresheet_library::tasks::{Index, Work};
use std::{
    collections::VecDeque,
    mem,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

/// What the user is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Nothing: the list is being brought up to date.
    Listing,
    Importing,
    Exporting,
    Binning,
    Merging,
}

/// What a task has the app do when it is over.
type Finish = Box<dyn FnOnce(&mut App)>;

/// A task has the index to itself while it runs, and hands it back.
type Running = Pin<Box<dyn Future<Output = (Index, Finish)>>>;
type Waiting = Box<dyn FnOnce(Rc<Work>, Index) -> Running>;

#[derive(Default)]
pub(crate) struct Background {
    index: Index,
    running: Option<(Job, Rc<Work>, Running)>,
    waiting: VecDeque<(Job, Waiting)>,
}

impl Background {
    pub(crate) fn wants_turn(&self) -> bool {
        self.running.as_ref().map_or(!self.waiting.is_empty(), |(_, work, _)| work.is_paused())
    }

    pub(crate) fn has(&self, job: Job) -> bool {
        self.running.iter().any(|(running, ..)| *running == job)
            || self.waiting.iter().any(|(waiting, _)| *waiting == job)
    }
}

impl App {
    /// What the user is waiting for, and how far it has come, from 0 to 1.
    pub fn job(&self) -> Option<(Job, f32)> {
        let running = self.background.running.iter().map(|(job, work, _)| (*job, work.progress()));
        running
            .chain(self.background.waiting.iter().map(|(job, _)| (*job, 0.0)))
            .find(|(job, _)| *job != Job::Listing)
    }

    pub fn cancel_job(&mut self) {
        self.background.waiting.retain(|(job, _)| *job == Job::Listing);
        if let Some((_, work, _)) =
            self.background.running.as_ref().filter(|(job, ..)| *job != Job::Listing)
        {
            work.cancel();
        }
    }

    /// Queues a task. They run one at a time.
    pub(crate) fn run_job<F: FnOnce(&mut Self) + 'static>(
        &mut self,
        job: Job,
        task: impl AsyncFnOnce(&Work, &mut Index) -> F + 'static,
    ) {
        let start = |work: Rc<Work>, mut index: Index| -> Running {
            Box::pin(async move {
                let finish: Finish = Box::new(task(&work, &mut index).await);
                index.save(&work);
                (index, finish)
            })
        };
        self.background.waiting.push_back((job, Box::new(start)));
        if self.background.running.is_none() {
            self.advance_job();
        }
    }

    /// Does one step.
    pub(crate) fn advance_job(&mut self) {
        let background = &mut self.background;
        if background.running.is_none()
            && let Some((job, start)) = background.waiting.pop_front()
        {
            let work = Rc::new(Work::new(self.store.clone(), self.inbox.waker()));
            background.running =
                Some((job, work.clone(), start(work, mem::take(&mut background.index))));
        }
        let Some((.., task)) = &mut background.running else { return };
        if let Poll::Ready((index, finish)) =
            task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            background.running = None;
            self.fill_shelf(&index);
            self.background.index = index;
            finish(self);
        }
    }
}
