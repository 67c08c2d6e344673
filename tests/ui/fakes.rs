use scoresheet_library::{Folder, Reply, Request, Store, StoreError};
use scoresheet_state::{Document, Host, HostError, Incoming, Moment, Pulse};
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    io,
    rc::Rc,
    sync::atomic::{AtomicI64, Ordering},
    time::Duration,
};

/// A host that keeps what it is given.
#[derive(Default)]
pub struct FakeHost {
    pub saved: RefCell<Vec<Document>>,
    pub shared: RefCell<Vec<Document>>,
    pub to_pick: RefCell<Option<Incoming>>,
    pub pulses: RefCell<Vec<Pulse>>,
    pub screen_on: Cell<bool>,
    pub battery: Cell<Option<u8>>,
    pub clipboard: RefCell<String>,
    /// How the next request ends, if not well.
    pub refusal: RefCell<Option<HostError>>,
}

impl FakeHost {
    fn answer<T>(&self, reply: Reply<Result<T, HostError>>, act: impl FnOnce() -> T) {
        reply.send(self.refusal.take().map_or_else(|| Ok(act()), Err));
    }
}

impl Host for FakeHost {
    fn now(&self) -> Moment {
        static READINGS: AtomicI64 = AtomicI64::new(0);
        let elapsed = Duration::from_millis(READINGS.fetch_add(1, Ordering::Relaxed) as u64);
        Moment::parse_from_rfc3339("2026-03-14T00:30:00+01:00").unwrap() + elapsed
    }

    fn save_file(&self, document: Document, reply: Reply<Result<(), HostError>>) {
        self.answer(reply, || self.saved.borrow_mut().push(document));
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share_file(&self, document: Document, reply: Reply<Result<(), HostError>>) {
        self.answer(reply, || self.shared.borrow_mut().push(document));
    }

    fn pick_files(&self, reply: Reply<Result<Vec<Incoming>, HostError>>) {
        self.answer(reply, || vec![self.to_pick.take().unwrap()]);
    }

    fn paste_text(&self, reply: Reply<Result<String, HostError>>) {
        self.answer(reply, || self.clipboard.borrow().clone());
    }

    fn vibrate(&self, pulse: Pulse) {
        self.pulses.borrow_mut().push(pulse);
    }

    fn keep_screen_on(&self, on: bool) {
        self.screen_on.set(on);
    }

    fn battery_percent(&self) -> Option<u8> {
        self.battery.get()
    }

    fn copy_text(&self, text: String, reply: Reply<Result<(), HostError>>) {
        self.answer(reply, || *self.clipboard.borrow_mut() = text);
    }
}

/// A real folder whose requests wait until the test lets them through, and whose writes can fail.
pub struct Disk {
    pub folder: Folder,
    pub waiting: RefCell<VecDeque<Request>>,
    pub is_stalled: Cell<bool>,
    pub games_read: Cell<usize>,
    pub failure: Cell<Option<io::ErrorKind>>,
}

impl Disk {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            waiting: RefCell::default(),
            is_stalled: Cell::new(false),
            games_read: Cell::new(0),
            failure: Cell::new(None),
        }
    }

    /// Whether there was anything to do.
    pub fn serve(&self) -> bool {
        let requests = if self.is_stalled.get() { VecDeque::new() } else { self.waiting.take() };
        let any = !requests.is_empty();
        for request in requests {
            let failure = self.failure.get().map(|kind| StoreError::from(io::Error::from(kind)));
            self.games_read
                .update(|count| count + usize::from(matches!(request, Request::Read(..))));
            match (request, failure) {
                (Request::Append(_, reply), Some(error)) => reply.send(Err(error.into())),
                (Request::WriteNote(_, _, reply), Some(error)) => reply.send(Err(error)),
                (request, _) => self.folder.submit(request),
            }
        }
        any
    }
}

pub struct SharedDisk(pub Rc<Disk>);

impl Store for SharedDisk {
    fn submit(&self, request: Request) {
        self.0.waiting.borrow_mut().push_back(request);
    }
}
