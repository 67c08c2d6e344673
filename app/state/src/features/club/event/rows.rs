//! The lists of an event's boards and players.

use super::{Message, View};
use crate::{
    context::{FullCx, List, Tone},
    features::club::{
        changes::record_board, filing::FilingPage, member::Member, outcome::OutcomePanel,
        rows::add_board,
    },
    shared::{Route, Wording},
};
use scoresheet_event::{Kind, Standing, Status};
use scoresheet_rules::Color;
use scoresheet_words::{clipped, pair, points, say};

type Rows = List<FullCx, Message>;

pub(super) fn boards(view: &View, wording: Wording) -> Rows {
    let (mut list, event, words) = (List::default(), &view.event, wording.words);
    for &(board, side) in &view.mine {
        let is_open = event.outcome(&event[board]).is_none();
        let hint = match (event[board].black, &event[board].recording) {
            (None, _) => say!(words, "You have a bye"),
            (_, Some(_)) => {
                say!(
                    words,
                    "You have {}. Tap to go back to your game",
                    words.side_in_sentence(side)
                )
            }
            _ if is_open => {
                say!(words, "You have {}. Tap to record your game", words.side_in_sentence(side))
            }
            _ => say!(words, "You have {}", words.side_in_sentence(side)),
        };
        add_board(&mut list, event, board, wording).hint(hint).tone(Tone::Good);
        if is_open || event[board].recording.is_some() {
            list.on_tap(record_board(&event.id, board));
        }
    }
    if !event.loose_sheets().is_empty() {
        list.heading(say!(words, "Which board is each of these for?")).tone(Tone::Caution);
    }
    for &sheet in event.loose_sheets().iter().take(view.shown) {
        list.row(wording.sheet_players(&event[sheet]))
            .hint(wording.whose(&event[sheet]))
            .opens(FilingPage::new(event, sheet));
    }
    list.end_card();
    if view.count == 0 {
        list.note(say!(words, "This round has no boards yet. Tap Add for its pairings."));
    }
    let mut last_match = None;
    for &(id, status, has_fault) in view.boards.iter() {
        let teams = event[id]
            .teams
            .as_ref()
            .filter(|[white, black]| last_match != Some((white.min(black), white.max(black))));
        if let Some([white, black]) = teams {
            last_match = Some((white.min(black), white.max(black)));
            let [one, other] =
                if event.is_home_white_first { [white, black] } else { [black, white] };
            list.heading(pair(&[clipped(one), clipped(other)]));
        }
        let (hint, tone) = match status {
            Status::Disputed => (say!(words, "Disputed"), Tone::Danger),
            _ if has_fault => (say!(words, "The game has a fault"), Tone::Caution),
            Status::Agreed(count) => {
                (say!(words, "{n} sheet agrees" | "{n} sheets agree" % count), Tone::Plain)
            }
            Status::OneSheet => (say!(words, "One sheet"), Tone::Plain),
            Status::ResultOnly => (say!(words, "Result only"), Tone::Plain),
            Status::Forfeit => (say!(words, "Forfeit"), Tone::Plain),
            Status::Bye => (say!(words, "Bye"), Tone::Plain),
            Status::Postponed => (say!(words, "Postponed"), Tone::Caution),
            _ => (say!(words, "To play"), Tone::Caution),
        };
        add_board(&mut list, event, id, wording).hint(hint).tone(tone);
        if status == Status::Disputed {
            list.leads_to(Route::Sheets(event.id.clone(), id));
        } else {
            list.opens(OutcomePanel::new(event, id));
        }
    }
    more(list, view.count, view, wording)
}

pub(super) fn players(view: &View, wording: Wording) -> Rows {
    let (mut list, event, words) = (List::default(), &view.event, wording.words);
    let mut all: Vec<&Standing> = view.standings.players.iter().collect();
    all.sort_by_cached_key(|it| scoresheet_sheet::name::fold(&event[it.player].name));
    if all.is_empty() {
        list.note(say!(words, "The players come with the pairings."));
    }
    for standing in all.iter().take(view.shown) {
        let player = &event[standing.player];
        let team = standing.encounters.iter().find_map(|it| {
            Some(clipped(&event[it.board].teams.as_ref()?[usize::from(it.side == Color::Black)]))
        });
        let facts: Vec<String> =
            player.rating.map(|it| it.to_string()).into_iter().chain(team).collect();
        list.row(clipped(&player.name))
            .hint(facts.join(" · "))
            .opens(Member::new(event, standing.player));
        if event.kind != Kind::ClubNight {
            list.value(points(standing.points));
        }
    }
    more(list, all.len(), view, wording)
}

fn more(mut list: Rows, count: usize, view: &View, Wording { words, .. }: Wording) -> Rows {
    if count > view.shown {
        list.end_card();
        list.row(say!(words, "Show more")).sends(Message::More);
    }
    list
}
