//! A game that was not played.

use crate::context::{GameCx, List, ListScreen};
use scoresheet_sheet::{Edit, Points, Reason};
use scoresheet_words::{figures, say};

pub(crate) struct Forfeit;

impl ListScreen<GameCx> for Forfeit {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        let words = cx.words();
        let mut list = List::<GameCx>::panel(say!(words, "Who did not play?"));
        for (points, label) in [
            (Points::BLACK_WINS, say!(words, "White forfeits")),
            (Points::WHITE_WINS, say!(words, "Black forfeits")),
            (Points::BOTH_LOSE, say!(words, "Both forfeit")),
        ] {
            let edit = Edit::Result { points: Some(points), reason: Some(Reason::Forfeit) };
            list.row(label).lead(&figures(Some(points))).closes_and(|cx| cx.record(edit));
        }
        Some(list)
    }
}
