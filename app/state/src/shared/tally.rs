use super::Outcome;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Won => &mut self.wins,
            Outcome::Drawn => &mut self.draws,
            _ => &mut self.losses,
        } += 1;
    }

    pub fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    fn half_points(self) -> usize {
        2 * self.wins + self.draws
    }

    /// `4½/7`.
    pub fn score(self) -> String {
        let points = match (self.half_points() / 2, self.half_points() % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".into(),
            (whole, _) => format!("{whole}½"),
        };
        format!("{points}/{}", self.games())
    }

    /// To the nearest whole one.
    pub fn percent(self) -> usize {
        (100 * self.half_points() + self.games()) / (2 * self.games().max(1))
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}
