//! What the app does, with no screen and no platform.
//!
//! The screens call an [`App`]'s methods and then read it. The app asks its [`Host`] and its
//! store for whatever lies outside, and their answers wait until [`App::pump`] takes them in.

mod app;
mod board;
mod details;
mod device;
mod export;
mod game;
mod gesture;
mod host;
mod inbox;
mod navigation;
mod notice;
mod opening;
mod saving;
mod settings;
mod shelf;

pub use app::App;
pub use board::BoardView;
pub use details::Detail;
pub use game::Snapshot;
pub use host::{Document, Host, HostError, Incoming, Moment, Pulse};
pub use navigation::{Page, Panel};
pub use notice::{Notice, Unreadable};
pub use settings::Settings;
pub use shelf::Shelf;
