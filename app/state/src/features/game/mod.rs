//! The open game: its board, and the pages and panels about it.

pub(crate) mod about;
pub mod board;
pub(crate) mod checked;
pub mod clock;
mod command;
pub mod details;
pub mod entry;
pub(crate) mod forfeit;
pub(crate) mod history;
pub(crate) mod menu;
pub mod moves;
mod question;
pub mod remark;
pub(crate) mod rescue;
pub(crate) mod result;
pub mod review;
pub mod signing;
pub(crate) mod tournament;
pub mod typing;

pub use command::Command;
