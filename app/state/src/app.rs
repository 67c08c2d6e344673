use crate::{
    Arrangement, Club, Hand, Host, Incoming, Notice, Pad, Page, Pairing, Panel, Parcel, Question,
    Repair, Report, Shelf, background::Background, details::Form, game::Game, gesture::Gesture,
    inbox::Inbox, next_game::Preset, saving::Journal, settings::StoredSettings,
};
use scoresheet_club::Code;
use scoresheet_library::{GameId, Store};
use scoresheet_sheet::{Score, Signer};
use std::{rc::Rc, sync::Arc, time::Duration};

/// Long enough for the event loop to draw a frame between two steps of a task.
const STEP_PAUSE: Duration = Duration::from_millis(1);
const TYPING_PAUSE: Duration = Duration::from_millis(600);
const RETRY_PAUSE: Duration = Duration::from_secs(2);

/// The whole state of the app. Each module of this crate adds the methods for one job.
pub struct App {
    pub(crate) host: Rc<dyn Host>,
    pub(crate) store: Rc<dyn Store>,
    pub(crate) inbox: Inbox,
    pub(crate) random: fastrand::Rng,
    pub(crate) settings: StoredSettings,
    /// False until the game of the last run has been read.
    pub(crate) ready: bool,
    pub(crate) game: Game,
    /// Games that were left before all their edits were durable.
    pub(crate) unsaved: Vec<Journal>,
    pub(crate) gesture: Gesture,
    pub(crate) form: Form,
    pub(crate) background: Background,
    /// Files that came before the app was ready.
    pub(crate) early_files: Vec<Incoming>,
    /// The game that is being imported or opened came by a link to this page.
    pub(crate) came_by_link: bool,
    pub(crate) reports: Vec<Report>,
    pub(crate) parcel: Option<Parcel>,
    pub(crate) shelf: Shelf,
    /// The pages on top of the game, the one in view last.
    pub(crate) pages: Vec<Page>,
    pub(crate) panel: Option<Panel>,
    pub(crate) notice: Option<Notice>,
    pub(crate) question: Option<Question>,
    pub(crate) hand: Hand,
    pub(crate) chosen_score: Score,
    pub(crate) pad: Pad,
    pub(crate) arrangement: Option<Arrangement>,
    pub(crate) repair: Option<Repair>,
    pub(crate) pairings: Vec<Pairing>,
    pub(crate) club: Club,
    pub(crate) code: Option<Rc<Code>>,
    pub(crate) battery: Option<u8>,
    pub(crate) keeps_screen_on: bool,
    pub(crate) is_evictable: bool,
}

impl App {
    /// Starts to reopen the last game. `wake` is called, on any thread, when [`App::pump`] has
    /// work to do.
    pub fn start(
        host: Rc<dyn Host>,
        store: Box<dyn Store>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let now = host.now();
        // Ids need not be secret, and the store refuses one that is taken.
        let mut random = fastrand::Rng::with_seed(now.timestamp_micros().cast_unsigned());
        let preset = Preset { tags: Vec::new(), is_today: true, is_silent: false };
        let mut app = Self {
            game: Game::new(Journal::blank(GameId::from_random(random.u64(..)), preset, now)),
            host,
            store: store.into(),
            inbox: Inbox::new(Arc::new(wake)),
            random,
            settings: StoredSettings::default(),
            ready: false,
            unsaved: Vec::new(),
            gesture: Gesture::Idle,
            form: Form::default(),
            background: Background::default(),
            early_files: Vec::new(),
            came_by_link: false,
            reports: Vec::new(),
            parcel: None,
            shelf: Shelf::default(),
            pages: Vec::new(),
            panel: None,
            notice: None,
            question: None,
            hand: Hand::default(),
            chosen_score: Score::Unfinished,
            pad: Pad { signer: Signer::White, strokes: Vec::new() },
            arrangement: None,
            repair: None,
            pairings: Vec::new(),
            club: Club::default(),
            code: None,
            battery: None,
            keeps_screen_on: false,
            is_evictable: false,
        };
        app.read_settings();
        app
    }

    /// Does something to the app, and brings the device in line with the outcome.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let outcome = action(self);
        self.update_screen_lock();
        outcome
    }

    /// Takes in the answers that have come from the store and the host.
    pub fn pump(&mut self) {
        for answer in self.inbox.take() {
            answer(self);
        }
        if !self.background.wants_turn() {
            self.advance_job();
        }
    }

    /// After how long a lull [`App::tick`] is due. At rest it never is.
    pub fn tick_after(&self) -> Option<Duration> {
        ((self.background.wants_turn() || self.is_searching()).then_some(STEP_PAUSE))
            .or(self.form.is_ahead.then_some(TYPING_PAUSE))
            .or(self.storage_failure().map(|_| RETRY_PAUSE))
    }

    /// Does the next step of a long task, or else stores whatever is not yet stored.
    pub fn tick(&mut self) {
        if self.is_searching() {
            self.advance_search()
        } else if self.background.wants_turn() {
            self.advance_job()
        } else {
            self.flush()
        }
    }

    /// Stores what has been typed, and tries again whatever could not be stored.
    pub(crate) fn flush(&mut self) {
        self.commit_details();
        self.save();
    }

    pub fn is_ready(&self) -> bool {
        self.ready
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        GameId::from_random(self.random.u64(..))
    }
}
