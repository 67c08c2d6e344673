//! The repair page: a search, its candidates, and the one on preview. Nothing changes until the
//! user applies one.

mod search;

use crate::{
    context::{FullCx, Icon, List, Screen, Tone},
    shared::{
        BoardView, ByAddress, GameSnapshot, Gesture, Landing, Notice, Refusal, RepairTask, Route,
        Touch, Wording, by_shape, gap, intended,
    },
};
use scoresheet_rules::{Placement, Square};
use scoresheet_sheet::{
    Dragged, Edit, EditError, Mark, MoveName, Phase, Slot, Verdict, bare,
    repair::{MAX_MISSING_PLIES, Slip},
};
use scoresheet_words::say;
use search::RepairSearch;
pub use search::{SHORT_LIST, Way};

pub(crate) struct Repair {
    search: RepairSearch,
    gesture: Gesture,
    /// The user would rather keep a gap than choose a way.
    prefers_gap: bool,
    stated_due: Option<Slot>,
    refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Choose(usize),
    Step(isize),
    ShowMore,
    /// Starts again, with nothing dragged.
    Forget,
    Due(Slot),
    /// The way out, which the list is never without: the refused move as it stands, a gap, the
    /// reading of the whole sheet, or moves by hand.
    Otherwise,
    Apply,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub task: RepairTask,
    /// The move that it is about.
    pub subject: MoveName,
    pub is_about_gap: bool,
    /// From 0 to 1, while the search runs.
    pub progress: Option<f32>,
    /// The first of `count`.
    pub(crate) ways: ByAddress<Vec<Way>>,
    pub count: usize,
    pub is_complete: bool,
    pub differ_only_in_order: bool,
    pub(crate) chosen: Option<usize>,
    pub has_preview: bool,
    /// How many entries of the preview do not work, from the change on.
    pub faults_left: usize,
    /// The move that leads to the board in view.
    pub shown: MoveName,
    pub can_step_on: bool,
    pub dragged: Vec<Dragged>,
    /// The move that is due, once a gap is to be kept.
    pub gap: Option<Slot>,
    pub refusal: Option<Refusal>,
    /// The whole sheet may be read instead.
    pub is_paper: bool,
}

impl Repair {
    pub(crate) fn open(task: RepairTask, cx: &mut FullCx) -> Result<Self, EditError> {
        let search = RepairSearch::new(task, cx.verdicts().sheet.clone())?;
        if !cx.game.is_final {
            cx.record(Edit::RepairOpened);
        }
        Ok(Self {
            search,
            gesture: Gesture::Idle,
            prefers_gap: false,
            stated_due: None,
            refusal: None,
        })
    }

    /// The real board, once a gap is to be kept with it: by choice, or since no way leads there.
    fn kept_board(&self) -> Option<Placement> {
        match self.search.task {
            RepairTask::CatchUp(real) if self.prefers_gap || self.search.has_no_way() => Some(real),
            _ => None,
        }
    }

    fn due(&self, real: &Placement, game: &GameSnapshot) -> Slot {
        let least = if self.search.has_no_way() { MAX_MISSING_PLIES + 1 } else { 0 };
        self.stated_due.unwrap_or_else(|| gap::likely_due(game, real, least))
    }

    fn apply(&self, cx: &mut FullCx) -> Result<(), Refusal> {
        let action = match (self.kept_board(), self.search.edit()) {
            (Some(real), _) => gap::keep(&cx.game, real, self.due(&real, &cx.game))?,
            (None, Some(edit)) => edit.into(),
            (None, None) => return Ok(()),
        };
        // Play goes on from the last move, whichever was changed.
        let is_playing = cx.game.phase == Phase::Playing;
        cx.go(if is_playing { Route::Position(usize::MAX) } else { Route::Record });
        cx.record(action);
        Ok(())
    }
}

