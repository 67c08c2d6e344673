//! The form: its header, and its numbered columns.

use super::{
    Page, Printer,
    canvas::{Area, Canvas, Style},
    footer, remarks,
};
use crate::{Code, details};
use scoresheet_rules::Color;
use scoresheet_sheet::{
    Entry, Ply, PublicSheet, Remarks, Replay, Sheet, Slot, clock_text, time_control,
};
use scoresheet_words::{Words, clipped, say};

const MARGIN: f32 = 36.0;
const COLUMNS: usize = 3;
const ROWS: usize = 25;
const GUTTER: f32 = 8.0;
const NUMBER_WIDTH: f32 = 20.0;

impl Printer {
    /// One game's pages.
    pub fn pages(&self, sheet: &Sheet) -> Vec<Page> {
        let replay = Replay::of(sheet);
        // Nobody sees what a code holds, so it has the public form whoever the paper is for.
        let public = PublicSheet::of(sheet, Remarks::IfShared);
        let code = Code::for_print(&public, self.style.address.as_ref());
        let (first, plies_a_page) = (sheet.slot_of(0), 2 * ROWS * COLUMNS);
        let count = (first.color as usize + replay.plies().len()).div_ceil(plies_a_page).max(1);
        let (width, height) = self.style.paper.in_points();
        let words = self.style.words;
        let whole = Area {
            x: MARGIN,
            y: MARGIN,
            width: width - 2.0 * MARGIN,
            height: height - 2.0 * MARGIN,
        };
        let remarks = remarks::pages(&self.fonts, whole, sheet, &replay, words);
        let all = count + remarks.len();
        let page = |number: usize| {
            let mut canvas = Canvas::new(&self.fonts, height);
            let mut rest = whole;
            let title = rest.take_top(remarks::TITLE);
            let place = say!(words, "Page {} of {}", number + 1, all);
            canvas.text(title, Style { align: 1.0, size: 8.0, ..Style::CAPTION }, &place);
            let heading = Style { size: 13.0, ..Style::STRONG };
            if let Some(index) = number.checked_sub(count) {
                canvas.text(title, heading, &say!(words, "Remarks"));
                remarks::draw(&mut canvas, rest, sheet, &remarks[index], words);
                return canvas.finish();
            }
            canvas.text(title, heading, &say!(words, "Chess scoresheet"));
            header(&mut canvas, &mut rest, sheet, words);
            rest.take_top(GUTTER);
            let top = Slot { color: Color::White, ..first }.after(number * plies_a_page);
            columns(
                &mut canvas,
                rest.take_top(rest.height - footer::HEIGHT),
                sheet,
                &replay,
                top,
                words,
            );
            let plies = top.after(plies_a_page).since(first).unwrap_or_default();
            footer::draw(&mut canvas, rest, sheet, &replay, plies, code.as_ref(), words);
            canvas.finish()
        };
        (0..all).map(page).collect()
    }
}

fn header(canvas: &mut Canvas<'_>, rest: &mut Area, sheet: &Sheet, words: Words) {
    let (tags, tag) = (sheet.tags(), |name: &str| details::tag(sheet, name));
    let player = |side: &str| [tag(&format!("{side}Title")), tag(side)].join(" ").trim().to_owned();
    let rows: [&[(String, String, f32)]; 3] = [
        &[
            (say!(words, "Event"), tag("Event"), 0.62),
            (say!(words, "Date"), details::date(sheet, words), 0.16),
            (say!(words, "Round"), clipped(tags.round()), 0.11),
            (say!(words, "Board"), clipped(tags.board()), 0.11),
        ],
        &[
            (say!(words, "Site"), tag("Site"), 0.62),
            (say!(words, "Time control"), time_control::from_tag(&tag("TimeControl")), 0.38),
        ],
        &[
            (say!(words, "White"), player("White"), 0.42),
            (say!(words, "Rating"), tag("WhiteElo"), 0.08),
            (say!(words, "Black"), player("Black"), 0.42),
            (say!(words, "Rating"), tag("BlackElo"), 0.08),
        ],
    ];
    for (fields, style) in
        rows.into_iter().zip([Style::BODY, Style::BODY, Style { size: 12.0, ..Style::STRONG }])
    {
        let mut row = rest.take_top(style.size + 16.0);
        for (label, value, share) in fields {
            let field = row.take_left(share * rest.width);
            canvas.frame(field);
            let mut inside = field.narrowed(4.0);
            canvas.text(inside.take_top(12.0), Style::CAPTION, label);
            canvas.lines(Area { y: inside.y - 1.5, ..inside }, style, value);
        }
    }
}

fn columns(
    canvas: &mut Canvas<'_>,
    mut rest: Area,
    sheet: &Sheet,
    replay: &Replay,
    mut slot: Slot,
    words: Words,
) {
    let width = (rest.width - GUTTER * (COLUMNS - 1) as f32) / COLUMNS as f32;
    let half = (width - NUMBER_WIDTH) / 2.0;
    for _ in 0..COLUMNS {
        let column = rest.take_left(width);
        rest.take_left(GUTTER);
        let mut lines = column;
        let heading = lines.take_top(12.0);
        canvas.fill(heading, 0.9);
        canvas.fill(Area { width: NUMBER_WIDTH, ..lines }, 0.95);
        for side in Color::ALL {
            let x = column.x + NUMBER_WIDTH + half * f32::from(side as u8);
            canvas.fill(Area { x, width: 0.4, ..column }, 0.5);
            canvas.text(Area { x: x + 4.0, ..heading }, Style::CAPTION, &words.side(side));
        }
        let height = lines.height / ROWS as f32;
        for _ in 0..ROWS {
            let mut line = lines.take_top(height);
            canvas.fill(Area { height: 0.4, ..line }, 0.6);
            let number = line.take_left(NUMBER_WIDTH).narrowed(2.5);
            canvas.text(
                number,
                Style { size: 8.0, align: 1.0, ..Style::CAPTION },
                &slot.number.to_string(),
            );
            for _ in Color::ALL {
                let area = line.take_left(half).narrowed(4.0);
                let index = slot.since(sheet.slot_of(0));
                match index.map(|index| replay.plies().get(index).zip(sheet.entries().get(index))) {
                    Some(Some((ply, entry))) => cell(canvas, area, ply, entry, words),
                    Some(None) => {}
                    None => _ = canvas.text(area, Style::BODY, "…"),
                }
                slot = slot.next();
            }
        }
        canvas.frame(column);
    }
}

fn cell(canvas: &mut Canvas<'_>, mut area: Area, ply: &Ply, entry: &Entry, words: Words) {
    let mut text = details::written(ply, entry, words);
    text.extend((!entry.remark().is_empty()).then_some("*"));
    text.extend(entry.offers_draw().then_some(" (=)"));
    let clock = entry.clock().map(|left| clock_text(left).trim_start_matches("0:").to_owned());
    let clock_width = clock.as_ref().map_or(0.0, |clock| 3.3 * clock.len().min(8) as f32);
    let room = area.take_left(area.width - clock_width);
    let width = canvas.text(room, Style::BODY, &text);
    if footer::is_underlined(ply) {
        canvas.fill(Area { y: room.y + room.height / 2.0 + 5.0, width, height: 0.9, ..room }, 0.0);
    }
    if let Some(clock) = clock {
        let area = Area { width: area.width + 2.0, ..area };
        canvas.text(area, Style { size: 6.0, align: 1.0, ..Style::CAPTION }, &clock);
    }
}
