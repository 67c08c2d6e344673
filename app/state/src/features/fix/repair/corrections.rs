//! The few closest ways to mend a fault, or to reach a board by changing a move. None that rewrites
//! the record is chosen for the user.

use super::{Button, Message, View, apply, preview::Preview};
use crate::{
    context::{FullCx, Icon, List, Screen, Tone},
    shared::{BoardView, RepairTask, Route, Touch, Wording, gap},
};
use scoresheet_rules::Placement;
use scoresheet_sheet::{
    Dragged, Mark, MoveName, Replay, Sheet, Verdict, bare,
    repair::{Candidate, Search, Slip},
};
use scoresheet_words::say;

/// So many are listed at a time.
const FEW: usize = 4;

type Rows = List<FullCx, Message>;

#[derive(Clone, Copy)]
enum Subject {
    /// The faulty entry at an index, or the gap that it is in.
    Fault(usize),
    /// The real board, which no missed moves explain.
    EarlierMove(Placement),
    /// The real board, after dashes that later moves follow.
    Dashes(Placement),
}

pub(crate) struct Corrections {
    subject: Subject,
    sheet: Sheet,
    replay: Replay,
    search: Option<Search>,
    found: Vec<Candidate>,
    /// The first of those, in words.
    ways: Vec<Way>,
    /// Only the ways that have these moves are kept.
    remembered: Vec<Dragged>,
    chosen: Option<usize>,
    preview: Preview,
}

struct Way {
    /// The moves that go and those that come, in English letters. Either may be none.
    old: String,
    new: String,
    slip: Slip,
    /// The first later move that still does not work.
    next_fault: Option<MoveName>,
}

impl Corrections {
    pub(crate) fn of_fault(sheet: Sheet, index: usize) -> Self {
        Self::new(sheet, Subject::Fault(index))
    }

    pub(crate) fn of_earlier_move(sheet: Sheet, real: Placement) -> Self {
        Self::new(sheet, Subject::EarlierMove(real))
    }

    pub(crate) fn of_dashes(sheet: Sheet, real: Placement) -> Self {
        Self::new(sheet, Subject::Dashes(real))
    }

    fn new(sheet: Sheet, subject: Subject) -> Self {
        let mut page = Self {
            subject,
            replay: Replay::of(&sheet),
            preview: Preview::new(&sheet, None, 0..0),
            sheet,
            search: None,
            found: Vec::new(),
            ways: Vec::new(),
            remembered: Vec::new(),
            chosen: None,
        };
        page.start();
        page
    }

    fn start(&mut self) {
        let (search, shown) = match self.subject {
            Subject::Fault(index) => (Search::fault(&self.sheet, index), index),
            Subject::EarlierMove(real) | Subject::Dashes(real) => {
                (Search::catch_up(&self.sheet, real), self.sheet.entries().len())
            }
        };
        self.search = Some(search.remembering(&self.remembered));
        self.found.clear();
        self.ways.clear();
        self.chosen = None;
        self.preview = Preview::new(&self.sheet, None, shown..shown);
    }

    fn take_found(&mut self, mut found: Vec<Candidate>) {
        let only_adds = |candidate: &Candidate| candidate.slip == Slip::Missed;
        match self.subject {
            Subject::EarlierMove(_) => found.retain(|candidate| !only_adds(candidate)),
            _ if found.iter().any(only_adds) => found.retain(only_adds),
            _ => {}
        }
        self.found = found;
        match &self.found[..] {
            [only] if only_adds(only) => {
                self.list_more();
                self.choose(0);
            }
            // Nothing makes one of many ways through a gap likelier than another.
            [first, ..] if only_adds(first) && self.found.len() > 2 * FEW => {}
            _ => self.list_more(),
        }
    }

