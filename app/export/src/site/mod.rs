//! The club's pages: static files that load nothing from elsewhere, and show no signature.

mod addresses;
mod archive;
mod game;
mod season;

pub(crate) use archive::Archive;

use crate::{
    Style, art, details,
    document::with_byte_order_mark,
    print::{Page, Printer},
};
use addresses::{Addresses, File};
use scoresheet_event::{BoardId, Event, Kind};
use scoresheet_sheet::{Occasion, PublicSheet, Sheet, pgn};
use scoresheet_words::{Words, clipped, say};
use season::{Index, Round, Row, Section};
use std::{collections::VecDeque, mem, sync::Arc};

/// A game for the site.
pub struct Published {
    sheet: PublicSheet,
    /// What its address is made of, unless it has one.
    identity: [String; 5],
    /// The addresses that it has had, with no ending. The index leads to the first.
    pub stems: Vec<String>,
}

impl Published {
    pub fn new(sheet: PublicSheet) -> Self {
        let identity =
            ["White", "Black", "Event", "Round", "Date"].map(|it| sheet.tags().get(it).to_owned());
        Self { sheet, identity, stems: Vec::new() }
    }

    /// Makes its address of what a board never changes.
    pub(crate) fn anchor(&mut self, event: &Event, board: BoardId) {
        let mut names = event[board].written.clone();
        names.sort();
        let [one, other] = names;
        self.identity = [
            one,
            other,
            event.first_name.clone(),
            event[board].round.to_string(),
            board.0.to_string(),
        ];
    }
}

/// The site's files, made a game at a time. The index comes last.
pub struct Site {
    printer: Printer,
    words: Words,
    /// The next is last.
    games: Vec<(Occasion, Published)>,
    count: usize,
    events: Vec<Arc<Event>>,
    ready: VecDeque<File>,
    sections: Vec<Section>,
    is_section_open: bool,
    round: (Round, String, Vec<Page>),
    pgn: String,
    addresses: Addresses,
}

impl Site {
    /// Each event's tables go above the games that have its name.
    pub fn new(games: Vec<Published>, events: Vec<Arc<Event>>, style: Style) -> Self {
        let addresses = Addresses(games.iter().flat_map(|game| game.stems.clone()).collect());
        let mut games: Vec<_> =
            games.into_iter().map(|game| (Occasion::of(game.sheet.tags()), game)).collect();
        games.sort_by(|(a, _), (b, _)| a.cmp(b));
        games.reverse();
        let pieces =
            art::pieces().map(|(piece, svg)| (format!("pieces/{}.svg", art::name(piece)), svg));
        let fixed = [
            ("site.css".to_owned(), include_str!("../../../../web/club/site.css")),
            ("site.js".to_owned(), include_str!("../../../../web/club/site.js")),
        ];
        let mut site = Self {
            words: style.words,
            printer: Printer::new(style),
            count: games.len(),
            games,
            events,
            ready: pieces.chain(fixed).map(|(path, text)| (path, text.into())).collect(),
            sections: Vec::new(),
            is_section_open: false,
            round: Default::default(),
            pgn: String::new(),
            addresses,
        };
        if site.games.is_empty() {
            site.close();
        }
        site
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.games.len() as f32 / self.count.max(1) as f32
    }

    fn add(&mut self, occasion: &Occasion, Published { sheet, identity, mut stems }: Published) {
        if stems.is_empty() {
            let parts = identity.each_ref().map(String::as_str);
            stems.push(self.addresses.give("games", &parts, self.round.0.games.len()));
        }
        let (text, pages) = (pgn::write(&sheet), self.printer.pages(&sheet));
        let pdf = self.printer.document(&self.words.players(sheet.tags()), &pages);
        for stem in &stems {
            self.ready.extend([
                (format!("{stem}.html"), game::page(&sheet, stem, self.words).into()),
                (format!("{stem}.pgn"), with_byte_order_mark(text.clone())),
                (format!("{stem}.pdf"), pdf.clone()),
            ]);
        }
        self.round.0.games.push(Row::of(&sheet, stems.swap_remove(0), self.words));
        self.round.0.has_moves |= !sheet.entries().is_empty();
        self.round.1 += &text;
        // A round's PDF needs a page, even before anything has been played.
        if !sheet.entries().is_empty() || self.round.2.is_empty() && self.ends_round(occasion) {
            self.round.2.extend(pages);
        }
        if !mem::replace(&mut self.is_section_open, true) {
            let name = details::tag(&sheet, "Event");
            self.sections.push(Section {
                name,
                rounds: Vec::new(),
                tables: Vec::new(),
                crosstable: String::new(),
            });
        }
        if self.ends_round(occasion) {
            self.close_round(&sheet);
        }
        if !self.games.last().is_some_and(|(next, _)| next.is_same_event(occasion)) {
            self.close_section(occasion);
        }
        if self.games.is_empty() {
            self.close();
        }
    }

    fn ends_round(&self, occasion: &Occasion) -> bool {
        !self
            .games
            .last()
            .is_some_and(|(next, _)| next.is_same_event(occasion) && next.is_same_round(occasion))
    }

    fn close_round(&mut self, last: &Sheet) {
        let (mut round, text, pages) = mem::take(&mut self.round);
        let event = details::tag(last, "Event");
        let first_name =
            self.events.iter().find(|it| it.name == event).map_or(&event, |it| &it.first_name);
        round.name = clipped(last.tags().round());
        round.stem = self.addresses.give("rounds", &[first_name, &round.name], 0);
        self.pgn += &text;
        let pdf = self.printer.document(format!("{event} {}", round.name).trim(), &pages);
        self.ready.extend([
            (format!("{}.pgn", round.stem), with_byte_order_mark(text)),
            (format!("{}.pdf", round.stem), pdf),
        ]);
        if let Some(section) = self.sections.last_mut() {
            section.rounds.push(round);
        }
    }

    fn close_section(&mut self, occasion: &Occasion) {
        self.is_section_open = false;
        let is_of_it = |event: &mut Arc<Event>| {
            let first = event.boards().next().map(|(id, _)| event.pairing(id));
            first.is_some_and(|it| Occasion::of(it.tags()).is_same_event(occasion))
        };
        for event in self.events.extract_if(.., is_of_it).filter(|it| it.kind != Kind::ClubNight) {
            let Some(section) = self.sections.last_mut() else { return };
            self.ready.extend(section.tabulate(&event, &mut self.addresses, self.words));
        }
    }

    fn close(&mut self) {
        let title = match &self.sections[..] {
            [only] if !only.name.is_empty() => &only.name,
            _ => &say!(self.words, "Results"),
        };
        let index = Index { words: self.words, title, sections: &self.sections }.to_string();
        self.ready.extend([
            ("games.pgn".into(), with_byte_order_mark(mem::take(&mut self.pgn))),
            ("index.html".into(), index.into()),
        ]);
    }
}

impl Iterator for Site {
    type Item = File;

    fn next(&mut self) -> Option<File> {
        if let Some((occasion, game)) = self.games.pop_if(|_| self.ready.is_empty()) {
            self.add(&occasion, game);
        }
        self.ready.pop_front()
    }
}
