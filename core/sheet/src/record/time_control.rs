//! Players say `90+30`, in minutes and seconds. PGN's `TimeControl` says `5400+30`, all in seconds.

/// A number with no unit is seconds from here on, since nobody plays ten hours a side.
const SURELY_SECONDS: u32 = 600;
/// Below this it is minutes.
const PERHAPS_SECONDS: u32 = 180;
/// Nobody adds more seconds a move.
const LARGEST_INCREMENT: u32 = 60;

const MINUTES: [&str; 10] =
    ["m", "mn", "min", "mins", "minute", "minutes", "minuten", "minutos", "мин", "'"];
const SECONDS: [&str; 11] =
    ["s", "sec", "secs", "seconds", "sek", "sekunden", "secondes", "seg", "segundos", "сек", "\""];

/// A part of the game, with its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// With none, it lasts to the end of the game.
    pub moves: Option<u32>,
    pub seconds: u32,
    /// Seconds a move.
    pub increment: Option<u32>,
}

/// What a typed time control may mean: nothing, one thing, or two if only the user can tell.
pub fn readings(typed: &str) -> Vec<Vec<Period>> {
    let typed = typed.to_lowercase();
    // `G/90` is the whole game in 90 minutes.
    let typed = typed.trim().trim_end_matches('?').trim_start_matches("g/");
    let typed = ["/move", "per move", "a move", "increment", "inc"]
        .iter()
        .fold(typed, |rest, words| rest.trim_end_matches(words).trim_end());
    let words: Vec<&str> = typed.split_whitespace().collect();
    let is_two_numbers = matches!(words[..], [time, increment]
        if time.starts_with(is_digit) && !time.contains(['+', '|', ',', ':']) && !time.ends_with(['/', 'h'])
            && increment.starts_with(is_digit));
    let compact = words.join(if is_two_numbers { "+" } else { "" }).replace('|', "+");
    let read = |minutes_below: u32| periods(&compact, |time| typed_seconds(time, minutes_below));
    let slash_as_plus = compact.split_once('/').and_then(|(minutes, increment)| {
        let increment = Some(increment.parse().ok().filter(|&it| it <= LARGEST_INCREMENT)?);
        Some(vec![Period {
            moves: None,
            seconds: typed_seconds(minutes, SURELY_SECONDS)?,
            increment,
        }])
    });
    let mut all: Vec<_> = [slash_as_plus, read(SURELY_SECONDS), read(PERHAPS_SECONDS)]
        .into_iter()
        .flatten()
        .collect();
    all.dedup();
    all
}

/// The periods of a tag value, if it is in PGN's form.
pub fn periods_of_tag(tag: &str) -> Option<Vec<Period>> {
    periods(tag, |time| time.parse().ok())
}

/// The tag value for some periods.
pub fn tag_of(periods: &[Period]) -> String {
    written(periods, ":", |seconds| seconds.to_string())
}

/// A tag value as a player would type it: `90+30`, `40/90+30, 30+30`, or `45s` for seconds.
pub fn from_tag(tag: &str) -> String {
    let spoken = |seconds: u32| match (seconds / 60, seconds % 60) {
        (minutes @ SURELY_SECONDS.., 0) => format!("{minutes}min"),
        (minutes, 0) => minutes.to_string(),
        _ => format!("{seconds}s"),
    };
    periods_of_tag(tag).map_or_else(|| tag.to_owned(), |periods| written(&periods, ", ", spoken))
}

fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}

fn typed_seconds(time: &str, minutes_below: u32) -> Option<u32> {
    let (digits, unit) = time.split_at(time.find(|sign| !is_digit(sign)).unwrap_or(time.len()));
    let count: u32 = digits.parse().ok()?;
    let (unit, rest) = unit.split_at(unit.find(is_digit).unwrap_or(unit.len()));
    match (unit.trim_end_matches('.'), rest) {
        ("h" | "hr" | "hrs" | "hour" | "hours" | "std" | "ч", "") => count.checked_mul(3600),
        ("h" | "hr" | "hrs" | "hour" | "hours" | "std" | "ч", minutes) => {
            count.checked_mul(3600)?.checked_add(typed_seconds(minutes, u32::MAX)?)
        }
        (unit, "") if SECONDS.contains(&unit) => Some(count),
        ("", "") if count >= minutes_below && count.is_multiple_of(60) => Some(count),
        (unit, "") if unit.is_empty() || MINUTES.contains(&unit) => count.checked_mul(60),
        _ => None,
    }
}

fn typed_increment(text: &str) -> Option<u32> {
    let (digits, unit) = text.split_at(text.find(|sign| !is_digit(sign)).unwrap_or(text.len()));
    digits.parse().ok().filter(|_| unit.is_empty() || SECONDS.contains(&unit.trim_end_matches('.')))
}

/// Each `moves/time+increment`.
fn periods(text: &str, seconds: impl Fn(&str) -> Option<u32>) -> Option<Vec<Period>> {
    let count = |text: Option<&str>| text.map(str::parse::<u32>).transpose().ok();
    let period = |text: &str| {
        let (moves, time) = text.split_once('/').map_or((None, text), |(a, b)| (Some(a), b));
        let (time, increment) = time.split_once('+').map_or((time, None), |(a, b)| (a, Some(b)));
        let increment = increment.map_or(Some(None), |text| typed_increment(text).map(Some))?;
        Some(Period { moves: count(moves)?, seconds: seconds(time)?, increment })
    };
    let periods: Vec<Period> = text.split([':', ',']).map(period).collect::<Option<_>>()?;
    // A colon with no move count before it is a clock time, such as 1:30, and not two periods.
    periods.split_last()?.1.iter().all(|period| period.moves.is_some()).then_some(periods)
}

fn written(periods: &[Period], joint: &str, time: impl Fn(u32) -> String) -> String {
    let period = |period: &Period| {
        let moves = period.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
        let increment = period.increment.map(|seconds| format!("+{seconds}")).unwrap_or_default();
        format!("{moves}{}{increment}", time(period.seconds))
    };
    periods.iter().map(period).collect::<Vec<_>>().join(joint)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of two readings, it takes the one with a count of moves.
    fn to_tag(typed: &str) -> String {
        let all = readings(typed);
        let counted = all.iter().find(|periods| periods[0].moves.is_some());
        counted.or(all.first()).map_or_else(|| typed.to_owned(), |periods| tag_of(periods))
    }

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
        for typed in ["15 10", "900+10", "15 + 10", "15|10", "15 min + 10 s", "15'+10\""] {
            assert_eq!(to_tag(typed), "900+10", "{typed}");
        }
        for typed in [
            "90 min + 30 sec",
            "G/90+30",
            "1h30+30s",
            "1h 30min + 30 seconds per move",
            "90 Min. + 30 Sek.",
        ] {
            assert_eq!(to_tag(typed), "5400+30", "{typed}");
        }
        assert_eq!(
            ["1h30", "1h 30", "2 hours", "G/90"].map(to_tag),
            ["5400", "5400", "7200", "5400"]
        );
    }

    #[test]
    fn only_what_can_mean_two_things_has_two_readings() {
        let tags = |typed| readings(typed).iter().map(|it| tag_of(it)).collect::<Vec<_>>();
        assert_eq!(tags("90/30"), ["5400+30", "90/1800"]);
        assert_eq!(tags("300+3"), ["18000+3", "300+3"]);
        assert_eq!(tags("5400+30"), ["5400+30"]);
        assert_eq!(tags("40/120, 30"), ["40/7200:1800"]);
        assert_eq!(to_tag(&from_tag("86400")), "86400");
    }
}
