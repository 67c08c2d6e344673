//! Drawing on a page, in points from its top left corner.

use super::{
    fonts::{Font, Fonts, Glyphs, Weight},
    line::{self, Cluster, ShapedText},
};
use pdf_writer::{Content, Finish, Name, Str, TextStr};
use std::iter;

/// Text shrinks this far to fit, and is then cut.
const SMALLEST: f32 = 0.65;

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Area {
    /// Takes a strip off the top.
    pub(super) fn take_top(&mut self, height: f32) -> Self {
        let taken = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        taken
    }

    pub(super) fn take_left(&mut self, width: f32) -> Self {
        let taken = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        taken
    }

    pub(super) fn narrowed(self, margin: f32) -> Self {
        Self { x: self.x + margin, width: self.width - 2.0 * margin, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) grey: f32,
    /// From 0 for left to 1 for right.
    pub(super) align: f32,
}

impl Style {
    pub(super) const BODY: Self =
        Self { size: 10.0, weight: Weight::Regular, grey: 0.0, align: 0.0 };
    pub(super) const STRONG: Self = Self { weight: Weight::Strong, ..Self::BODY };
    pub(super) const CAPTION: Self = Self { size: 7.0, grey: 0.3, ..Self::BODY };
}

/// One side of a scoresheet, which can go into any number of documents.
pub(crate) struct Page {
    pub(super) deflated: Vec<u8>,
    pub(super) glyphs: Glyphs,
}

pub(super) struct Canvas<'a> {
    pub(super) content: Content,
    fonts: &'a Fonts,
    glyphs: Glyphs,
    pub(super) lacks_letters: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(fonts: &'a Fonts, page_height: f32) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page_height]);
        Self { content, fonts, glyphs: Glyphs::default(), lacks_letters: false }
    }

    pub(super) fn finish(self) -> Page {
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&self.content.finish(), 1);
        Page { deflated, glyphs: self.glyphs }
    }

    pub(super) fn fill(&mut self, Area { x, y, width, height }: Area, grey: f32) {
        self.content.set_fill_gray(grey).rect(x, y, width, height).fill_nonzero();
    }

    pub(super) fn frame(&mut self, Area { x, y, width, height }: Area) {
        self.content.set_line_width(0.6).rect(x, y, width, height).stroke();
    }

    /// One line, in the middle of an area's height. Gives its width.
    pub(super) fn text(&mut self, area: Area, style: Style, text: &str) -> f32 {
        let mut line = ShapedText::new(self.fonts, style.weight, text);
        let size = (area.width / line.width).clamp(SMALLEST * style.size, style.size);
        if size * line.width > area.width + 0.01 {
            line = ShapedText::cut(self.fonts, style.weight, text, area.width / size);
        }
        let x = area.x + style.align * (area.width - size * line.width);
        let baseline = area.y + area.height / 2.0 + 0.36 * style.size;
        let [size, x, baseline] = [size, x, baseline].map(|it| (it * 20.0).round() / 20.0);
        if !text.is_empty() {
            self.content.set_fill_gray(style.grey).begin_text();
            match &line.glyphs {
                line::Glyphs::Plain(glyphs) => {
                    self.plain(Font::Own(style.weight), glyphs, size, (x, baseline))
                }
                line::Glyphs::Shaped(clusters) => {
                    clusters.iter().for_each(|cluster| self.cluster(cluster, size, (x, baseline)))
                }
            }
            self.content.end_text();
        }
        size * line.width
    }

    fn plain(&mut self, font: Font, glyphs: &[(u16, char)], size: f32, (x, y): (f32, f32)) {
        let beyond_ascii = glyphs.iter().filter(|(_, letter)| !letter.is_ascii());
        self.glyphs.extend(beyond_ascii.map(|&(glyph, letter)| ((font, glyph), letter)));
        let codes: Vec<u8> = glyphs.iter().flat_map(|(glyph, _)| glyph.to_be_bytes()).collect();
        self.content.set_font(font.name(), size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&codes));
    }

    /// Its glyphs do not tell its letters, so those are written beside them, for search and copy.
    fn cluster(&mut self, cluster: &Cluster, size: f32, (x, y): (f32, f32)) {
        let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(&cluster.text));
        span.finish();
        self.content.set_font(cluster.font.name(), size);
        let letters = cluster.text.chars().chain(iter::repeat(char::REPLACEMENT_CHARACTER));
        for (&(glyph, along, above), letter) in cluster.glyphs.iter().zip(letters) {
            self.lacks_letters |= glyph == 0;
            self.glyphs.entry((cluster.font, glyph)).or_insert(letter);
            let place = [1.0, 0.0, 0.0, -1.0, x + size * along, y - size * above];
            self.content.set_text_matrix(place).show(Str(&glyph.to_be_bytes()));
        }
        self.content.end_marked_content();
    }

    /// One line if that is legible, and otherwise two smaller ones.
    pub(super) fn lines(&mut self, mut area: Area, style: Style, text: &str) {
        let width = ShapedText::new(self.fonts, style.weight, text).width;
        let breaks = text.match_indices([' ', '-']).map(|(at, _)| at + 1);
        match breaks.min_by_key(|at| at.abs_diff(text.len() / 2)) {
            Some(at) if SMALLEST * style.size * width > area.width => {
                let style = Style { size: SMALLEST * style.size, ..style };
                self.text(area.take_top(area.height / 2.0), style, &text[..at]);
                self.text(area, style, &text[at..]);
            }
            _ => _ = self.text(area, style, text),
        }
    }

    /// Draws with the origin at an area's corner, in units of which it is `across` wide.
    pub(super) fn within(&mut self, area: Area, across: f32, draw: impl FnOnce(&mut Content)) {
        let scale = area.width / across;
        self.content.save_state().transform([scale, 0.0, 0.0, scale, area.x, area.y]);
        draw(&mut self.content);
        self.content.restore_state();
    }
}
