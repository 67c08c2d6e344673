//! What the adapters have in common.

pub(crate) mod board;
mod boards;
mod filters;
pub(crate) mod items;
mod link;
mod models;
mod slides;
pub(crate) mod translator;
mod undone;
mod values;
mod wording;

pub(crate) use items::List;
pub(crate) use link::Link;
pub(crate) use models::{fresh, index, int, updated};
pub(crate) use values::{drawing, due, mirror, piece_number, shown_score, slot, via};
pub(crate) use wording::Wording;
