use super::Reader;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The largest file that is read: 256 MiB.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// How much the detector is fed in one step.
const STEP_BYTES: usize = 128 << 10;

/// Why a whole file is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error("the file is larger than the limit of 256 MiB")]
    TooLarge,
    #[error("this is not PGN: it holds no chess game as text")]
    NotPgn,
}

/// Finds a file's encoding, in steps short enough for a screen to be drawn between them.
pub struct Decoder<'a> {
    bytes: &'a [u8],
    fed: usize,
    detector: EncodingDetector,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, FileError> {
        let detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        (bytes.len() <= MAX_FILE_BYTES)
            .then_some(Self { bytes, fed: 0, detector })
            .ok_or(FileError::TooLarge)
    }

    /// Does some of the work, and says whether any is left.
    pub fn step(&mut self) -> bool {
        let end = self.bytes.len().min(self.fed + STEP_BYTES);
        if self.fed < end {
            self.detector.feed(&self.bytes[self.fed..end], end == self.bytes.len());
        }
        self.fed = end;
        end < self.bytes.len()
    }

    /// Does the rest.
    pub fn finish(mut self) -> Result<Reader, FileError> {
        while self.step() {}
        let (text, ..) = self.detector.guess(None, Utf8Detection::Allow).decode(self.bytes);
        Reader::from_text(text.into_owned())
    }
}
