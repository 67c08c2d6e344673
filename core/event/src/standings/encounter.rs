//! The direct encounter (article 6).

use super::{Figure, Standing};
use crate::{Kind, Outcome, PlayerId, TieBreak};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

/// A point, in parts so small that the average of up to six games between two players is exact.
const POINT: u32 = 120;

/// Sorts those who are tied, and gives each their place among them.
pub(super) fn place(kind: Kind, tied: &mut [Standing]) {
    separate(kind, tied, 1);
    if tied
        .iter()
        .all(|standing| standing.tie_break(TieBreak::DirectEncounter) == Figure::of_halves(2))
    {
        set(tied, 0);
    }
}

fn set(some: &mut [Standing], place: usize) {
    for standing in some {
        standing.tie_breaks[TieBreak::DirectEncounter as usize] =
            Figure::of_halves(2 * place as u32);
    }
}

fn separate(kind: Kind, tied: &mut [Standing], mut first: usize) {
    let group: HashSet<PlayerId> = tied.iter().map(|standing| standing.player).collect();
    // The score against the others, and how many of them the player has not met.
    let among = |standing: &Standing| {
        let mut met: BTreeMap<PlayerId, (u32, u32)> = BTreeMap::new();
        for game in &standing.encounters {
            let counts =
                kind == Kind::AllPlayAll || matches!(game.outcome, Some(Outcome::Played(_)));
            if let Some((other, halves)) =
                game.opponent.zip(game.halves).filter(|it| counts && group.contains(&it.0))
            {
                let (sum, games) = met.entry(other).or_default();
                (*sum, *games) = (*sum + u32::from(halves) * POINT / 2, *games + 1);
            }
        }
        (
            met.values().map(|(sum, games)| sum / games).sum::<u32>(),
            (group.len() - 1 - met.len()) as u32,
        )
    };
    tied.sort_by_cached_key(|it| Reverse(among(it).0));
    let scores: Vec<(u32, u32)> = tied.iter().map(among).collect();
    let sizes: Vec<usize> = match scores.iter().all(|&(_, unmet)| unmet == 0) {
        true => scores.chunk_by(|a, b| a == b).map(<[_]>::len).collect(),
        // Whoever is on top whatever the missing games would bring, and then the next (6.3).
        false => {
            let is_on_top = |&index: &usize| {
                scores[index + 1..]
                    .iter()
                    .all(|&(score, unmet)| score + unmet * POINT < scores[index].0)
            };
            let sure = (0..scores.len() - 1).take_while(is_on_top).count();
            [vec![1; sure], vec![scores.len() - sure]].concat()
        }
    };
    if sizes.len() == 1 {
        return set(tied, first);
    }
    let mut rest = tied;
    for size in sizes {
        let (some, after) = rest.split_at_mut(size);
        separate(kind, some, first);
        (rest, first) = (after, first + size);
    }
}
