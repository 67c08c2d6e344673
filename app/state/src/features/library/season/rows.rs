//! What the season's figures leave out, and the opponents.

use super::{Message, Season, View};
use crate::{
    context::{FullCx, List},
    shared::Tally,
};
use scoresheet_words::{Words, clipped, say};

pub(super) fn of(view: &View, words: Words) -> List<FullCx, Message> {
    let (mut list, season) = (List::default(), &*view.season);
    let all = season.by_colour[0].plus(season.by_colour[1]);
    if season.me.is_some() && all.games() == 0 {
        list.note(if view.is_loading {
            say!(words, "Reading the games…")
        } else {
            say!(words, "No game of yours has a result here.")
        });
    }
    list.sentences(left_out(season, all, words));
    if all.games() > 0 {
        list.heading(say!(words, "Opponents"));
    }
    for (row, opponent) in season.opponents.iter().take(view.opponents_shown).enumerate() {
        let name = &opponent.spellings[0];
        list.row(if name.is_empty() { say!(words, "No name") } else { clipped(name) })
            .hint(record(opponent.tally, words))
            .value(opponent.tally.score())
            .sends(Message::Opponent(row));
    }
    if view.opponents_shown < season.opponents.len() {
        list.end_card();
        list.row(say!(words, "Show more")).sends(Message::MoreOpponents);
    }
    list
}

fn record(Tally { wins, draws, losses }: Tally, words: Words) -> String {
    let parts = [
        (wins > 0).then(|| say!(words, "{n} won" | "{n} won" % wins)),
        (draws > 0).then(|| say!(words, "{n} drawn" | "{n} drawn" % draws)),
        (losses > 0).then(|| say!(words, "{n} lost" | "{n} lost" % losses)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn left_out(season: &Season, all: Tally, words: Words) -> [Option<String>; 4] {
    let Season { forfeits, without_result, copies, .. } = *season;
    let unrated = all.games() - season.performance.map_or(0, |rated| rated.games);
    [
        (unrated > 0).then(|| {
            say!(
                words,
                "The ratings leave out {n} game against an opponent with none."
                    | "The ratings leave out {n} games against opponents with none." % unrated
            )
        }),
        (forfeits.games() > 0)
            .then(|| say!(words, "Forfeits are not counted: {}.", record(forfeits, words))),
        (without_result > 0).then(|| {
            say!(words, "{n} game has no result." | "{n} games have no result." % without_result)
        }),
        (copies > 0).then(|| {
            say!(
                words,
                "{n} second copy of a game is not counted."
                    | "{n} second copies of games are not counted." % copies
            )
        }),
    ]
}
