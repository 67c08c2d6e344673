use super::{BoardView, ByAddress, GameSnapshot};
use scoresheet_library::Log;
use scoresheet_rules::{Color, Ending, Mobility, Square};
use scoresheet_sheet::{
    Board, Entry, Finding, Phase, Points, Replay, Sheet, Signer, Sketch, Verdict, name::fold,
    repair, review,
};

/// What the rules say of the open game. Only a `FullCx` gives them out.
pub(crate) struct Verdicts {
    pub(crate) sheet: Sheet,
    /// What it was before the corrections that are under way.
    pub(crate) uncorrected: Option<Sheet>,
    pub(crate) findings: ByAddress<Vec<Finding>>,
    /// Of the last board, for the target dots.
    pub(crate) mobility: Mobility,
    /// For each entry of a finished or typed game that the rules cannot follow to its end.
    sketches: Vec<Sketch>,
    /// Whether a finished game has a remark to read.
    pub(crate) has_prose: bool,
    /// Those whose signatures no longer hold.
    pub(crate) void_signers: Vec<Signer>,
    game: ByAddress<GameSnapshot>,
}

impl Verdicts {
    pub(crate) fn of(log: &Log, game: &ByAddress<GameSnapshot>) -> Self {
        let loses_track =
            game.replay.plies().iter().any(|ply| matches!(ply.after, Board::Unknown(_)));
        let is_sketched = loses_track && (game.phase == Phase::Finished || game.is_typed_up());
        Self {
            sketches: if is_sketched { Sketch::all(log.sheet(), &game.replay) } else { Vec::new() },
            has_prose: game.phase == Phase::Finished
                && remarks(log.sheet()).any(|remark| !remark.is_empty()),
            void_signers: log.sheet().void_signers(),
            sheet: log.sheet().clone(),
            uncorrected: log.recording().uncorrected().cloned(),
            findings: ByAddress::new(review(log.sheet(), &game.replay)),
            mobility: Mobility::of(game.replay.end().placement()),
            game: game.clone(),
        }
    }

    fn replay(&self) -> &Replay {
        &self.game.replay
    }

    /// Mate or stalemate on the board that the result does not yet agree with.
    pub(crate) fn proposal(&self) -> Option<Ending> {
        let is_awarded = self.sheet.points().is_some_and(Points::is_award);
        self.replay()
            .ending()
            .filter(|&ending| Some(Points::from(ending)) != self.sheet.points() && !is_awarded)
    }

    /// Whether it is proved that a side cannot mate, on a last board that has not ended the game.
    pub(crate) fn cannot_mate(&self, side: Color) -> bool {
        let last = self.replay().end().position();
        last.is_some_and(|last| last.ending().is_none() && last.cannot_mate(side))
    }

    /// The index of the entry to fix first: the first mistake, or else the first gap.
    pub(crate) fn fixable(&self) -> Option<usize> {
        let plies = self.replay().plies();
        // A gap that ends in a noted board is in nobody's way, so a later fault comes first.
        let is_bridged = |index: usize| {
            let gap = plies[index..].iter().take_while(|ply| ply.verdict == Verdict::Missing);
            gap.last().is_some_and(|last| last.after.position().is_some())
        };
        let faults = (0..plies.len()).filter(|&index| plies[index].verdict.is_fault());
        faults.clone().find(|&index| !is_bridged(index)).or(faults.min())
    }

    /// Whether it has a fault of a move, or one that can be dismissed.
    pub(crate) fn can_be_fixed(&self) -> bool {
        self.fixable().is_some() || self.sheet.has_text_faults()
    }

    /// What is wrong with that entry, or else the first fault of any kind.
    pub(crate) fn main_fault(&self) -> Option<&Finding> {
        let mut faults = self.findings.iter().filter(|finding| finding.kind.is_fault());
        let fixable =
            self.fixable().and_then(|index| faults.clone().find(|fault| fault.ply == index + 1));
        fixable.or(faults.next())
    }

    /// A board that is only looked at. Where the rules have lost track of the pieces, they go on as the
    /// record says.
    pub(crate) fn viewer(&self, mut board: BoardView, shown: usize) -> BoardView {
        board.is_viewer = true;
        if let Some(sketch) = shown.checked_sub(1).and_then(|index| self.sketches.get(index)) {
            board.placement = sketch.placement;
            board.last_move = sketch.touched;
        }
        board
    }

    /// How many entries lie before the first remark that has a folded word.
    pub(crate) fn first_remark_with(&self, word: &str) -> Option<usize> {
        remarks(&self.sheet).position(|remark| fold(&remark).contains(word))
    }

    /// The indices of the moves of the piece that now stands on a square.
    pub(crate) fn journey(&self, square: Square) -> Vec<usize> {
        repair::journey(self.replay(), square)
    }
}

/// The game's, and then each move's.
fn remarks(sheet: &Sheet) -> impl Iterator<Item = String> {
    [sheet.remark()].into_iter().chain(sheet.entries().iter().map(Entry::remark))
}