impl Screen<FullCx> for Repair {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let search = &self.search;
        let plies = search.replay.plies();
        let subject = match search.task {
            RepairTask::Fault(at) | RepairTask::ByHand { at, .. } => at,
            RepairTask::Played(_) => plies.len() - 1,
            RepairTask::CatchUp(_) => plies.len(),
        };
        View {
            task: search.task,
            subject: search.replay.move_name(subject + 1),
            is_about_gap: plies.get(subject).is_some_and(|ply| ply.verdict == Verdict::Missing),
            progress: search.progress(),
            ways: search.ways.clone(),
            count: search.found.candidates.len(),
            is_complete: search.found.is_complete,
            differ_only_in_order: search.found.differ_only_in_order(),
            chosen: search.chosen,
            has_preview: search.has_preview(),
            faults_left: search.faults_left(),
            shown: search.in_view().move_name(search.shown),
            can_step_on: search.shown < search.in_view().plies().len(),
            dragged: search.dragged.clone(),
            gap: self.kept_board().map(|real| self.due(&real, &cx.game)),
            refusal: self.refusal,
            is_paper: cx.game.is_paper(),
        }
    }

    fn list(&self, cx: &FullCx) -> List<FullCx, Message> {
        rows(&self.view(cx), cx.wording())
    }

    fn board(&self, _: &FullCx) -> Option<BoardView> {
        let search = &self.search;
        let board = match self.kept_board() {
            Some(real) => BoardView::of(real),
            None => BoardView {
                last_move: search.marked(),
                ..BoardView::after(search.in_view(), search.shown)
            },
        };
        Some(self.gesture.drawn_on(board))
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        self.gesture = Gesture::Idle;
        self.refusal = None;
        match message {
            Message::Forget => self.search.remember(Vec::new()),
            Message::Choose(choice) => self.search.choose(choice),
            Message::Step(plies) => self.search.step(plies),
            Message::ShowMore => self.search.list(5 * SHORT_LIST),
            Message::Due(due) => self.stated_due = Some(Slot { number: due.number.max(1), ..due }),
            Message::Apply => self.refusal = self.apply(cx).err(),
            Message::Otherwise => match self.search.task {
                RepairTask::Played(dragged) => {
                    cx.go(Route::Record);
                    cx.record_move(dragged);
                }
                RepairTask::CatchUp(_) => self.prefers_gap = true,
                RepairTask::Fault(_) if cx.game.is_paper() => {
                    cx.close();
                    cx.go(Route::Reading(None));
                }
                RepairTask::Fault(at) => {
                    cx.go(Route::Repair(RepairTask::ByHand { at, overwrites: true }))
                }
                RepairTask::ByHand { .. } => {}
            },
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut FullCx) {
        if self.kept_board().is_some() {
            return;
        }
        let board = *self.search.in_view().board_after(self.search.shown);
        let pieces = board.placement();
        let turn = self.search.turn();
        // A drop that narrows the list may be any move of either side.
        let is_by_hand = matches!(self.search.task, RepairTask::ByHand { .. });
        let meant = |from: Square, to: Square| match board.position() {
            Some(position) if is_by_hand => {
                intended(position, from, to).map(|legal| Dragged::of(turn, legal))
            }
            _ => by_shape(pieces, from, to)
                .filter(|dragged| !is_by_hand || dragged.piece.color == turn),
        };
        let dragged = match self.gesture.follow(touch, pieces, |from, to| meant(from, to).is_some())
        {
            Some(Landing::On { from, to }) => match (meant(from, to), by_shape(pieces, from, to)) {
                (Some(dragged), _) if is_by_hand => self.gesture.settle(dragged),
                (None, Some(refused)) => return cx.tell(Notice::refusing(refused, turn)),
                (dragged, _) => dragged,
            },
            Some(Landing::Promoted(dragged)) => Some(dragged),
            Some(Landing::Off { .. }) | None => None,
        };
        if let Some(dragged) = dragged {
            self.search.remember([&self.search.dragged[..], &[dragged]].concat());
        }
    }

    fn has_work(&self) -> bool {
        self.search.progress().is_some()
    }

    fn work(&mut self, _: &mut FullCx) {
        self.search.advance();
    }
}

fn rows(view: &View, wording: Wording) -> List<FullCx, Message> {
    let mut list = List::default();
    let words = wording.words;
    if !view.dragged.is_empty() {
        let dragged =
            Vec::from_iter(view.dragged.iter().map(|&dragged| bare(&Mark::Dragged(dragged))));
        let dragged = wording.moves(&dragged.join(", "));
        match view.task {
            RepairTask::ByHand { .. } => {
                list.icon_row(Icon::Close, say!(words, "Start again")).hint(dragged)
            }
            _ => list.icon_row(Icon::Close, say!(words, "Forget {}", dragged)),
        }
        .sends(Message::Forget);
    }
    if view.gap.is_some() {
        return list;
    }
    for (row, way) in view.ways.iter().enumerate() {
        let is_chosen = view.chosen == Some(row);
        add_way(&mut list, way, view, wording);
        list.checked(is_chosen)
            .tone(if is_chosen { Tone::Good } else { Tone::Plain })
            .sends(Message::Choose(row));
    }
    if view.count > view.ways.len() {
        list.row(say!(words, "Show more")).sends(Message::ShowMore);
    }
    list
}

fn add_way(list: &mut List<FullCx, Message>, way: &Way, view: &View, wording: Wording) {
    let words = wording.words;
    let old = wording.moves(&way.old);
    let cause = match way.slip {
        Slip::Missed => None,
        Slip::Ambiguous => Some(say!(words, "One reading of {}", old)),
        Slip::Repeated => Some(say!(words, "Entered twice")),
        Slip::Twin => Some(say!(words, "Not {}: the other piece", old)),
        Slip::Neighbour => Some(say!(words, "Not {}: the next square", old)),
        Slip::Mirrored => Some(say!(words, "Not {}: the mirrored square", old)),
        Slip::Letter => Some(say!(words, "Not {}: one letter off", old)),
        Slip::TakenBack | Slip::Stray => Some(say!(words, "It was not played")),
        Slip::SkippedPair | Slip::SkippedPly => Some(say!(words, "Skipped on the sheet")),
        _ => Some(say!(words, "In place of {}", old)),
    };
    let order = (way.is_reordering && !view.differ_only_in_order)
        .then(|| say!(words, "Only the order differs"));
    let reach =
        way.next_fault.as_ref().map(|name| say!(words, "Then fails at {}", wording.name(name)));
    let moves = match (way.new.is_empty(), old.is_empty()) {
        (false, _) => wording.moves(&way.new),
        (true, false) => say!(words, "Without {}", old),
        (true, true) => say!(words, "The sheet has this board already"),
    };
    let hint = [cause, order, reach].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    list.row(moves).hint(hint);
}
