use serde::{Deserialize, Serialize};
use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Mul, Sub},
};

/// Points or a tie-break, in hundredths. It displays as a decimal: `7.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Figure(pub(crate) i64);

impl Figure {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(50);
    pub const ONE: Self = Self(100);

    pub fn whole(count: usize) -> Self {
        Self(100 * count as i64)
    }

    /// From `2½`, `2 1/2`, `2,5` or `-1.5`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Some(whole) = text.strip_suffix('½').or(text.strip_suffix("1/2")) {
            let whole = if whole.is_empty() { 0 } else { whole.trim().parse::<u16>().ok()? };
            return Some(Self::whole(whole.into()) + Self::HALF);
        }
        let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || b"-.,".contains(&byte));
        let value: f64 = text.replace(',', ".").parse().ok().filter(|_| is_decimal)?;
        (value.abs() < 10_000.0).then(|| Self((value * 100.0).round() as i64))
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl From<i32> for Figure {
    fn from(hundredths: i32) -> Self {
        Self(hundredths.clamp(-1_000_000, 1_000_000).into())
    }
}

impl From<Figure> for i32 {
    fn from(figure: Figure) -> Self {
        figure.0 as i32
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:02}", self.0.abs() / 100, self.0.abs() % 100);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Add for Figure {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Figure {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Figure {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul for Figure {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "both figures are in hundredths")]
    fn mul(self, other: Self) -> Self {
        Self(self.0.saturating_mul(other.0) / 100)
    }
}

impl Sum for Figure {
    fn sum<I: Iterator<Item = Self>>(figures: I) -> Self {
        figures.fold(Self::ZERO, Add::add)
    }
}
