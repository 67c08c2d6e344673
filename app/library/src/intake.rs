//! The games of a file of any kind that we read: PGN, links, a signed sheet or a backup.

use crate::backup::Backup;
use scoresheet_sheet::pgn::{Game, Reader};

pub enum Intake<'a> {
    Text(Box<Reader>),
    Backup(Backup<'a>),
}

impl<'a> Intake<'a> {
    /// The error says why the file is not read at all.
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        match Backup::open(bytes) {
            Some(backup) => backup.map(Self::Backup),
            None => Reader::new(bytes).map(Box::new).map(Self::Text).map_err(|it| it.to_string()),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Text(reader) => reader.progress(),
            Self::Backup(backup) => backup.progress(),
        }
    }
}

impl Iterator for Intake<'_> {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        let backup = match self {
            Self::Text(reader) => return reader.next(),
            Self::Backup(backup) => backup,
        };
        let (line, game) =
            backup.find(|(_, game)| !game.as_ref().is_some_and(|(_, log)| log.is_binned()))?;
        Some(match game {
            Some((_, log)) if !log.sheet().is_sealed() => Game::of(log.sheet().clone(), line),
            Some(_) => Game::damaged("it is a Silent game with no final result yet", line),
            None => Game::damaged("the file is damaged or cut short", line),
        })
    }
}
