//! Which board a sheet belongs on.

use super::{changes::changing, rows::add_board};
use crate::{
    context::{FullCx, List, ListScreen, Tone, stepped},
    shared::{Notice, StoredEvent},
};
use scoresheet_event::{BoardId, Change, ChangeError, Filing, MAX_ROUNDS, Round, SheetId};
use scoresheet_library::GameId;
use scoresheet_words::{clipped, outcome, pair, say};

const MOST_SUGGESTIONS: usize = 12;

#[derive(Clone)]
pub(super) struct FilingPage {
    event: GameId,
    sheet: SheetId,
    /// With none, it is the one that the sheet fits best.
    round: Option<Round>,
}

impl FilingPage {
    pub(super) fn new(event: &StoredEvent, sheet: SheetId) -> Self {
        Self { event: event.id.clone(), sheet, round: None }
    }
}

impl ListScreen<FullCx> for FilingPage {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let sheet = self.sheet;
        let wording = cx.wording();
        let words = cx.words();
        let event = cx.events.get(&self.event).filter(|event| event.holds(sheet))?;
        let filing = Filing::new(event);
        let round = self.round.unwrap_or_else(|| filing.round_for(sheet));
        let put = |board: BoardId| filed_by(event, move |filing| filing.put(sheet, board));

        let mut list = List::page(say!(words, "Sheet"));
        let filed = &event[sheet];
        list.row(wording.sheet_players(filed))
            .hint(wording.whose(event, sheet))
            .value(outcome(event, filed.outcome));
        if let Some(objection) = filing.objection(sheet).filter(|_| event.board_of(sheet).is_none())
        {
            list.note(words.objection(objection) + ".").tone(Tone::Caution);
        }
        let mut suggestions = filing.suggestions(filed);
        suggestions.retain(|suggestion| !event[suggestion.board].sheets.contains(&sheet));
        if !suggestions.is_empty() {
            list.heading(say!(words, "Is it this game?"));
        }
        for suggestion in suggestions.iter().take(MOST_SUGGESTIONS) {
            let board = suggestion.board;
            let place = wording.place(event, board);
            list.row(wording.pairing(event, board)).hint(&place).closes_and(put(board));
            if suggestion.is_turned
                && let Some(black) = event[board].black
            {
                list.hint(say!(words, "{}. The sheet has the names the wrong way round", place));
                list.row(pair(
                    &[black, event[board].white].map(|player| clipped(&event[player].name)),
                ))
                .hint(say!(words, "{}. They played with the colours swapped", place))
                .closes_and(changing(
                    &event.id,
                    [event.swapping_colours(board), vec![Change::MoveSheet(sheet, Some(board))]]
                        .concat(),
                ));
            }
        }
        list.end_card();
        list.row(say!(words, "Give it a board of its own"))
            .hint(say!(words, "Round {}", round))
            .closes_and(filed_by(event, move |filing| filing.give_own_board(sheet, round)));
        list.row(say!(words, "Remove this sheet"))
            .closes_and(changing(&event.id, [Change::RemoveSheet(sheet)]));

        list.heading(say!(words, "Or move it to any board"));
        let page = self.clone();
        list.round(round, words).on_input(move |cx, way| {
            cx.open(Self { round: Some(stepped(round, way).clamp(1, MAX_ROUNDS)), ..page })
        });
        for board in event.round(round) {
            if event[board].black.is_some() && !event[board].sheets.contains(&sheet) {
                add_board(&mut list, event, board, wording).closes_and(put(board));
            }
        }
        Some(list)
    }
}

fn filed_by(
    event: &StoredEvent,
    file: impl FnOnce(&mut Filing) -> Result<(), ChangeError> + 'static,
) -> impl FnOnce(&mut FullCx) + 'static {
    let event = event.clone();
    move |cx| {
        let mut filing = Filing::new(&event);
        match file(&mut filing) {
            Ok(()) => changing(&event.id, filing.changes())(cx),
            Err(error) => cx.tell(Notice::ChangeRefused(error)),
        }
    }
}
