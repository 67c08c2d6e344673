//! The games of a file: any mix of PGN, links, signed sheets and backups.

use crate::{
    Arrived,
    backup::{self, Backups},
};
use scoresheet_sheet::pgn::{self, FileError, Game, Reader};

/// Why a file is not read at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IntakeError {
    File(FileError),
    /// With the usual ending of such a file's name, in capitals.
    OtherKind(String),
    WebPage,
    NewerBackup(u64),
}

/// It gives the games in the order of their lines, less those that a backup has in the bin.
pub struct Intake {
    reader: Option<Reader>,
    ahead: Option<Game>,
    backups: Backups,
    /// How many games the backups had at first.
    stored: usize,
}

impl Intake {
    pub fn open(bytes: &[u8]) -> Result<Self, IntakeError> {
        let named = |error: FileError| match infer::get(bytes).map(|kind| kind.extension()) {
            _ if error != FileError::NotPgn => IntakeError::File(error),
            Some("html") => IntakeError::WebPage,
            Some(ending) if ending != "sh" => IntakeError::OtherKind(ending.to_uppercase()),
            _ => IntakeError::File(error),
        };
        let mut text = pgn::decode(bytes).map_err(named)?;
        let (backups, reader) = (Backups::take_out(&mut text), Reader::from_text(text));
        match (reader, backups.as_ref().map(Backups::only_newer)) {
            (Err(error), None) => Err(named(error)),
            (Err(_), Some(Some(version))) => Err(IntakeError::NewerBackup(version)),
            (reader, _) => {
                let backups = backups.unwrap_or_default();
                Ok(Self { reader: reader.ok(), ahead: None, stored: backups.len(), backups })
            }
        }
    }

    /// The reader of a file that holds no backup, which can be forked.
    pub fn take_plain_reader(&mut self) -> Option<Reader> {
        self.reader.take_if(|_| self.stored == 0)
    }

    /// Those of the last backup in the file that has any.
    pub(crate) fn take_settings(&mut self) -> Option<backup::Settings> {
        self.backups.settings.take()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let restored = 1.0 - self.backups.len() as f32 / self.stored.max(1) as f32;
        self.reader.as_ref().map_or(1.0, Reader::progress).min(restored)
    }

    /// The next game, in the bin or not, with all that came with it.
    pub fn next_whole(&mut self) -> Option<Arrived> {
        self.ahead = self.ahead.take().or_else(|| self.reader.as_mut()?.next());
        let stored_line = self.backups.next_line();
        if let Some(game) = self.ahead.take_if(|it| stored_line.is_none_or(|line| it.line <= line))
        {
            return Some(Arrived::Text(game));
        }
        Some(match self.backups.next()? {
            (_, Ok(arrived)) => arrived,
            (line, Err(reason)) => Arrived::Text(Game::unreadable(reason, line)),
        })
    }
}

impl Iterator for Intake {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        std::iter::from_fn(|| self.next_whole()).find_map(Arrived::game)
    }
}
