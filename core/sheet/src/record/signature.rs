use crate::{Points, Start};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signer {
    White,
    Black,
    Arbiter,
}

impl Signer {
    pub const ALL: [Self; 3] = [Self::White, Self::Black, Self::Arbiter];
}

/// One touch of the pad, as points across and down a pad of 1,000 by 400.
pub type Stroke = Vec<[u16; 2]>;

/// A drawing, and what the sheet said when it was made (Laws 8.7). It is no cryptographic proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub signer: Signer,
    pub strokes: Vec<Stroke>,
    pub(super) signed: Signed,
}

/// What a signature is given for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Signed {
    pub(super) start: Start,
    pub(super) digest_of_moves: u128,
    pub(super) points: Option<Points>,
    pub(super) players: [String; 2],
}

impl Signed {
    /// A name may be corrected, but not to the other player's.
    pub(super) fn covers(&self, now: &Self) -> bool {
        let has_crossed = |side: usize| {
            let name = &now.players[side];
            !name.is_empty() && *name != self.players[side] && *name == self.players[1 - side]
        };
        (self.start, self.digest_of_moves, self.points)
            == (now.start, now.digest_of_moves, now.points)
            && !has_crossed(0)
            && !has_crossed(1)
    }
}
