//! Which event each game of some files is of.

use super::{Club, Note, Noted};
use crate::{
    BoardId, ChangeError, Event, Filed, Filing, Objection, SheetId,
    filed::event_of,
    read::{self, Reading},
};
use scoresheet_sheet::{Sheet, name::Name};
use std::collections::{BTreeMap, HashMap};

/// A family name that more events have than this tells none apart.
const MOST_EVENTS: usize = 16;

/// One game of a file.
#[derive(Clone)]
pub struct HandedSheet {
    /// Its file and line.
    place: String,
    filed: Filed,
    /// What it says, if it is only a pairing or a bye.
    pairing: Option<Box<Reading>>,
}

impl HandedSheet {
    pub fn new(place: String, sheet: &Sheet) -> Self {
        let reading = sheet.entries().is_empty().then(|| read::games([(0, sheet)].into_iter()));
        let is_pairing = |reading: &Reading| {
            reading.rows.iter().any(|row| row.black.is_none() || row.outcome.is_none())
        };
        let pairing =
            reading.filter(is_pairing).map(|it| Box::new(Reading { name: event_of(sheet), ..it }));
        // With no name of a file, the same game twice is one sheet.
        Self { place, filed: Filed::new("", sheet), pairing }
    }
}

/// The events that sheets are being filed in.
#[derive(Default)]
struct Filings {
    open: BTreeMap<usize, Filing>,
    /// The latest events that have a player with this word in their name.
    by_word: HashMap<String, Vec<usize>>,
}

impl Club {
    pub fn add_sheets(&mut self, sheets: Vec<HandedSheet>) -> Result<(), ChangeError> {
        let (pairings, mut sheets): (Vec<_>, Vec<_>) =
            sheets.into_iter().partition(|it| it.pairing.is_some());
        self.add_pairings(pairings)?;
        let mut filings = Filings::default();
        for (index, gathering) in self.gatherings.iter().enumerate() {
            gathering.event.players().for_each(|(_, player)| filings.note(index, &player.name));
        }
        // A sheet that names its event in full makes that event, and those that say less then find it.
        sheets.sort_by_cached_key(|sheet| {
            let facts = sheet.filed.facts();
            let year = facts.date.get(..4).unwrap_or("?").to_owned();
            let (lacks_round, short_names, round) = Filing::order(&sheet.filed);
            (std::cmp::Reverse(facts.event.len()), lacks_round, short_names, year, round)
        });
        for sheet in sheets {
            let index = self.event_of_sheet(&sheet.filed, &mut filings);
            sheet.filed.players.iter().for_each(|name| filings.note(index, name));
            let filing = filings.of(index, self);
            let (id, is_new) = filing.take(sheet.filed)?;
            self.gatherings[index].is_touched = true;
            self.gatherings[index].given.insert(id);
            if is_new {
                self.file(index, filing, id, sheet.place);
            }
            // The next sheet's season is judged by these.
            if self.gatherings[index].event.dates.len() != filing.event().dates.len() {
                self.gatherings[index].event.dates.clone_from(&filing.event().dates);
            }
        }
        for (index, filing) in filings.open {
            self.gatherings[index].event = filing.into_event();
        }
        Ok(())
    }

    fn add_pairings(&mut self, pairings: Vec<HandedSheet>) -> Result<(), ChangeError> {
        let mut readings: BTreeMap<usize, (String, Reading)> = BTreeMap::new();
        for HandedSheet { place, pairing, .. } in pairings {
            let Some(pairing) = pairing else { continue };
            let (day, round) = pairing.first_day();
            let named = self.named(&pairing.name, day, round).next();
            let index = named.unwrap_or_else(|| self.create(&pairing.name));
            if let Some(round) = round.filter(|_| !day.is_empty()) {
                self.gatherings[index].event.dates.entry(round).or_insert(day.into());
            }
            let file = place.rsplit_once(':').map_or(&*place, |(file, _)| file).to_owned();
            let (_, all) = readings.entry(index).or_insert((file, Reading::default()));
            all.rows.extend(pairing.rows);
            all.details.extend(pairing.details);
        }
        readings
            .iter()
            .try_for_each(|(&index, (source, reading))| self.read_into(index, source, reading))
    }

    /// The one that it names, or another that has its board, or else a new one.
    fn event_of_sheet(&mut self, filed: &Filed, filings: &mut Filings) -> usize {
        let facts = filed.facts();
        let named = self.named(&facts.event, &facts.date, filed.round).next();
        if let Some(index) = named.filter(|_| !facts.event.is_empty()) {
            return index;
        }
        let others = filings.having(&filed.players);
        let mut with_board =
            others.into_iter().filter(|&index| filings.of(index, self).sure_board(filed).is_some());
        match (with_board.next(), with_board.next()) {
            (Some(only), None) => only,
            _ => named.unwrap_or_else(|| self.create(&facts.event)),
        }
    }

