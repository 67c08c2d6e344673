//! What else the game's phase allows.

use super::command::Command;
use crate::{
    context::{GameCx, Icon, List, ListScreen},
    shared::{Purpose, Route, Topic},
};
use scoresheet_sheet::{Mode, Phase};
use scoresheet_words::say;

pub(crate) struct Menu {
    pub(crate) has_keyboard: bool,
}

impl ListScreen<GameCx> for Menu {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        let game = &cx.game;
        let words = cx.words();
        let help = match game.phase {
            Phase::Finished => Topic::Finished,
            Phase::Correcting => Topic::Fixing,
            _ if game.is_tournament => Topic::Tournament,
            _ => Topic::Recording,
        };
        let mut list = List::panel(say!(words, "This game")).with_help(help);
        let [is_ready, is_playing, is_correcting, is_finished] =
            [Phase::Ready, Phase::Playing, Phase::Correcting, Phase::Finished]
                .map(|phase| game.phase == phase);
        let can_leave = !game.is_tournament_under_way();

        if is_ready {
            list.icon_row(Icon::File, say!(words, "Type up a paper sheet")).leads_to(Route::Keypad);
        } else if is_playing && game.is_typed_up() {
            list.icon_row(Icon::File, say!(words, "Go on typing")).leads_to(Route::Keypad);
        }
        if is_playing || is_correcting {
            list.icon_row(Icon::Move, say!(words, "Catch up with the real board"))
                .leads_to(Route::Arrange(Purpose::RealBoard));
        }
        if is_ready || is_correcting {
            list.icon_row(Icon::Dash, say!(words, "Missed move"))
                .closes_and(|cx| Command::MissedMove.run(cx));
        }
        if is_ready {
            list.icon_row(Icon::Flag, say!(words, "A result with no moves"))
                .leads_to(Route::Result);
        } else if is_finished {
            list.icon_row(Icon::Games, say!(words, "All moves")).leads_to(Route::Moves);
            list.icon_row(Icon::Remark, say!(words, "Remark on the game"))
                .leads_to(Route::Remark(None));
        } else {
            list.icon_row(Icon::Games, say!(words, "Change a move")).leads_to(Route::Moves);
        }
        if is_correcting {
            list.icon_row(Icon::File, say!(words, "Check against the opponent’s sheet"))
                .leads_to(Route::Reading(None));
        }
        if !is_ready {
            list.icon_row(Icon::Flip, say!(words, "Flip the board"))
                .closes_and(|cx| Command::Flip.run(cx));
        }
        if is_ready || is_playing && game.mode == Mode::Checked && !game.is_typed_up() {
            list.icon_row(Icon::Tournament, say!(words, "Tournament mode"))
                .checked(game.is_tournament)
                .closes_and(|cx| Command::ToggleTournament.run(cx));
        }
        if is_playing && can_leave {
            list.icon_row(Icon::Share, say!(words, "Share")).leads_to(Route::Export);
        }
        if !is_correcting && can_leave {
            list.icon_row(Icon::Plus, say!(words, "New game")).leads_to(Route::NewGame);
        }
        if is_finished {
            let has_keyboard = self.has_keyboard;
            if has_keyboard || game.is_typed_up() || !game.tags.get("Event").is_empty() {
                list.icon_row(Icon::File, say!(words, "Next paper sheet"))
                    .on_tap(move |cx| next_sheet(has_keyboard, cx));
            }
            list.icon_row(Icon::Move, say!(words, "New game from a position"))
                .leads_to(Route::Arrange(Purpose::SetUp));
        }

        if (is_playing || is_correcting) && can_leave {
            list.tool(Icon::Folder, say!(words, "Games")).leads_to(Route::Games);
            list.tool(Icon::Club, say!(words, "Club")).leads_to(Route::Club);
        }
        list.tool(Icon::Settings, say!(words, "Settings")).leads_to(Route::Settings);
        list.tool(Icon::About, say!(words, "It cannot play")).leads_to(Route::About);
        Some(list)
    }
}

fn next_sheet(has_keyboard: bool, cx: &mut GameCx) {
    cx.go(Route::NextSheet);
    if !has_keyboard {
        cx.go(Route::Keypad);
        // The keypad has no room for the names, so they come first.
        cx.go(Route::Details);
    }
}
