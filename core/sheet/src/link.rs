//! A whole game in the fragment of a link, which a browser sends to no server.
//! `docs/reference/club.md` specifies the encoding.
//!
//! ```
//! use scoresheet_sheet::{link, pgn};
//!
//! let game = pgn::Reader::new(b"1. e4 e5 *").unwrap().next().unwrap();
//! let link = format!("https://example.org/app/{}", link::fragment(&game.sheet));
//! let again = pgn::Reader::new(link.as_bytes()).unwrap().next().unwrap();
//! assert_eq!(pgn::write(&again.sheet), pgn::write(&game.sheet));
//! ```

use crate::{Annotation, Dragged, Entry, MAX_PLIES, Mark, NotRead, Sheet, Transcript, Verdict};
use data_encoding::BASE32_NOPAD;
use scoresheet_rules::{Move, Position};
use serde::{Deserialize, Serialize};

const MARKER: &str = "#sheet";
const VERSION: &str = "1";
/// Of a link's contents, unpacked.
const MAX_BYTES: usize = 4 << 20;

/// All but the legal moves: the game with no entries, and by index each other mark and each
/// entry's annotations.
#[derive(Serialize, Deserialize)]
struct Rest(Transcript, Vec<(usize, Mark)>, Vec<(usize, Vec<Annotation>)>);

/// In an order that is part of the format.
fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_legal_move(|legal| moves.push(legal));
    moves.sort_unstable_by_key(|legal| (legal.from(), legal.to(), legal.promotion()));
    moves
}

/// `#sheet1=…`, to go after the address of a web app. [`pgn::Reader`](crate::pgn::Reader) reads it.
pub fn fragment(sheet: &Sheet) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&contents(sheet), 9);
    format!("{MARKER}{VERSION}={}", BASE32_NOPAD.encode(&packed))
}

fn contents(sheet: &Sheet) -> Vec<u8> {
    let mut rest = Rest(sheet.transcript(), Vec::new(), Vec::new());
    let mut board = sheet.first_board();
    let mut places = Vec::new();
    for (index, entry) in std::mem::take(&mut rest.0.entries).into_iter().enumerate() {
        let step = board.follow(&entry);
        let place = match (step.verdict, board.position()) {
            (Verdict::Legal(legal), Some(position)) => {
                sorted_moves(position).iter().position(|&it| it == legal)
            }
            _ => None,
        };
        match place.and_then(|place| u8::try_from(place).ok()) {
            Some(place) => places.push(place),
            None => rest.1.push((index, entry.mark)),
        }
        rest.2.extend((!entry.annotations.is_empty()).then_some((index, entry.annotations)));
        board = step.after;
    }
    let mut bytes = serde_json::to_vec(&rest).expect("a game is plain data");
    bytes.push(0);
    bytes.append(&mut places);
    bytes
}

/// Whether a game is small enough for its link to be read again.
pub fn fits(sheet: &Sheet) -> bool {
    contents(sheet).len() < MAX_BYTES
}

/// Whether the fragment of an address is meant as a game, whole or not.
pub fn is_game(fragment: &str) -> bool {
    fragment
        .strip_prefix(MARKER)
        .is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// Takes the links out of a text, but for those in PGN's tags and comments. Gives the line of each,
/// and what follows its marker.
pub(crate) fn take_out(text: &mut String) -> Vec<(usize, String)> {
    if memchr::memmem::find(text.as_bytes(), MARKER.as_bytes()).is_none() {
        return Vec::new();
    }
    let mut links = Vec::<(usize, String)>::new();
    let mut rest = String::new();
    let mut is_in_comment = false;
    let mut end = 0;
    let mut may_go_on = false;
    let last_brace = text.rfind('}');
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        // Mail breaks a long line.
        let piece = line.trim();
        let is_piece = !piece.is_empty()
            && piece.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7'));
        if is_piece
            && may_go_on
            && let Some((_, code)) = links.last_mut()
        {
            code.push_str(piece);
            (rest, end) = (rest + "\n", end + line.len());
            continue;
        }
        let count = links.len();
        let is_tag = line.trim_start().starts_with('[') && line.trim_end().ends_with("\"]");
        for word in line.split_inclusive(char::is_whitespace) {
            // A `{` that nothing closes is somebody's frown.
            let is_comment_at = |place: usize| {
                let brace = word[..place].rfind(['{', '}']);
                let brace = brace.filter(|&at| !is_tag && Some(end + at) <= last_brace);
                brace.map_or(is_in_comment, |at| &word[at..=at] == "{")
            };
            if word.find(MARKER).is_some_and(|at| !is_tag && !is_comment_at(at)) {
                links.extend(
                    word.split(MARKER).skip(1).map(|code| (number, code.trim_end().to_owned())),
                );
                rest.push_str(&word[word.trim_end().len()..]);
            } else {
                is_in_comment = is_comment_at(word.len());
                rest.push_str(word);
            }
            end += word.len();
        }
        may_go_on = links.len() > count
            && links.last().is_some_and(|(_, code)| line.trim_end().ends_with(code.as_str()));
    }
    *text = rest;
    links
}

/// The game in the text after a marker. `room` is how many bytes the links of its file may still
/// unpack to.
pub(crate) fn read(text: &str, room: &mut usize) -> Result<Sheet, NotRead> {
    let mut words = text.splitn(3, |sign: char| !sign.is_ascii_alphanumeric());
    let code = match (words.next(), words.next()) {
        (Some(VERSION), Some(code)) => code.to_ascii_uppercase(),
        (Some(version), Some(_)) if version.parse::<u8>().is_ok_and(|it| it > 1) => {
            return Err(NotRead::LinkNewer);
        }
        _ => return Err(NotRead::LinkDamaged),
    };
    // What follows the packed bytes is not looked at, so a word that was joined on does no harm.
    let padded = code.clone() + &"A".repeat(code.len().next_multiple_of(8) - code.len());
    let packed = BASE32_NOPAD.decode(padded.as_bytes()).or(Err(NotRead::LinkDamaged))?;
    if *room == 0 {
        return Err(NotRead::LinksTooLarge);
    }
    let unpacked = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES);
    *room =
        room.saturating_sub(unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len));
    match unpacked {
        Ok(bytes) => unpack(&bytes).ok_or(NotRead::LinkDamaged),
        Err(error) if error.output.len() >= MAX_BYTES => Err(NotRead::LinkTooLarge),
        Err(_) => Err(NotRead::LinkDamaged),
    }
}

fn unpack(bytes: &[u8]) -> Option<Sheet> {
    let (json, places) = bytes.split_at(bytes.iter().position(|&byte| byte == 0)?);
    let Rest(mut game, marks, annotations) = serde_json::from_slice(json).ok()?;
    let count = Some(places.len() - 1 + marks.len()).filter(|&count| count <= MAX_PLIES)?;
    let mut board = Sheet::try_from(game.clone()).ok()?.first_board();
    let mut places = places[1..].iter();
    let mut marks = marks.into_iter().peekable();
    let mut annotations = annotations.into_iter().peekable();
    for index in 0..count {
        let mut entry = Entry::from(match marks.next_if(|(at, _)| *at == index) {
            Some((_, mark)) => mark,
            None => {
                let position = board.position()?;
                let legal = *sorted_moves(position).get(usize::from(*places.next()?))?;
                Mark::Dragged(Dragged::of(position.turn(), legal))
            }
        });
        entry.annotations = annotations.next_if(|(at, _)| *at == index).unwrap_or_default().1;
        board = board.follow(&entry).after;
        game.entries.push(entry);
    }
    game.try_into().ok()
}
