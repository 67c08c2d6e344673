//! The fonts that the screens and the PDF share: the app's own, and one for each other script.
//!
//! A native app holds them all. The web app loads a script's font when a text first needs it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::LazyLock,
};
use ttf_parser::Face;

/// Latin, Greek and Cyrillic, regular and semi-bold. For any other letter they draw a box.
pub static OWN: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/SheetSans-Regular.ttf"),
    include_bytes!("../../../assets/fonts/SheetSans-SemiBold.ttf"),
];

struct Listed {
    name: &'static str,
    letters: &'static [RangeInclusive<u32>],
    built_in: Option<&'static [u8]>,
}

static LIST: &[Listed] = include!(concat!(env!("OUT_DIR"), "/list.rs"));

thread_local! {
    static FETCHED: RefCell<BTreeMap<Script, &'static [u8]>> = RefCell::default();
    static MISSED: RefCell<BTreeSet<Script>> = RefCell::default();
}

/// Letters that have a font to themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Script(usize);

impl Script {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LIST.len()).map(Self)
    }

    /// `None` for a letter that the app's own font has, or that no font is for.
    pub fn of(letter: char) -> Option<Self> {
        static OWN_FACE: LazyLock<Face<'static>> =
            LazyLock::new(|| Face::parse(OWN[0], 0).expect("the bundled font is sound"));
        if letter.is_ascii() || OWN_FACE.glyph_index(letter).is_some() {
            return None;
        }
        let has_it = |listed: &Listed| listed.letters.iter().any(|it| it.contains(&letter.into()));
        LIST.iter().position(has_it).map(Self)
    }

    /// Its file's, without the ending.
    pub fn name(self) -> &'static str {
        LIST[self.0].name
    }

    /// `None` while it has yet to be fetched.
    pub fn font(self) -> Option<&'static [u8]> {
        LIST[self.0].built_in.or(FETCHED.with_borrow(|fetched| fetched.get(&self).copied()))
    }

    /// Its [`font`](Self::font), for a document. If it has yet to be fetched it counts as
    /// [missed](Self::take_missed), so that the document can be made again.
    pub fn font_to_print(self) -> Option<&'static [u8]> {
        let font = self.font();
        MISSED.with_borrow_mut(|missed| missed.extend(font.is_none().then_some(self)));
        font
    }

    /// Those whose fonts a document wanted in vain since this was last called.
    pub fn take_missed() -> Vec<Self> {
        MISSED.take().into_iter().collect()
    }

    /// Keeps a fetched file for good, unless it is no font, such as a host's error page, or only half of one.
    pub fn install(self, file: Vec<u8>) -> Option<&'static [u8]> {
        let tables = Face::parse(&file, 0).ok()?.raw_face().table_records;
        let end = tables
            .into_iter()
            .map(|table| u64::from(table.offset) + u64::from(table.length))
            .max()?;
        (end <= file.len() as u64).then_some(())?;
        Some(FETCHED.with_borrow_mut(|fetched| *fetched.entry(self).or_insert_with(|| file.leak())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_of_these_names_has_a_font_that_draws_it() {
        let names = "Ƶəmanɔ Ἀθηνᾶ Ԝәли Լևոն בוריס عدلي پوريا ޢަލީ विश्वनाथन জিয়া ਸਿੰਘ અંકિત ସ୍ୱୟଂ குகேஷ் \
                     హంపి ತೇಜ್ നിഹാൽ සුනෙත් บุญสืบ ສົມ བསྟན ဝင်း ნონა ጌታቸው សុខ ♞ ⵎⴰⵙ 이세돌 （丁立人） 佐々木 ナカムラ 👍🤔❤";
        let has = |font, letter| Face::parse(font, 0).unwrap().glyph_index(letter).is_some();
        for letter in names.chars() {
            let font = Script::of(letter).map_or(OWN[0], |script| script.font().unwrap());
            assert!(has(font, letter), "{letter}");
        }
        let used: BTreeSet<Script> = names.chars().filter_map(Script::of).collect();
        assert_eq!(used, Script::all().collect());
    }

    #[test]
    fn the_apps_own_letters_need_no_other_font_and_the_unknown_one_is_a_box() {
        assert_eq!("Søren Фёдорова – “½” …".chars().find_map(Script::of), None);
        for font in OWN {
            let face = Face::parse(font, 0).unwrap();
            assert!(face.glyph_bounding_box(ttf_parser::GlyphId(0)).is_some());
        }
    }

    #[test]
    fn an_error_page_is_no_font() {
        assert_eq!(Script(0).install(b"<!doctype html>".into()), None);
    }

    #[test]
    fn nor_is_a_font_that_was_half_uploaded() {
        for font in Script::all().filter_map(Script::font) {
            assert!(Script(0).install(font[..font.len() - 8].into()).is_none());
            assert!(Script(0).install(font.into()).is_some());
        }
    }
}
