use crate::shared::{Outcome, Tally};
use scoresheet_sheet::name::{Likeness, Name, fold};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

/// A word that more opponents have than this tells nobody apart.
const MOST_NAMESAKES: usize = 64;

/// One person, under all their spellings.
#[derive(Clone, Debug, Default)]
pub struct Opponent {
    /// The first is the latest of the fullest, family name first if any is. It is empty for those with no name.
    pub spellings: Vec<String>,
    pub tally: Tally,
}

/// From the user's results, newest first.
pub(crate) fn of<'a>(results: impl Iterator<Item = (Outcome, &'a str)>) -> Vec<Opponent> {
    let mut by_spelling: HashMap<&str, (usize, Tally)> = HashMap::new();
    for (place, (outcome, name)) in results.enumerate() {
        by_spelling.entry(name).or_insert((place, Tally::default())).1.add(outcome);
    }
    let mut spellings = Vec::from_iter(by_spelling);
    spellings.sort_unstable_by_key(|(name, (place, _))| (!name.contains(','), *place));
    let mut by_key: BTreeMap<String, (Name, Opponent)> = BTreeMap::new();
    for (spelling, (_, tally)) in spellings {
        let name = Name::of_player(spelling);
        let mut key = name.key();
        // `Wang Yue` and `Wang Yu` have one key, and are two people.
        while by_key.get(&key).is_some_and(|(first, _)| !name.is_unknown() && !name.is_same(first))
        {
            key.push(' ');
        }
        let (_, opponent) = by_key.entry(key).or_insert((name, Opponent::default()));
        opponent.join(Opponent { spellings: vec![spelling.into()], tally });
    }
    let mut all = with_short_forms_joined(Vec::from_iter(by_key));
    all.sort_by_key(|opponent| Reverse(opponent.tally.games()));
    all
}

/// `Berg, S.` goes to `Berg, Søren`, unless there is a `Berg, Sara` too.
fn with_short_forms_joined(mut people: Vec<(String, (Name, Opponent))>) -> Vec<Opponent> {
    people.sort_by_key(|(key, _)| Reverse(key.len()));
    let mut kept: Vec<(&Name, Opponent)> = Vec::new();
    let mut by_word: HashMap<&str, Vec<usize>> = HashMap::new();
    for (key, (name, opponent)) in &people {
        let words = || key.split(' ').filter(|word| word.len() > 1);
        let namesakes =
            words().filter_map(|word| by_word.get(word)).min_by_key(|group| group.len());
        let namesakes =
            namesakes.filter(|group| group.len() <= MOST_NAMESAKES).into_iter().flatten();
        let mut fuller =
            namesakes.copied().filter(|&index| name.likeness(kept[index].0) == Likeness::Short);
        match (fuller.next(), fuller.next()) {
            (Some(only), None) => kept[only].1.join(opponent.clone()),
            _ => {
                words().for_each(|word| by_word.entry(word).or_default().push(kept.len()));
                kept.push((name, opponent.clone()));
            }
        }
    }
    kept.sort_by_cached_key(|(_, opponent)| fold(&opponent.spellings[0]));
    kept.into_iter().map(|(_, opponent)| opponent).collect()
}

impl Opponent {
    fn join(&mut self, other: Self) {
        self.spellings.extend(other.spellings);
        self.tally = self.tally.plus(other.tally);
    }
}
