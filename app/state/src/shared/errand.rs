use super::{Effect, MadeBackup, Part, Prepared, Preset, Route, Same, Via};
use scoresheet_event::{BoardId, Change, Round, Step};
use scoresheet_export::Format;
use scoresheet_library::GameId;
use scoresheet_sheet::Sheet;

/// What a feature may ask for outside a tournament game.
pub(crate) enum Errand {
    Effect(Effect),
    /// Opens a new game. The open one stays in the library.
    Begin(Preset),
    /// Opens a game, and then goes on within it.
    Open(GameId, Option<Route>),
    /// Brings the list of games up to date.
    List,
    /// The same, and then goes on, if the open game is still the same.
    ListThen(Route),
    /// In the system's browser.
    OpenLink(String),
    PickFiles,
    Paste,
    /// Into the bin, or out of it.
    Bin(Vec<GameId>, bool),
    /// Hands games to the event that is open, or else to the one that they name.
    Merge(Vec<GameId>),
    /// Takes a sheet into Games, and opens it.
    Import(Box<Sheet>),
    ReadEvents,
    /// Makes an event, and goes to a part of it.
    NewEvent(Vec<Change>, Part),
    Step(GameId, Step),
    /// Begins the game of one of an event's boards.
    Play(GameId, BoardId, Box<Preset>),
    /// Makes a document of an event after a round, and offers it.
    HandOut(GameId, Format, Round),
    /// Makes a document, and offers it.
    Prepare(Games, Format),
    CopyRound(GameId, Round),
    /// The user knows where a game in a browser's tab is kept.
    AcceptTab,
    /// It is known to have been kept.
    NoteBackup(Same<MadeBackup>),
    OfferUnsaved,
    Send(Same<Prepared>, Via),
    SendOpenGame(Format, Via),
    /// Lets the screen be drawn, and then has the search for repairs go on.
    SearchOn,
    /// The same for the reading of a sheet.
    ReadOn,
    /// Hands that reading another game's sheet.
    FetchSheet(GameId),
}

pub(crate) type Errands = Vec<Errand>;

/// Which games a document holds.
#[derive(Clone, Debug)]
pub(crate) enum Games {
    Open,
    Stored(Vec<GameId>),
    /// Those in the bin too.
    All,
    Events(Vec<GameId>),
}

impl<T: Into<Effect>> From<T> for Errand {
    fn from(effect: T) -> Self {
        Self::Effect(effect.into())
    }
}
