//! Finding a player by a name, however it is written.

use crate::{Event, PlayerId, Round};
use scoresheet_sheet::name::Name;
use std::collections::HashMap;

/// A word that more players have than this tells nobody apart.
const MOST_NAMESAKES: usize = 64;

/// The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// One of the two is a family name with at most an initial.
    Short,
    /// It has a word more, or a slip of the pen.
    Near,
}

#[derive(Default)]
pub(crate) struct PlayerIndex {
    by_spelling: HashMap<String, Vec<PlayerId>>,
    by_key: HashMap<String, Vec<(PlayerId, Name)>>,
    by_word: HashMap<String, Vec<PlayerId>>,
    /// Each player's fullest spelling. `Ash, A.` must not lead from Adam to Anna.
    fullest: HashMap<PlayerId, Name>,
}

impl PlayerIndex {
    pub(crate) fn of(event: &Event) -> Self {
        let mut names = Self::default();
        for (id, player) in event.players() {
            player.names().for_each(|spelling| names.add(id, spelling));
        }
        names
    }

    pub(crate) fn add(&mut self, id: PlayerId, spelling: &str) {
        let name = Name::of_player(spelling);
        let key = name.key();
        let note = |ids: &mut Vec<PlayerId>| ids.extend((ids.last() != Some(&id)).then_some(id));
        note(self.by_spelling.entry(spelling.into()).or_default());
        key.split(' ').for_each(|word| note(self.by_word.entry(word.into()).or_default()));
        if self.fullest.get(&id).is_none_or(|known| known.is_short() && !name.is_short()) {
            self.fullest.insert(id, name.clone());
        }
        self.by_key.entry(key).or_default().push((id, name));
    }

    /// Those who are known under this very spelling.
    pub(crate) fn exact(&self, spelling: &str) -> &[PlayerId] {
        self.by_spelling.get(spelling).map_or(&[], Vec::as_slice)
    }

    /// Those who are known under this spelling, or else those whose name has the same words.
    pub(crate) fn same(&self, spelling: &str) -> Vec<PlayerId> {
        if let exact @ [_, ..] = self.exact(spelling) {
            return exact.to_vec();
        }
        let name = Name::of_player(spelling);
        let alike = self.by_key.get(&name.key()).into_iter().flatten();
        let mut ids: Vec<PlayerId> =
            alike.filter(|(_, other)| name.is_same(other)).map(|(id, _)| *id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Those whose name it may be, the likeliest first.
    pub(crate) fn near(&self, spelling: &str) -> Vec<(PlayerId, Likeness)> {
        let name = Name::of_player(spelling);
        let mut ids = Vec::new();
        let key = name.key();
        for sharers in key.split(' ').filter_map(|word| self.by_word.get(word)) {
            if sharers.len() <= MOST_NAMESAKES {
                ids.extend(sharers);
            }
        }
        // A single word with a slip in it is shared with nobody.
        if !key.contains(' ') && self.fullest.len() <= 4 * MOST_NAMESAKES {
            ids.extend(self.fullest.keys());
        }
        ids.sort_unstable();
        ids.dedup();
        let judge = |id: PlayerId| {
            let known = &self.fullest[&id];
            match name.may_be_in_order(known) {
                true if name.is_short() || known.is_short() => Some((id, Likeness::Short)),
                true => Some((id, Likeness::Near)),
                false => name.may_be_misspelt(known).then_some((id, Likeness::Near)),
            }
        };
        let mut found: Vec<_> = ids.into_iter().filter_map(judge).collect();
        found.sort_by_key(|&(_, likeness)| likeness);
        found
    }
}

impl Event {
    /// The players whose names are like this one's, and who are never in a round with them.
    pub fn namesakes(&self, player: PlayerId) -> Vec<PlayerId> {
        let rounds = |id: PlayerId| {
            self.boards().filter(move |(_, it)| it.side_of(id).is_some()).map(|(_, it)| it.round)
        };
        let own: Vec<Round> = rounds(player).collect();
        let near = PlayerIndex::of(self).near(&self[player].name).into_iter().map(|it| it.0);
        near.filter(|&id| id != player && !rounds(id).any(|round| own.contains(&round))).collect()
    }
}
