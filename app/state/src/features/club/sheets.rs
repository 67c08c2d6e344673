//! A board's sheets, and what they disagree on.

use super::{changes::changing, filing::FilingPage, outcome::OutcomePanel};
use crate::{
    context::{FullCx, List, Screen, Tone},
    features::library::arrivals::receive_files,
    shared::{ByAddress, Incoming, Route, StoredEvent, Wording},
};
use scoresheet_event::{BoardId, Change, Event, FiledRemarks, Game, SheetId};
use scoresheet_library::GameId;
use scoresheet_sheet::{merge::Note, pgn};
use scoresheet_words::{lines, outcome, say};

/// In characters. More would take seconds to lay out.
const LONGEST_REMARKS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The dispute's side at this index is right.
    Settle(usize),
    PublishRemarks(SheetId, bool),
    OpenGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub event: StoredEvent,
    pub board: BoardId,
    pub game: ByAddress<Game>,
    /// Of each sheet that has any.
    remarks: Vec<(SheetId, FiledRemarks)>,
}

pub(crate) struct Sheets(View);

impl Sheets {
    pub(crate) fn new(id: &GameId, board: BoardId, cx: &FullCx) -> Option<Self> {
        let event = cx.events.get(id)?;
        let sheets = event.board(board)?.sheets.iter();
        let remarks = sheets.filter_map(|&sheet| Some((sheet, event.remarks_of(sheet)?))).collect();
        Some(Self(View {
            event: event.clone(),
            remarks,
            board,
            game: ByAddress::new(Game::of(event, board)),
        }))
    }
}

impl Screen<FullCx> for Sheets {
    type Message = Message;
    type View = View;

    fn view(&self, _: &FullCx) -> View {
        self.0.clone()
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        rows(&self.0, cx.wording())
    }

    fn refresh(&mut self, cx: &FullCx) -> bool {
        let Some(anew) = Self::new(&self.0.event.id, self.0.board, cx) else { return false };
        *self = anew;
        true
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let View { event, board, game, .. } = &self.0;
        match (message, &game.dispute) {
            (Message::Settle(side), Some(dispute)) => {
                changing(&event.id, dispute.settle(*board, side))(cx)
            }
            (Message::Settle(_), None) => {}
            (Message::PublishRemarks(sheet, is_published), _) => {
                changing(&event.id, [Change::Remarks(sheet, is_published)])(cx)
            }
            (Message::OpenGame, _) => {
                cx.go(Route::Games);
                receive_files(cx, Ok(vec![Incoming::of_text(pgn::write(&game.versions[0]))]));
            }
        }
    }
}

fn rows(View { event, board, game, remarks }: &View, wording: Wording) -> List<FullCx, Message> {
    let mut list = List::default();
    let words = wording.words;
    if let Some(fault) = &game.fault
        && game.dispute.is_none()
    {
        list.note(format!("{}.", wording.finding(fault))).tone(Tone::Danger);
    }
    for merge_note in &game.notes {
        list.note(note(event, merge_note, wording)).tone(Tone::Caution);
    }
    if !event[*board].sheets.is_empty() {
        list.heading(say!(words, "Its sheets. Tap one to move or remove it."));
    }
    for &sheet in &event[*board].sheets {
        let filed = &event[sheet];
        list.row(wording.whose(event, sheet))
            .hint(wording.sheet_players(filed))
            .value(outcome(event, filed.outcome));
        list.opens(FilingPage::new(event, sheet));
    }
    list.end_card();
    list.row(say!(words, "Result"))
        .value(outcome(event, event.outcome(&event[*board])))
        .opens(OutcomePanel::new(event, *board));
    if game.dispute.is_none() && !game.versions[0].entries().is_empty() {
        list.row(say!(words, "Open a copy in Games")).sends(Message::OpenGame);
    }
    for (sheet, remarks) in remarks {
        list.heading(words.labelled(say!(words, "Remarks"), wording.whose(event, *sheet)));
        let texts = remarks
            .texts
            .iter()
            .map(|(name, text)| format!("{} {text}", wording.name(name)).trim().to_owned());
        let text = lines(&texts.collect::<Vec<_>>().join("\n"));
        // Nobody publishes what they cannot see.
        let is_shown_whole = text.chars().nth(LONGEST_REMARKS).is_none();
        list.note(text.chars().take(LONGEST_REMARKS).collect::<String>());
        if is_shown_whole || remarks.is_published {
            let hint = if remarks.is_shared_by_author {
                say!(words, "Their author has allowed it")
            } else {
                say!(words, "Their author was not asked")
            };
            list.row(say!(words, "Publish these remarks"))
                .hint(hint)
                .checked(remarks.is_published)
                .sends(Message::PublishRemarks(*sheet, !remarks.is_published));
        } else {
            list.note(say!(words, "They are too long to show here, and are not published."))
                .tone(Tone::Caution);
        }
    }
    list
}

fn note(event: &Event, note: &Note, wording: Wording) -> String {
    let words = wording.words;
    let named = |sheet: &Option<String>| {
        let filed = sheet
            .as_ref()
            .and_then(|number| number.parse().ok())
            .map(|number| &event[SheetId(number)]);
        let source = filed
            .map(|filed| filed.source.clone())
            .filter(|source| !source.is_empty() && !source.starts_with('/'));
        source.map_or_else(|| say!(words, "One sheet"), |source| wording.file(&source))
    };
    match note {
        Note::Lacked { sheet, plies } => say!(
            words,
            "{} lacked {n} move, which another sheet has."
                | "{} lacked {n} moves, which another sheet has." % plies.div_ceil(2),
            named(sheet)
        ),
        Note::HadFault { sheet, fault } => {
            words.labelled(named(sheet), wording.finding(fault)) + "."
        }
        Note::GivenUp(slot) => say!(
            words,
            "The longer sheet’s moves were given up, beginning with {}.",
            words.slot(*slot)
        ),
        Note::TagDiffers { name, kept, dropped } => say!(
            words,
            "{} is “{}” on one sheet and “{}” on another. The first is kept.",
            words.tag(name),
            kept,
            dropped
        ),
    }
}
