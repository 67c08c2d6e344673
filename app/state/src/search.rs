use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Text as a search compares it: in lower case, with no accents.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in
        text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase)
    {
        // Unicode does not take these apart, but people do.
        match letter {
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            '’' => folded.push('\''),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ß' => folded.push_str("ss"),
            'þ' => folded.push_str("th"),
            _ => folded.push(letter),
        }
    }
    folded
}

/// The words that a search asks for. A text must hold them all, in any order.
pub(crate) struct Query(Vec<String>);

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        Self(
            fold(typed)
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect(),
        )
    }

    pub(crate) fn finds(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }
}
