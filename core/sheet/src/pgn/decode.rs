use super::{kind, paste};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The largest file that is read: 256 MiB.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// The detector is slow, and learns nothing from ASCII. It is fed up to so much of the rest, in
/// pieces that begin a little before a byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;
const PIECE_BYTES: usize = 256;
const LEAD_BYTES: usize = 8;

/// Why a whole file is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    NotPgn,
}

/// A file in any common encoding as text, with `\n` for each line end, and without what mail, chats
/// and forums put around it.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    decode_as_written(bytes).map(paste::unwrap)
}

/// As [`decode`], but with the stars and rules of Markdown, which mean something in a table.
pub fn decode_as_written(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    if kind::is_document(&text) {
        return Err(FileError::NotPgn);
    }
    Ok(if text.contains('\r') { with_line_feeds(&text) } else { text.into_owned() })
}

fn guess_encoding(mut rest: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut fed = 0;
    while !rest.is_empty() && fed < SAMPLE_BYTES {
        let start = Encoding::ascii_valid_up_to(rest).saturating_sub(LEAD_BYTES);
        let end = rest.len().min(start + PIECE_BYTES);
        // It is never told of the end, since a file may be cut in the middle of a letter.
        detector.feed(&rest[start..end], false);
        fed += end - start;
        rest = &rest[end..];
    }
    detector.guess(None, Utf8Detection::Allow)
}

fn with_line_feeds(text: &str) -> String {
    let mut changed = String::with_capacity(text.len());
    let mut copied = 0;
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        changed.push_str(&text[copied..at]);
        changed.extend((!text[at + 1..].starts_with('\n')).then_some('\n'));
        copied = at + 1;
    }
    changed + &text[copied..]
}
