use super::{Reader, kind, paste};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than the limit of 256 MiB")]
    TooLarge,
    #[error("this is not PGN: it holds no chess game as text")]
    NotPgn,
}

/// Finds a file's encoding, in steps short enough for a screen to be drawn between them.
pub struct Decoder<'a> {
    bytes: &'a [u8],
    passed: usize,
    fed: usize,
    detector: EncodingDetector,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, FileError> {
        let detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        (bytes.len() <= MAX_FILE_BYTES)
            .then_some(Self { bytes, passed: 0, fed: 0, detector })
            .ok_or(FileError::TooLarge)
    }

    /// Does some of the work, and says whether any is left.
    pub fn step(&mut self) -> bool {
        let rest = &self.bytes[self.passed..];
        let start = Encoding::ascii_valid_up_to(rest).saturating_sub(LEAD_BYTES);
        let piece = &rest[start..rest.len().min(start + PIECE_BYTES)];
        // It is never told of the end, since a file may be cut in the middle of a letter.
        self.detector.feed(piece, false);
        (self.passed, self.fed) = (self.passed + start + piece.len(), self.fed + piece.len());
        self.passed < self.bytes.len() && self.fed < SAMPLE_BYTES
    }

    /// Does the rest.
    pub fn finish(self) -> Result<Reader, FileError> {
        Reader::from_text(self.text()?)
    }

    /// Does the rest, and gives the text with `\n` for each line end, and without what mail, chats
    /// and forums put around it.
    pub fn text(mut self) -> Result<String, FileError> {
        while self.step() {}
        let (text, ..) = self.detector.guess(None, Utf8Detection::Allow).decode(self.bytes);
        if kind::is_document(&text) {
            return Err(FileError::NotPgn);
        }
        Ok(paste::unwrap(match text.contains('\r') {
            true => with_line_feeds(&text),
            false => text.into_owned(),
        }))
    }
}

fn with_line_feeds(text: &str) -> String {
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        changed.push_str(&text[copied..at]);
        changed.extend((!text[at + 1..].starts_with('\n')).then_some('\n'));
        copied = at + 1;
    }
    changed + &text[copied..]
}
