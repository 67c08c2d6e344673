use crate::shared::{List, Wording};
use scoresheet_state::features::site::{Message, View};
use scoresheet_ui::Tone;
use scoresheet_words::say;

pub(super) fn list(View(events): &View, Wording { words, .. }: Wording) -> List {
    let mut list = List::titled(&say!(words, "Web pages"));
    list.heading(&say!(words, "Which events go on the club’s site?"));
    for (event, is_chosen) in events {
        let facts = [
            say!(words, "{n} player" | "{n} players" % event.players().count()),
            say!(words, "{n} round" | "{n} rounds" % event.last_round()),
        ];
        list.row(&words.event(event))
            .hint(&facts.join(" · "))
            .checked(*is_chosen)
            .sends(Message::Toggle(event.id.clone()));
    }
    list.note(&say!(words, "The site has their names, ratings, results and moves. It has remarks only where the player or you have said so."));
    match events.iter().filter(|(_, is_chosen)| *is_chosen).count() {
        0 => list.note(&say!(words, "Tap an event to choose it.")),
        count => list
            .row(&say!(
                words,
                "Make the pages of {n} event" | "Make the pages of {n} events" % count
            ))
            .tone(Tone::Good)
            .sends(Message::Make),
    };
    list
}
