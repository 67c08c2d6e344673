//! Under the moves: the position, the result, the signatures and the code.

use super::canvas::{Area, Canvas, Style};
use crate::{Code, art, details};
use pdf_writer::{
    Name,
    types::{LineCapStyle, LineJoinStyle},
};
use scoresheet_rules::{Bitboard, Placement};
use scoresheet_sheet::{Board, Entry, Ply, Replay, Sheet, Signer, Verdict};
use scoresheet_words::{Words, clipped, figures, say};

const CODE_SIZE: f32 = 180.0;
const BOARD_SIZE: f32 = 160.0;
const LINE: f32 = 10.0;
pub(super) const HEIGHT: f32 = CODE_SIZE + 4.0 * LINE;

pub(super) fn is_underlined(ply: &Ply) -> bool {
    ply.verdict.is_fault() && ply.verdict != Verdict::Missing
}

/// `plies` are those up to the end of this page.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut rest: Area,
    sheet: &Sheet,
    replay: &Replay,
    plies: usize,
    code: Option<&Code>,
    words: Words,
) {
    let (legend, gap) = (rest.take_top(1.5 * LINE), 14.0);
    let mut boxes = rest.take_top(CODE_SIZE + 1.5 * LINE);
    let mut left = boxes.take_left(BOARD_SIZE);
    boxes.take_left(gap);
    let middle = boxes.take_left(boxes.width - CODE_SIZE - gap / 2.0);
    boxes.take_left(gap / 2.0);

    let plies = plies.min(replay.plies().len());
    let is_known = |&plies: &usize| !matches!(replay.board_after(plies), Board::Unknown(_));
    let known = (0..=plies).rev().find(is_known);
    let name = |plies| words.move_name(&replay.move_name(plies), words.letters());
    let caption = match known {
        None => say!(words, "The position is not known"),
        Some(known) if known == replay.plies().len() => say!(words, "Final position"),
        Some(known) if known == plies => say!(words, "Position after {}", name(known)),
        Some(known) => say!(words, "Last known position, after {}", name(known)),
    };
    canvas.text(left.take_top(1.5 * LINE), Style::CAPTION, &caption);
    let placement = known.map(|known| *replay.board_after(known).placement());
    diagram(canvas, left.take_top(BOARD_SIZE), &placement.unwrap_or_default());

    result(canvas, middle, sheet, plies < replay.plies().len(), words);
    qr_code(canvas, boxes, code, words);

    let entries = || sheet.entries().iter();
    let keys = [
        (entries().any(Entry::offers_draw), say!(words, "(=) draw offered")),
        (entries().any(|entry| entry.clock().is_some()), say!(words, "small figures: time left")),
        (
            replay.plies().iter().any(|ply| ply.verdict == Verdict::Missing),
            say!(words, "— not recorded"),
        ),
        (entries().any(|entry| !entry.remark().is_empty()), say!(words, "* see the remarks")),
        (entries().any(Entry::is_rebuilt), say!(words, "[in brackets] rebuilt afterwards")),
        (
            replay.plies().iter().any(is_underlined),
            say!(words, "underlined: not legal as recorded"),
        ),
        (canvas.lacks_letters, say!(words, "a box stands for a letter that could not be printed")),
    ];
    let keys: Vec<String> =
        keys.into_iter().filter_map(|(is_used, key)| is_used.then_some(key)).collect();
    canvas.text(legend, Style::CAPTION, &keys.join("   ·   "));
    let start = sheet.start();
    let notes = [
        Some(details::cut_short(sheet, words)).filter(|note| !note.is_empty()),
        start.chess960.then(|| "Chess960".to_owned()),
        (!start.is_standard()).then(|| say!(words, "Start: {}", start.position)),
        sheet
            .tournament_mark()
            .map(|from| say!(words, "Recorded in tournament mode from move {}", clipped(&from))),
    ];
    canvas.text(
        rest,
        Style::CAPTION,
        &notes.into_iter().flatten().collect::<Vec<_>>().join("   ·   "),
    );
}

