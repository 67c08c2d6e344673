//! A round's pairings: PGN with tags and no moves.

use crate::{App, Incoming, Page};
use scoresheet_rules::Color;
use scoresheet_sheet::{Edit, Occasion, Score, Sheet, date, merge::Paper, name::Name, pgn::Reader};

/// A larger file is games, and is read in steps.
const MOST_BYTES: usize = 256 << 10;

pub struct Pairing {
    pub sheet: Sheet,
    /// The side that has the user's name.
    pub my_side: Option<Color>,
}

impl App {
    /// The user's own first, and then by round and board.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// Lists a file's boards, if it holds pairings and nothing else.
    pub(crate) fn opens_as_pairings(&mut self, file: &Incoming) -> bool {
        let Some(Ok(games)) = (file.bytes.len() <= MOST_BYTES).then(|| Reader::new(&file.bytes))
        else {
            return false;
        };
        let sheets = games.map(|game| {
            (!game.has_fault() && game.sheet.entries().is_empty()).then_some(game.sheet)
        });
        let is_to_play = |sheet: &Sheet| {
            sheet.score() == Score::Unfinished
                && ["White", "Black"].iter().all(|side| !sheet.tags().get(side).is_empty())
        };
        let Some(sheets) =
            sheets.collect::<Option<Vec<_>>>().filter(|it| it.iter().any(is_to_play))
        else {
            return false;
        };
        let me = Name::of_player(self.settings().me.as_ref().map_or("", |me| &me.name));
        let pairing = |sheet: Sheet| {
            let is_me =
                |side: &Color| me.may_be(&Name::of_player(sheet.tags().get(&side.to_string())));
            Pairing { my_side: Color::ALL.into_iter().find(is_me), sheet }
        };
        self.show_page(Page::Pairings);
        self.pairings = sheets.into_iter().map(pairing).collect();
        self.pairings
            .sort_by_cached_key(|it| (it.my_side.is_none(), Occasion::of(it.sheet.tags())));
        true
    }

    /// Starts the game of one board. It is dated today, unless its pairing has a date.
    pub fn choose_pairing(&mut self, index: usize) {
        let Some(Pairing { sheet, my_side }) = self.pairings.get(index) else { return };
        let (tags, start, my_side) = (sheet.tags(), *sheet.start(), *my_side);
        let is_known = |&(name, value): &(&str, &str)| {
            name != "Date" || date::normalize(value).is_ok_and(|date| !date.contains('?'))
        };
        let details = tags.iter().filter(is_known).chain([("Board", tags.board())]);
        let mut edits: Vec<Edit> = details
            .map(|(name, value)| Edit::Tag { name: name.into(), value: value.into() })
            .collect();
        edits.extend((!start.is_standard()).then_some(Edit::Start { start }));
        self.begin_nameless();
        self.edit_all(&edits);
        if let Some(side) = my_side {
            self.change_settings(|settings| settings.flipped = side == Color::Black);
        }
    }

    /// Hands the pairings to the round that is being merged.
    pub fn merge_pairings(&mut self) {
        let papers = self.pairings.iter().map(|it| Paper::new(String::new(), it.sheet.clone()));
        self.add_papers(papers.collect());
        self.show_page(Page::Club);
    }
}
