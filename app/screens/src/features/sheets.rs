use crate::shared::{Link, List, Wording, fresh, index, piece_number};
use scoresheet_event::{Event, Outcome, Question, SheetId, Side};
use scoresheet_rules::{Color, Square};
use scoresheet_sheet::{Replay, merge::Note};
use scoresheet_state::{
    features::sheets::{Message, View},
    shared::{Part, Route},
};
use scoresheet_ui::{DiagramSquare, DisputeSide, SheetsState, Tone};
use scoresheet_words::{figures, lines, outcome, say};

/// In characters. More would take seconds to lay out.
const LONGEST_REMARKS: usize = 20_000;

pub(super) fn wire(state: &SheetsState<'_>, link: &Link) {
    state.on_settle(link.with(|side| Message::Settle(index(side))));
}

pub(super) fn show(
    state: &SheetsState<'_>,
    View { event, board, game, remarks }: &View,
    wording: Wording,
) {
    let (mut list, words) = (List::default(), wording.words);
    state.set_title(wording.place(event, *board).into());
    state.set_players(wording.pairing(event, *board).into());
    let question = game.dispute.as_ref().map(|dispute| match dispute.question {
        Question::Move(at) if dispute.sides.iter().any(|it| it.sheet.entries().len() <= at) => say!(
            words,
            "One sheet goes on with the kings going to the centre, which is how a digital board is told the result. Tap the right one."
        ),
        Question::Move(_) => say!(words, "The sheets disagree on a move. Tap the right one."),
        Question::Result => say!(words, "The sheets disagree on the result. Tap the right one."),
        _ => say!(words, "These are different games. Tap the one that belongs here."),
    });
    state.set_question(question.unwrap_or_default().into());
    let sides = game
        .dispute
        .iter()
        .flat_map(|it| it.sides.iter().map(|one| side(event, one, it.question, wording)));
    state.set_sides(fresh(sides));

    if let Some(fault) = game.fault.as_ref().filter(|_| game.dispute.is_none()) {
        list.note(&format!("{}.", wording.finding(fault))).tone(Tone::Danger);
    }
    game.notes.iter().for_each(|it| _ = list.note(&note(event, it, wording)).tone(Tone::Caution));
    if !event[*board].sheets.is_empty() {
        list.heading(&say!(words, "Its sheets. Tap one to move or remove it."));
    }
    for &sheet in &event[*board].sheets {
        let filed = &event[sheet];
        list.row(&wording.whose(filed))
            .hint(&wording.sheet_players(filed))
            .value(&outcome(event, filed.outcome));
        list.sends(Route::Part(Part::Filing(sheet)));
    }
    list.gap();
    list.row(&say!(words, "Result"))
        .value(&outcome(event, event.outcome(&event[*board])))
        .sends(Route::Part(Part::Outcome(*board)));
    if game.dispute.is_none() && !game.versions[0].entries().is_empty() {
        list.row(&say!(words, "Open a copy in Games")).sends(Message::OpenGame);
    }
    for (sheet, remarks) in remarks {
        list.heading(&words.labelled(say!(words, "Remarks"), wording.whose(&event[*sheet])));
        let texts = remarks
            .texts
            .iter()
            .map(|(name, text)| format!("{} {text}", wording.name(name)).trim().to_owned());
        let text = lines(&texts.collect::<Vec<_>>().join("\n"));
        // Nobody publishes what they cannot see.
        let is_shown_whole = text.chars().nth(LONGEST_REMARKS).is_none();
        list.note(&text.chars().take(LONGEST_REMARKS).collect::<String>());
        if is_shown_whole || remarks.is_published {
            let hint = match remarks.is_shared_by_author {
                true => say!(words, "Their author has allowed it"),
                false => say!(words, "Their author was not asked"),
            };
            list.row(&say!(words, "Publish these remarks"))
                .hint(&hint)
                .checked(remarks.is_published)
                .sends(Message::PublishRemarks(*sheet, !remarks.is_published));
        } else {
            list.note(&say!(words, "They are too long to show here, and are not published."))
                .tone(Tone::Caution);
        }
    }
    state.set_items(list.replacing(state.get_items()));
}

fn side(event: &Event, side: &Side, question: Question, wording: Wording) -> DisputeSide {
    let (words, replay) = (wording.words, Replay::of(&side.sheet));
    let (points, count) = (figures(side.outcome.and_then(Outcome::points)), replay.plies().len());
    let (said, plies) = match question {
        Question::Move(at) if at < count => (wording.name(&replay.move_name(at + 1)), Some(at + 1)),
        Question::Move(_) => (say!(words, "It ends here").into(), Some(count)),
        Question::Result if matches!(side.outcome, Some(Outcome::Forfeit(_))) => {
            (say!(words, "{} by forfeit", points).into(), None)
        }
        Question::Result => (points.into(), None),
        _ => {
            let moves = replay.plies().iter().filter(|it| it.slot.color == Color::White).count();
            (say!(words, "{n} move" | "{n} moves" % moves).into(), Some(count))
        }
    };
    let squares = plies.into_iter().flat_map(|plies| {
        let (placement, moved) = (
            *replay.board_after(plies).placement(),
            replay.plies()[..plies].last().and_then(|it| it.squares),
        );
        let mut squares = Vec::from_iter(Square::all());
        squares.sort_by_key(|it| (7 - it.rank(), it.file()));
        squares.into_iter().map(move |square| DiagramSquare {
            piece: placement.piece_at(square).map_or(0, piece_number),
            is_marked: moved.is_some_and(|(from, to)| square == from || square == to),
        })
    });
    let whose: Vec<String> = side.sheets.iter().map(|&it| wording.whose(&event[it])).collect();
    DisputeSide {
        said,
        whose: if whose.is_empty() {
            say!(words, "The result that was entered")
        } else {
            whose.join("\n")
        }
        .into(),
        fault: side.fault.as_ref().map(|it| wording.finding(it)).unwrap_or_default(),
        squares: fresh(squares),
    }
}

fn note(event: &Event, note: &Note, wording: Wording) -> String {
    let words = wording.words;
    let named = |sheet: &Option<String>| {
        let filed = sheet.as_ref().and_then(|it| it.parse().ok()).map(|it| &event[SheetId(it)]);
        let source =
            filed.map(|it| it.source.clone()).filter(|it| !it.is_empty() && !it.starts_with('/'));
        source.map_or_else(|| say!(words, "One sheet"), |it| wording.file(&it))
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
