use super::{
    FileError, Game, MAX_FILE_BYTES, assemble, decode, kind, plain,
    scan::{Cursor, Scanner},
    split,
};
use crate::{Verdict, link};
use memchr::memmem;
use std::{collections::VecDeque, sync::Arc};

/// The games of a file, one at a time: PGN, and any [links](crate::link).
///
/// ```
/// use scoresheet_sheet::pgn;
///
/// let game = pgn::Reader::new("1. e2-e4 e5 2. Sf3 ½-½".as_bytes()).unwrap().next().unwrap();
/// assert!(pgn::write(&game.sheet).ends_with("1. e4 e5 2. Nf3 1/2-1/2\n\n"));
/// ```
pub struct Reader {
    text: Arc<String>,
    cursor: Cursor,
    /// The next game of the PGN, where it has been read already.
    ahead: Option<Game>,
    /// Those still to be read, with their lines.
    links: VecDeque<(usize, String)>,
    has_links: bool,
    /// How many bytes they may still unpack to.
    room_for_links: usize,
}

impl Reader {
    /// Reads bytes in any common encoding.
    pub fn new(bytes: &[u8]) -> Result<Self, FileError> {
        Self::from_text(decode(bytes)?)
    }

    /// Reads what [`decode`] gives.
    pub fn from_text(mut text: String) -> Result<Self, FileError> {
        if !text.is_ascii() {
            for line_end in ["\u{85}", "\u{2028}", "\u{2029}"] {
                if memmem::find(text.as_bytes(), line_end.as_bytes()).is_some() {
                    text = text.replace(line_end, "\n");
                }
            }
        }
        let mut reader = Self::at_start(text);
        if !kind::holds_game(&reader.text) {
            reader.cursor.offset = reader.text.len();
            return reader.has_links.then_some(reader).ok_or(FileError::NotPgn);
        }
        Ok(reader)
    }

    pub(super) fn at_start(mut text: String) -> Self {
        let links = link::take_out(&mut text);
        Self {
            text: Arc::new(text),
            cursor: Cursor::START,
            ahead: None,
            has_links: !links.is_empty(),
            links: links.into(),
            room_for_links: MAX_FILE_BYTES,
        }
    }

    pub(super) fn next_in_full(&mut self) -> Option<Game> {
        let mut scanner = Scanner::new(&self.text, self.cursor);
        let raw = split::next_game(&mut scanner);
        self.cursor = scanner.cursor;
        raw.map(|raw| assemble::game(raw, &self.text))
    }

    fn next_of_pgn(&mut self) -> Option<Game> {
        loop {
            let game = plain::read(&self.text, &mut self.cursor).or_else(|| self.next_in_full())?;
            // The talk around links is no game, though it may hold a number or a result.
            let is_talk = self.has_links
                && !game.is_refused()
                && game
                    .sheet
                    .tags()
                    .iter()
                    .all(|(name, _)| name == crate::record::tags::TEXT_FAULTS)
                && game.replay.plies().iter().all(|ply| ply.verdict == Verdict::Unreadable);
            if !is_talk {
                return Some(game);
            }
        }
    }

    /// Passes over the next game if it is plain that it has no finding, or only a mate that agrees
    /// with its result, and says whether it did. That is much faster than reading it.
    pub fn skip_clean(&mut self) -> bool {
        self.ahead.is_none()
            && !self.has_links
            && plain::skim(&self.text, &mut self.cursor).is_some()
    }

    /// A reader of the same text, from what looks like the start of a game at least so many bytes
    /// on. It is one if this reader comes to the same [offset](Reader::offset).
    pub fn fork(&self, bytes: usize) -> Option<Self> {
        self.links.is_empty().then_some(())?;
        let from = self.text.floor_char_boundary(self.offset().saturating_add(bytes));
        let start = from + self.text[from..].find("\n\n[Event \"")? + 2;
        let lines = memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.offset()..start]);
        let cursor = Cursor::START.moved(start, self.cursor.line + lines.count(), 2);
        Some(Self {
            text: self.text.clone(),
            cursor,
            ahead: None,
            links: Default::default(),
            ..*self
        })
    }

    /// Where in the text it has got to.
    pub fn offset(&self) -> usize {
        self.cursor.offset
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.cursor.offset as f32 / self.text.len().max(1) as f32
    }
}

impl Iterator for Reader {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        let game = self.ahead.take().or_else(|| self.next_of_pgn());
        let is_earlier =
            |(line, _): &mut (usize, String)| game.as_ref().is_none_or(|it| *line <= it.line);
        let Some((line, code)) = self.links.pop_front_if(is_earlier) else { return game };
        self.ahead = game;
        Some(match link::read(&code, &mut self.room_for_links) {
            Ok(sheet) => Game::of(sheet, line),
            Err(error) => Game::unreadable(error, line),
        })
    }
}