fn diagram(canvas: &mut Canvas<'_>, area: Area, placement: &Placement) {
    canvas.within(area, 8.0, |content| {
        content.set_fill_gray(0.78);
        for square in !Bitboard::LIGHT {
            content.rect(square.file().into(), (7 - square.rank()).into(), 1.0, 1.0);
        }
        content.fill_nonzero();
        for (piece, _) in art::pieces() {
            for square in placement.squares_of(piece) {
                let (x, y) = (square.file().into(), (7 - square.rank()).into());
                content.save_state().transform([1.0, 0.0, 0.0, 1.0, x, y]);
                content.x_object(Name(art::name(piece).as_bytes())).restore_state();
            }
        }
    });
    canvas.frame(area);
}

/// Each page is signed, since pages can be parted.
fn result(canvas: &mut Canvas<'_>, mut rest: Area, sheet: &Sheet, goes_on: bool, words: Words) {
    let caption = if goes_on {
        &say!(words, "Result (the moves go on, on the next page)")
    } else {
        &say!(words, "Result")
    };
    canvas.text(rest.take_top(1.5 * LINE), Style::CAPTION, caption);
    let area = rest.take_top(28.0);
    canvas.frame(area);
    let mut inside = area.narrowed(6.0);
    canvas.text(
        inside.take_left(48.0),
        Style { size: 17.0, ..Style::STRONG },
        &figures(sheet.points()),
    );
    canvas.text(
        inside,
        Style { size: 9.0, align: 1.0, ..Style::BODY },
        &details::reason(sheet, words),
    );
    for signer in Signer::ALL {
        let area = rest.take_top((BOARD_SIZE - 28.0) / 3.0);
        canvas.frame(area);
        let last = sheet.signature_of(signer);
        let label = match last.is_some_and(|last| !last.holds_for(sheet)) {
            true => say!(words, "{}’s signature: void, the game was changed", words.signer(signer)),
            false => say!(words, "{}’s signature", words.signer(signer)),
        };
        canvas.text(area.narrowed(4.0).take_top(12.0), Style::CAPTION, &label);
        let Some(signature) = last.filter(|last| last.holds_for(sheet)) else { continue };
        let width = 2.5 * (area.height - 8.0);
        let pad = Area { x: area.x + area.width - width - 4.0, y: area.y + 7.0, width, ..area };
        canvas.within(pad, 1000.0, |content| {
            content.set_line_join(LineJoinStyle::RoundJoin).set_line_cap(LineCapStyle::RoundCap);
            content.set_line_width(10.0);
            for stroke in &signature.strokes {
                let mut points =
                    stroke.iter().map(|&[x, y]| (x.min(1000).into(), y.min(400).into()));
                // A single touch leaves a dot.
                let Some((x, y)) = points.next() else { continue };
                content.move_to(x, y).line_to(x + 1.0, y);
                points.fold(&mut *content, |content, (x, y)| content.line_to(x, y)).stroke();
            }
        });
    }
}

fn qr_code(canvas: &mut Canvas<'_>, mut rest: Area, code: Option<&Code>, words: Words) {
    let caption = match code {
        None => say!(words, "This game is too long for a QR code."),
        Some(Code { is_whole: false, .. }) => {
            say!(words, "The game, without its comments and clock readings")
        }
        Some(Code { is_link: true, .. }) => say!(words, "Scan to open the game"),
        Some(_) => say!(words, "Scan to copy the game as PGN"),
    };
    canvas.text(rest.take_top(1.5 * LINE), Style { align: 0.5, ..Style::CAPTION }, &caption);
    let Some(Code { modules, .. }) = code else { return };
    canvas.within(rest, (modules.len() + 2 * Code::QUIET_ZONE) as f32, |content| {
        let margin = Code::QUIET_ZONE as f32;
        content.set_fill_gray(0.0).transform([1.0, 0.0, 0.0, 1.0, margin, margin]);
        // As one path, since a printer leaves seams between two.
        for (y, row) in modules.iter().enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0] {
                    content.rect(x as f32, y as f32, run.len() as f32, 1.0);
                }
                x += run.len();
            }
        }
        content.fill_nonzero();
    });
}
