use crate::{Folder, Request, Store};
use std::{
    io,
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

/// A [`Folder`] served from a thread of its own. Dropping it waits for the requests under way.
pub struct Worker(Option<(Sender<Request>, JoinHandle<()>)>);

impl Worker {
    pub fn spawn(folder: Folder) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        let serve = move || requests.into_iter().for_each(|request| folder.submit(request));
        Ok(Self(Some((sender, thread::Builder::new().name("store".into()).spawn(serve)?))))
    }
}

impl Store for Worker {
    fn submit(&self, request: Request) {
        if let Some((sender, _)) = &self.0 {
            // The thread lives until the sender is dropped.
            let _ = sender.send(request);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
