//! Pairings as they were understood, before they are kept.

use crate::shared::{
    Effect, Errand, Errands, Events, NewPairings, Notice, Part, Same, Setting, Settings,
    StoredEvent,
};
use scoresheet_event::{
    Change, ChangeError, Draft, Event, Filed, Filing, MAX_ROUNDS, Round, link,
    read::{self, ReadError, Reading},
    trf,
};
use scoresheet_sheet::pgn::{self, Game, Reader};
use std::collections::HashMap;

/// A longer table is not shown for correcting.
const MOST_TYPED_BYTES: usize = 16 << 10;
/// Outside an event, a larger PGN is games, and is read in steps.
const MOST_PGN_BYTES: usize = 256 << 10;

pub(crate) struct Model {
    text: Option<String>,
    is_typed: bool,
    reading: Same<Result<Reading, ReadError>>,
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
    pub reading: Same<Result<Reading, ReadError>>,
    pub draft: Same<Draft>,
    /// That of the first rows that name none.
    pub round: Option<Round>,
    pub sheets: usize,
    pub replaced: usize,
}

/// A file as pairings, unless it is games. In the Club, any text with a row in it is pairings.
pub(crate) fn read(bytes: &[u8], is_in_club: bool) -> Option<NewPairings> {
    let most = if is_in_club { 2 * read::MAX_TABLE_BYTES } else { MOST_PGN_BYTES };
    if bytes.len() > most {
        return None;
    }
    let text = pgn::decode(bytes).ok()?;
    if read::is_games(&text) {
        return of_games(
            Reader::from_text(text).ok().filter(|_| bytes.len() <= 16 * MOST_PGN_BYTES)?.collect(),
            is_in_club,
        );
    }
    let is_link = link::is_in(&text);
    let (reading, is_table) = (read::any(&text), !is_link && !trf::is_trf(&text));
    let rows = reading.as_ref().map_or(usize::MAX, |it| it.rows.len());
    let has_unread = reading.as_ref().is_ok_and(|it| !it.unread.is_empty());
    let is_moves = || {
        Reader::from_text(text.clone())
            .is_ok_and(|mut all| all.any(|it| !it.sheet.entries().is_empty()))
    };
    let is_meant = !is_table
        || if is_in_club { rows > 0 || has_unread && !is_moves() } else { rows > 1 && !is_moves() };
    // A field cannot show a tab.
    let is_shown =
        is_table && text.len() <= MOST_TYPED_BYTES && !(text.contains('\t') && text.contains('|'));
    let text = is_shown.then(|| text.replace('\t', " | "));
    is_meant.then_some(NewPairings { text, reading, sheets: Vec::new(), is_link })
}

fn of_games(games: Vec<Game>, is_in_club: bool) -> Option<NewPairings> {
    let (bare, played): (Vec<&Game>, Vec<&Game>) =
        games.iter().partition(|it| it.sheet.entries().is_empty());
    let is_to_play = |game: &&Game| {
        let tags = game.sheet.tags();
        game.sheet.points().is_none()
            && ["White", "Black"].iter().all(|side| !tags.get(side).is_empty())
            && (played.is_empty() || !tags.round().is_empty())
    };
    let is_meant = if is_in_club {
        !bare.is_empty()
    } else {
        bare.iter().any(is_to_play) && bare.len() >= played.len()
    };
    (is_meant && bare.iter().all(|it| !it.has_fault())).then(|| NewPairings {
        text: None,
        reading: Ok(read::games(games.iter().map(|it| (it.line, &it.sheet)))),
        sheets: played.iter().map(|it| Filed::new("", &it.sheet)).collect(),
        is_link: false,
    })
}

pub(crate) fn open(handed: &NewPairings) -> Model {
    let (text, reading, sheets) =
        (handed.text.clone(), Same::new(handed.reading.clone()), handed.sheets.clone());
    Model { text, is_typed: false, reading, sheets, round: None, answers: HashMap::new() }
}

pub(crate) fn open_to_type(settings: &Settings) -> Model {
    let text = settings.typed_pairings.clone().unwrap_or_default();
    let handed = NewPairings {
        reading: read::any(&text),
        text: Some(text),
        sheets: Vec::new(),
        is_link: false,
    };
    Model { is_typed: true, ..open(&handed) }
}

