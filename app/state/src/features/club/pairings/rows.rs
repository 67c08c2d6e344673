//! Pairings as they were understood: what was not, who is who, and the boards.

use super::{Message, View};
use crate::context::{FullCx, List, Tone, stepped};
use scoresheet_event::{DraftRow, Event, Outcome, read::Reading};
use scoresheet_words::{Words, clipped, outcome, pair, say};

/// More than anyone checks on a phone. All are kept.
const MOST_ROWS: usize = 150;

type Rows = List<FullCx, Message>;

pub(super) fn of(view: &View, words: Words) -> Rows {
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
    let (lines, blank) = (&view.draft.lines, Event::default());
    let name = view.event.as_ref().map_or_else(|| clipped(&reading.name), |it| words.event(it));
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
        match view.round.filter(|it| *it == round[0].round) {
            Some(own) => {
                _ = list.round(own, words).sends_input(move |way| Message::Round(stepped(own, way)))
            }
            None => _ = list.heading(say!(words, "Round {}", round[0].round)),
        }
        for DraftRow { row, is_double, .. } in round {
            let seats = [Some(&row.white), row.black.as_ref()].into_iter().flatten();
            let names: Vec<String> = seats
                .map(|it| {
                    clipped(&it.name) + &it.rating.map(|it| format!(" ({it})")).unwrap_or_default()
                })
                .collect();
            let hint = match (row.outcome, &row.teams) {
                _ if *is_double => say!(words, "One of them has another board in this round"),
                (Some(Outcome::Postponed), _) => say!(words, "Postponed"),
                (Some(Outcome::Forfeit(_)), _) => say!(words, "Forfeit"),
                _ if row.black.is_none() => say!(words, "Bye"),
                (_, Some(teams)) => pair(&teams.each_ref().map(|it| clipped(it))),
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
