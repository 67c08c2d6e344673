//! An event's name, kind and tie-breaks.

use super::changes::{changing, type_on};
use crate::context::{FullCx, ItemKind, List, ListScreen};
use scoresheet_event::{Change, Kind, Scoring, TieBreak};
use scoresheet_library::GameId;
use scoresheet_words::{points, say};

pub(super) struct Rules {
    event: GameId,
    is_typing: bool,
}

impl Rules {
    pub(super) fn of(event: GameId) -> Self {
        Self { event, is_typing: false }
    }

    fn choosing(&self, change: Change) -> impl FnOnce(&mut FullCx) + use<> {
        let id = self.event.clone();
        |cx| {
            changing(&id, [change])(cx);
            cx.open(Self::of(id));
        }
    }
}

impl ListScreen<FullCx> for Rules {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let event = cx.events.get(&self.event)?;
        let words = cx.words();
        let mut list = List::page(say!(words, "Name and rules"));
        list.add(ItemKind::Button, say!(words, "Done")).closes();
        let id = event.id.clone();
        let was_typing = self.is_typing;
        list.add(ItemKind::NameField, say!(words, "The event’s name")).value(&event.name).on_input(
            move |cx, name| {
                type_on(cx, &id, Change::Name(name.into()), was_typing);
                cx.open(Self { event: id, is_typing: true });
            },
        );

        list.heading(say!(words, "What it is"));
        for kind in [Kind::Swiss, Kind::AllPlayAll, Kind::Teams, Kind::ClubNight] {
            list.row(words.kind(kind)).checked(event.kind == kind);
            if event.kind == kind {
                list.on_tap(|_| {})
            } else {
                list.on_tap(self.choosing(Change::Kind(kind)))
            };
        }
        if event.kind == Kind::Teams {
            list.heading(say!(words, "In the tables that you add, the home team has"));
            for (is_first, label) in [
                (true, say!(words, "White on the odd boards")),
                (false, say!(words, "White on the even boards")),
            ] {
                list.row(label)
                    .checked(event.is_home_white_first == is_first)
                    .on_tap(self.choosing(Change::HomeWhiteFirst(is_first)));
            }
        } else if event.kind != Kind::ClubNight {
            list.heading(say!(words, "Tie-breaks. Tap one to take it out, or to put it last."));
            for &tie_break in TieBreak::ALL {
                let mut order = event.tie_breaks.clone();
                let place = order.iter().position(|&other| other == tie_break);
                match place {
                    Some(place) => _ = order.remove(place),
                    None => order.push(tie_break),
                }
                list.row(words.tie_break(tie_break))
                    .lead(&place.map_or(" ".into(), |place| format!("{}.", place + 1)))
                    .checked(place.is_some())
                    .on_tap(self.choosing(Change::TieBreaks(order)));
            }
            list.heading(say!(words, "A win, a draw and a loss score"));
            let usual = Scoring::default().game;
            let mut choices = vec![usual, Scoring::THREE_ONE_NIL];
            choices.extend((!choices.contains(&event.scoring.game)).then_some(event.scoring.game));
            for game in choices {
                list.row(Vec::from_iter(game.into_iter().rev().map(points)).join(" – "))
                    .checked(event.scoring.game == game)
                    .on_tap(self.choosing(Change::Scoring(Scoring { game, ..event.scoring })));
            }
            list.heading(say!(words, "The odd player’s bye scores"));
            for (halves, label) in [
                (2, say!(words, "As a win")),
                (1, say!(words, "As a draw")),
                (0, say!(words, "Nothing")),
            ] {
                list.row(label)
                    .checked(event.bye == halves && event.scoring.bye.is_none())
                    .on_tap(self.choosing(Change::Bye(halves)));
            }
        }
        if event.kind != Kind::ClubNight {
            let id = event.id.clone();
            list.add(ItemKind::NumberField, say!(words, "Rounds planned"))
                .value(event.rounds.map(|rounds| rounds.to_string()).unwrap_or_default())
                .on_input(move |cx, rounds| {
                    changing(&id, [Change::Rounds(rounds.trim().parse().ok())])(cx);
                    cx.open(Self::of(id));
                });
        }
        list.end_card();
        list.row(say!(words, "Delete this event"))
            .hint(say!(words, "It waits in Club, and can be restored"))
            .on_tap(changing(&event.id, [Change::Binned(true)]));
        Some(list)
    }
}
