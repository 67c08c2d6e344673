//! Completing the sheet by hand (Laws 8.5.2): entries, draw offers and clock readings.

use crate::{App, Panel};
use scoresheet_sheet::{
    Edit, Entry, Mark, Splice, Verdict,
    pgn::{self, Typed},
    repair,
};
use std::time::Duration;

/// `hmmss`.
const MOST_CLOCK_DIGITS: usize = 5;

/// The entry that a panel is about.
#[derive(Default)]
pub struct Hand {
    pub index: usize,
    /// What was typed for it is not a move.
    pub is_unreadable: bool,
    /// A clock reading, as far as it has been keyed in.
    pub clock: String,
}

impl Hand {
    /// Minutes, or `m:ss`, or `h:mm:ss`.
    pub fn clock_reading(&self) -> Option<Duration> {
        let parts: Vec<u64> = self
            .clock
            .split_terminator(':')
            .map(|part| part.parse().ok())
            .collect::<Option<_>>()?;
        Some(Duration::from_secs(match parts[..] {
            [minutes] => minutes * 60,
            [minutes, seconds @ ..60] => minutes * 60 + seconds,
            [hours, minutes @ ..60, seconds @ ..60] => (hours * 60 + minutes) * 60 + seconds,
            _ => return None,
        }))
    }
}

impl App {
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Opens a panel on the entry at an index, or with none on the entry in view.
    pub fn take_up_entry(&mut self, index: Option<usize>, panel: Panel) {
        if let Some(index) = index.or(self.entry_in_view()) {
            self.show_panel(panel);
            self.hand = Hand { index, ..Hand::default() };
        }
    }

    /// The entry whose position is on the board.
    pub fn entry_in_view(&self) -> Option<usize> {
        self.game.viewing.unwrap_or(self.game.latest.sheet.entries().len()).checked_sub(1)
    }

    pub fn toggle_draw_offer(&mut self, index: usize) {
        self.annotate(index, |entry| entry.set_draw_offer(!entry.offers_draw()));
    }

    /// A digit, `:`, or anything else to rub out the last.
    pub fn key_clock(&mut self, key: char) {
        let clock = &mut self.hand.clock;
        match key {
            '0'..='9' if clock.replace(':', "").len() < MOST_CLOCK_DIGITS => clock.push(key),
            ':' if clock.ends_with(|last: char| last.is_ascii_digit())
                && clock.matches(':').count() < 2 =>
            {
                clock.push(key)
            }
            '0'..='9' | ':' => {}
            _ => drop(clock.pop()),
        }
    }

    /// With nothing keyed in, it removes the reading.
    pub fn enter_clock(&mut self) {
        let reading = self.hand.clock_reading();
        if reading.is_some() || self.hand.clock.is_empty() {
            self.panel = None;
            self.annotate(self.hand.index, |entry| entry.set_clock(reading));
        }
    }

    /// A dash for one missed move.
    pub fn add_dash(&mut self) {
        self.panel = None;
        self.view(usize::MAX);
        self.edit(&Edit::Add { entry: Mark::Missing.into() });
    }

    /// Writes over the entry in hand, or before it. Nothing is checked but that it is a move.
    pub fn write_entry(&mut self, text: &str, overwrites: bool) {
        let (latest, at) = (self.game.latest.clone(), self.hand.index);
        let mark = match pgn::typed(text, latest.replay.board_after(at), self.settings().letters) {
            (Typed::Entry(mark, verdict, _), rest)
                if verdict != Verdict::Unreadable && rest.trim().is_empty() =>
            {
                mark
            }
            _ => return self.hand.is_unreadable = true,
        };
        self.splice_by_hand(overwrites.into(), vec![mark]);
    }

    /// Deletes so many entries, from the one in hand.
    pub fn delete_entries(&mut self, count: usize) {
        self.splice_by_hand(count, Vec::new());
    }

    /// In a Silent game this is a stroke of the pen. In any other it is a repair.
    fn splice_by_hand(&mut self, remove: usize, marks: Vec<Mark>) {
        let (latest, at) = (self.game.latest.clone(), self.hand.index);
        self.panel = None;
        if !latest.sheet.is_blind() {
            return self.mend(&repair::by_hand(&latest.sheet, at, remove, marks));
        }
        let mut insert: Vec<Entry> = marks.into_iter().map(Entry::from).collect();
        for (new, old) in insert.iter_mut().zip(latest.sheet.entries().iter().skip(at).take(remove))
        {
            new.annotations.clone_from(&old.annotations);
        }
        self.edit(&Edit::Splice(Splice { at, remove, insert }));
    }

    pub(crate) fn annotate(&mut self, index: usize, change: impl FnOnce(&mut Entry)) {
        let sheet = &self.game.latest.sheet;
        let Some((&id, old)) = sheet.entry_ids().get(index).zip(sheet.entries().get(index)) else {
            return;
        };
        let mut entry = old.clone();
        change(&mut entry);
        if entry != *old {
            self.edit(&Edit::Annotate { entry: id, annotations: entry.annotations });
        }
    }
}
