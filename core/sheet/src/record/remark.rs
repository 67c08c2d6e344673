//! What people write on a game afterwards. It is kept as a comment, and so goes through PGN and back.

use super::comment_commands::{DRAW_OFFER, is_of_the_record};
use crate::{Annotation, EditError, Entry, Glyph};

/// Unseen. It stands inside whatever in a remark would pass for something other than text.
pub(crate) const WORD_JOINER: char = '\u{2060}';
/// PGN breaks its lines anywhere, so a remark's own line breaks need a sign.
const LINE_BREAK: char = '¶';

impl Entry {
    /// Its comments, a line each, without draw offers and commands such as `[%clk 1:30:00]`.
    pub fn remark(&self) -> String {
        read(&self.annotations)
    }

    /// Its remark and then its variations, which may have comments of their own.
    pub fn remarks_in_full(&self) -> String {
        let variations = self.annotations.iter().filter_map(|annotation| match annotation {
            Annotation::Variation(text) => Some(format!(" ({text})")),
            _ => None,
        });
        self.remark() + &variations.collect::<String>()
    }

    pub fn glyph(&self) -> Option<Glyph> {
        self.annotations.iter().find_map(Glyph::of)
    }

    /// Whether it has anything but the record: a remark, a glyph, a variation or another program's score.
    pub fn has_remarks(&self) -> bool {
        self.annotations.iter().any(holds_remark)
    }

    pub(super) fn set_glyph(&mut self, glyph: Option<Glyph>) {
        self.annotations.retain(|annotation| Glyph::of(annotation).is_none());
        self.annotations.splice(..0, glyph.map(|glyph| Annotation::Nag(glyph as u8)));
    }
}

/// A comment's set forms, and the text around them.
fn split(mut comment: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut forms, mut texts) = (Vec::new(), Vec::new());
    let (last_bracket, length) = (comment.rfind(']'), comment.len());
    let mut from = 0;
    while let Some(at) = comment[from..].find(['[', '(']).map(|at| from + at) {
        let (before, rest) = comment.split_at(at);
        let is_closed = Some(length - rest.len()) < last_bracket;
        let end = match rest.starts_with(DRAW_OFFER) {
            true => Some(DRAW_OFFER.len()),
            false => (is_closed && rest.starts_with("[%"))
                .then(|| rest.find(']'))
                .flatten()
                .map(|at| at + 1),
        };
        from = at + 1;
        if let Some(end) = end {
            texts.push(before);
            forms.push(&rest[..end]);
            (comment, from) = (&rest[end..], 0);
        }
    }
    texts.push(comment);
    if !forms.is_empty() {
        texts = texts.into_iter().map(str::trim).filter(|text| !text.is_empty()).collect();
    }
    (forms, texts)
}

pub(super) fn read(annotations: &[Annotation]) -> String {
    let texts = annotations.iter().filter_map(|annotation| match annotation {
        Annotation::Comment(comment) => {
            Some(split(comment).1.join(" ")).filter(|it| !it.is_empty())
        }
        _ => None,
    });
    let text = texts.collect::<Vec<_>>().join("\n");
    let mut letters = text.chars().peekable();
    let mut remark = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            LINE_BREAK if letters.peek() != Some(&WORD_JOINER) => {
                remark.truncate(remark.strip_suffix(' ').map_or(remark.len(), str::len));
                letters.next_if_eq(&' ');
                remark.push('\n');
            }
            WORD_JOINER => {}
            _ => remark.push(letter),
        }
    }
    remark
}

/// Puts a remark in place of the text of the comments.
pub(super) fn write(annotations: &mut Vec<Annotation>, text: &str) -> Result<(), EditError> {
    let as_text = |line: &str| {
        ["[%", DRAW_OFFER, "¶"].into_iter().fold(line.to_owned(), |line, form| {
            let (first, rest) = form.split_at(form.ceil_char_boundary(1));
            line.replace(form, &format!("{first}{WORD_JOINER}{rest}"))
        })
    };
    let lines: Vec<String> = text.trim().lines().map(as_text).collect();
    let comment =
        (!lines.is_empty()).then(|| Annotation::Comment(lines.join(&format!(" {LINE_BREAK} "))));
    comment.iter().try_for_each(Annotation::check)?;
    keep_forms(annotations, |_| true);
    // After a variation, other programs would not show it at its move.
    let place =
        annotations.iter().position(|annotation| matches!(annotation, Annotation::Variation(_)));
    let place = place.unwrap_or(annotations.len());
    annotations.splice(place..place, comment);
    Ok(())
}

pub(super) fn holds_remark(annotation: &Annotation) -> bool {
    let Annotation::Comment(comment) = annotation else { return true };
    let (forms, texts) = split(comment);
    !texts.is_empty() || !forms.into_iter().all(is_of_the_record)
}

/// The annotations that tell what happened at the board.
pub(super) fn record_of(annotations: &[Annotation]) -> Vec<Annotation> {
    let mut record = annotations.to_vec();
    strip(&mut record);
    record
}

/// All that [`record_of`] leaves out.
fn remarks_of(annotations: &[Annotation]) -> Vec<Annotation> {
    let without_record = |annotation: &Annotation| {
        let Annotation::Comment(comment) = annotation else { return annotation.clone() };
        let (forms, mut parts) = split(comment);
        parts.extend(forms.into_iter().filter(|form| !is_of_the_record(form)));
        Annotation::Comment(parts.join(" "))
    };
    annotations.iter().filter(|annotation| holds_remark(annotation)).map(without_record).collect()
}

/// The record of one entry with the remarks of another.
pub(super) fn with_remarks_of(own: &[Annotation], other: &[Annotation]) -> Vec<Annotation> {
    let remarks = remarks_of(other);
    if remarks == remarks_of(own) {
        return own.to_vec();
    }
    let (nags, rest): (Vec<_>, _) =
        remarks.into_iter().partition(|annotation| matches!(annotation, Annotation::Nag(_)));
    [nags, record_of(own), rest].concat()
}

pub(super) fn strip(annotations: &mut Vec<Annotation>) {
    annotations.retain(|annotation| matches!(annotation, Annotation::Comment(_)));
    keep_forms(annotations, is_of_the_record);
}

/// Leaves of each comment only some of its set forms.
fn keep_forms(annotations: &mut Vec<Annotation>, is_kept: fn(&str) -> bool) {
    annotations.retain_mut(|annotation| {
        let Annotation::Comment(comment) = annotation else { return true };
        let (mut forms, texts) = split(comment);
        if !texts.is_empty() || !forms.iter().all(|form| is_kept(form)) {
            forms.retain(|form| is_kept(form));
            *comment = forms.join(" ");
        }
        !comment.is_empty()
    });
}
