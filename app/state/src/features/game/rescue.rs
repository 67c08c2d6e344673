//! When storage fails, the bare squares of each move may leave even a tournament game.

use crate::{
    context::{GameCx, List, ListScreen},
    features::share::ways::ways_out,
};
use scoresheet_sheet::Edit;
use scoresheet_words::say;

pub(crate) struct Rescue;

impl ListScreen<GameCx> for Rescue {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        let words = cx.words();
        let mut list = List::<GameCx>::panel(say!(words, "Bare moves"));
        list.note(say!(
            words,
            "Storage has failed, so the squares of each move may leave. This goes on record."
        ));
        for (via, icon, label) in ways_out(true, cx) {
            list.icon_row(icon, label).closes_and(move |cx| {
                cx.record(Edit::ExportedBare);
                cx.send_bare_moves(via);
            });
        }
        Some(list)
    }
}
