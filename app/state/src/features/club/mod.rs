//! The Club place: events, their rounds, and the sheets that are handed in.

mod add;
mod board_teams;
pub(crate) mod changes;
pub mod event;
mod filing;
mod handout;
pub(crate) mod home;
pub(crate) mod install;
mod member;
mod outcome;
pub(crate) mod own_game;
pub mod pairings;
mod picker;
mod questions;
pub(crate) mod recognise;
mod rows;
mod rules;
pub mod sheets;
mod site;
mod team;
