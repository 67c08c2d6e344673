//! The result and, for whoever wants to say, why the game ended so.

use crate::{
    context::{GameCx, List, ListScreen, Tone},
    shared::Verdicts,
};
use scoresheet_rules::{Color, Ending};
use scoresheet_sheet::{Edit, Finding, Points, Reason};
use scoresheet_words::{capitalised, figures, say};

/// In a tournament game it has no verdicts, since a count toward a draw is advice.
#[derive(Clone, Default)]
pub(crate) struct ResultPanel {
    asks: Asks,
    facts: Vec<Finding>,
    cannot_mate: Vec<Color>,
    /// The result that mate or stalemate calls for.
    on_the_board: Option<Ending>,
    /// The user wants to say how the game ended.
    asks_how: bool,
}

#[derive(Clone, Copy, Default)]
enum Asks {
    #[default]
    Usual,
    /// Those that only an arbiter gives.
    Rare,
    /// With no points, the game is closed with no result.
    Why(Option<Points>),
}

impl ResultPanel {
    pub(crate) fn new(verdicts: Option<&Verdicts>) -> Self {
        let Some(verdicts) = verdicts else { return Self::default() };
        Self {
            asks: Asks::Usual,
            facts: verdicts
                .findings
                .iter()
                .filter(|finding| !finding.kind.is_fault())
                .cloned()
                .collect(),
            cannot_mate: Color::ALL
                .into_iter()
                .filter(|&side| verdicts.cannot_mate(side))
                .collect(),
            on_the_board: verdicts.proposal(),
            asks_how: false,
        }
    }

    fn asking(&self, asks: Asks) -> impl FnOnce(&mut GameCx) + use<> {
        let next = Self { asks, ..self.clone() };
        |cx| cx.open(next)
    }

    fn add_results(&self, list: &mut List<GameCx>, results: [Points; 3], cx: &GameCx) {
        let words = cx.words();
        for points in results.map(Some) {
            list.row(words.result(points)).lead(&figures(points)).checked(points == cx.game.points);
            let ending = self.on_the_board.filter(|&ending| points == Some(ending.into()));
            if ending.is_some() {
                list.hint(say!(words, "As on the board"));
            }
            // In tournament mode a result cannot be taken back, so a slip of the finger must not give one.
            if self.asks_how || cx.game.is_tournament {
                list.on_tap(self.asking(Asks::Why(points)));
            } else {
                let kept = cx.game.reason.filter(|_| points == cx.game.points);
                list.closes_and(move |cx| enter(points, ending.map(Reason::from).or(kept), cx));
            }
        }
    }

    fn usual(&self, cx: &GameCx) -> List<GameCx> {
        let words = cx.words();
        let mut list = List::<GameCx>::panel(say!(words, "Result"));
        for fact in &self.facts {
            list.note(cx.wording().finding(fact)).tone(Tone::Caution);
        }
        for &side in &self.cannot_mate {
            let sentence =
                say!(words, "{} cannot mate, and so cannot win.", words.side_in_sentence(side));
            list.note(capitalised(&sentence)).tone(Tone::Caution);
        }
        self.add_results(&mut list, [Points::WHITE_WINS, Points::DRAW, Points::BLACK_WINS], cx);
        list.row(say!(words, "Another result"))
            .lead("…")
            .hint("0–0, ½–0, 0–½")
            .on_tap(self.asking(Asks::Rare));
        if cx.game.points.is_some_and(|points| points.is_award() || points == Points::BOTH_LOSE) {
            list.checked(true);
        }
        if cx.game.is_final {
            list.row(say!(words, "No result yet")).lead("*").closes_and(|cx| enter(None, None, cx));
        } else {
            list.row(say!(words, "Close with no result"))
                .lead("*")
                .on_tap(self.asking(Asks::Why(None)));
        }
        list.end_card();
        let toggled = Self { asks_how: !self.asks_how, ..self.clone() };
        list.row(say!(words, "Also say how it ended"))
            .lead("+")
            .checked(self.asks_how)
            .on_tap(|cx| cx.open(toggled));
        list
    }

    fn why(&self, points: Option<Points>, cx: &GameCx) -> List<GameCx> {
        let words = cx.words();
        let (title, reasons) = match points {
            None => (say!(words, "Close with no result"), vec![Some(Reason::Abandoned)]),
            Some(_) if !self.asks_how => (words.result(points), vec![None]),
            Some(given) => {
                let reasons = given.reasons().iter().copied().map(Some).chain([None]);
                (say!(words, "{}. How?", words.result(points)), reasons.collect())
            }
        };
        let is_unearned = |points: Points| {
            !points.is_award() && self.cannot_mate.iter().any(|&side| points.halves(side) == 2)
        };
        let mut list = List::panel(title);
        if cx.game.is_tournament {
            list.note(say!(words, "This makes the result final, and ends tournament mode."));
        } else if points.is_some_and(is_unearned) {
            list.note(say!(words, "That side cannot mate, so on time, by resignation or by an illegal move it is a draw."));
        }
        for reason in reasons {
            let label = match reason {
                Some(reason) => words.reason(reason),
                None if self.asks_how => say!(words, "Not stated"),
                None => say!(words, "Enter {}", figures(points)),
            };
            list.row(label).closes_and(move |cx| enter(points, reason, cx));
        }
        list
    }
}

impl ListScreen<GameCx> for ResultPanel {
    fn list(&self, cx: &GameCx) -> Option<List<GameCx>> {
        Some(match self.asks {
            Asks::Usual => self.usual(cx),
            Asks::Why(points) => self.why(points, cx),
            Asks::Rare => {
                let words = cx.words();
                let mut list = List::panel(say!(words, "Another result"));
                self.add_results(
                    &mut list,
                    [Points::BOTH_LOSE, Points::HALF_FOR_WHITE, Points::HALF_FOR_BLACK],
                    cx,
                );
                list
            }
        })
    }
}

fn enter(points: Option<Points>, reason: Option<Reason>, cx: &mut GameCx) {
    if (points, reason) != (cx.game.points, cx.game.reason) {
        cx.record(Edit::Result { points, reason });
    }
}
