//! Players say `90+30`, in minutes and seconds. PGN's `TimeControl` says `5400+30`, all in seconds.

/// The tag value for a typed time control: `90+30`, `40/90+30, 30+30`, or `45s` for seconds.
/// Text in any other form is kept as typed.
pub fn to_tag(typed: &str) -> String {
    let seconds = |base: &str| match base.strip_suffix('s') {
        Some(seconds) => seconds.parse::<u32>().ok(),
        None => base.trim_end_matches(['m', 'i', 'n', '\'']).parse::<u32>().ok()?.checked_mul(60),
    };
    let compact: String = typed.split_whitespace().collect();
    convert(&compact.replace('|', "+"), ":", |base| Some(seconds(base)?.to_string()))
        .unwrap_or_else(|| typed.to_owned())
}

/// A tag value as [`to_tag`] would have it typed.
pub fn from_tag(tag: &str) -> String {
    let spoken = |seconds: u32| match seconds % 60 {
        0 => (seconds / 60).to_string(),
        _ => format!("{seconds}s"),
    };
    convert(tag, ", ", |base| base.parse().ok().map(spoken)).unwrap_or_else(|| tag.to_owned())
}

/// Rewrites the base time of each `moves/base+increment` period.
fn convert(text: &str, joint: &str, rewrite: impl Fn(&str) -> Option<String>) -> Option<String> {
    let period = |period: &str| {
        let (moves, time) = period.split_at(period.find('/').map_or(0, |slash| slash + 1));
        let (base, increment) = time.split_at(time.find('+').unwrap_or(time.len()));
        let increment = increment.trim_end_matches(['s', '"']);
        let is_count =
            |part: &str| part.is_empty() || part.trim_matches(['/', '+']).parse::<u32>().is_ok();
        (is_count(moves) && is_count(increment)).then_some(())?;
        Some(format!("{moves}{}{increment}", rewrite(base)?))
    };
    // A colon with no move count before it is a clock time, such as 1:30, and not two periods.
    let periods: Vec<&str> = text.split([':', ',']).collect();
    let (_, earlier) = periods.split_last()?;
    earlier.iter().all(|period| period.contains('/')).then_some(())?;
    Some(periods.into_iter().map(period).collect::<Option<Vec<_>>>()?.join(joint))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minutes_become_seconds_and_back() {
        for (typed, tag) in [
            ("90+30", "5400+30"),
            ("5", "300"),
            ("45s+1", "45+1"),
            ("40/90+30, 30+30", "40/5400+30:1800+30"),
            ("G/60 d5", "G/60 d5"),
            ("1:30", "1:30"),
            ("", ""),
        ] {
            assert_eq!((to_tag(typed).as_str(), from_tag(tag).as_str()), (tag, typed));
        }
        for typed in ["15 + 10", "15|10", "15 min + 10 s", "15'+10\""] {
            assert_eq!(to_tag(typed), "900+10", "{typed}");
        }
    }
}
