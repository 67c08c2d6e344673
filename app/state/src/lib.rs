//! What the app does, with no screen and no platform.
//!
//! The screens call an [`App`]'s methods and then read it. The app asks its [`Host`] and its
//! store for whatever lies outside, and their answers wait until [`App::pump`] takes them in.

mod app;
mod arranging;
mod background;
mod binning;
mod board;
mod club;
mod completion;
mod details;
mod device;
mod ending;
mod entries;
mod export;
mod game;
mod gesture;
mod host;
mod importing;
mod inbox;
mod me;
mod navigation;
mod next_game;
mod notice;
mod opening;
mod pairings;
mod question;
mod repairing;
mod saving;
mod search;
mod settings;
mod sharing;
mod shelf;
mod silence;
mod typing;

pub use app::App;
pub use arranging::{Arrangement, Refusal};
pub use background::Job;
pub use board::BoardView;
pub use club::{Club, Output};
pub use details::Detail;
pub use ending::Pad;
pub use entries::Hand;
pub use export::{Parcel, Wrapped};
pub use game::Snapshot;
pub use host::{Document, Host, HostError, Incoming, Moment, Pulse};
pub use importing::Report;
pub use me::Me;
pub use navigation::{Page, Panel};
pub use notice::Notice;
pub use pairings::Pairing;
pub use question::Question;
pub use repairing::{Repair, SHORT_LIST, Task};
pub use settings::Settings;
pub use shelf::{Shelf, Shelved};
pub use silence::Counts;
pub use typing::Typing;
