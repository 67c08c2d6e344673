//! The direct encounter (article 6).

use super::Standing;
use crate::{Event, Figure, Kind, Outcome, PlayerId, TieBreak};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

/// Points are cut into so many parts that the average of up to six games between two players is exact.
const PARTS: i64 = 60;

/// Sorts those who are tied, and gives each their place among them.
pub(super) fn place(event: &Event, tied: &mut [Standing]) {
    separate(event, tied, 1);
    if tied.iter().all(|standing| standing.tie_break(TieBreak::DirectEncounter) == Figure::ONE) {
        set(tied, 0);
    }
}

fn set(some: &mut [Standing], place: usize) {
    for standing in some {
        standing.tie_breaks[TieBreak::DirectEncounter as usize] = Figure::whole(place);
    }
}

fn separate(event: &Event, tied: &mut [Standing], mut first: usize) {
    let group: HashSet<PlayerId> = tied.iter().map(|standing| standing.player).collect();
    // The score against the others, and how many of them the player has not met.
    let among = |standing: &Standing| {
        let mut met: BTreeMap<PlayerId, (i64, i64)> = BTreeMap::new();
        for game in &standing.encounters {
            let counts =
                event.kind == Kind::AllPlayAll || matches!(game.outcome, Some(Outcome::Played(_)));
            if let Some((other, _)) =
                game.opponent.zip(game.halves).filter(|it| counts && group.contains(&it.0))
            {
                let (sum, games) = met.entry(other).or_default();
                (*sum, *games) = (*sum + game.points.0 * PARTS, *games + 1);
            }
        }
        (
            met.values().map(|(sum, games)| sum / games).sum::<i64>(),
            (group.len() - 1 - met.len()) as i64,
        )
    };
    tied.sort_by_cached_key(|it| Reverse(among(it).0));
    let scores: Vec<(i64, i64)> = tied.iter().map(among).collect();
    let sizes: Vec<usize> = match scores.iter().all(|&(_, unmet)| unmet == 0) {
        true => scores.chunk_by(|a, b| a == b).map(<[_]>::len).collect(),
        // Whoever is on top whatever the missing games would bring, and then the next (6.3).
        false => {
            let is_on_top = |&index: &usize| {
                scores[index + 1..].iter().all(|&(score, unmet)| {
                    score + unmet * PARTS * event.scoring.game[2].0 < scores[index].0
                })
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
        separate(event, some, first);
        (rest, first) = (after, first + size);
    }
}
