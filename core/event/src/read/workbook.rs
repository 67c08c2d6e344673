//! XLSX and ODS, as the text that copying each sheet would give.

use super::{MAX_TABLE_BYTES, ReadError};
use calamine::{Data, DataType, Ods, Reader, SheetVisible, Xlsx};
use std::{collections::BTreeMap, io::Cursor};
use zip::ZipArchive;

/// Unpacked. Its XML is far longer than its text.
const MOST_BYTES: u128 = 8 * MAX_TABLE_BYTES as u128;
const MOST_COLUMNS: usize = 512;

/// By row and column.
type Cells = BTreeMap<usize, BTreeMap<usize, String>>;

/// `None` for a file of any other kind.
pub(super) fn as_text(bytes: &[u8]) -> Option<Result<String, ReadError>> {
    bytes.starts_with(b"PK").then_some(())?;
    let archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    let is_ods = has("content.xml")
        && bytes.windows(24).take(200).any(|it| it == b"opendocument.spreadsheet");
    let read = if has("xl/workbook.xml") { xlsx } else { is_ods.then_some(ods)? };
    if archive.decompressed_size().is_some_and(|size| size > MOST_BYTES) {
        return Some(Err(ReadError::TooLarge));
    }
    Some(read(bytes).ok_or(ReadError::WorkbookDamaged).and_then(|sheets| text(&sheets)))
}

fn visible<'a, R: Reader<Cursor<&'a [u8]>>>(workbook: &R) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    sheets.map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since a whole range would be as large as its farthest cell is far.
fn xlsx(bytes: &[u8]) -> Option<Vec<(String, Cells)>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok()?;
    let mut sheets = Vec::new();
    let mut length = 0;
    for name in visible(&workbook) {
        // A chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = Cells::new();
        while length <= MAX_TABLE_BYTES
            && let Some(cell) = reader.next_cell().ok()?
        {
            let (row, column) = cell.get_position();
            length +=
                put(&mut cells, row as usize, column as usize, &cell.get_value().clone().into());
        }
        sheets.push((name, cells));
    }
    Some(sheets)
}

fn ods(bytes: &[u8]) -> Option<Vec<(String, Cells)>> {
    let mut workbook = Ods::new(Cursor::new(bytes)).ok()?;
    let sheet = |name: String| {
        let range = workbook.worksheet_range(&name).ok()?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        let mut cells = Cells::new();
        for (row, column, value) in range.used_cells() {
            put(&mut cells, top + row, column, value);
        }
        Some((name, cells))
    };
    visible(&Ods::new(Cursor::new(bytes)).ok()?).into_iter().map(sheet).collect()
}

/// Gives the length of its text.
fn put(cells: &mut Cells, row: usize, column: usize, value: &Data) -> usize {
    let text = match value {
        Data::DateTime(_) | Data::DateTimeIso(_) => value.as_date().unwrap_or_default().to_string(),
        other => other.to_string().replace(['\t', '\n', '\r', '"'], " "),
    };
    let length = text.len();
    if !text.trim().is_empty() {
        cells.entry(row).or_default().insert(column, text);
    }
    length
}

fn text(sheets: &[(String, Cells)]) -> Result<String, ReadError> {
    let mut text = String::new();
    for (name, cells) in sheets {
        // A sheet for each round is named after it.
        if super::heading::RoundHeading::of(name).is_some() {
            text += &format!("{name}\n");
        }
        let width =
            cells.values().filter_map(|row| row.keys().last()).max().map_or(0, |last| last + 1);
        let mut next = 0;
        for (&number, row) in cells {
            if width > MOST_COLUMNS || text.len() > MAX_TABLE_BYTES {
                return Err(ReadError::TooLarge);
            }
            // Up to a point, a line has the number of its row.
            text += &"\n".repeat((number - next).min(100));
            let row = (0..width).map(|column| row.get(&column).map_or("", String::as_str));
            text += &(Vec::from_iter(row).join("\t") + "\n");
            next = number + 1;
        }
        text.push('\n');
    }
    Ok(text)
}