    fn file(&mut self, index: usize, filing: &mut Filing, id: SheetId, place: String) {
        let filed = &filing.event()[id];
        let (round, players) = (filed.round, filed.players.clone());
        let mut notes = Vec::new();
        let objection = match filing.judge(filed) {
            Ok(Some(board)) => {
                let _ = filing.move_to(id, board);
                return;
            }
            Ok(None) => None,
            Err(objection) => Some(objection),
        };
        let own_round = round.unwrap_or_else(|| filing.next_round_of_players(id));
        let has_rounds =
            filing.event().boards().next().is_some_and(|(_, it)| !filing.event().lacks_round(it));
        match objection {
            Some(Objection::NoNames) => {
                return self.notes.push(Noted { place, note: Note::NotCounted(None) });
            }
            Some(Objection::NotPaired) | None => {
                notes.extend((round.is_none() && has_rounds).then_some(Note::Round(own_round)));
            }
            Some(Objection::Names) if filing.has_busy_player(id) => {
                notes.push(Note::CountedApart(Objection::OtherOpponent));
            }
            // Whether they are still in doubt is known only at the end.
            Some(Objection::Names) => {}
            Some(objection) => notes.push(Note::CountedApart(objection)),
        }
        let known = filing.event().players.len();
        match filing.give_own_board(id, own_round) {
            Ok(()) => {
                let event = filing.event();
                let board = &event.boards[event.boards.len() - 1];
                for (player, name) in
                    [Some(board.white), board.black].into_iter().flatten().zip(players)
                {
                    if player.0 >= known {
                        self.gatherings[index].doubts.push((place.clone(), name));
                    } else if Name::of_player(&name).is_short()
                        && *event[player].full_name() != name
                    {
                        notes.push(Note::ShortName(name, event[player].full_name().clone()));
                    }
                }
            }
            Err(error) => notes = vec![Note::NotCounted(Some(error))],
        }
        self.notes.extend(notes.into_iter().map(|note| Noted { place: place.clone(), note }));
    }

    /// For each game, the index of the event that has it, and its board.
    pub fn boards_of(events: &[Event], sheets: &[HandedSheet]) -> Vec<Option<(usize, BoardId)>> {
        let club = Self::with(events.to_vec());
        let mut filings = Filings::default();
        for (index, event) in events.iter().enumerate() {
            event.players().for_each(|(_, player)| filings.note(index, &player.name));
        }
        let find = |sheet: &HandedSheet| {
            let facts = sheet.filed.facts();
            let named = club.named(&facts.event, &facts.date, sheet.filed.round).collect();
            let bye = sheet.pairing.iter().flat_map(|it| &it.rows).find(|row| row.black.is_none());
            [named, filings.having(&sheet.filed.players)].concat().into_iter().find_map(
                |index: usize| {
                    let filing = filings.of(index, &club);
                    let board = bye.map_or_else(
                        || filing.sure_board(&sheet.filed),
                        |row| filing.bye_board(row),
                    );
                    Some((index, board?))
                },
            )
        };
        sheets.iter().map(find).collect()
    }
}

impl Filings {
    fn of(&mut self, index: usize, club: &Club) -> &mut Filing {
        self.open.entry(index).or_insert_with(|| Filing::new(&club.gatherings[index].event))
    }

    fn note(&mut self, index: usize, name: &str) {
        for word in Name::of_player(name).key().split(' ').filter(|word| word.len() > 1) {
            let events = self.by_word.entry(word.into()).or_default();
            if !events.contains(&index) {
                events.push(index);
                events.drain(..events.len().saturating_sub(MOST_EVENTS));
            }
        }
    }

    /// The events that may have both these players.
    fn having(&self, players: &[String; 2]) -> Vec<usize> {
        let [white, black] = players.each_ref().map(|name| {
            let key = Name::of_player(name).key();
            Vec::from_iter(
                key.split(' ').filter_map(|word| self.by_word.get(word)).flatten().copied(),
            )
        });
        let is_left_out = players.iter().any(|name| Name::of_player(name).is_unknown());
        let mut events = [&white[..], &black[..]].concat();
        events.retain(|index| is_left_out || white.contains(index) && black.contains(index));
        events.sort_unstable();
        events.dedup();
        events
    }
}
