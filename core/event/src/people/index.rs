use scoresheet_sheet::name::{Likeness, Name};
use std::collections::HashMap;

/// A word that more people have than this tells nobody apart.
const MOST_NAMESAKES: usize = 64;

/// People by their names, however those are written. They are numbered from 0.
#[derive(Clone, Default)]
pub(crate) struct NameIndex {
    by_spelling: HashMap<String, Vec<usize>>,
    by_key: HashMap<String, Vec<(usize, Name)>>,
    by_word: HashMap<String, Vec<usize>>,
    /// Each one's fullest spelling. `Ash, A.` must not lead from Adam to Anna.
    fullest: HashMap<usize, Name>,
}

impl NameIndex {
    pub(crate) fn add(&mut self, person: usize, spelling: &str) {
        if self.exact(spelling).contains(&person) {
            return;
        }
        let name = Name::of_player(spelling);
        let key = name.key();
        self.by_spelling.entry(spelling.into()).or_default().push(person);
        for word in key.split(' ') {
            let sharers = self.by_word.entry(word.into()).or_default();
            sharers.extend((sharers.last() != Some(&person)).then_some(person));
        }
        if self.fullest.get(&person).is_none_or(|known| known.is_short() && !name.is_short()) {
            self.fullest.insert(person, name.clone());
        }
        self.by_key.entry(key).or_default().push((person, name));
    }

    pub(super) fn exact(&self, spelling: &str) -> &[usize] {
        self.by_spelling.get(spelling).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_short(&self, person: usize) -> bool {
        self.fullest.get(&person).is_none_or(Name::is_short)
    }

    /// Those who are known under this name. A short one is only theirs who have no fuller.
    pub(super) fn same(&self, name: &Name) -> Vec<usize> {
        let alike = self.by_key.get(&name.key()).into_iter().flatten();
        let mut people: Vec<usize> = alike
            .filter(|(person, other)| {
                (!name.is_short() || self.is_short(*person)) && name.is_same(other)
            })
            .map(|(person, _)| *person)
            .collect();
        people.sort_unstable();
        people.dedup();
        people
    }

    /// Those whose name it may be, the likeliest first.
    pub(crate) fn near(&self, name: &Name) -> Vec<(usize, Likeness)> {
        let key = name.key();
        let sharers = key.split(' ').filter_map(|word| self.by_word.get(word));
        let few = sharers.filter(|sharers| sharers.len() <= MOST_NAMESAKES);
        let mut people: Vec<usize> = few.flatten().copied().collect();
        let of_key = self.by_key.get(&key).into_iter().flatten().take(MOST_NAMESAKES);
        people.extend(of_key.map(|(person, _)| person));
        // A single word with a slip in it is shared with nobody.
        if !key.contains(' ') && self.fullest.len() <= 4 * MOST_NAMESAKES {
            people.extend(self.fullest.keys());
        }
        people.sort_unstable();
        people.dedup();
        let judged =
            people.into_iter().map(|person| (person, name.likeness(&self.fullest[&person])));
        let mut found: Vec<_> =
            judged.filter(|(_, likeness)| *likeness != Likeness::Different).collect();
        found.sort_by_key(|&(_, likeness)| likeness);
        found
    }
}
