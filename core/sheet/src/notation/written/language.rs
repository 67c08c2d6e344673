use scoresheet_rules::Role;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Declares each language once: its letters from king to knight, and who writes them.
macro_rules! languages {
    ($($(#[$attribute:meta])* $language:ident $letters:tt $name:literal,)*) => {
        /// A set of piece letters (Laws, Appendix C.3).
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Language {
            $(#[doc = $name] $(#[$attribute])* $language,)*
        }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$language),*];
        }

        const ALPHABETS: &[([&str; 5], &str)] = &[$(($letters, $name)),*];
    };
}

languages! {
    #[default]
    English ["K", "Q", "R", "B", "N"] "English",
    German ["K", "D", "T", "L", "S"] "German or Scandinavian",
    French ["R", "D", "T", "F", "C"] "French",
    Spanish ["R", "D", "T", "A", "C"] "Spanish or Italian",
    Dutch ["K", "D", "T", "L", "P"] "Dutch",
    Finnish ["K", "D", "T", "L", "R"] "Finnish",
    Icelandic ["K", "D", "H", "B", "R"] "Icelandic",
    Polish ["K", "H", "W", "G", "S"] "Polish",
    Russian ["Кр", "Ф", "Л", "С", "К"] "Russian",
    Portuguese ["R", "D", "T", "B", "C"] "Portuguese",
    Czech ["K", "D", "V", "S", "J"] "Czech or Slovak",
    Hungarian ["K", "V", "B", "F", "H"] "Hungarian",
    Romanian ["R", "D", "T", "N", "C"] "Romanian",
    Turkish ["Ş", "V", "K", "F", "A"] "Turkish",
    Azerbaijani ["Ş", "V", "T", "F", "A"] "Azerbaijani",
    Estonian ["K", "L", "V", "O", "R"] "Estonian",
    Latvian ["K", "D", "T", "L", "Z"] "Latvian",
    Lithuanian ["K", "V", "B", "R", "Ž"] "Lithuanian",
    Albanian ["M", "D", "T", "F", "K"] "Albanian",
    Basque ["E", "D", "G", "A", "Z"] "Basque",
    Irish ["R", "B", "C", "E", "D"] "Irish",
    Welsh ["T", "B", "C", "E", "M"] "Welsh",
    Greek ["Ρ", "Β", "Π", "Α", "Ι"] "Greek",
    Ukrainian ["Кр", "Ф", "Т", "С", "К"] "Ukrainian",
    Bulgarian ["Ц", "Д", "Т", "О", "К"] "Bulgarian",
    Serbian ["К", "Д", "Т", "Л", "С"] "Serbian or Macedonian",
    Belarusian ["К", "Вз", "Лд", "А", "В"] "Belarusian",
}

impl Language {
    /// A piece's letter. A pawn has none.
    pub fn letter(self, role: Role) -> &'static str {
        let [king, queen, rook, bishop, knight] = ALPHABETS[self as usize].0;
        ["", knight, bishop, rook, queen, king][role as usize]
    }

    /// A move in English letters, in this language's.
    pub fn translate(self, english: &str) -> String {
        let mut text = String::new();
        for letter in english.chars() {
            match Role::from_letter(letter) {
                Some(role) if letter.is_ascii_uppercase() => text.push_str(self.letter(role)),
                _ => text.push(letter),
            }
        }
        text
    }

    /// The languages that use these letters, in English.
    pub fn name(self) -> &'static str {
        ALPHABETS[self as usize].1
    }

    /// Whether its speakers mostly write their moves in another language.
    pub(crate) fn is_seldom_written(self) -> bool {
        matches!(self, Self::Basque | Self::Irish | Self::Welsh)
    }

    pub(crate) fn script(self) -> Script {
        self.letter(Role::King).chars().next().map_or(Script::Latin, Script::of)
    }

    /// The piece whose letter begins a text, in either case, and the text after it.
    pub(crate) fn strip_letter(self, text: &str) -> Option<(Role, &str)> {
        static LOOK_ALIKES: LazyLock<Vec<[Vec<char>; 5]>> = LazyLock::new(|| {
            let looks = |letters: &str| letters.chars().map(look_alike).collect();
            ALPHABETS.iter().map(|(letters, _)| letters.map(looks)).collect()
        });
        let first = look_alike(text.chars().next()?);
        // King and queen come first, since the knight's letter may begin theirs.
        let letters = Role::ALL.into_iter().rev().zip(&LOOK_ALIKES[self as usize]);
        letters.filter(|(_, looks)| looks[0] == first).find_map(|(role, looks)| {
            let mut rest = text.chars();
            let is_there = looks.iter().all(|&it| rest.next().map(look_alike) == Some(it));
            is_there.then_some((role, rest.as_str()))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Latin,
    Greek,
    Cyrillic,
}

impl Script {
    pub(crate) fn of(letter: char) -> Self {
        match letter {
            'Α'..='ω' => Self::Greek,
            'А'..='я' => Self::Cyrillic,
            _ => Self::Latin,
        }
    }
}

/// One letter for all those whose capitals look alike, since people type whichever is at hand.
fn look_alike(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    match letter.to_lowercase().next().unwrap_or(letter) {
        'а' | 'α' => 'a',
        'в' | 'β' => 'b',
        'с' => 'c',
        'ι' => 'i',
        'к' => 'k',
        'о' => 'o',
        'р' | 'ρ' => 'p',
        'ş' | 'ș' => 's',
        'т' => 't',
        'ž' => 'z',
        lower => lower,
    }
}

/// The piece whose figurine, such as `♘`, begins a text, and the text after it.
pub(crate) fn strip_figurine(text: &str) -> Option<(Role, &str)> {
    let figurine = text.chars().next().filter(|first| ('♔'..='♟').contains(first))?;
    Some((Role::ALL[5 - (figurine as usize - '♔' as usize) % 6], &text[figurine.len_utf8()..]))
}
