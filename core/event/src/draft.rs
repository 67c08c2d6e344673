//! What keeping some pairings would do to an event.

use crate::{
    BoardId, Change, Event, Kind, Outcome, PlayerId, Round,
    event::pair,
    player_index::{Likeness, PlayerIndex},
    read::{Reading, Row, Seat},
};
use scoresheet_sheet::name::Name;
use std::collections::{BTreeMap, HashMap, HashSet};

/// A row of the pairings, with its players found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftRow {
    pub row: Row,
    pub round: Round,
    /// One of its players has another board in this round.
    pub is_double: bool,
    people: [Option<usize>; 2],
}

/// A name that may be that of somebody who is known already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub written: String,
    /// The line of the first row that has it.
    pub line: usize,
    /// Their names, the likeliest first.
    pub candidates: Vec<String>,
    /// The one that it is taken for. With none, it is somebody new.
    pub answer: Option<usize>,
    /// It is cut short, and fits several.
    pub is_ambiguous: bool,
    person: usize,
    people: Vec<usize>,
}

/// Somebody of the event, of another event, or of these pairings alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Person {
    /// The name comes first.
    spellings: Vec<String>,
    rating: Option<u16>,
    /// In a TRF file.
    number: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub lines: Vec<DraftRow>,
    /// The caller may change their answers.
    pub doubts: Vec<Doubt>,
    /// The caller may have each line make a new board, and leave the others as they are.
    pub only_adds: bool,
    details: BTreeMap<String, String>,
    dates: BTreeMap<Round, String>,
    /// The event's players, at their ids, and then the others.
    people: Vec<Person>,
}

impl Draft {
    /// `others` are the club's other events, whose players and spellings are known too. Rows that name
    /// no round are in `round`, or else in the next.
    pub fn new(event: &Event, others: &[&Event], reading: &Reading, round: Option<Round>) -> Self {
        let mut draft = Self::default();
        let mut names = PlayerIndex::of(event);
        draft.people.extend(event.players.iter().map(|player| Person {
            spellings: player.names().cloned().collect(),
            rating: player.rating,
            number: None,
        }));
        others.iter().for_each(|other| draft.learn_from(other, &mut names));

        let mut last = event.last_round();
        let mut of_table: HashMap<usize, Round> = round.map(|it| (0, it)).into_iter().collect();
        for row in &reading.rows {
            let next = || *of_table.entry(row.table).or_insert(last.saturating_add(1));
            let round = row.round.unwrap_or_else(next);
            last = last.max(round);
            if !row.date.is_empty() {
                draft.dates.entry(round).or_insert_with(|| row.date.clone());
            }
            let row = row.with_colours(event.is_home_white_first);
            draft.lines.push(DraftRow { row, round, is_double: false, people: [None; 2] });
        }
        let mut lines = std::mem::take(&mut draft.lines);
        lines.sort_by_key(|line| line.round);
        for round in lines.chunk_by_mut(|a, b| a.round == b.round) {
            draft.seat(round, &mut names, event.players.len());
        }
        Self { lines, details: reading.details.clone(), ..draft }
    }

    /// An answer that was given in another event holds in this one.
    fn learn_from(&mut self, other: &Event, names: &mut PlayerIndex) {
        let mut taken = HashSet::new();
        for (_, player) in other.players() {
            let known =
                player.names().flat_map(|name| names.same(name)).find(|it| !taken.contains(it));
            let id = known.unwrap_or_else(|| {
                self.people.push(Person {
                    spellings: vec![player.name.clone()],
                    rating: player.rating,
                    number: None,
                });
                PlayerId(self.people.len() - 1)
            });
            taken.insert(id);
            player.names().for_each(|spelling| names.add(id, spelling));
        }
    }

