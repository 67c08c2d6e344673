//! The end of a game: its result, and the signatures. The app never ends one by itself.

use crate::{App, Page, Panel, Snapshot};
use scoresheet_rules::{Color, Ending};
use scoresheet_sheet::{Edit, Reason, Score, Signer, Stroke};
use std::mem;

/// Far more than a signature has, and still a short line of the log.
const MOST_POINTS: usize = 4_000;

/// A signature that is being drawn.
pub struct Pad {
    pub signer: Signer,
    pub strokes: Vec<Stroke>,
}

impl App {
    /// Mate or stalemate on the board that the result does not yet agree with.
    pub fn proposal(&self) -> Option<Ending> {
        let Snapshot { sheet, replay, .. } = &*self.game.recorded;
        replay
            .ending()
            .filter(|&ending| Score::from(ending) != sheet.score() && !sheet.mode().is_silent())
    }

    pub fn accept_proposal(&mut self) {
        if let Some(ending) = self.proposal() {
            self.set_result(ending.into(), Some(ending.into()));
        }
    }

    /// Whether it is proved that a side cannot mate on the last board.
    pub fn cannot_mate(&self, side: Color) -> bool {
        self.game.recorded.replay.end().position().is_some_and(|last| last.cannot_mate(side))
    }

    /// The score whose reason is being asked for.
    pub fn chosen_score(&self) -> Score {
        self.chosen_score
    }

    pub fn choose_score(&mut self, score: Score) {
        self.show_panel(Panel::Reason);
        self.chosen_score = score;
    }

    pub fn set_result(&mut self, score: Score, reason: Option<Reason>) {
        self.panel = None;
        let sheet = &self.game.latest.sheet;
        if (score, reason) != (sheet.score(), sheet.reason()) {
            self.edit(&Edit::Result { score, reason });
        }
    }

    pub fn pad(&self) -> &Pad {
        &self.pad
    }

    pub fn begin_signing(&mut self, signer: Signer) {
        self.show_page(Page::Signing);
        self.pad = Pad { signer, strokes: Vec::new() };
    }

    pub fn draw(&mut self, point: [u16; 2], begins_stroke: bool) {
        let strokes = &mut self.pad.strokes;
        match strokes.iter().map(Vec::len).sum::<usize>() {
            MOST_POINTS.. => {}
            _ if begins_stroke => strokes.push(vec![point]),
            _ => strokes
                .last_mut()
                .filter(|stroke| stroke.last() != Some(&point))
                .into_iter()
                .for_each(|stroke| stroke.push(point)),
        }
    }

    pub fn clear_pad(&mut self) {
        self.pad.strokes.clear();
    }

    pub fn sign(&mut self) {
        if !self.pad.strokes.is_empty() {
            let strokes = mem::take(&mut self.pad.strokes);
            self.edit(&Edit::Sign { signer: self.pad.signer, strokes });
            self.back();
        }
    }
}
