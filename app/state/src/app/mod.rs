//! Joins the modes to the world: it hands them messages, and carries out what they ask for. The
//! features never see it.

mod arrivals;
mod documents;
mod errands;
mod events;
mod listing;
mod open_game;
mod view;

pub use view::View;

use crate::{
    features::{Message, notices},
    modes::{Holdings, Listing, Open, Sealed, Situation},
    services::{self, Library, Sleep, Storage, Waits},
    shared::{Command, Effect, Errand, Host, HostError, Incoming, Notice, Question, Route, Touch},
};
use arrivals::Arrival;
use futures::FutureExt;
use open_game::Snapshots;
use scoresheet_library::{Store, Timestamp};
use scoresheet_sheet::{Edit, Phase};
use scoresheet_words::Words;
use std::{mem, rc::Rc, task::Context};

pub struct App {
    device: Device,
    storage: Storage,
    snapshots: Snapshots,
    mode: Mode,
    notices: notices::Model,
    library: Library,
    holdings: Holdings,
    /// Files that came while the app could not look at them.
    arrivals: Vec<Arrival>,
    waits: Waits<Continuation>,
}

/// What to do with an answer.
type Continuation = Box<dyn FnOnce(&mut App)>;

enum Mode {
    /// Until the game of the last run has been read.
    Starting,
    Open(Box<Open>),
    Sealed(Sealed),
}

/// What the shell has handed in, and has said.
struct Device {
    host: Rc<dyn Host>,
    store: Rc<dyn Store>,
    sleep: Sleep,
    words: Words,
    keeps_screen_on: bool,
    may_sleep: bool,
    is_evictable: bool,
    /// Until the user has accepted that.
    is_in_tab: bool,
    is_present: bool,
}

/// What a shell reports.
#[derive(Debug)]
pub enum Input {
    /// Whether the app has the screen and the focus to itself. It may be killed once it has not.
    Present(bool),
    /// Whether the platform may clear the store when it likes, as a browser may.
    Evictable(bool),
    /// It runs in a browser's tab, whose games are apart from those of the app on the home screen.
    InBrowserTab,
    /// The device cannot keep its screen on.
    ScreenMaySleep,
    /// A file from another app, or why it could not be had.
    File(Result<Incoming, HostError>),
    /// The web app was opened at this fragment.
    Link(String),
}

impl App {
    /// Starts to reopen the last game. Nothing more happens until it is [polled](App::poll).
    pub fn start(host: Rc<dyn Host>, store: Box<dyn Store>, sleep: Sleep) -> Self {
        let store: Rc<dyn Store> = store.into();
        let own_address = host.own_address().and_then(|it| it.parse().ok());
        let last_run = services::read_last_run(store.clone(), own_address);
        let storage = Storage::new(store.clone(), sleep.clone(), host.now());
        let words = host.locale().map(|locale| Words::for_locale(&locale)).unwrap_or_default();
        let app = Self {
            snapshots: Snapshots::of(&storage.open.log),
            storage,
            mode: Mode::Starting,
            notices: notices::Model::default(),
            library: Library::new(store.clone(), sleep.clone()),
            holdings: Holdings::default(),
            arrivals: Vec::new(),
            waits: Waits::default(),
            device: Device {
                host,
                store,
                sleep,
                words,
                keeps_screen_on: false,
                may_sleep: false,
                is_evictable: false,
                is_in_tab: false,
                is_present: true,
            },
        };
        app.after(last_run, Self::resume);
        app
    }

    pub fn update(&mut self, message: impl Into<Message>) {
        match message.into() {
            Message::Notices(message) => {
                let (in_view, now) = (self.notice(), self.now());
                if (&message, &in_view) == (&notices::Message::Dismiss, &Some(Notice::InBrowserTab))
                {
                    self.device.is_in_tab = false;
                }
                let effects = notices::update(&mut self.notices, message, in_view, now);
                effects.into_iter().for_each(|effect| self.carry_out(effect));
            }
            Message::Back if self.library.job().is_some() => self.library.cancel(),
            message @ Message::Touch(Touch::DragOver(_) | Touch::Release(_) | Touch::Cancel) => {
                self.pass_on(message)
            }
            message => match (self.notices.take_brief(), message) {
                // Leaving the draft was the last thing that the user did.
                (Some(Notice::DraftKept(purpose)), Message::Command(Command::Undo)) => {
                    self.pass_on(Route::Arrange(purpose).into())
                }
                (_, message) => self.pass_on(message),
            },
        }
        self.settle();
    }

    pub fn hear(&mut self, input: Input) {
        match input {
            Input::Present(is_present) => {
                if !is_present {
                    self.pass_on(Touch::Interrupt.into());
                    self.storage.save();
                }
                self.log_presence(is_present);
                if !mem::replace(&mut self.device.is_present, is_present) && is_present {
                    self.reread_open_game();
                }
            }
            Input::InBrowserTab => self.device.is_in_tab = true,
            Input::Evictable(is_evictable) => self.device.is_evictable = is_evictable,
            Input::ScreenMaySleep => self.device.may_sleep = true,
            Input::File(file) => self.receive_files(file.map(|file| vec![file])),
            Input::Link(fragment) => self.receive_link(fragment),
        }
        self.settle();
    }