    /// The sure names of a round come first, since nobody else in it can be one of those.
    fn seat(&mut self, lines: &mut [DraftRow], names: &mut PlayerIndex, own_players: usize) {
        let seats: Vec<(usize, usize)> = (0..lines.len())
            .flat_map(|line| [(line, 0), (line, 1)])
            .filter(|&(line, side)| lines[line].row.seat(side).is_some())
            .collect();
        let mut seated = HashSet::<usize>::new();
        let first_doubt = self.doubts.len();
        for pass in 0..3 {
            for &(index, side) in &seats {
                let line = &mut lines[index];
                let (Some(seat), None) = (line.row.seat(side), line.people[side]) else {
                    continue;
                };
                let known =
                    if pass == 1 { names.same(&seat.name) } else { names.exact(&seat.name).into() };
                let known = known.into_iter().map(|id| id.0).filter(|&id| {
                    let is_taken = seated.contains(&id)
                        && (pass == 1 && seat.is_listed || {
                            let (rating, own) = (self.people[id].rating, seat.rating);
                            seat.is_listed && rating.zip(own).is_some_and(|(a, b)| a != b)
                        });
                    let is_other =
                        self.people[id].number.zip(seat.number).is_some_and(|(a, b)| a != b);
                    !is_taken && !is_other && line.people[1 - side] != Some(id)
                });
                // Of two with one name, the rating tells which.
                let distance = |id: &usize| {
                    let ratings = self.people[*id].rating.zip(seat.rating);
                    (seated.contains(id), *id >= own_players, ratings.map(|(a, b)| a.abs_diff(b)))
                };
                let person = match known.min_by_key(distance) {
                    Some(known) => known,
                    None if pass == 2 => self.newcomer(seat, line.row.line, names, &seated),
                    None => continue,
                };
                if !names.exact(&seat.name).contains(&PlayerId(person)) {
                    names.add(PlayerId(person), &seat.name);
                }
                let known = &mut self.people[person];
                (known.rating, known.number) =
                    (seat.rating.or(known.rating), seat.number.or(known.number));
                line.is_double |= !seated.insert(person) && seat.is_listed;
                line.people[side] = Some(person);
            }
        }
        // `Ash` cannot be both Anna and Adam.
        let doubts = &mut self.doubts[first_doubt..];
        let claims: Vec<Option<usize>> = doubts.iter().map(Doubt::taken_for).collect();
        for (doubt, claim) in doubts.iter_mut().zip(&claims).filter(|(_, claim)| claim.is_some()) {
            if claims.iter().filter(|other| *other == claim).count() > 1 {
                (doubt.answer, doubt.is_ambiguous) = (None, true);
            }
        }
    }

    fn newcomer(
        &mut self,
        seat: &Seat,
        line: usize,
        names: &PlayerIndex,
        seated: &HashSet<usize>,
    ) -> usize {
        let person = self.people.len();
        let is_alias = |id: usize| {
            self.doubts.iter().any(|doubt| doubt.person == id && doubt.answer.is_some())
        };
        let mut near = if seat.number.is_some() { Vec::new() } else { names.near(&seat.name) };
        near.retain(|(id, _)| !seated.contains(&id.0) && !is_alias(id.0));
        let short = near.iter().filter(|(_, likeness)| *likeness == Likeness::Short).count();
        // A short name that has been taken for one person's full name is not another's too.
        let is_free = |id: usize| {
            let full = |it: &Doubt| !Name::of_player(&it.written).is_short();
            !self.doubts.iter().any(|doubt| doubt.taken_for() == Some(id) && full(doubt))
        };
        if let Some((first, _)) = near.first() {
            self.doubts.push(Doubt {
                written: seat.name.clone(),
                line,
                candidates: near
                    .iter()
                    .map(|(id, _)| self.people[id.0].spellings[0].clone())
                    .collect(),
                answer: (short == 1 && is_free(first.0)).then_some(0),
                is_ambiguous: short > 1,
                person,
                people: near.iter().map(|(id, _)| id.0).collect(),
            });
        }
        self.people.push(Person { spellings: vec![seat.name.clone()], ..Person::default() });
        person
    }

    /// How many of the event's boards would get other colours or another result, or would go. One goes
    /// if it has no result and no sheet, and a player of it now has another opponent.
    pub fn replaced(&self, event: &Event) -> usize {
        self.plan(event).1
    }

    /// `event` is the one that it was made for.
    pub fn changes(&self, event: &Event) -> Vec<Change> {
        self.plan(event).0
    }

