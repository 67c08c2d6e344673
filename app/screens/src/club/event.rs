use crate::shared::{Link, Wording, fresh, mirror};
use scoresheet_event::Kind;
use scoresheet_export::Table;
use scoresheet_state::features::club::event::{Message, Tab, View};
use scoresheet_ui::{self as ui, EventState, TableLine};
use scoresheet_words::say;
use slint::{ModelExt, ModelRc, SharedString};

mirror!(chosen: ui::Tab => Tab { Boards, Standings, Crosstable, Players });
mirror!(shown: Tab => ui::Tab { Boards, Standings, Crosstable, Players });

pub(crate) fn wire(state: &EventState<'_>, link: &Link) {
    state.on_show(link.with(|tab| Message::Show(chosen(tab))));
    state.on_step(link.with(|way: SharedString| Message::Step(if way == "+" { 1 } else { -1 })));
}

pub(crate) fn show(state: &EventState<'_>, view: &View, wording: Wording) {
    let event = &view.event;
    let words = wording.words;
    state.set_name(words.event(event).into());
    state.set_round(say!(words, "Round {}", view.round).into());
    state.set_tab(shown(view.tab));
    state.set_has_table(event.kind != Kind::ClubNight && !event.is_guest);
    state.set_has_tabs(!event.is_guest);
    let tables = match view.tab {
        Tab::Crosstable => vec![Table::crosstable(event, &view.standings, words)],
        _ => Table::standings(event, &view.standings, words),
    };
    show_tables(state, tables, view.standings.open, wording);
}

fn show_tables(
    state: &EventState<'_>,
    tables: Vec<Table>,
    open: usize,
    Wording { words, .. }: Wording,
) {
    let waiting = (open > 0).then(|| {
        say!(words, "{n} game has no result yet." | "{n} games have no result yet." % open)
    });
    let keys = waiting.into_iter().chain(tables.iter().map(|table| table.key.clone()));
    state.set_key(keys.collect::<Vec<_>>().join("\n").into());

    let lines = tables.into_iter().flat_map(|table| {
        let rows = table.rows.into_iter().map(|row| (row.rank, row.name, row.cells));
        [(String::new(), table.lead, table.headings)].into_iter().chain(rows)
    });
    let lines: Vec<(String, String, Vec<String>)> = lines.collect();
    state.set_edges(fresh(edges(&lines)));
    // A line is made when it comes into view.
    state.set_lines(ModelRc::new(fresh(lines).map(|(rank, name, cells)| TableLine {
        is_heading: rank.is_empty(),
        rank: rank.into(),
        name: name.into(),
        cells: fresh(cells.into_iter().map(Into::into)),
    })));
}

/// Each column is as wide as its longest cell, with a space to either side.
fn edges(lines: &[(String, String, Vec<String>)]) -> Vec<f32> {
    const HEADING_SIZE: f32 = 0.8;
    let columns = lines.iter().map(|(.., cells)| cells.len()).max().unwrap_or(0);
    let mut edges = vec![0.0];
    for column in 0..columns {
        let lengths = lines.iter().filter_map(|(rank, _, cells)| {
            let letters = cells.get(column)?.chars().count().min(12) as f32;
            Some(if rank.is_empty() { letters * HEADING_SIZE } else { letters })
        });
        edges.push(edges[column] + lengths.fold(3.0, f32::max) + 1.6);
    }
    edges
}
