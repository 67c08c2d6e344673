//! Moves as people write them. Reading the text is one step, and judging it another.

mod descriptive;
mod files;
mod language;
mod pattern;
mod spelling;

pub(crate) use files::{Files, is_dash};
pub use language::Language;
pub(crate) use language::{Script, strip_figurine};
pub(crate) use pattern::{Pattern, Resolution, patterns, resolve};
pub(crate) use spelling::{Dialect, System};
