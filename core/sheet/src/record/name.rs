//! Names as different people write them.

use icu_normalizer::DecomposingNormalizerBorrowed as Decomposer;
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

pub(crate) fn is_combining_mark(letter: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(letter))
}

/// Text as names are compared: in lower case, with no accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in Decomposer::new_nfkd()
        .normalize(text)
        .chars()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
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

/// A player's or an event's name, taken apart into words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(Vec<Word>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Word {
    text: String,
    /// It may be the start of a longer word.
    may_be_cut: bool,
    is_given_name: bool,
}

/// No name has more, and a tag may hold a megabyte.
const MOST_WORDS: usize = 16;

const TITLES: [&str; 12] =
    ["gm", "im", "fm", "cm", "nm", "wgm", "wim", "wfm", "wcm", "dr", "prof", "mr"];

impl Name {
    /// `Ash, Anna`, `Anna Ash` and `Ash, A.` may be one player.
    pub fn of_player(text: &str) -> Self {
        let (family, given) = text.split_once(',').unwrap_or((text, ""));
        let words =
            words(family).map(|text| (text, false)).chain(words(given).map(|it| (it, true)));
        // `Wang,Zh` and `Ash, Chr.` are cut short, and `Ash, Jan` is not.
        let is_abbreviated = given.contains('.') || !given.starts_with(' ');
        let words = words.map(|(text, is_given_name)| {
            let may_be_cut =
                text.chars().count() <= if is_given_name && is_abbreviated { 3 } else { 1 };
            Word { text, may_be_cut, is_given_name }
        });
        let name = Self(words.take(MOST_WORDS).collect());
        let stands_for_nobody = name.0.iter().all(|word| ["n", "nn"].contains(&&*word.text));
        if stands_for_nobody { Self::default() } else { name }
    }

    /// `Club Ch.` may be `Club Championship 2026`.
    pub fn of_event(text: &str) -> Self {
        let word = |text: String| Word { may_be_cut: text.len() > 1, text, is_given_name: false };
        Self(words(text).map(word).take(MOST_WORDS).collect())
    }

    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it stands where a player has no opponent.
    pub fn is_bye(&self) -> bool {
        const BYES: [&str; 12] = [
            "bye",
            "spielfrei",
            "freilos",
            "exempt",
            "libre",
            "descansa",
            "vrij",
            "riposo",
            "pausa",
            "свободен",
            "exempte",
            "свободна",
        ];
        matches!(&self.0[..], [only] if BYES.contains(&&*only.text))
    }

    /// Whether each word of the shorter is one of the other's, and at least one in full.
    pub fn may_be(&self, other: &Self) -> bool {
        let (short, long) =
            if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        let (mut left, mut cut): (Vec<&Word>, Vec<&Word>) = (long.0.iter().collect(), Vec::new());
        let mut has_anchor = self == other && !self.is_unknown();
        for word in &short.0 {
            match left.iter().position(|other| other.text == word.text) {
                Some(index) => has_anchor |= left.swap_remove(index).is_full(),
                None => cut.push(word),
            }
        }
        has_anchor
            && cut.into_iter().all(|word| {
                let index = left.iter().position(|other| word.begins(other) || other.begins(word));
                index.map(|index| left.swap_remove(index)).is_some()
            })
    }

    /// Equal for a player's name in any order, case and accents, with or without a title.
    pub fn key(&self) -> String {
        let mut words: Vec<&str> = self.words().collect();
        let is_title = |word: &&str| TITLES.contains(word);
        if words.iter().filter(|word| !is_title(word)).count() >= 2 {
            words.retain(|word| !is_title(word));
        }
        words.sort_unstable();
        words.join(" ")
    }

    /// Whether both are surely one player's. `Thomas, Martin` and `Martin, Thomas` are not.
    pub fn is_same(&self, other: &Self) -> bool {
        let is_crossed = |given: &Word| {
            other.0.iter().any(|word| word.is_given_name)
                && other.0.iter().all(|word| !word.is_given_name || word.text != given.text)
        };
        let mut given =
            self.0.iter().filter(|word| word.is_given_name && !TITLES.contains(&&*word.text));
        !self.is_unknown() && self.key() == other.key() && !given.any(is_crossed)
    }

    /// Whether it has only one word in full: `Ash`, or `Ash, A.`
    pub fn is_short(&self) -> bool {
        self.0.iter().filter(|word| !word.may_be_cut && !TITLES.contains(&&*word.text)).count() <= 1
    }

    /// As [`Name::may_be`], and where both tell the family name from the given ones, they agree in
    /// that: `Peter, M.` is not `Müller, Peter`, nor is `Garcia, Luis` `Garcia, Jose Luis`.
    pub fn may_be_in_order(&self, other: &Self) -> bool {
        let is_given = |word: &&Word| word.is_given_name && !TITLES.contains(&&*word.text);
        let agree = |a: &Word, b: &Word| a.text == b.text || a.begins(b) || b.begins(a);
        let firsts = [self, other].map(|name| name.0.iter().find(is_given));
        self.may_be(other) && firsts[0].zip(firsts[1]).is_none_or(|(a, b)| agree(a, b))
    }

