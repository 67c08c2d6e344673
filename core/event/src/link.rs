//! A round's pairings in the fragment of a link. `docs/reference/club.md` specifies it.

use crate::{
    Bye, Event, Outcome, Round,
    read::{DETAILS, MAX_TABLE_BYTES, ReadError},
};
use data_encoding::BASE32_NOPAD;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use scoresheet_rules::Color;

const MARKER: &str = "#round1=";

/// A round as a table with tabs, which [`read::table`](crate::read::table) and people can read.
pub fn table(event: &Event, round: Round) -> String {
    let plain = |text: &str| text.replace(char::is_control, " ");
    let date = event.dates.get(&round).map(|date| format!(" on {date}")).unwrap_or_default();
    let mut text = format!("title: {}\n", plain(&event.name));
    let details = event
        .details
        .iter()
        .filter(|(name, value)| DETAILS.contains(&name.as_str()) && !value.is_empty());
    text.extend(details.map(|(name, value)| format!("{name}: {}\n", plain(value))));
    text += &format!("Round {round}{date}\nBo.\tWhite\tRtg\tResult\tBlack\tRtg\n");
    for board in event.round(round).into_iter().map(|id| &event[id]) {
        let [white, black] = Color::ALL.map(|side| match board.player(side).map(|id| &event[id]) {
            Some(player) => format!(
                "{}\t{}",
                plain(&player.name),
                player.rating.map(|it| it.to_string()).unwrap_or_default()
            ),
            None => "bye".into(),
        });
        let result = match event.outcome(board) {
            Some(Outcome::Played(points)) => points.to_string(),
            Some(Outcome::Forfeit(points)) => format!("{points} ff"),
            Some(Outcome::Bye(Bye::Half)) => "1/2".into(),
            Some(Outcome::Bye(Bye::Zero)) => "0".into(),
            Some(Outcome::Postponed) => "postponed".into(),
            _ => String::new(),
        };
        text += &format!("{}\t{white}\t{result}\t{black}\n", plain(&board.label));
    }
    text
}

/// `#round1=…`, to go after the address of a web app.
pub fn fragment(event: &Event, round: Round) -> String {
    MARKER.to_owned()
        + &BASE32_NOPAD.encode(&compress_to_vec_zlib(table(event, round).as_bytes(), 9))
}

/// Whether a text has such a link in it.
pub fn is_in(text: &str) -> bool {
    text.contains(MARKER)
}

/// The table in the first link of a text.
pub(crate) fn unpack(text: &str) -> Result<String, ReadError> {
    let rest = text.split_once(MARKER).unwrap_or_default().1;
    let mut code = rest
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .next()
        .unwrap_or_default()
        .to_ascii_uppercase();
    code += &"A".repeat(code.len().next_multiple_of(8) - code.len());
    let packed = BASE32_NOPAD.decode(code.as_bytes()).ok();
    let bytes = packed.and_then(|it| decompress_to_vec_zlib_with_limit(&it, MAX_TABLE_BYTES).ok());
    bytes.and_then(|it| String::from_utf8(it).ok()).ok_or(ReadError::LinkDamaged)
}
