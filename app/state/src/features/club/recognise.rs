//! Whether a file that has arrived is pairings.

use crate::shared::NewPairings;
use scoresheet_event::{Filed, link, read, trf};
use scoresheet_sheet::pgn::{self, Game, Reader};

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
    let text = pgn::decode(bytes).ok()?;
    if read::is_games(&text) {
        if bytes.len() > 16 * MOST_PGN_BYTES {
            return None;
        }
        return of_games(Reader::from_text(text).ok()?.collect(), is_in_club);
    }
    let is_link = link::is_in(&text);
    let reading = read::any(&text);
    let is_table = !is_link && !trf::is_trf(&text);
    let rows = reading.as_ref().map_or(usize::MAX, |reading| reading.rows.len());
    let has_unread = reading.as_ref().is_ok_and(|reading| !reading.unread.is_empty());
    let is_moves = || {
        Reader::from_text(text.clone())
            .is_ok_and(|mut all| all.any(|game| !game.sheet.entries().is_empty()))
    };
    let is_meant = !is_table
        || if is_in_club { rows > 0 || has_unread && !is_moves() } else { rows > 1 && !is_moves() };
    // A field cannot show a tab.
    let is_shown =
        is_table && text.len() <= MOST_TYPED_BYTES && !(text.contains('\t') && text.contains('|'));
    let text = is_shown.then(|| text.replace('\t', " | "));
    is_meant.then_some(NewPairings { text, reading, sheets: Vec::new(), is_link })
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
        is_link: false,
    })
}