    /// Takes in what the store, the host and the timers have answered. The context is woken when
    /// there is more.
    pub fn poll(&mut self, context: &mut Context<'_>) {
        while let Some(then) = self.waits.next(context) {
            then(self);
        }
        if let Some(notice) = self.storage.poll(context) {
            if notice == Notice::EventCopied {
                self.read_events(|_| {});
                self.show_events();
            }
            self.notices.tell(notice);
        }
        if mem::take(&mut self.storage.has_joined) {
            self.follow_other_window();
        }
        self.settle();
    }

    /// Whether the last run's game is still being read. That needs no timer.
    pub fn is_reading_last_game(&self) -> bool {
        matches!(self.mode, Mode::Starting) && self.holdings.listing != Listing::Reading
    }

    /// Whether the window may close now. If the disk is failing, the user is asked first.
    pub fn may_quit(&mut self) -> bool {
        self.storage.save();
        let would_lose_moves = self.storage.failure().is_some() && self.storage.has_unsaved_edits();
        if would_lose_moves {
            self.update(Route::Question(Question::Quit));
        }
        !would_lose_moves
    }

    fn pass_on(&mut self, message: Message) {
        let at = situation(&self.storage, &self.snapshots, &self.device);
        let errands = match &mut self.mode {
            Mode::Starting => Vec::new(),
            Mode::Open(open) => open.update(message, at, &mut self.holdings),
            Mode::Sealed(sealed) => {
                sealed.update(message, at).into_iter().map(Errand::from).collect()
            }
        };
        errands.into_iter().for_each(|errand| self.run_errand(errand));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Record(action) => return self.record_or_ask(action),
            Effect::RecordRegardless(action) => return self.record(action),
            Effect::Go(route) => return self.pass_on(route.into()),
            Effect::Tell(notice) => return self.notices.tell(notice),
            Effect::Buzz(pulse) => return self.device.host.vibrate(pulse),
            Effect::SendBareMoves(via) => {
                return self.send_open_game(scoresheet_export::Format::BareMoves, via);
            }
            Effect::Close => {
                let at = situation(&self.storage, &self.snapshots, &self.device);
                return match &mut self.mode {
                    Mode::Starting => {}
                    Mode::Open(open) => open.close(at, &self.holdings),
                    Mode::Sealed(sealed) => sealed.close(),
                };
            }
            Effect::Set(setting) => {
                self.storage.settings.value.set(setting);
                self.follow_settings();
            }
            Effect::KeepTypedMove(text) => self.storage.change_drafts(|it| it.typed_move = text),
            Effect::KeepBoard(board) => self.storage.change_drafts(|it| it.board = board),
            Effect::KeepRemark(remark) => self.storage.change_drafts(|it| it.remark = remark),
            Effect::KeepCell(cell) => self.storage.change_drafts(|it| it.cell = cell),
            Effect::KeepReading(draft) => self.storage.change_drafts(|it| it.reading = Some(draft)),
        }
        self.storage.save();
    }

    fn follow_settings(&mut self) {
        self.renew_blank_game();
        self.show_holdings();
    }

    /// Brings the device and the list in line with whatever has happened.
    fn settle(&mut self) {
        if self.storage.open.is_settled() && self.snapshots.catch_up() {
            self.device.host.vibrate(crate::Pulse::Recorded);
        }
        let is_elsewhere =
            matches!(&self.mode, Mode::Open(open) if open.place() != crate::Place::Record);
        let is_in_game = self.snapshots.latest.phase == Phase::Playing && !is_elsewhere;
        if mem::replace(&mut self.device.keeps_screen_on, is_in_game) != is_in_game {
            self.device.host.keep_screen_on(is_in_game);
        }
        self.receive_waiting();
        self.list_when_idle();
    }

    fn log_presence(&mut self, is_present: bool) {
        if matches!(self.mode, Mode::Sealed(_)) && is_present == self.snapshots.latest.is_away() {
            self.record(if is_present { Edit::Returned } else { Edit::Left }.into());
        }
    }

    /// Lets the screen be drawn first.
    fn pass_on_soon(&self, message: Message) {
        let pause = (self.device.sleep)(Library::STEP_PAUSE);
        self.after(pause, |app, ()| app.pass_on(message));
    }

    /// The one way to wait.
    fn after<T: 'static>(
        &self,
        future: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        self.waits
            .push(future.map(|outcome| Box::new(|app: &mut Self| then(app, outcome)) as Box<_>));
    }

    fn now(&self) -> Timestamp {
        self.device.host.now().timestamp_millis()
    }

    fn words(&self) -> Words {
        self.storage.settings.value.words(self.device.words)
    }
}

fn situation<'a>(storage: &'a Storage, snapshots: &'a Snapshots, device: &Device) -> Situation<'a> {
    let settings = &storage.settings.value;
    Situation {
        id: &storage.open.id,
        game: &snapshots.latest,
        recorded: &snapshots.recorded,
        settings,
        drafts: storage.drafts(),
        words: settings.words(device.words),
        letters: settings.notation(settings.words(device.words)).letters,
        now: device.host.now(),
        is_storage_failing: storage.failure().is_some(),
    }
}
