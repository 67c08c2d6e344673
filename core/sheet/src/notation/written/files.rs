/// How the files a to h are written. Greek α to θ are read beside any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Files {
    /// With the Cyrillic letters that look the same.
    #[default]
    Latin,
    /// а б в г д е ж з, as in Bulgaria.
    CyrillicInOrder,
    /// а б ц д е ф г х, as in Serbia.
    CyrillicBySound,
}

impl Files {
    pub(crate) const ALL: [Self; 3] = [Self::Latin, Self::CyrillicInOrder, Self::CyrillicBySound];

    /// The Latin file of a small letter.
    pub(crate) fn file(self, letter: char) -> Option<char> {
        if letter.is_ascii() {
            return (matches!(letter, 'a'..='h') && self != Self::CyrillicInOrder)
                .then_some(letter);
        }
        let spellings: &[&str] = match self {
            Self::Latin => &["аьс_е"],
            Self::CyrillicInOrder => &["абвгдежз"],
            Self::CyrillicBySound => &["абцдефгх", "_вс___ж"],
        };
        let place = |files: &&str| files.chars().position(|it| it == letter);
        spellings.iter().chain(&["αβγδεζηθ"]).find_map(place).map(|it| char::from(b'a' + it as u8))
    }

    /// Whether a word has a letter that only Cyrillic files explain.
    pub(crate) fn are_cyrillic_in(word: &str) -> bool {
        word.contains(['б', 'в', 'г', 'д', 'ж', 'з', 'ц', 'ф', 'х'])
    }
}

pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '−')
}
