use crate::shared::{List, Wording};
use scoresheet_state::features::install::{Message, View};
use scoresheet_ui::Tone;
use scoresheet_words::say;

pub(super) fn list(view: &View, Wording { words, .. }: Wording) -> List {
    let mut list = List::titled(&say!(words, "Record in the app"));
    list.note(&say!(words, "A game recorded here stays in this browser, which clears it after seven days without a visit. The app on your Home Screen keeps its own games."));
    list.heading(&say!(words, "If you have no Scoresheet icon yet"));
    list.note(&say!(words, "Tap the browser’s Share button, and then “Add to Home Screen”."));
    list.note(&say!(words, "Then open Scoresheet from its icon."));
    if view.round.is_some() {
        list.row(&say!(words, "Copy the pairings"))
            .hint(&say!(words, "In the app, paste them under “{}”", say!(words, "Club")))
            .tone(Tone::Good)
            .sends(Message::CopyPairings)
            .gap();
    }
    list.row(&say!(words, "Record here anyway")).sends(Message::RecordHere);
    list
}
