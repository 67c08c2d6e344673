//! Which games a site gets, and at which addresses, given those that it has.

use super::{merge::title, own::OldGame, standings};
use scoresheet_event::{Event, Gathered};
use scoresheet_export::Published;
use scoresheet_sheet::{
    Edit, PublicSheet, Remarks,
    merge::{self, Paper},
};
use std::sync::Arc;

pub struct Edition {
    pub games: Vec<Published>,
    /// Those that have a table.
    pub events: Vec<Arc<Event>>,
    /// The title of each game whose sheets disagree.
    pub disputes: Vec<String>,
    /// The title of each game whose new sheet disagrees with what was published.
    pub corrected: Vec<String>,
    /// How many games of the old index are not in the new.
    pub left_out: usize,
    /// The title of each game that had a page, though the old index no longer led to it.
    pub unlisted: Vec<String>,
    /// How many games had remarks on the site that nobody had asked for, and now have none.
    pub unremarked: usize,
}

impl Edition {
    /// With `adds`, the old index's other games stay.
    pub fn of(new: Vec<PublicSheet>, old: Vec<OldGame>, adds: bool) -> Self {
        let count = new.len();
        // Remarks that were published on purpose have their consent with them.
        let unremarked =
            old.iter().filter(|game| game.is_listed && game.sheet.keeps_remarks_back()).count();
        let (sheets, pages): (Vec<PublicSheet>, Vec<_>) = old
            .into_iter()
            .map(|game| {
                (PublicSheet::of(&game.sheet, Remarks::IfShared), (game.stem, game.is_listed))
            })
            .unzip();
        let paper = |sheet: PublicSheet| Paper::new(String::new(), sheet.into()).packed();
        let mut papers: Vec<Paper> = new.into_iter().chain(sheets).map(paper).collect();
        let mut partners = vec![Vec::new(); papers.len()];
        for [earlier, later] in merge::same_games(&papers) {
            partners[later].push(earlier);
        }

        // By the index of a paper: which paper is published in its place, and its addresses.
        let mut games: Vec<Option<(usize, Vec<String>)>> =
            (0..papers.len()).map(|index| (index < count).then(|| (index, Vec::new()))).collect();
        let mut left_out = 0;
        let mut corrected = Vec::new();
        let mut unlisted = Vec::new();
        for (index, (stem, is_listed)) in (count..).zip(pages) {
            let whole = |at: usize| papers[at].whole_sheet();
            let heirs = partners[index]
                .iter()
                .copied()
                .filter(|&heir| games[heir].is_some() && (heir < count || !is_listed));
            let preference = |&heir: &usize| {
                let has_address = games[heir].as_ref().is_some_and(|(_, stems)| !stems.is_empty());
                (has_address, whole(heir).entries() != whole(index).entries())
            };
            match heirs.min_by_key(preference).and_then(|heir| games[heir].as_mut()) {
                Some((shown, stems)) => {
                    if adds && is_listed {
                        let (both, is_disputed) = added(&papers[*shown], &papers[index]);
                        corrected.extend(is_disputed.then(|| title(&both)));
                        *shown = papers.len();
                        papers.push(both);
                    }
                    stems.push(stem);
                }
                None if adds && is_listed => games[index] = Some((index, vec![stem])),
                None if is_listed => left_out += 1,
                None => unlisted.push(title(&papers[index])),
            }
        }
        let games: Vec<(usize, Vec<String>)> = games.into_iter().flatten().collect();
        let merged = merge::merge(games.iter().map(|(shown, _)| papers[*shown].clone()).collect());
        let readings = standings::readings(&merged).into_iter();
        let with_rounds = readings.filter_map(|mut reading| {
            reading.rows.retain(|row| row.round.is_some());
            (reading.rows.len() > 1).then_some(reading)
        });
        let published = |(shown, stems): (usize, Vec<String>)| {
            // The only remarks left are those that may be published.
            let mut game =
                Published::new(PublicSheet::of(&papers[shown].whole_sheet(), Remarks::Included));
            game.stems = stems;
            game
        };
        Self {
            games: games.into_iter().map(published).collect(),
            events: with_rounds
                .filter_map(|reading| Some(Arc::new(Gathered::of(&[reading]).ok()?.event)))
                .collect(),
            disputes: merged
                .disputes
                .iter()
                .map(|dispute| title(&merged.games[dispute.games[0]]))
                .collect(),
            corrected,
            left_out,
            unlisted,
            unremarked,
        }
    }
}

/// What stands for a published game and a new sheet of it, and whether they disagree. The new one is
/// then taken for a correction, but a result alone takes no moves off the site, and no sheet takes
/// away a detail that it lacks.
fn added(new: &Paper, old: &Paper) -> (Paper, bool) {
    let mut merged = merge::merge(vec![new.clone(), old.clone()]);
    let [fresh, known] = [new, old].map(Paper::whole_sheet);
    let says_less = fresh.entries().len() < known.entries().len()
        || fresh.points().is_none() && known.points().is_some();
    match (merged.games.len(), fresh.points()) {
        (1, _) if says_less => (merged.games.remove(0), false),
        (2, Some(points)) if !new.has_moves() && !fresh.is_forfeit() => {
            let mut sheet = known.into_owned();
            let result = Edit::Result { points: Some(points), reason: fresh.reason() };
            sheet.apply(&result).expect("any sheet takes a result");
            (Paper::new(String::new(), sheet), true)
        }
        (count, _) => {
            let mut sheet = fresh.into_owned();
            let is_detail = |name: &str| PublicSheet::DETAILS.contains(&name);
            for (name, value) in known.tags().iter().filter(|(name, _)| is_detail(name)) {
                if sheet.tags().get(name).is_empty() {
                    let detail = Edit::Tag { name: name.into(), value: value.into() };
                    sheet.apply(&detail).expect("another sheet had this tag");
                }
            }
            (Paper::new(String::new(), sheet), count > 1)
        }
    }
}
