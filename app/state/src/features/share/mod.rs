//! Games on their way out.

pub(crate) mod analysis;
pub mod code;
pub(crate) mod documents;
pub(crate) mod export;
pub(crate) mod ways;
