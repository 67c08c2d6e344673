use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, str::FromStr};

/// Names an event, a player, a board or a sheet on every phone, however it is changed later. It is a
/// digest of what the thing was at first, so two phones that add the same thing agree on it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Uid(pub(crate) u32);

impl Uid {
    pub fn of(parts: &[&str]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(parts.join("\n").as_bytes()) as u32)
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for Uid {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text.trim(), 16).map(Self)
    }
}