    /// Each way replays the game, so only those in the list are made.
    fn list_more(&mut self) {
        let way = |candidate: &Candidate| {
            let mended = Preview::new(&self.sheet, Some(candidate.edit(&self.sheet)), 0..0).replay;
            let (old, new) = candidate.in_words(&self.replay, &mended);
            let next_fault = candidate.next_fault.map(|at| mended.move_name(at + 1));
            Way { old, new, slip: candidate.slip, next_fault }
        };
        let added: Vec<Way> = self.found.iter().skip(self.ways.len()).take(FEW).map(way).collect();
        self.ways.extend(added);
    }

    fn choose(&mut self, choice: usize) {
        let Some(candidate) = self.found.get(choice) else { return };
        let shown = self.preview.shown;
        let first = candidate.corrections.first();
        let new_plies = first.map_or(shown..shown, |first| first.at..first.at + first.insert.len());
        self.preview = Preview::new(&self.sheet, Some(candidate.edit(&self.sheet)), new_plies);
        self.chosen = Some(choice);
    }

    fn is_about_gap(&self) -> bool {
        match self.subject {
            Subject::Fault(index) => self.replay.plies()[index].verdict == Verdict::Missing,
            Subject::EarlierMove(_) => false,
            Subject::Dashes(_) => true,
        }
    }

    fn headline(&self, wording: Wording) -> String {
        let words = wording.words;
        match (self.found.len(), self.subject) {
            _ if self.search.is_some() => say!(words, "Looking for the moves…"),
            (0, _) if !self.remembered.is_empty() => {
                say!(words, "No way was found that has that move.")
            }
            (0, _) if self.is_about_gap() => say!(words, "No moves were found that fit this gap."),
            (0, Subject::Fault(index)) => {
                say!(
                    words,
                    "No single change makes {} legal.",
                    wording.name(&self.replay.move_name(index + 1))
                )
            }
            (0, _) => say!(words, "No single change leads to that board."),
            _ if self.ways.is_empty() => {
                say!(words, "Drag a move that you remember, of either side.")
            }
            (1, _) => say!(words, "Is this what happened?"),
            _ => say!(words, "What happened? Choose, or drag a move that you remember."),
        }
    }

    /// The list is never without a way out.
    fn add_other_ways(&self, list: &mut Rows, cx: &FullCx) {
        let words = cx.words();
        match self.subject {
            Subject::Fault(at) => {
                let by_hand =
                    |overwrites: bool| Route::Repair(RepairTask::ByHand { at, overwrites });
                if !self.is_about_gap() {
                    list.icon_row(Icon::Plus, say!(words, "Insert moves before it"))
                        .leads_to(by_hand(false));
                }
                list.icon_row(Icon::Board, say!(words, "Enter the moves by hand"))
                    .leads_to(by_hand(true));
                if cx.game.is_paper() {
                    list.icon_row(Icon::File, say!(words, "Read the whole sheet"))
                        .closes_and(|cx| cx.go(Route::Reading(None)));
                }
            }
            Subject::Dashes(_) => {
                list.icon_row(Icon::Dash, say!(words, "Keep a gap"))
                    .hint(say!(words, "Dashes stand for the moves, and the game goes on"))
                    .sends(Message::KeepGap);
            }
            Subject::EarlierMove(_) => {
                list.icon_row(Icon::Games, say!(words, "Choose the move in the list"))
                    .leads_to(Route::Moves);
            }
        }
    }
}

