use crate::shared::{List, Wording};
use scoresheet_event::Kind;
use scoresheet_export::Format;
use scoresheet_state::{
    features::handout::{Message, View},
    shared::{Part, Route},
};
use scoresheet_ui::HandoutState;
use scoresheet_words::say;

pub(super) fn show(
    state: &HandoutState<'_>,
    View { event, round }: &View,
    Wording { words, .. }: Wording,
) {
    let (mut list, mut formats) = (List::default(), Vec::new());
    if *round > 0 {
        let hint = say!(words, "As a link or a QR code, for the players");
        list.row(&say!(words, "The pairings of round {}", round))
            .hint(&hint)
            .sends(Route::Part(Part::Code));
        list.row(&Format::Site.describe(words).0)
            .hint(&say!(words, "The events that you choose, for the club’s site"))
            .sends(Route::Part(Part::Site));
        formats.extend(
            [Format::Tables, Format::Csv, Format::Trf]
                .into_iter()
                .filter(|_| event.kind != Kind::ClubNight),
        );
        formats.push(Format::Pgn);
        formats.extend(event.boards().any(|(_, it)| !it.sheets.is_empty()).then_some(Format::Pdf));
    }
    for format in formats.into_iter().chain([Format::Event]) {
        let (name, hint) = format.describe(words);
        let hint = match format {
            Format::Pgn | Format::Pdf => say!(words, "All games of this event"),
            _ => hint,
        };
        list.row(&name).hint(&hint).sends(Message(format));
    }
    state.set_title(say!(words, "Share").into());
    state.set_items(list.replacing(state.get_items()));
}
