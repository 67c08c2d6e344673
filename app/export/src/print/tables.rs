//! Standings and crosstables, for the notice board.

use super::{
    Page, Printer,
    canvas::{Area, Canvas, Style},
};
use crate::Table;
use scoresheet_words::say;
use std::ops::Range;

const MARGIN: f32 = 40.0;
const LINE: f32 = 17.0;
/// The event's name, the table's title, the headings, and the key below.
const FRAME: f32 = 6.5 * LINE;
const RANK_WIDTH: f32 = 26.0;
const NAME_WIDTH: f32 = 130.0;
/// Beside the score. More go on to another page.
const MOST_COLUMNS: usize = 12;

impl Printer {
    pub fn tables(&self, event: &str, tables: &[Table]) -> Vec<Page> {
        let (width, height) = self.style.paper.in_points();
        let whole = Area {
            x: MARGIN,
            y: MARGIN,
            width: width - 2.0 * MARGIN,
            height: height - 2.0 * MARGIN,
        };
        let mut parts = Vec::new();
        for table in tables {
            for columns in spans(1..table.headings.len(), MOST_COLUMNS) {
                let rows = spans(0..table.rows.len(), ((whole.height - FRAME) / LINE) as usize);
                parts.extend(rows.map(|rows| (table, columns.clone(), rows)));
            }
        }
        let page =
            |(number, (table, columns, rows)): (usize, &(&Table, Range<usize>, Range<usize>))| {
                let mut canvas = Canvas::new(&self.fonts, height);
                let mut rest = whole;
                let words = self.style.words;
                canvas.text(
                    rest.take_top(1.5 * LINE),
                    Style { size: 18.0, ..Style::STRONG },
                    event,
                );
                let title = rest.take_top(1.5 * LINE);
                canvas.text(title, Style { size: 12.0, ..Style::BODY }, &table.title);
                let place = say!(words, "Page {} of {}", number + 1, parts.len());
                canvas.text(title, Style { align: 1.0, size: 8.0, ..Style::CAPTION }, &place);
                rest.take_top(0.5 * LINE);
                let quiet = Style { size: 9.0, grey: 0.3, ..Style::STRONG };
                line(
                    &mut canvas,
                    rest.take_top(LINE),
                    ["", &table.lead],
                    &table.headings,
                    columns,
                    [quiet; 2],
                );
                canvas.fill(Area { height: 0.8, ..rest }, 0.0);
                for (index, row) in table.rows[rows.clone()].iter().enumerate() {
                    let area = rest.take_top(LINE);
                    if index % 2 == 1 {
                        canvas.fill(area, 0.94);
                    }
                    line(
                        &mut canvas,
                        area,
                        [&row.rank, &row.name],
                        &row.cells,
                        columns,
                        [Style::BODY, Style::STRONG],
                    );
                }
                rest.take_top(0.5 * LINE);
                canvas.text(rest.take_top(LINE), Style { size: 8.0, ..Style::CAPTION }, &table.key);
                if canvas.lacks_letters {
                    canvas.text(
                        rest.take_top(LINE),
                        Style::CAPTION,
                        &say!(words, "a box stands for a letter that could not be printed"),
                    );
                }
                canvas.finish()
            };
        parts.iter().enumerate().map(page).collect()
    }
}

/// At least one, each with at most so many.
fn spans(all: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    (all.start..all.end.max(all.start + 1))
        .step_by(most)
        .map(move |start| start..all.end.min(start + most))
}

fn line(
    canvas: &mut Canvas<'_>,
    mut area: Area,
    [rank, name]: [&str; 2],
    cells: &[String],
    columns: &Range<usize>,
    [plain, score]: [Style; 2],
) {
    let width = ((area.width - RANK_WIDTH - NAME_WIDTH) / (columns.len() + 1) as f32).min(52.0);
    canvas.text(area.take_left(RANK_WIDTH).narrowed(2.0), Style { align: 1.0, ..plain }, rank);
    canvas.text(
        area.take_left(area.width - width * (columns.len() + 1) as f32).narrowed(6.0),
        plain,
        name,
    );
    canvas.text(area.take_left(width), Style { align: 0.5, ..score }, &cells[0]);
    for cell in &cells[columns.clone()] {
        canvas.text(
            area.take_left(width).narrowed(1.0),
            Style { align: 0.5, size: 9.0, ..plain },
            cell,
        );
    }
}