    /// Whether both may be one player's, if one word has a slip of the pen: `Dhal, Ida` for
    /// `Ida Dahl`.
    pub fn may_be_misspelt(&self, other: &Self) -> bool {
        let mended = |(index, word): (usize, &Word)| {
            let is_near = |text: &&str| {
                text.chars().count() >= 3
                    && text.len().abs_diff(word.text.len()) <= 2
                    && !text.contains(char::is_numeric)
                    && strsim::osa_distance(text, &word.text) == 1
            };
            let right = other.words().find(is_near)?;
            let mut name = self.clone();
            name.0[index].text = right.to_owned();
            Some(name)
        };
        let shares_word = self.words().any(|word| other.words().any(|it| it == word));
        (shares_word || self.0.len() == 1)
            && self.0.iter().enumerate().filter_map(mended).any(|name| name.may_be(other))
    }

    /// Whether both are known, and one has more words than the other, numbers apart.
    pub(crate) fn says_other_than(&self, other: &Self) -> bool {
        let count =
            |name: &Self| name.words().filter(|word| word.contains(char::is_alphabetic)).count();
        !self.is_unknown() && !other.is_unknown() && count(self) != count(other)
    }

    /// Whether both have the same words, in any order.
    pub(crate) fn is_spelled_as(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.words().all(|word| other.words().any(|it| it == word))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|word| word.text.as_str())
    }

    /// The words of which another spelling is likely to have all.
    pub(crate) fn family_words(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(|word| !word.is_given_name && word.is_full())
            .map(|it| it.text.as_str())
    }
}

impl Word {
    fn is_full(&self) -> bool {
        self.text.len() > 1
    }

    fn begins(&self, other: &Self) -> bool {
        let is_number = self.text.ends_with(|last: char| last.is_ascii_digit());
        self.may_be_cut && !is_number && other.text.starts_with(&self.text)
    }
}

/// `Müller`, `Mueller` and `Muller` come out alike.
fn words(text: &str) -> impl Iterator<Item = String> + use<> {
    let mut folded = fold(&text[..text.floor_char_boundary(400)]).replace('\'', "");
    for (spelled_out, plain) in [("ae", "a"), ("oe", "o"), ("ue", "u"), ("aa", "a")] {
        if folded.contains(spelled_out) {
            folded = folded.replace(spelled_out, plain);
        }
    }
    let words = folded.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(str::to_owned).collect::<Vec<_>>().into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_player_are_told_from_other_players() {
        let may_be = |a, b| Name::of_player(a).may_be(&Name::of_player(b));
        for other in
            ["Anna Ash", "Ash, A.", "ASH,A", "A. Ash", "Ash", "WFM Anna M. Ash", "Ash, Ann."]
        {
            assert!(may_be("Ash, Anna", other) && may_be(other, "Ash, Anna"), "{other}");
        }
        assert!(may_be("Müller, Søren", "Soeren Mueller") && may_be("O’Neil, B", "Bo ONeil"));
        for other in ["Ash, Adam", "Ash, Ann", "Ashby, Anna", "Ash, B.", "Anna B.", "", "?"] {
            assert!(!may_be("Ash, Anna", other), "{other}");
        }
        assert!(!may_be("Player 1", "Player 12") && !may_be("Li, Chao", "Liu, Chao"));
    }

    #[test]
    fn a_name_is_the_same_or_misspelt_or_another() {
        let [own, crossed] = ["Müller, Anna", "Anna, Müller"].map(Name::of_player);
        for same in ["Anna Mueller", "MULLER,ANNA", "WFM Anna Müller", "Müller, Dr. Anna"] {
            let same = Name::of_player(same);
            assert!(
                own.is_same(&same) && same.is_same(&own) && own.key() == same.key(),
                "{same:?}"
            );
        }
        assert!(!own.is_same(&crossed) && !own.is_same(&Name::of_player("Müller, A.")));
        let in_order = |a, b| Name::of_player(a).may_be_in_order(&Name::of_player(b));
        assert!(in_order("Müller, P.", "Müller, Peter") && in_order("P. Müller", "Müller, Peter"));
        assert!(!in_order("Peter, M.", "Müller, Peter"));
        assert!(!in_order("Garcia, Luis", "Garcia, Jose Luis"));
        let is_misspelt = |other| Name::of_player(other).may_be_misspelt(&own);
        assert!(["Mülelr, Anna", "Ana Müller", "Müler"].into_iter().all(is_misspelt));
        assert!(!["Meier, Anna", "Müller, Adam", "Miller, Hanna"].into_iter().any(is_misspelt));
    }
}