impl Screen<FullCx> for Corrections {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let words = cx.words();
        let button = self.chosen.map(|chosen| match self.found[chosen].slip {
            Slip::Missed => Button { label: say!(words, "Add"), is_safe: true },
            _ => Button { label: say!(words, "Change"), is_safe: false },
        });
        View {
            headline: self.headline(cx.wording()),
            is_in_doubt: self.search.is_none(),
            progress: self.search.as_ref().map(Search::progress),
            button,
            ..self.preview.view(usize::MAX)
        }
    }

    fn list(&self, cx: &FullCx) -> Rows {
        let mut list = Rows::default();
        let wording = cx.wording();
        let words = wording.words;
        for (row, way) in self.ways.iter().enumerate() {
            let is_chosen = self.chosen == Some(row);
            way.add_to(&mut list, wording);
            list.checked(is_chosen)
                .tone(if is_chosen && way.slip != Slip::Missed {
                    Tone::Caution
                } else {
                    Tone::Plain
                })
                .sends(Message::Choose(row));
        }
        if !self.ways.is_empty() && self.found.len() > self.ways.len() {
            list.icon_row(Icon::More, say!(words, "Show more")).sends(Message::ShowMore);
        }
        if !self.remembered.is_empty() {
            let moves = Vec::from_iter(
                self.remembered.iter().map(|&dragged| bare(&Mark::Dragged(dragged))),
            );
            list.icon_row(Icon::Close, say!(words, "Forget {}", wording.moves(&moves.join(", "))))
                .sends(Message::Forget);
        }
        self.add_other_ways(&mut list, cx);
        list
    }

    fn board(&self, _: &FullCx) -> Option<BoardView> {
        Some(self.preview.board())
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        match (message, self.subject) {
            (Message::Choose(choice), _) => self.choose(choice),
            (Message::Step(plies), _) => self.preview.step(plies, usize::MAX),
            (Message::ShowMore, _) => self.list_more(),
            (Message::Forget, _) => {
                self.remembered.clear();
                self.start();
            }
            (Message::Apply, _) => {
                self.preview.edit.clone().into_iter().for_each(|edit| apply(edit, cx))
            }
            (Message::KeepGap, Subject::Dashes(real)) => {
                let due = gap::likely_due(&cx.game, &real);
                let mut kept = [due, due.next()]
                    .into_iter()
                    .filter_map(|due| gap::keep(&cx.game, real, due).ok());
                kept.next().into_iter().for_each(|action| apply(action, cx));
            }
            (Message::KeepGap | Message::Turn(_), _) => {}
        }
    }

    fn touch(&mut self, touch: Touch, _: &mut FullCx) {
        if let Some(dragged) = self.preview.any_move(touch) {
            self.remembered.push(dragged);
            self.start();
        }
    }

    fn has_work(&self) -> bool {
        self.search.is_some()
    }

    fn work(&mut self, _: &mut FullCx) {
        if let Some(search) = self.search.take_if(|search| !search.step()) {
            self.take_found(search.finish().candidates);
        }
    }
}

impl Way {
    fn add_to(&self, list: &mut Rows, wording: Wording) {
        let words = wording.words;
        let old = wording.moves(&self.old);
        let cause = match self.slip {
            Slip::Missed => None,
            Slip::Ambiguous => Some(say!(words, "One reading of {}", old)),
            Slip::Repeated => Some(say!(words, "Entered twice")),
            Slip::Twin => Some(say!(words, "Not {}: the other piece", old)),
            Slip::Neighbour => Some(say!(words, "Not {}: the next square", old)),
            Slip::Mirrored => Some(say!(words, "Not {}: the mirrored square", old)),
            Slip::Letter => Some(say!(words, "Not {}: one letter off", old)),
            Slip::TakenBack | Slip::Stray => Some(say!(words, "It was not played")),
            Slip::SkippedPair | Slip::SkippedPly => Some(say!(words, "Skipped on the sheet")),
            Slip::Other => Some(say!(words, "In place of {}", old)),
        };
        let reach = self
            .next_fault
            .as_ref()
            .map(|name| say!(words, "Then fails at {}", wording.name(name)));
        let moves = match (self.new.is_empty(), old.is_empty()) {
            (false, _) => wording.moves(&self.new),
            (true, false) => say!(words, "Without {}", old),
            (true, true) => say!(words, "The sheet has this board already."),
        };
        list.row(moves).hint(Vec::from_iter([cause, reach].into_iter().flatten()).join(" · "));
    }
}
