//! The documents that are about a whole event.

use crate::{
    Document, ExportError, Format, Style, Table, address::round_text, details,
    document::with_byte_order_mark, print::Printer,
};
use scoresheet_event::{Event, Round, Standings, trf};
use scoresheet_library::{EventLog, GameId, backup};
use scoresheet_words::{Words, say};

impl Document {
    /// An event after a round. `None` for a format that is made of games.
    pub fn of_event(
        format: Format,
        id: &GameId,
        log: &EventLog,
        round: Round,
        style: &Style,
    ) -> Option<Result<Self, ExportError>> {
        let (event, words) = (&**log.event(), style.words);
        let bytes = match format {
            Format::Event => {
                let mut writer = backup::Writer::default();
                writer.add(id, log.hand_over().bytes());
                crate::document::readable(writer.finish())
            }
            Format::Round => Ok(round_text(event, round, style.address.as_ref()).into()),
            Format::Csv => {
                Ok(with_byte_order_mark(csv(event, &Standings::after(event, round), words)))
            }
            Format::Trf => trf::write(event, round)
                .map(Vec::from)
                .map_err(|it| ExportError::TwoGames(it.name, it.round)),
            Format::Tables => {
                let standings = Standings::after(event, round);
                let printer = Printer::new(style.clone());
                let mut tables = Table::standings(event, &standings, words);
                tables.push(Table::crosstable(event, &standings, words));
                Ok(printer
                    .document(&words.event(event), &printer.tables(&words.event(event), &tables)))
            }
            _ => return None,
        };
        let (ending, media_type) = format.file_type();
        let name = details::name_part(&event.name, "Event") + ending;
        let media_type = media_type.into();
        Some(bytes.map(|bytes| Self { name, media_type, bytes }))
    }
}

/// The teams, if there are any, and then the players with their rounds.
fn csv(event: &Event, standings: &Standings, words: Words) -> String {
    let mut tables = Table::standings(event, standings, words);
    let rounds = Table::by_round(event, standings, words);
    if let Some(players) = tables.last_mut() {
        players.headings.extend(rounds.headings.into_iter().skip(1));
        for (row, more) in players.rows.iter_mut().zip(rounds.rows) {
            // Beside commas between the cells, a figure has a point in every language.
            row.cells.iter_mut().for_each(|cell| *cell = cell.replace(',', "."));
            // A spreadsheet takes `(1)` for minus one.
            let plain =
                |cell: String| cell.replace('(', &(say!(words, "bye") + " ")).replace(')', "");
            row.cells.extend(more.cells.into_iter().skip(1).map(plain));
        }
    }
    let line = |first: [&str; 2], rest: &[String]| {
        let cells = first.into_iter().chain(rest.iter().map(String::as_str));
        cells.map(field).collect::<Vec<_>>().join(",") + "\r\n"
    };
    let block = |table: &Table| {
        let rows = table.rows.iter().map(|row| line([&row.rank, &row.name], &row.cells));
        line([&say!(words, "Rank"), &table.lead], &table.headings) + &rows.collect::<String>()
    };
    tables.iter().map(block).collect::<Vec<_>>().join("\r\n")
}

/// A figure is a number, and anything else is text that no spreadsheet takes for a formula, whether
/// it parts the cells at commas or at semicolons.
fn field(cell: &str) -> String {
    let is_figure = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    match cell.strip_suffix('½') {
        Some(whole) if is_figure(whole) => format!("{whole:0>1}.5"),
        _ if is_figure(cell) => cell.to_owned(),
        _ => {
            let is_formula =
                |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
            let parts = cell
                .split(';')
                .map(|part| if is_formula(part) { format!("'{part}") } else { part.into() });
            format!("\"{}\"", parts.collect::<Vec<_>>().join(";").replace('"', "\"\""))
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_never_a_formula() {
        let cells = ["½", "12½", "7.25", "=1+1", " @x", "a;-2", "Ash, \"A\""].map(super::field);
        assert_eq!(cells.join(" "), r#"0.5 12.5 7.25 "'=1+1" "' @x" "a;'-2" "Ash, ""A""""#);
    }
}
