//! Pairings as they were understood, before they are kept.

use super::{
    changes::{changing, create},
    recognise::MOST_TYPED_BYTES,
};
use crate::{
    context::{FullCx, List, Screen, Tone, stepped},
    shared::{ByAddress, NewPairings, Notice, Route, StoredEvent},
};
use scoresheet_event::{
    Change, ChangeError, Draft, DraftRow, Event, Filed, Filing, MAX_ROUNDS, Outcome, Round,
    read::{self, ReadError, Reading},
};
use scoresheet_library::GameId;
use scoresheet_words::{Words, clipped, outcome, pair, say};
use std::collections::HashMap;

/// More than anyone checks on a phone. All are kept.
const MOST_ROWS: usize = 150;

type Rows = List<FullCx, Message>;

pub(crate) struct Pairings {
    /// With none, they make a new event.
    event: Option<GameId>,
    /// It is worked out after each change.
    draft: ByAddress<Draft>,
    text: Option<String>,
    is_typed: bool,
    reading: ByAddress<Result<Reading, ReadError>>,
    sheets: Vec<Filed>,
    /// For the rows that name none.
    round: Option<Round>,
    /// For a name as it is written, which of its candidates it is.
    answers: HashMap<String, Option<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Type(String),
    Round(Round),
    Answer(String, Option<usize>),
    Keep,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// With none, they make a new one.
    event: Option<StoredEvent>,
    pub text: Option<String>,
    reading: ByAddress<Result<Reading, ReadError>>,
    pub draft: ByAddress<Draft>,
    /// That of the first rows that name none.
    round: Option<Round>,
    sheets: usize,
    pub replaced: usize,
}

impl Pairings {
    pub(crate) fn new(event: Option<GameId>, handed: &NewPairings, cx: &FullCx) -> Self {
        let mut page = Self {
            event,
            draft: ByAddress::default(),
            text: handed.text.clone(),
            is_typed: false,
            reading: ByAddress::new(handed.reading.clone()),
            sheets: handed.sheets.clone(),
            round: None,
            answers: HashMap::new(),
        };
        page.refresh(cx);
        page
    }

    pub(crate) fn to_type(event: GameId, cx: &FullCx) -> Self {
        let text = cx.settings().typed_pairings.clone().unwrap_or_default();
        let typed = NewPairings {
            reading: read::any(&text),
            text: Some(text),
            sheets: Vec::new(),
            is_link: false,
        };
        Self { is_typed: true, ..Self::new(Some(event), &typed, cx) }
    }

    /// Whether all was understood, and nothing that the event has would be replaced.
    pub(crate) fn is_harmless(&self, cx: &FullCx) -> bool {
        let is_understood = matches!(&*self.reading, Ok(reading) if reading.unread.is_empty());
        is_understood && !self.draft.lines.is_empty() && self.view(cx).replaced == 0
    }

    pub(crate) fn keep(&self, cx: &mut FullCx) {
        let Some(last) = self.draft.lines.last() else { return };
        let changes = match self.changes(self.event(cx)) {
            Ok(changes) => changes,
            Err(error) => return cx.tell(Notice::ChangeRefused(error)),
        };
        let id = match &self.event {
            Some(id) => {
                changing(id, changes)(cx);
                Some(id.clone())
            }
            None => create(cx, changes),
        };
        let Some(id) = id else { return };
        cx.go(Route::Event(id, Some(last.round)));
        if self.is_typed {
            cx.change_settings(|settings| settings.typed_pairings = None);
        }
    }

    fn event<'a>(&self, cx: &'a FullCx) -> Option<&'a StoredEvent> {
        cx.events.get(self.event.as_ref()?)
    }

    fn new_draft(&self, cx: &FullCx) -> Draft {
        let Ok(reading) = &*self.reading else { return Draft::default() };
        let blank = Event::default();
        let event = self.event(cx).map_or(&blank, |event| event);
        let others = cx.events.others(self.event.as_ref());
        let draft_at = |round: Option<Round>| Draft::new(event, &others, reading, round);
        // Mostly the last round's own boards are its results, or the pairings that its sheets came before.
        let of_last_round = || {
            let last = event.last_round();
            let draft = draft_at(Some(last.max(1)));
            let new = draft
                .changes(event)
                .iter()
                .filter(|change| matches!(change, Change::AddBoard { .. }))
                .count();
            let is_unpaired =
                event.boards().all(|(_, board)| board.round != last || !board.is_paired);
            ((2 * new < draft.lines.len() || is_unpaired) && draft.replaced(event) == 0)
                .then_some(draft)
        };
        let mut draft = match self.round {
            None => of_last_round().unwrap_or_else(|| draft_at(None)),
            chosen => draft_at(chosen),
        };
        for doubt in &mut draft.doubts {
            doubt.answer = self.answers.get(&doubt.written).copied().unwrap_or(doubt.answer);
        }
        draft
    }

    /// The boards, and then the sheets that were waiting for them.
    fn changes(&self, event: Option<&StoredEvent>) -> Result<Vec<Change>, ChangeError> {
        let mut after = event.map(|event| Event::clone(event)).unwrap_or_default();
        let mut changes = Vec::new();
        if let (Ok(reading), 0) = (&*self.reading, after.last_round()) {
            if after.name.is_empty() {
                changes.push(Change::Name(reading.name.clone()));
            }
            changes.extend(reading.kind.filter(|kind| *kind != after.kind).map(Change::Kind));
            if event.is_none() || reading.kind.is_some() {
                changes.extend(reading.bye.map(Change::Bye));
            }
        }
        changes.extend(self.draft.changes(&after));
        after.apply_all(&changes)?;
        let mut filing = Filing::new(&after);
        filing.place_loose()?;
        for sheet in &self.sheets {
            filing.add(sheet.clone())?;
        }
        Ok([changes, filing.changes()].concat())
    }
}

