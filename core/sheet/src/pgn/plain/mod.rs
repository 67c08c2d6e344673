//! A short cut for what programs write: plain tags, then legal moves in SAN from the usual start,
//! rightly numbered, with comments and NAGs. It reads such a game in one pass. At anything else it
//! gives up, and the game is read in full, which gives the same result for these too.

mod skim;
mod text;

pub(super) use skim::skim;

use super::{Game, escape, header::Header, scan::Cursor};
use crate::{Annotation, Mark, Replay, Sheet, Transcript};
use scoresheet_rules::{Move, Position};
use text::{Follower, Text};

/// The game at a cursor, which then stands after it.
pub(super) fn read(text: &str, cursor: &mut Cursor) -> Option<Game> {
    let mut plain = Text::at(text, cursor);
    let (first_line, header) = (plain.line, Header::of(plain.tags()?.into_iter()));
    let (points, start_line) = (header.plain_result()?, header.start_line.unwrap_or(first_line));
    let mut game = GameBuilder {
        sheet: Transcript { points, tags: header.into_tags(), ..Transcript::default() },
        replay: Replay::of(&Sheet::default()),
        lines: Vec::with_capacity(128),
    };
    game.replay.reserve(128);
    game.sheet.entries.reserve(128);
    plain.moves(&mut game)?;
    let lines = [first_line, start_line, plain.line];
    let sheet =
        Sheet::try_from(game.sheet).ok().filter(|it| it.first_board().position().is_some())?;
    *cursor = plain.end(points, text, cursor)?;
    Some(Game::reviewed(sheet, game.replay, Vec::new(), lines, &game.lines))
}

struct GameBuilder {
    sheet: Transcript,
    replay: Replay,
    lines: Vec<usize>,
}

impl GameBuilder {
    fn annotations(&mut self) -> &mut Vec<Annotation> {
        let last = self.sheet.entries.last_mut();
        let all = last.map_or(&mut self.sheet.introduction, |entry| &mut entry.annotations);
        // Most moves have one at most.
        all.reserve_exact(usize::from(all.is_empty()));
        all
    }
}

impl Follower for GameBuilder {
    fn position(&self) -> Option<&Position> {
        self.replay.end().position()
    }

    fn play(&mut self, legal: Move, line: usize) -> Option<()> {
        self.sheet.entries.push(Mark::Written(self.replay.play(legal)?.clone()).into());
        self.lines.push(line);
        Some(())
    }

    fn nag(&mut self, nag: u8) -> Option<()> {
        let all = self.annotations();
        all.last()
            .is_none_or(|it| matches!(it, Annotation::Nag(_)))
            .then(|| all.push(Annotation::Nag(nag)))
    }

    fn comment(&mut self, raw: &str) -> Option<()> {
        let text = escape::read_comment(raw);
        if !text.is_empty() {
            self.annotations().push(Annotation::Comment(text));
        }
        Some(())
    }

    /// It must be put into standard form.
    fn variation(&mut self) -> Option<()> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::Reader;

    const GAMES: &str = "[Event \"A\"]\n[White \"Ash\"]\n[Date \"2026-3-4\"]\n[Result \"0-1\"]\n\n\
        1. f3 {so\n[%clk 0:10:00]} 1... e5 2.\ng4 Qh4# 0-1\n\n[Event \"B\"]\n[Result \"1-0\"]\n\n\
        1. Nf3!? Nf6 $2 $14 {x} 2. Nfg1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 d5 6. exd5 b5 7. Bxb5+ c6 8. dxc6 Qd7 9. Nf3 a6 \
        10. O-O axb5 11. c7 e5 12. cxb8=Q 1-0\n\n[Event \"C\"]\n\n*\n\n\
        [Event \"D\"]\n[Variant \"Standard\"]\n\n{a} 1. e4 (1. d4! {b} d5 (1... e6 $1)) 1... e5 *\n";

    #[test]
    fn the_short_cut_reads_what_the_full_reading_does() {
        let mut cursor = super::Cursor::START;
        assert_eq!(std::iter::from_fn(|| super::read(GAMES, &mut cursor)).count(), 3);
        let mut cursor = super::Cursor::START;
        assert!(
            super::skim(GAMES, &mut cursor).is_some() && super::skim(GAMES, &mut cursor).is_none()
        );
        assert!(
            super::skim(&GAMES[GAMES.rfind("[Event").unwrap()..], &mut { super::Cursor::START })
                .is_some()
        );
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = [
            "",
            " ",
            "\n",
            "\n\n",
            "[",
            "]",
            "\"",
            "{",
            "}",
            ".",
            "1",
            "-",
            "*",
            "x",
            "B",
            "=",
            "%",
            ";",
            "é",
            "[Event \"D\"]\n",
            "1-0",
            "{}",
            "(",
            ")",
            "!",
            "$",
            "P",
            "e",
        ];
        for _ in 0..4_000 {
            let mut text = GAMES.to_owned();
            let at = random.usize(..GAMES.len() - 3);
            text.replace_range(at..at + random.usize(..3), pieces[random.usize(..pieces.len())]);
            let read = |next: fn(&mut Reader) -> Option<super::Game>| {
                let mut reader = Reader::at_start(text.clone());
                let games = std::iter::from_fn(|| next(&mut reader));
                games
                    .map(|game| (game.sheet, game.replay, game.findings, game.line))
                    .collect::<Vec<_>>()
            };
            assert!(read(Reader::next) == read(Reader::next_in_full), "{text}");
            let mut skimmer = Reader::at_start(text.clone());
            for (.., findings, _) in read(Reader::next_in_full) {
                match skimmer.skip_clean() {
                    true => assert!(
                        findings.iter().all(|finding| finding.kind == crate::Kind::Checkmate),
                        "{text}"
                    ),
                    false => assert_eq!(skimmer.next().unwrap().findings, findings, "{text}"),
                }
            }
            assert!(skimmer.next().is_none(), "{text}");
        }
    }
}
