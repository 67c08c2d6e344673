//! Handing a finished game to Lichess, which is the one exception to "it cannot play".

use crate::{
    context::{FullCx, Icon, List, ListScreen},
    shared::Route,
};
use scoresheet_export::{Analysis, NoAnalysis, Shortfall};
use scoresheet_library::{Timestamp, ask};
use scoresheet_rules::Color;
use scoresheet_sheet::{Action, Incident};
use scoresheet_words::{Words, pair, say};

/// In milliseconds. A second tap within it asks for no second tab.
const SAME_TAP: Timestamp = 1_000;

pub(crate) fn open(cx: &mut FullCx) {
    let has_just_opened = cx.game.history.last().is_some_and(|(at, incident)| {
        *incident == Incident::Analysed
            && (0..SAME_TAP).contains(&cx.timestamp().saturating_sub(*at))
    });
    match analysis(cx) {
        Ok(Analysis { link, stops_at: None }) if cx.other_game_under_way().is_none() => {
            if !has_just_opened {
                hand_over(link, cx);
            }
        }
        _ => cx.open(Obstacle),
    }
}

/// From the user's side of the board, or else from the one that is at the bottom.
fn analysis(cx: &FullCx) -> Result<Analysis, NoAnalysis> {
    let facing = if cx.settings().flipped { Color::Black } else { Color::White };
    Analysis::of(&cx.verdicts().sheet, cx.settings().my_side(&cx.game.tags).unwrap_or(facing))
}

/// The record comes first, since the app may be stopped once the browser is in front.
fn hand_over(link: String, cx: &mut FullCx) {
    cx.record(Action::Analysed);
    let opened = ask(|reply| cx.host().open_link(link, reply));
    cx.pending.after(opened, |cx, outcome| _ = cx.unless_failed(outcome));
}

/// Why one tap was not enough.
struct Obstacle;

impl ListScreen<FullCx> for Obstacle {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let words = cx.words();
        let mut list = List::panel(say!(words, "Analyse on Lichess"));
        if let Some(game) = cx.other_game_under_way() {
            let players = [
                words.player(&game.summary.white, Color::White),
                words.player(&game.summary.black, Color::Black),
            ];
            list.note(say!(words, "Not while another game is being recorded: {}. Give it its result first, or delete it.", pair(&players)));
            list.icon_row(Icon::Board, say!(words, "Go to that game"))
                .leads_to(Route::Game(game.id.clone()));
            return Some(list);
        }
        match analysis(cx) {
            Err(reason) => _ = list.note(refusal(reason, words)),
            Ok(Analysis { link, stops_at }) => {
                let (last, why) = stops_at?;
                let last = cx.wording().name(&last);
                list.note(match why {
                    Shortfall::Gap => say!(
                        words,
                        "The link goes as far as {}. The next move is missing from the record.",
                        last
                    ),
                    Shortfall::Fault => {
                        say!(words, "The link goes as far as {}. The next move has a fault.", last)
                    }
                    Shortfall::Length => say!(
                        words,
                        "The link goes as far as {}. Lichess takes no longer one.",
                        last
                    ),
                });
                list.icon_row(Icon::Analyse, say!(words, "Open that much in the browser"))
                    .closes_and(|cx| hand_over(link, cx));
            }
        }
        Some(list)
    }
}

fn refusal(reason: NoAnalysis, words: Words) -> String {
    match reason {
        NoAnalysis::NoResult => say!(words, "This game has no result yet."),
        NoAnalysis::NoMoves => say!(words, "This game has no moves to analyse."),
        NoAnalysis::FirstMove => say!(
            words,
            "The first move is missing or has a fault, so the link would hold no moves."
        ),
        NoAnalysis::Start => say!(
            words,
            "This game’s start position is impossible, or it is of a variant with other rules."
        ),
    }
}
