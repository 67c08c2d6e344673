use crate::{Mark, Points, Sheet, Start};
use serde::{Deserialize, Serialize};
use std::hash::Hash;
use xxhash_rust::xxh3::Xxh3;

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
    /// With a digest of the moves.
    game: (Start, u128, Option<Points>),
    players: [String; 2],
}

impl Signature {
    pub(crate) fn new(sheet: &Sheet, signer: Signer, strokes: Vec<Stroke>) -> Self {
        Self { signer, strokes, game: game(sheet), players: players(sheet) }
    }

    /// Whether the moves, the colours and the result are still those that were signed. A name may
    /// be corrected, but not to the other player's.
    pub fn holds_for(&self, sheet: &Sheet) -> bool {
        let ([white, black], [was_white, was_black]) = (players(sheet), &self.players);
        let has_crossed =
            |now: &str, own: &str, other: &str| now != own && now == other && !now.is_empty();
        self.game == game(sheet)
            && !has_crossed(&white, was_white, was_black)
            && !has_crossed(&black, was_black, was_white)
    }
}

/// A move is the same whether it was dragged or written, so each is taken as the pieces moved.
fn game(sheet: &Sheet) -> (Start, u128, Option<Points>) {
    let mut board = sheet.first_board();
    let mut moves = Xxh3::new();
    for entry in sheet.entries() {
        let step = board.follow(entry);
        step.dragged.map_or_else(|| entry.mark.clone(), Mark::Dragged).hash(&mut moves);
        board = step.after;
    }
    (*sheet.start(), moves.digest128(), sheet.points())
}

fn players(sheet: &Sheet) -> [String; 2] {
    ["White", "Black"].map(|name| sheet.tags().get(name).to_owned())
}