impl Screen<FullCx> for Pairings {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let event = self.event(cx);
        View {
            event: event.cloned(),
            text: self.text.clone(),
            reading: self.reading.clone(),
            round: self
                .draft
                .lines
                .iter()
                .find(|line| line.row.round.is_none())
                .map(|line| line.round),
            sheets: self.sheets.len(),
            replaced: event.map_or(0, |event| self.draft.replaced(event)),
            draft: self.draft.clone(),
        }
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        rows(&self.view(cx), cx.words())
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        self.draft = ByAddress::new(self.new_draft(cx));
        self.event(cx).is_some() == self.event.is_some()
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match message {
            Message::Type(text) => {
                let is_kept = (1..=MOST_TYPED_BYTES).contains(&text.len());
                cx.change_settings(|settings| {
                    settings.typed_pairings = is_kept.then(|| text.clone())
                });
                self.reading = ByAddress::new(read::any(&text));
                self.text = Some(text);
                self.is_typed = true;
            }
            Message::Round(round) => self.round = Some(round.clamp(1, MAX_ROUNDS)),
            Message::Answer(name, answer) => _ = self.answers.insert(name, answer),
            Message::Keep => self.keep(cx),
        }
        cx.is_stale = true;
    }
}

fn rows(view: &View, words: Words) -> Rows {
    let mut list = Rows::default();
    match &*view.reading {
        Err(error) => {
            list.note(say!(words, "That did not work: {}", words.read_error(*error)))
                .tone(Tone::Danger);
        }
        Ok(reading) => {
            questions(&mut list, view, reading, words);
            boards(&mut list, view, reading, words);
        }
    }
    list
}

fn questions(list: &mut Rows, view: &View, reading: &Reading, words: Words) {
    if let count @ 1.. = reading.unread.len() {
        list.heading(say!(
            words,
            "{n} row was not understood, and is left out"
                | "{n} rows were not understood, and are left out" % count
        ));
        list.tone(Tone::Danger);
    }
    for unread in reading.unread.iter().take(MOST_ROWS) {
        list.row(clipped(&unread.text))
            .hint(say!(words, "Line {}: {}", unread.line, words.row_error(unread.reason)))
            .tone(Tone::Danger);
    }
    for doubt in view.draft.doubts.iter().take(MOST_ROWS) {
        list.heading(say!(words, "Who is “{}”?", clipped(&doubt.written))).tone(Tone::Caution);
        let known =
            doubt.candidates.iter().enumerate().map(|(index, name)| (Some(index), clipped(name)));
        for (answer, label) in known.chain([(None, say!(words, "Somebody new"))]) {
            list.row(label)
                .checked(doubt.answer == answer)
                .sends(Message::Answer(doubt.written.clone(), answer));
        }
    }
}

fn boards(list: &mut Rows, view: &View, reading: &Reading, words: Words) {
    let lines = &view.draft.lines;
    let blank = Event::default();
    let name =
        view.event.as_ref().map_or_else(|| clipped(&reading.name), |event| words.event(event));
    match (lines.len(), name.is_empty()) {
        (0, _) => list.note(say!(words, "Type or paste a board on each line.")),
        (count, true) => list.heading(say!(
            words,
            "{n} board, for a new event" | "{n} boards, for a new event" % count
        )),
        (count, false) => {
            list.heading(say!(words, "{n} board, for {}" | "{n} boards, for {}" % count, name))
        }
    };
    if view.replaced > 0 {
        list.note(say!(
            words,
            "They replace {n} board of the round."
                | "They replace {n} boards of the round." % view.replaced
        ))
        .tone(Tone::Caution);
    }
    if view.sheets > 0 {
        list.note(say!(
            words,
            "{n} of them has its moves." | "{n} of them have their moves." % view.sheets
        ));
    }
    for round in lines[..lines.len().min(MOST_ROWS)].chunk_by(|a, b| a.round == b.round) {
        match view.round.filter(|chosen| *chosen == round[0].round) {
            Some(own) => {
                _ = list.round(own, words).sends_input(move |way| Message::Round(stepped(own, way)))
            }
            None => _ = list.heading(say!(words, "Round {}", round[0].round)),
        }
        for DraftRow { row, is_double, .. } in round {
            let seats = [Some(&row.white), row.black.as_ref()].into_iter().flatten();
            let names: Vec<String> = seats
                .map(|player| {
                    clipped(&player.name)
                        + &player.rating.map(|rating| format!(" ({rating})")).unwrap_or_default()
                })
                .collect();
            let hint = match (row.outcome, &row.teams) {
                _ if *is_double => say!(words, "One of them has another board in this round"),
                (Some(Outcome::Postponed), _) => say!(words, "Postponed"),
                (Some(Outcome::Forfeit(_)), _) => say!(words, "Forfeit"),
                _ if row.black.is_none() => say!(words, "Bye"),
                (_, Some(teams)) => pair(&teams.each_ref().map(|team| clipped(team))),
                _ => String::new(),
            };
            list.row(pair(&names))
                .board_number(&row.label, words)
                .hint(hint)
                .value(outcome(view.event.as_deref().unwrap_or(&blank), row.outcome));
            list.tone(if *is_double { Tone::Caution } else { Tone::Plain });
        }
    }
    if let more @ 1.. = lines.len().saturating_sub(MOST_ROWS) {
        list.note(say!(words, "And {n} more." | "And {n} more." % more));
    }
    if !reading.passed_over.is_empty() {
        list.heading(say!(words, "Not taken for a board"));
    }
    for (line, text) in reading.passed_over.iter().take(MOST_ROWS / 5) {
        list.note(say!(words, "Line {}: {}", line, clipped(text)));
    }
}
