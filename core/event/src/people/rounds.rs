use crate::{MAX_ROUNDS, Round};

/// A set of rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rounds([u128; 2]);

impl Rounds {
    pub(crate) const ALL: Self = Self([u128::MAX; 2]);

    pub(crate) fn of(round: Round) -> Self {
        let mut rounds = Self::default();
        let round = usize::from(round.min(MAX_ROUNDS + 1));
        rounds.0[round / 128] = 1 << (round % 128);
        rounds
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.0 = [self.0[0] | other.0[0], self.0[1] | other.0[1]];
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.without(other) != self
    }
}
