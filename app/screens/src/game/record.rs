//! The board screen, but for its board, its moves and its move field.

use crate::shared::{Link, Wording, mirror, shown_score};
use scoresheet_rules::{Color, Ending};
use scoresheet_sheet::Phase;
use scoresheet_state::features::game::board::{Corrections, Finished, Message, StatusLine, View};
use scoresheet_ui::{Player, RecordState, StatusSubject};
use scoresheet_words::{Words, clipped, figures, lines, say};
use slint::SharedString;

/// A comment from a file may hold a megabyte, which would take seconds to lay out.
const LONGEST_REMARK: usize = 4_000;

mirror!(subject: StatusLine => StatusSubject { Phase, EarlierPosition, Verdict });

pub(crate) fn wire(state: &RecordState<'_>, link: &Link) {
    state.on_toggle_draw_offer(link.on(Message::ToggleDrawOffer));
    state.on_read_clock(link.on(Message::ReadClock));
    state.on_accept_result(link.on(Message::AcceptResult));
    state.on_write_remark(link.on(Message::Remark));
    state.on_resume(link.on(Message::Resume));
    state.on_end_corrections(link.on(Message::EndCorrections));
}

pub(crate) fn show(state: &RecordState<'_>, view: &View, wording: Wording) {
    let game = &view.moves.game;
    let words = wording.words;
    let is_on = view.awaits_move && matches!(game.phase, Phase::Ready | Phase::Playing);
    let player = |side: Color| Player {
        name: clipped(game.tags.get(&side.to_string())).into(),
        rating: clipped(game.tags.get(&format!("{side}Elo"))).into(),
        to_move: is_on && game.replay.next_slot().color == side,
    };
    state.set_line(subject(view.line));
    state.set_white(player(Color::White));
    state.set_black(player(Color::Black));
    state.set_score(shown_score(game.points, words));
    state.set_has_move(view.offers_draw.is_some());
    state.set_offers_draw(view.offers_draw == Some(true));
    state.set_counts(wording.counts(game.counts()).into());
    state.set_proposal(figures(view.proposal.map(Into::into)).into());
    state.set_is_stalemate(view.proposal == Some(Ending::Stalemate));
    let mut fault = view.fault.as_ref().map(|fault| wording.finding(fault)).unwrap_or_default();
    // The fault takes the line that would otherwise say so.
    if let Some(finished) =
        view.finished.as_ref().filter(|finished| !finished.void_signers.is_empty())
    {
        fault += &format!(". {}", words.void_signatures(&finished.void_signers));
    }
    state.set_fault(fault.into());
    state.set_can_fix(view.can_fix);
    if let Some(finished) = &view.finished {
        show_finished(state, finished, words);
    }
    if let Some(corrections) = &view.corrections {
        show_corrections(state, corrections, words);
    }
}

fn show_finished(state: &RecordState<'_>, finished: &Finished, words: Words) {
    let game = &finished.game;
    let result = [words.result(game.points)]
        .into_iter()
        .chain(game.reason.map(|reason| words.reason(reason)));
    state.set_result(Vec::from_iter(result).join(" · ").into());
    state.set_void_signatures(words.void_signatures(&finished.void_signers).into());
    state.set_remark(shortened(&finished.remark));
    state.set_game_remark(finished.game_remark.as_deref().map(shortened).unwrap_or_default());
    state.set_is_at_an_end(finished.game_remark.is_some());
    state.set_has_remarks(finished.has_remarks);

    state.set_can_resume(!game.is_final);
    state.set_is_in_event(!game.tags.get("Event").is_empty());
}

fn shortened(remark: &str) -> SharedString {
    match remark.char_indices().nth(LONGEST_REMARK) {
        Some((end, _)) => (lines(&remark[..end]) + "…").into(),
        None => lines(remark).into(),
    }
}

fn show_corrections(state: &RecordState<'_>, corrections: &Corrections, words: Words) {
    let changes = match (corrections.moves, corrections.old_result) {
        (None, None) => String::new(),
        (None, Some(_)) => say!(words, "Changed: the result"),
        (Some(_), Some(_)) => say!(words, "Changed: moves and the result"),
        (Some((first, last)), None) if first == last => {
            say!(words, "Changed: {}", words.slot(first))
        }
        (Some((first, last)), None) if first.number == last.number => {
            say!(words, "Changed: move {}", first.number)
        }
        (Some((first, last)), None) => {
            say!(words, "Changed: moves {} to {}", first.number, last.number)
        }
    };
    state.set_changes(changes.into());
    state.set_is_signed(corrections.signatures_hold.is_some());
    state.set_signatures_hold(corrections.signatures_hold == Some(true));
}
