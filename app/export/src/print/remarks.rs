//! The pages after the form, with what was written on the game. The form is what is signed, so they
//! stand apart from it.

use super::{
    canvas::{Area, Canvas, Style},
    fonts::Fonts,
    line::ShapedText,
};
use crate::details;
use scoresheet_sheet::{Replay, Sheet};
use scoresheet_words::{Words, lines, say};
use std::{collections::HashMap, iter, mem};

/// The height of any page's title.
pub(super) const TITLE: f32 = 20.0;
const LINE: f32 = 14.0;
const HEADER: f32 = 3.0 * LINE;
const MOVE_WIDTH: f32 = 84.0;
/// A link of a few kilobytes can hold the text for thousands.
const MOST_PAGES: usize = 20;

#[derive(Clone, Default)]
pub(super) struct RemarkLine {
    /// What the remark is on, beside its first line.
    lead: String,
    text: String,
}

/// The lines of each page.
pub(super) fn pages(
    fonts: &Fonts,
    page: Area,
    sheet: &Sheet,
    replay: &Replay,
    words: Words,
) -> Vec<Vec<RemarkLine>> {
    let of_game = (say!(words, "The game"), sheet.remark());
    let of_moves =
        (1..).zip(sheet.entries()).filter(|(_, entry)| entry.has_remarks()).map(|(ply, entry)| {
            let glyph = entry.glyph().map(|glyph| glyph.to_string()).unwrap_or_default();
            (words.move_name(&replay.move_name(ply), words.letters()) + &glyph, entry.remark())
        });
    let mut breaker = LineBreaker { fonts, width: page.width - MOVE_WIDTH, known: HashMap::new() };
    let mut pages: Vec<Vec<RemarkLine>> = Vec::new();
    let mut room = 0.0;
    for (mut lead, remark) in iter::once(of_game).chain(of_moves) {
        let remark = lines(&remark);
        let mut rest = remark.as_str();
        while !rest.is_empty() {
            let line =
                RemarkLine { lead: mem::take(&mut lead), text: breaker.take_line(&mut rest) };
            if room < line.height() && pages.len() == MOST_PAGES {
                let text = say!(
                    words,
                    "The remarks go on past {} pages. The game’s PGN has them all.",
                    MOST_PAGES
                );
                let last = &mut pages[MOST_PAGES - 1];
                last.pop();
                last.push(RemarkLine { lead: "…".into(), text });
                return pages;
            }
            if room < line.height() {
                pages.push(Vec::new());
                room = page.height - TITLE - HEADER - LINE;
            }
            room -= line.height();
            pages.last_mut().expect("a page has been begun").push(line);
        }
    }
    pages
}

impl RemarkLine {
    fn height(&self) -> f32 {
        if self.lead.is_empty() { LINE } else { 1.5 * LINE }
    }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut rest: Area,
    sheet: &Sheet,
    lines: &[RemarkLine],
    words: Words,
) {
    let (mut header, bottom) = (rest.take_top(HEADER), rest.y + rest.height);
    canvas.text(header.take_top(1.25 * LINE), Style::STRONG, &words.players(sheet.tags()));
    let occasion = [words.occasion(sheet.tags()), details::date(sheet, words)];
    let occasion: Vec<String> = occasion.into_iter().filter(|it| !it.is_empty()).collect();
    canvas.text(
        header.take_top(1.25 * LINE),
        Style { size: 9.0, ..Style::CAPTION },
        &occasion.join(" · "),
    );
    canvas.fill(Area { height: 0.6, ..header }, 0.0);
    for line in lines {
        rest.take_top(line.height() - LINE);
        let mut area = rest.take_top(LINE);
        let lead = area.take_left(MOVE_WIDTH);
        canvas.text(Area { width: lead.width - 6.0, ..lead }, Style::STRONG, &line.lead);
        canvas.text(area, Style::BODY, &line.text);
    }
    if canvas.lacks_letters {
        let key = say!(words, "a box stands for a letter that could not be printed");
        canvas.text(Area { y: bottom - LINE, height: LINE, ..rest }, Style::CAPTION, &key);
    }
}

/// Breaks a text into lines of one width.
struct LineBreaker<'a> {
    fonts: &'a Fonts,
    width: f32,
    /// The width of each word and letter so far, since other scripts are slow to measure.
    known: HashMap<String, f32>,
}

impl LineBreaker<'_> {
    /// No line has room for more.
    const LONGEST_WORD: usize = 600;

    /// It ends at a space, or within a word that is longer than a line.
    fn take_line(&mut self, rest: &mut &str) -> String {
        let near = &rest[..rest.floor_char_boundary(2 * Self::LONGEST_WORD)];
        let paragraph = near.split('\n').next().unwrap_or_default();
        let mut end = self.fitting(paragraph.split_inclusive(' '));
        if end == 0 && !paragraph.is_empty() {
            end = self
                .fitting(paragraph.split_inclusive(|_| true))
                .max(paragraph.ceil_char_boundary(1));
        }
        let line = rest[..end].trim_end().to_owned();
        *rest = &rest[end..];
        if let Some(after) = rest.strip_prefix('\n') {
            // One blank line stands for several.
            *rest = if line.is_empty() { after.trim_start_matches('\n') } else { after };
        }
        line
    }

    /// The bytes of as many parts as fit a line.
    fn fitting<'t>(&mut self, parts: impl Iterator<Item = &'t str>) -> usize {
        let (mut bytes, mut used) = (0, 0.0);
        for part in parts {
            if part.len() > Self::LONGEST_WORD || used + self.measure(part.trim_end()) > self.width
            {
                break;
            }
            bytes += part.len();
            used += self.measure(part);
        }
        bytes
    }

    fn measure(&mut self, text: &str) -> f32 {
        let fonts = self.fonts;
        let width = || Style::BODY.size * ShapedText::new(fonts, Style::BODY.weight, text).width;
        *self.known.entry(text.to_owned()).or_insert_with(width)
    }
}