    pub(crate) fn plan(&self, event: &Event) -> (Vec<Change>, usize) {
        let mut replaced = 0;
        let mut changes = Vec::new();
        let seats = self.enrol(event, &mut changes);
        let mut waiting: HashMap<_, Vec<BoardId>> = HashMap::new();
        if !self.only_adds {
            for (id, board) in event.boards() {
                waiting.entry((board.round, board.pair())).or_default().insert(0, id);
            }
        }
        let mut next = event.next_board().0;
        let mut counts = HashMap::<Round, usize>::new();
        event.boards().for_each(|(_, board)| *counts.entry(board.round).or_default() += 1);
        let mut paired = HashSet::new();
        for (DraftRow { row, round, .. }, [white, black]) in self.lines.iter().zip(seats) {
            let Some(white) = white else { continue };
            paired.extend([Some(white), black].into_iter().flatten().map(|it| (*round, it)));
            let known = waiting.get_mut(&(*round, pair(white, black))).and_then(|ids| {
                // Two games of the same players in one round have the colours reversed.
                let index = ids.iter().rposition(|&id| event[id].white == white);
                (!ids.is_empty()).then(|| ids.remove(index.unwrap_or(ids.len() - 1)))
            });
            let (id, entered) = match known {
                Some(id) => {
                    let (board, is_turned) = (&event[id], event[id].white != white);
                    let is_renumbered = !row.label.is_empty() && row.label != board.label;
                    changes.extend(is_renumbered.then(|| Change::Label(id, row.label.clone())));
                    // Its sheets know who had White.
                    let outcome = if is_turned && !board.sheets.is_empty() {
                        row.outcome.map(Outcome::turned)
                    } else {
                        changes.extend(is_turned.then_some(Change::SwapColours(id)));
                        row.outcome
                    };
                    let known = event.outcome(board).filter(|it| it.points().is_some());
                    replaced +=
                        usize::from(is_turned || known.zip(outcome).is_some_and(|(a, b)| a != b));
                    (id, outcome.filter(|it| is_turned || board.entered != Some(*it)))
                }
                None => {
                    let count = counts.entry(*round).or_default();
                    (*count, next) = (*count + 1, next + 1);
                    changes.push(Change::AddBoard {
                        round: *round,
                        label: if row.label.is_empty() {
                            count.to_string()
                        } else {
                            row.label.clone()
                        },
                        white,
                        black,
                        written: [0, 1].map(|side| {
                            row.seat(side).map(|it| it.name.clone()).unwrap_or_default()
                        }),
                        teams: row.teams.clone(),
                        paired: true,
                    });
                    (BoardId(next - 1), row.outcome)
                }
            };
            changes.extend(entered.map(|outcome| Change::Report(id, outcome)));
        }
        let mut left: Vec<BoardId> = waiting.into_values().flatten().collect();
        left.sort_unstable();
        let is_replaced = |id: &BoardId| {
            let board = &event[*id];
            event.kind != Kind::ClubNight
                && board.sheets.is_empty()
                && board.entered.and_then(Outcome::points).is_none()
                && board.pair().into_iter().flatten().any(|it| paired.contains(&(board.round, it)))
        };
        left.retain(is_replaced);
        replaced += left.len();
        changes.extend(left.into_iter().map(Change::RemoveBoard));
        let details = self.details.iter().filter(|(name, _)| !event.details.contains_key(*name));
        changes.extend(details.map(|(name, value)| Change::Detail(name.clone(), value.clone())));
        let dates = self.dates.iter().filter(|(round, date)| event.dates.get(round) != Some(date));
        changes.extend(dates.map(|(round, date)| Change::Date(*round, date.clone())));
        (changes, replaced)
    }

    /// Adds the players and spellings that are new, and gives each line's players.
    fn enrol(&self, event: &Event, changes: &mut Vec<Change>) -> Vec<[Option<PlayerId>; 2]> {
        let mut stands_for: Vec<usize> = (0..self.people.len()).collect();
        for doubt in &self.doubts {
            stands_for[doubt.person] = stands_for[doubt.taken_for().unwrap_or(doubt.person)];
        }
        let mut known: Vec<Option<(PlayerId, Person)>> = vec![None; self.people.len()];
        for (id, player) in event.players() {
            let (spellings, rating) = (player.spellings.clone(), player.rating);
            known[id.0] = Some((id, Person { spellings, rating, number: None }));
        }
        let mut count = event.players.len();
        let mut enrol = |person: usize, seat: &Seat| {
            let (id, own) = known[person].get_or_insert_with(|| {
                let name = self.people[person].spellings[0].clone();
                changes.push(Change::AddPlayer(name.clone()));
                count += 1;
                (PlayerId(count - 1), Person { spellings: vec![name], ..Person::default() })
            });
            if !own.spellings.contains(&seat.name) {
                own.spellings.push(seat.name.clone());
                changes.push(Change::Spelling(*id, seat.name.clone()));
            }
            let rating = seat.rating.or(own.rating).or(self.people[person].rating);
            changes.extend((rating != own.rating).then_some(Change::Rating(*id, rating)));
            own.rating = rating;
            *id
        };
        let seats = |line: &DraftRow| {
            let [white, black] = line.people.map(|person| person.map(|it| stands_for[it]));
            // Two answers must not set a player against themselves.
            let people = if white == black { line.people } else { [white, black] };
            [0, 1].map(|side| Some(enrol(people[side]?, line.row.seat(side)?)))
        };
        self.lines.iter().map(seats).collect()
    }
}

impl Doubt {
    fn taken_for(&self) -> Option<usize> {
        self.people.get(self.answer?).copied()
    }
}
