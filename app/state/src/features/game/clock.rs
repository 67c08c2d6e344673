//! The time left after a move.

use crate::{
    context::{Frame, GameCx, Screen},
    shared::GameSnapshot,
};
use scoresheet_sheet::{Entry, MoveName, clock_text};
use std::time::Duration;

/// `hmmss`.
const MOST_DIGITS: usize = 5;
const LONGEST: Duration = Duration::from_secs(10 * 3600 - 1);

pub(crate) struct Clock {
    index: usize,
    keys: String,
    /// The keys are the old reading, which the first digit replaces.
    is_untouched: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A digit or `:`.
    Key(char),
    RubOut,
    /// With nothing keyed in, it removes the reading.
    Enter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Minutes or seconds after a colon are 60 or more.
    PastSixty,
    TenHoursOrMore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub name: MoveName,
    pub keys: String,
    pub reading: Result<Option<Duration>, Problem>,
}

impl Clock {
    pub(crate) fn new(index: usize, game: &GameSnapshot) -> Self {
        let reading =
            game.entries.get(index).and_then(Entry::clock).map(clock_text).unwrap_or_default();
        Self {
            index,
            keys: reading.strip_prefix("0:").unwrap_or(&reading).into(),
            is_untouched: true,
        }
    }
}

impl Screen<GameCx> for Clock {
    type Message = Message;
    type View = View;

    fn frame(&self, _: &GameCx) -> Frame {
        Frame::Panel
    }

    fn view(&self, cx: &GameCx) -> View {
        View {
            name: cx.game.name(self.index),
            keys: self.keys.clone(),
            reading: reading(&self.keys),
        }
    }

    fn update(&mut self, message: Message, cx: &mut GameCx) {
        let keys = &mut self.keys;
        if std::mem::take(&mut self.is_untouched) && matches!(message, Message::Key('0'..='9')) {
            keys.clear();
        }
        let takes_colon =
            keys.ends_with(|last: char| last.is_ascii_digit()) && keys.matches(':').count() < 2;
        match message {
            Message::Key(key @ '0'..='9') if keys.replace(':', "").len() < MOST_DIGITS => {
                keys.push(key)
            }
            Message::Key(':') if takes_colon => keys.push(':'),
            Message::Key(_) => {}
            Message::RubOut => _ = keys.pop(),
            Message::Enter => {
                let Ok(left) = reading(keys) else { return };
                cx.close();
                cx.annotate(self.index, |entry| {
                    if entry.clock() != left {
                        entry.set_clock(left);
                    }
                });
            }
        }
    }
}

/// Minutes, or `m:ss`, or `h:mm:ss`.
fn reading(keys: &str) -> Result<Option<Duration>, Problem> {
    let parts: Vec<u64> = keys.split(':').filter_map(|part| part.parse().ok()).collect();
    let seconds = match parts[..] {
        [] => return Ok(None),
        [minutes] => minutes * 60,
        [minutes, seconds @ ..60] => minutes * 60 + seconds,
        [hours, minutes @ ..60, seconds @ ..60] => (hours.min(10) * 60 + minutes) * 60 + seconds,
        _ => return Err(Problem::PastSixty),
    };
    let left = Duration::from_secs(seconds);
    if left <= LONGEST { Ok(Some(left)) } else { Err(Problem::TenHoursOrMore) }
}
