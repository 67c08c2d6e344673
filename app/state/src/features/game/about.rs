//! What an opponent reads in ten seconds.

use crate::{
    context::{GameCx, Icon, List, ListScreen, Tone},
    shared::Route,
};
use scoresheet_words::say;

pub(crate) struct About;

impl ListScreen<GameCx> for About {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        let words = cx.words();
        let mut list = List::page(say!(words, "About"));
        list.title(say!(words, "This app writes moves down. It cannot play chess."));
        list.icon_row(Icon::Check, say!(words, "No engine, no openings, no hints"));
        list.icon_row(Icon::Check, say!(words, "It never goes online"));
        list.icon_row(Icon::Check, say!(words, "Every take-back is on record")).end_card();
        if cx.game.is_tournament {
            list.row(say!(words, "This game is in tournament mode: the app does not even say whether a move is legal.")).tone(Tone::Tournament);
        } else {
            list.row(say!(words, "In this game the app refuses illegal moves. Ask for tournament mode if it must give no help at all.")).tone(Tone::Caution);
        }
        list.end_card();
        list.icon_row(Icon::Clock, say!(words, "This game’s history"))
            .hint(cx.wording().counts(cx.game.counts()))
            .leads_to(Route::History);
        list.note(say!(words, "One exception: a game that has its result can be opened on Lichess, in the browser. That goes on its record, and is not possible while another game is being recorded."));
        list.note(say!(words, "No app can speak for the phone around it: use airplane mode, and pin the screen.\nScoresheet {}, free software under the GPL, version 3.", env!("CARGO_PKG_VERSION")));
        Some(list)
    }
}
