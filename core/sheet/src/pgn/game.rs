use crate::{Cause, Finding, Kind, NotRead, Replay, Sheet, review};

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Game {
    /// The whole record, faults and all. It is blank if the game [was refused](Game::is_refused).
    pub sheet: Sheet,
    pub replay: Replay,
    /// How it was read and what the Laws say of it, each with its line.
    pub findings: Vec<Finding>,
    /// Where it begins in the file.
    pub line: usize,
}

impl Game {
    /// A game that did not come as PGN.
    pub fn of(sheet: Sheet, line: usize) -> Self {
        let replay = Replay::of(&sheet);
        let findings = review(&sheet, &replay).into_iter().map(|it| it.on_line(line)).collect();
        Self { sheet, replay, findings, line }
    }

    /// Stands for a game that cannot be read at all.
    pub fn unreadable(reason: NotRead, line: usize) -> Self {
        let mut game = Self::refused(reason, line);
        game.findings[0].kind = Kind::Damaged;
        game
    }

    /// Whether it goes past a limit, or is [unreadable](Game::unreadable).
    pub fn is_refused(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding.kind, Kind::Limit | Kind::Damaged))
    }

    pub fn has_fault(&self) -> bool {
        self.findings.iter().any(|finding| finding.kind.is_fault())
    }

    /// Adds the review, with the lines of the game, its start position and its result, and those
    /// of its entries.
    pub(super) fn reviewed(
        sheet: Sheet,
        replay: Replay,
        mut findings: Vec<Finding>,
        [line, start_line, last_line]: [usize; 3],
        lines: &[usize],
    ) -> Self {
        findings.extend(review(&sheet, &replay).into_iter().map(|finding| {
            let line = match (finding.kind, finding.ply) {
                (Kind::ResultConflict, _) => last_line,
                (_, 0) => start_line,
                (_, ply) => lines[ply - 1],
            };
            finding.on_line(line)
        }));
        findings.sort_by_key(|finding| (finding.ply, finding.line));
        Self { sheet, replay, findings, line }
    }

    pub(super) fn refused(reason: NotRead, line: usize) -> Self {
        let sheet = Sheet::default();
        let finding = Finding::new(Kind::Limit, 0, Cause::NotRead(reason));
        Self { replay: Replay::of(&sheet), sheet, findings: vec![finding.on_line(line)], line }
    }
}
