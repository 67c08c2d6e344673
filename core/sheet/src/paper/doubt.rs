//! Where the readings that are nearly as close differ from the one that is given.

use super::{
    lattice::{Lattice, NodeId, Step},
    price::Price,
};
use scoresheet_rules::Move;

const DRAWN: usize = 400;

/// A reading, as its moves and whether each has a cell.
type Moves = Vec<(Move, bool)>;

/// Readings drawn from a lattice, each as often as it is likely.
pub(super) struct Alternatives(Vec<Moves>);

/// What the alternatives make of one ply.
#[derive(Clone, Debug, Default)]
pub(super) struct Disagreement {
    /// In hundredths.
    pub(super) percent: usize,
    /// How much else would be settled with it.
    pub(super) weight: usize,
    /// The other moves, the commonest first.
    pub(super) others: Vec<(Move, bool)>,
}

impl Alternatives {
    pub(super) fn draw(lattice: &Lattice, ends: &[(NodeId, Price)]) -> Self {
        // A fixed seed, so that a sheet always gives the same reading.
        let mut state = 0x2545_f491_4f6c_dd1d_u64;
        let mut random = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 40) as f32 / (1 << 24) as f32
        };
        let chances = lattice.chances(ends);
        let alternative = |index: usize| {
            let mut left = (index as f32 + 0.5) / DRAWN as f32;
            let end = chances.iter().position(|chance| {
                left -= chance;
                left < 0.0
            });
            moves(&lattice.draw(ends[end.unwrap_or_default()].0, &mut random))
        };
        Self((0..DRAWN).map(alternative).collect())
    }

    pub(super) fn disagreement(&self, reading: &[Move]) -> Vec<Disagreement> {
        let mut disagreement = vec![Disagreement::default(); reading.len()];
        let mut others: Vec<Vec<((Move, bool), usize)>> = vec![Vec::new(); reading.len()];
        for alternative in &self.0 {
            let differing = differences(reading, alternative);
            for (order, &at) in differing.iter().enumerate() {
                disagreement[at].percent += 1;
                // The board that is shown with a later question may be wrong already.
                let before = differing[..order].iter().rev().take_while(|&&it| it + 8 > at).count();
                let near = differing[order..].iter().take_while(|&&it| it < at + 24).count();
                disagreement[at].weight += 100 * (near + before) / (1 + before);
                let Some(&other) = alternative.get(at) else { continue };
                match others[at].iter_mut().find(|(known, _)| known.0 == other.0) {
                    Some((_, count)) => *count += 1,
                    None => others[at].push((other, 1)),
                }
            }
        }
        for (disagreement, mut others) in disagreement.iter_mut().zip(others) {
            others.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            disagreement.others = others.into_iter().map(|(other, _)| other).collect();
            disagreement.percent = 100 * disagreement.percent / DRAWN;
        }
        disagreement
    }
}

fn moves(steps: &[Step]) -> Moves {
    steps.iter().filter_map(|step| Some((step.played?, step.uses_column))).collect()
}

/// The indices of the moves that an alternative lacks, and of those before which it has more. One that has
/// two plies more or fewer agrees again after them.
fn differences(reading: &[Move], alternative: &Moves) -> Vec<usize> {
    let (mut shift, mut differing) = (0, Vec::new());
    for at in 0..reading.len() {
        let agrees = |at: usize, shift: isize| {
            let theirs = at.checked_add_signed(shift).and_then(|it| alternative.get(it));
            theirs.map(|it| &it.0) == reading.get(at)
        };
        if !agrees(at, shift) {
            differing.push(at);
            let mut shifts = [2, -2, 4, -4].into_iter().map(|more| shift + more);
            shift = shifts.find(|&it| agrees(at, it) && agrees(at + 1, it)).unwrap_or(shift);
        }
    }
    differing
}
