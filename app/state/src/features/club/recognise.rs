//! Whether a file that has arrived is pairings.

use crate::shared::NewPairings;
use scoresheet_event::{
    Filed,
    read::{self, Content, Roles},
};
use scoresheet_sheet::pgn::{Game, Reader};

/// A longer table is not shown for correcting.
pub(super) const MOST_TYPED_BYTES: usize = 16 << 10;
/// Outside an event, a larger PGN is games, and is read in steps.
const MOST_PGN_BYTES: usize = 256 << 10;

/// A file as pairings, unless it is games. In the Club, any text with a row in it is pairings.
pub(crate) fn pairings_in(bytes: &[u8], is_in_club: bool) -> Option<NewPairings> {
    let most = if is_in_club { 2 * read::MAX_TABLE_BYTES } else { MOST_PGN_BYTES };
    if bytes.len() > most {
        return None;
    }
    let content = Content::of(bytes);
    let reading = content.read(&Roles::new());
    let mut shown = None;
    match (&content, &reading) {
        (Content::Games, _) if bytes.len() > 16 * MOST_PGN_BYTES => return None,
        (Content::Games, _) => return of_games(Reader::new(bytes).ok()?.collect(), is_in_club),
        (Content::Tables(text), Ok(reading)) => {
            let is_moves = || {
                Reader::new(bytes)
                    .is_ok_and(|mut all| all.any(|game| !game.sheet.entries().is_empty()))
            };
            let is_meant = match is_in_club {
                true => !reading.rows.is_empty() || !reading.is_empty() && !is_moves(),
                false => reading.rows.len() + reading.entrants.len() > 1 && !is_moves(),
            };
            is_meant.then_some(())?;
            // A field cannot show a tab.
            let is_shown =
                text.len() <= MOST_TYPED_BYTES && !(text.contains('\t') && text.contains('|'));
            shown = is_shown.then(|| text.replace('\t', " | "));
        }
        _ => {}
    }
    Some(NewPairings { text: shown, content, reading, sheets: Vec::new() })
}

fn of_games(games: Vec<Game>, is_in_club: bool) -> Option<NewPairings> {
    let (bare, played): (Vec<&Game>, Vec<&Game>) =
        games.iter().partition(|game| game.sheet.entries().is_empty());
    let is_to_play = |game: &&Game| {
        let tags = game.sheet.tags();
        game.sheet.points().is_none()
            && ["White", "Black"].iter().all(|side| !tags.get(side).is_empty())
            && (played.is_empty() || !tags.round().is_empty())
    };
    let is_meant = if is_in_club {
        !bare.is_empty()
    } else {
        bare.iter().any(is_to_play) && bare.len() >= played.len()
    };
    (is_meant && bare.iter().all(|game| !game.has_fault())).then(|| NewPairings {
        text: None,
        reading: Ok(read::games(games.iter().map(|game| (game.line, &game.sheet)))),
        sheets: played.iter().map(|game| Filed::new("", &game.sheet)).collect(),
        content: Content::Games,
    })
}
