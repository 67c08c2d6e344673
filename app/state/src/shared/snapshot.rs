use scoresheet_library::{Log, Timestamp};
use scoresheet_sheet::{
    Action, Edit, Entry, EntryId, Incident, Mark, Mode, MoveName, Phase, Points, Reason, Replay,
    Scope, Start, Tags,
};

/// What stands on the open game's sheet at one moment. In tournament mode it has no position that
/// the rules could judge, so nothing drawn from it can depend on legality.
#[derive(Debug, PartialEq)]
pub struct GameSnapshot {
    pub phase: Phase,
    pub mode: Mode,
    /// It is in tournament mode, and has no result yet.
    pub is_tournament: bool,
    /// It has never had a move.
    pub is_untouched: bool,
    pub is_final: bool,
    pub tags: Tags,
    pub start: Start,
    pub entries: Vec<Entry>,
    pub replay: Replay,
    pub points: Option<Points>,
    pub reason: Option<Reason>,
    /// Each Undo and Redo that there is a step for.
    in_reach: Vec<Action>,
    pub history: Vec<(Timestamp, Incident)>,
    pub(crate) plies_back_after_undo: usize,
    pub(crate) ids: Vec<EntryId>,
}

/// How often a sheet was changed, or the app left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub take_backs: usize,
    pub corrections: usize,
    pub absences: usize,
    /// Pieces move freely on those.
    pub repair_boards: usize,
    pub analyses: usize,
}

impl GameSnapshot {
    pub(crate) fn of(log: &Log) -> Self {
        let sheet = log.sheet();
        let recording = log.recording();
        Self {
            phase: recording.phase(),
            mode: sheet.mode(),
            is_tournament: sheet.is_in_tournament(),
            is_untouched: sheet.is_untouched(),
            is_final: sheet.is_final(),
            tags: sheet.tags().clone(),
            start: *sheet.start(),
            entries: sheet.entries().to_vec(),
            replay: if sheet.is_in_tournament() {
                Replay::unchecked(sheet)
            } else {
                Replay::of(sheet)
            },
            points: sheet.points(),
            reason: sheet.reason(),
            in_reach: recording.in_reach(),
            history: log.history().to_vec(),
            plies_back_after_undo: recording.plies_back_after_undo(),
            ids: sheet.entry_ids().to_vec(),
        }
    }

    pub fn can_undo(&self, scope: Scope) -> bool {
        self.in_reach.contains(&Action::Undo { scope })
    }

    pub fn can_redo(&self, scope: Scope) -> bool {
        self.in_reach.contains(&Action::Redo { scope })
    }

    /// Whether its moves and its result may change.
    pub(crate) fn is_editable(&self) -> bool {
        self.phase != Phase::Finished
    }

    pub(crate) fn is_tournament_under_way(&self) -> bool {
        self.is_tournament && !self.is_untouched
    }

    /// Whether its moves were typed, and none was made on the board.
    pub(crate) fn is_typed_up(&self) -> bool {
        let is_played = |entry: &Entry| {
            matches!(entry.mark, Mark::Dragged(_))
                && !entry.is_rebuilt()
                && entry.written().is_none()
        };
        !self.is_tournament
            && self.entries.iter().any(|entry| matches!(entry.mark, Mark::Written(_)))
            && !self.entries.iter().any(is_played)
    }

    /// Whether it may be read as a whole. A game that is being played may not.
    pub(crate) fn is_paper(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Correcting) || self.is_typed_up()
    }

    /// The name of the entry at an index.
    pub fn name(&self, index: usize) -> MoveName {
        self.replay.move_name(index + 1)
    }

    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for (_, incident) in &self.history {
            match incident {
                Incident::TookBack(_) => counts.take_backs += 1,
                Incident::Corrected { .. }
                | Incident::Repaired { .. }
                | Incident::BoardNoted(_) => counts.corrections += 1,
                Incident::Left => counts.absences += 1,
                Incident::RepairOpened => counts.repair_boards += 1,
                Incident::Analysed => counts.analyses += 1,
                _ => {}
            }
        }
        counts
    }

    /// Whether the history has the app as left.
    pub(crate) fn is_away(&self) -> bool {
        let presence = |(_, incident): &(Timestamp, Incident)| match incident {
            Incident::Left => Some(true),
            Incident::Returned => Some(false),
            _ => None,
        };
        self.history.iter().rev().find_map(presence).unwrap_or(false)
    }

    /// The edit that changes an entry's annotations, if it changes anything.
    pub(crate) fn annotating(&self, index: usize, change: impl FnOnce(&mut Entry)) -> Option<Edit> {
        let (&id, old) = self.ids.get(index).zip(self.entries.get(index))?;
        let mut new = old.clone();
        change(&mut new);
        (new != *old).then_some(Edit::Annotate { entry: id, annotations: new.annotations })
    }
}
