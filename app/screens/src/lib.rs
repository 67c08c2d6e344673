//! The adapters between the app's state and its Slint screens. Each wires one screen's callbacks
//! to the app, and shows the app on that screen.

mod arrange;
mod board;
mod club;
mod details;
mod entries;
mod game;
mod games;
mod models;
mod moves;
mod navigation;
mod notices;
mod repair;
mod report;
mod result;
mod session;
mod settings;
mod sheet;
mod slides;
mod typing;
#[cfg(feature = "winit")]
mod winit;

pub use scoresheet_ui::MainWindow;
pub use session::Session;
