//! Pairings as they were understood, before they are kept.

mod rows;

use super::{
    changes::{changing, create},
    recognise::MOST_TYPED_BYTES,
};
use crate::{
    context::{FullCx, List, Screen},
    shared::{ByAddress, NewPairings, Notice, Route, Setting, StoredEvent},
};
use scoresheet_event::{
    Change, ChangeError, Draft, Event, Filed, Filing, MAX_ROUNDS, Round,
    read::{self, ReadError, Reading},
};
use scoresheet_library::GameId;
use std::collections::HashMap;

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
    pub event: Option<StoredEvent>,
    pub text: Option<String>,
    pub reading: ByAddress<Result<Reading, ReadError>>,
    pub draft: ByAddress<Draft>,
    /// That of the first rows that name none.
    pub round: Option<Round>,
    pub sheets: usize,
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
            cx.set(Setting::TypedPairings(None));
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
        rows::of(&self.view(cx), cx.words())
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        self.draft = ByAddress::new(self.new_draft(cx));
        self.event(cx).is_some() == self.event.is_some()
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match message {
            Message::Type(text) => {
                let is_kept = (1..=MOST_TYPED_BYTES).contains(&text.len());
                cx.set(Setting::TypedPairings(is_kept.then(|| text.clone())));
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