pub(crate) fn update(
    model: &mut Model,
    message: Message,
    event: Option<&StoredEvent>,
    events: &Events,
) -> Errands {
    let remember = |text: Option<String>| Errand::from(Effect::Set(Setting::TypedPairings(text)));
    match message {
        Message::Type(text) => {
            let kept =
                Some(text.clone()).filter(|it| !it.is_empty() && it.len() <= MOST_TYPED_BYTES);
            (model.reading, model.text, model.is_typed) =
                (Same::new(read::any(&text)), Some(text), true);
            return vec![remember(kept)];
        }
        Message::Round(round) => model.round = Some(round.clamp(1, MAX_ROUNDS)),
        Message::Answer(name, answer) => drop(model.answers.insert(name, answer)),
        Message::Keep => {
            let draft = draft(model, event, events);
            let Some(part) = draft.lines.last().map(|it| Part::Round(it.round)) else {
                return Vec::new();
            };
            let errands = match (changes(model, &draft, event), event) {
                (Err(error), _) => return vec![Notice::ChangeRefused(error).into()],
                (Ok(changes), None) => vec![Errand::NewEvent(changes, part)],
                (Ok(changes), Some(event)) => vec![event.change(changes), part.into()],
            };
            return errands.into_iter().chain(model.is_typed.then(|| remember(None))).collect();
        }
    }
    Vec::new()
}

/// Whether all was understood, and nothing that the event has would be replaced.
pub(crate) fn is_harmless(model: &Model, event: Option<&StoredEvent>, events: &Events) -> bool {
    let View { reading, draft, replaced, .. } = view(model, event, events);
    Result::as_ref(&reading).is_ok_and(|it| it.unread.is_empty())
        && !draft.lines.is_empty()
        && replaced == 0
}

fn draft(model: &Model, event: Option<&StoredEvent>, events: &Events) -> Draft {
    let Ok(reading) = &*model.reading else { return Draft::default() };
    let (blank, others) = (Event::default(), events.others(event.map(|it| &it.id)));
    let event = event.map_or(&blank, |it| it);
    let at = |round: Option<Round>| Draft::new(event, &others, reading, round);
    // Mostly the last round's own boards are its results, or the pairings that its sheets came before.
    let again = || {
        let (last, draft) = (event.last_round(), at(Some(event.last_round().max(1))));
        let new =
            draft.changes(event).iter().filter(|it| matches!(it, Change::AddBoard { .. })).count();
        let is_unpaired = event.boards().all(|(_, it)| it.round != last || !it.is_paired);
        ((2 * new < draft.lines.len() || is_unpaired) && draft.replaced(event) == 0)
            .then_some(draft)
    };
    let mut draft = model.round.is_none().then(again).flatten().unwrap_or_else(|| at(model.round));
    for doubt in &mut draft.doubts {
        doubt.answer = model.answers.get(&doubt.written).copied().unwrap_or(doubt.answer);
    }
    draft
}

/// The boards, and then the sheets that were waiting for them.
fn changes(
    model: &Model,
    draft: &Draft,
    event: Option<&StoredEvent>,
) -> Result<Vec<Change>, ChangeError> {
    let (mut after, mut changes) =
        (event.map(|it| Event::clone(it)).unwrap_or_default(), Vec::new());
    if let (Ok(reading), 0) = (&*model.reading, after.last_round()) {
        changes.extend(after.name.is_empty().then(|| Change::Name(reading.name.clone())));
        changes.extend(reading.kind.filter(|it| *it != after.kind).map(Change::Kind));
        changes.extend(
            reading.bye.filter(|_| event.is_none() || reading.kind.is_some()).map(Change::Bye),
        );
    }
    changes.extend(draft.changes(&after));
    after.apply_all(&changes)?;
    let mut filing = Filing::new(&after);
    filing.place_loose()?;
    model.sheets.iter().try_for_each(|sheet| filing.add(sheet.clone()).map(drop))?;
    Ok([changes, filing.changes()].concat())
}

pub(crate) fn view(model: &Model, event: Option<&StoredEvent>, events: &Events) -> View {
    let draft = draft(model, event, events);
    View {
        event: event.cloned(),
        text: model.text.clone(),
        reading: model.reading.clone(),
        round: draft.lines.iter().find(|it| it.row.round.is_none()).map(|it| it.round),
        sheets: model.sheets.len(),
        replaced: event.map_or(0, |it| draft.replaced(it)),
        draft: Same::new(draft),
    }
}
