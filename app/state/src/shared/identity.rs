//! Which names in the games are the user's.

use scoresheet_rules::Color;
use scoresheet_sheet::name::Name;
use std::collections::{BTreeMap, HashMap};

/// How like the user's a name is. The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Me,
    /// It is cut short, or has a word more: `Ash, A.`
    Likely,
    Misspelt,
    Other,
}

pub(crate) struct Identity<'a> {
    /// What the user has said of spellings, letter for letter.
    answers: &'a BTreeMap<String, bool>,
    name: Name,
    /// The name and its spellings. A short one of these may be short for somebody else too.
    own: Vec<Name>,
    denied: Vec<Name>,
    /// A library has the same few names again and again.
    judged: HashMap<&'a str, Likeness>,
}

impl<'a> Identity<'a> {
    pub(crate) fn new(name: Option<&str>, answers: &'a BTreeMap<String, bool>) -> Self {
        let answered = |wanted: bool| {
            let spellings = answers.iter().filter(move |(_, is_me)| **is_me == wanted);
            spellings.map(|(spelling, _)| Name::of_player(spelling))
        };
        let name = name.map(Name::of_player);
        Self {
            answers,
            name: name.clone().unwrap_or_default(),
            own: name.into_iter().chain(answered(true)).collect(),
            denied: answered(false).collect(),
            judged: HashMap::new(),
        }
    }

    pub(crate) fn judge(&mut self, spelling: &'a str) -> Likeness {
        let Self { answers, name: full, own, denied, judged } = self;
        *judged.entry(spelling).or_insert_with(|| {
            let name = Name::of_player(spelling);
            match answers.get(spelling) {
                Some(true) => Likeness::Me,
                Some(false) => Likeness::Other,
                None if own.iter().any(|own| name.is_same(own)) => Likeness::Me,
                None if denied.iter().any(|other| name.is_same(other)) => Likeness::Other,
                None if name.may_be(full) => Likeness::Likely,
                None if name.may_be_misspelt(full) => Likeness::Misspelt,
                None => Likeness::Other,
            }
        })
    }

    /// The side whose name is more like the user's, and how like.
    pub(crate) fn nearer(&mut self, white: &'a str, black: &'a str) -> (Color, Likeness) {
        let (white, black) = (self.judge(white), self.judge(black));
        if black < white { (Color::Black, black) } else { (Color::White, white) }
    }
}
