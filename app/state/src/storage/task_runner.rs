use super::pending::Sleep;
use crate::shared::Job;
use futures::lock::Mutex;
use scoresheet_library::{
    Store,
    tasks::{Index, TaskError, Work},
};
use std::{
    rc::{Rc, Weak},
    time::Duration,
};

/// Runs long tasks on the stored games, one at a time.
pub(crate) struct TaskRunner {
    store: Rc<dyn Store>,
    pub(crate) sleep: Sleep,
    index: Rc<Mutex<Index>>,
    /// Those that the user is waiting for.
    jobs: Vec<(Job, Weak<Work>)>,
}

impl TaskRunner {
    /// Long enough for the event loop to draw a frame between two steps.
    pub(crate) const STEP_PAUSE: Duration = Duration::from_millis(1);

    pub(crate) fn new(store: Rc<dyn Store>, sleep: Sleep) -> Self {
        Self { store, sleep, index: Rc::default(), jobs: Vec::new() }
    }

    /// A task with no job runs unseen. The future also gives the index as the task left it.
    pub(crate) fn run<T, F: AsyncFnOnce(&Work, &mut Index) -> Result<T, TaskError>>(
        &mut self,
        job: Option<Job>,
        task: F,
    ) -> impl Future<Output = (Index, Result<T, TaskError>)> + use<T, F> {
        let sleep = self.sleep.clone();
        let index = self.index.clone();
        let work = Rc::new(Work::new(self.store.clone(), move |_| sleep(Self::STEP_PAUSE)));
        self.jobs.retain(|(_, work)| work.strong_count() > 0);
        self.jobs.extend(job.map(|job| (job, Rc::downgrade(&work))));
        async move {
            let mut index = index.lock().await;
            index.read_coverage(&work).await;
            let outcome = if work.is_cancelled() {
                Err(TaskError::Cancelled)
            } else {
                task(&work, &mut index).await
            };
            index.save(&work);
            (index.clone(), outcome)
        }
    }

    /// What the user is waiting for, and how far it has come, from 0 to 1.
    pub(crate) fn job(&self) -> Option<(Job, f32)> {
        self.jobs.iter().find_map(|(job, work)| Some((*job, work.upgrade()?.progress())))
    }

    pub(crate) fn cancel(&self) {
        self.jobs.iter().filter_map(|(_, work)| work.upgrade()).for_each(|work| work.cancel());
    }
}
