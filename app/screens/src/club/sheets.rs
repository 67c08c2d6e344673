use crate::shared::{Link, Wording, fresh, index, piece_number};
use scoresheet_event::{Event, Outcome, Question, Side};
use scoresheet_rules::{Color, Square};
use scoresheet_sheet::Replay;
use scoresheet_state::features::club::sheets::{Message, View};
use scoresheet_ui::{DiagramSquare, DisputeSide, SheetsState};
use scoresheet_words::{figures, say};

pub(crate) fn wire(state: &SheetsState<'_>, link: &Link) {
    state.on_settle(link.with(|side| Message::Settle(index(side))));
}

pub(crate) fn show(
    state: &SheetsState<'_>,
    View { event, board, game, .. }: &View,
    wording: Wording,
) {
    let words = wording.words;
    state.set_title(wording.place(event, *board).into());
    state.set_players(wording.pairing(event, *board).into());
    let question = game.dispute.as_ref().map(|dispute| match dispute.question {
        Question::Move(at) if dispute.sides.iter().any(|side| side.sheet.entries().len() <= at) => say!(
            words,
            "One sheet goes on with the kings going to the centre, which is how a digital board is told the result. Tap the right one."
        ),
        Question::Move(_) => say!(words, "The sheets disagree on a move. Tap the right one."),
        Question::Result => say!(words, "The sheets disagree on the result. Tap the right one."),
        _ => say!(words, "These are different games. Tap the one that belongs here."),
    });
    state.set_question(question.unwrap_or_default().into());
    let sides = game.dispute.iter().flat_map(|dispute| {
        dispute.sides.iter().map(|one| side(event, one, dispute.question, wording))
    });
    state.set_sides(fresh(sides));
}

fn side(event: &Event, side: &Side, question: Question, wording: Wording) -> DisputeSide {
    let words = wording.words;
    let replay = Replay::of(&side.sheet);
    let points = figures(side.outcome.and_then(Outcome::points));
    let count = replay.plies().len();
    let (said, plies) = match question {
        Question::Move(at) if at < count => (wording.name(&replay.move_name(at + 1)), Some(at + 1)),
        Question::Move(_) => (say!(words, "It ends here"), Some(count)),
        Question::Result if matches!(side.outcome, Some(Outcome::Forfeit(_))) => {
            (say!(words, "{} by forfeit", points), None)
        }
        Question::Result => (points, None),
        _ => {
            let moves = replay.plies().iter().filter(|ply| ply.slot.color == Color::White).count();
            (say!(words, "{n} move" | "{n} moves" % moves), Some(count))
        }
    };
    let squares = plies.into_iter().flat_map(|plies| {
        let placement = *replay.board_after(plies).placement();
        let moved = replay.plies()[..plies].last().and_then(|ply| ply.squares);
        let mut squares = Vec::from_iter(Square::all());
        squares.sort_by_key(|square| (7 - square.rank(), square.file()));
        squares.into_iter().map(move |square| DiagramSquare {
            piece: placement.piece_at(square).map_or(0, piece_number),
            is_marked: moved.is_some_and(|(from, to)| square == from || square == to),
        })
    });
    let whose: Vec<String> = side.sheets.iter().map(|&sheet| wording.whose(event, sheet)).collect();
    DisputeSide {
        said: said.into(),
        whose: if whose.is_empty() {
            say!(words, "The result that was entered")
        } else {
            whose.join("\n")
        }
        .into(),
        fault: side.fault.as_ref().map(|fault| wording.finding(fault)).unwrap_or_default().into(),
        squares: fresh(squares),
    }
}
