//! A sheet in its life: the phase that it is in, and what Undo and Redo would do.

use super::{
    change::Change,
    checkpoint,
    undo::{Step, Steps},
};
use crate::{Action, Edit, EditError, Incident, Mode, Scope, Sheet, Signer};
use std::slice;

/// The stage that a game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It waits for move 1.
    Ready,
    Playing,
    /// It has its result, or was imported. Its moves and its result do not change.
    Finished,
    /// A finished game that was opened for changes.
    Correcting,
}

/// The fold of a game's [`Action`]s.
///
/// ```
/// use scoresheet_sheet::{Action, Edit, Phase, Points, Recording, Scope};
///
/// let mut game = Recording::default();
/// game.apply(&Edit::Move { dragged: "Ng1f3".parse().unwrap() }.into()).unwrap();
/// game.apply(&Edit::Result { points: Some(Points::DRAW), reason: None }.into()).unwrap();
/// assert!(game.phase() == Phase::Finished && !game.permits(&Action::Undo { scope: Scope::Board }));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Recording {
    sheet: Sheet,
    pub(super) done: Steps,
    pub(super) undone: Steps,
    /// The scope of the step that the last action made, took back or put back.
    pub(super) last_scope: Option<Scope>,
    /// The last step is of tags alone, and the next letter may join it.
    pub(super) may_continue: bool,
    plies_back: usize,
    /// The sheet as it was when it was opened for changes, while it is.
    uncorrected: Option<Box<Sheet>>,
    /// It was imported, and has not been recorded on.
    pub(super) is_set_aside: bool,
    /// The date that stands in until the game begins.
    provisional_date: Option<String>,
    is_date_typed: bool,
}

impl Recording {
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn phase(&self) -> Phase {
        match &self.sheet {
            _ if self.uncorrected.is_some() => Phase::Correcting,
            sheet if sheet.is_final() || self.is_set_aside => Phase::Finished,
            sheet if sheet.entries().is_empty() && !sheet.is_tournament_under_way() => Phase::Ready,
            _ => Phase::Playing,
        }
    }

    /// What the sheet was before the corrections that are under way.
    pub fn uncorrected(&self) -> Option<&Sheet> {
        self.uncorrected.as_deref()
    }

    /// Whether the day of the first move or of the result is to replace the date.
    pub fn is_date_provisional(&self) -> bool {
        let has_begun = !self.sheet.entries().is_empty() || self.sheet.is_final();
        self.provisional_date.is_some() && !self.is_date_typed && !has_begun
    }

    /// How many plies before the furthest that the game reached it would be after one more Undo.
    /// It is 0 where that takes back no move.
    pub fn plies_back_after_undo(&self) -> usize {
        let lost = self.done.of(Scope::Board).last().map_or(0, |step| step.change.plies_lost());
        if lost == 0 { 0 } else { self.plies_back + 1 }
    }

    /// Whether the phase allows an action. [`Recording::apply`] does not ask, since a stored
    /// game may be older than the phases.
    pub fn permits(&self, action: &Action) -> bool {
        let is_finished = self.phase() == Phase::Finished;
        let allows = |edit: &Edit| match edit {
            Edit::Undo | Edit::Redo => false,
            Edit::Tag { .. } | Edit::Sign { .. } => true,
            // Laws 8.1.4.
            _ if edit.is_remark() => is_finished,
            Edit::Tournament { .. } => !is_finished && self.uncorrected.is_none(),
            _ => !is_finished,
        };
        match action {
            Action::Edit(edit) => allows(edit),
            Action::Step { edits, .. } => edits.iter().all(allows),
            Action::Undo { scope } => self.has_step(&self.done, *scope),
            Action::Redo { scope } => self.has_step(&self.undone, *scope),
            Action::UndoAny | Action::RedoAny | Action::Details { .. } => false,
            Action::Unsign { signer } => self.sheet.signature_of(*signer).is_some(),
            Action::Correcting { on: true } => is_finished,
            Action::Correcting { on: false } => self.uncorrected.is_some(),
            Action::Resume => is_finished && !self.sheet.is_final(),
            Action::ProvisionalDate => self.phase() == Phase::Ready,
            Action::Analysed => is_finished && self.sheet.points().is_some(),
        }
    }

    /// Each Undo and Redo that it permits.
    pub fn in_reach(&self) -> Vec<Action> {
        let undos = self.done.scopes().map(|scope| Action::Undo { scope });
        let redos = self.undone.scopes().map(|scope| Action::Redo { scope });
        undos.chain(redos).filter(|action| self.permits(action)).collect()
    }

    fn has_step(&self, steps: &Steps, scope: Scope) -> bool {
        let is_finished = self.phase() == Phase::Finished;
        let is_locked = |step: &Step| step.switches_mode && !self.sheet.is_untouched();
        let mut latest_first = steps.of(scope).iter().rev();
        match scope {
            Scope::Board => {
                !is_finished && latest_first.next().is_some_and(|step| !is_locked(step))
            }
            Scope::Details => {
                latest_first.any(|step| self.sheet.tags.differs_from(&step.change.tags))
            }
            Scope::Remark(entry) => {
                let is_there = entry.is_none_or(|id| self.sheet.index_of(id).is_some());
                is_finished && is_there && latest_first.next().is_some()
            }
        }
    }

    /// Carries an action out, whole or not at all, and gives what goes into the history.
    pub fn apply(&mut self, action: &Action) -> Result<Vec<Incident>, EditError> {
        let count = self.sheet.entries().len();
        self.last_scope = None;
        let incidents = match action {
            Action::Edit(edit) => self.edit(edit)?,
            Action::Step { edits, continues } => self.step(edits, *continues)?,
            Action::Undo { scope } => {
                let step = self.take_step(true, *scope).ok_or(EditError::NothingToUndo)?;
                self.undo(Some(*scope), step)
            }
            Action::Redo { scope } => {
                let step = self.take_step(false, *scope).ok_or(EditError::NothingToRedo)?;
                self.redo(Some(*scope), step)
            }
            Action::UndoAny => self.format_2_undo()?,
            Action::RedoAny => self.format_2_redo()?,
            Action::Details { tags } => {
                let edit = |(name, value): (String, String)| Edit::Tag { name, value };
                let edits: Vec<Edit> = tags.iter().cloned().map(edit).collect();
                checkpoint::make(&mut self.sheet, &edits)?.1
            }
            Action::Unsign { signer } => self.unsign(*signer)?,
            Action::Correcting { on } => {
                self.uncorrected = on.then(|| Box::new(self.sheet.clone()));
                vec![Incident::Correcting(*on)]
            }
            Action::Resume => {
                self.is_set_aside = false;
                Vec::new()
            }
            Action::ProvisionalDate => {
                self.provisional_date = Some(self.sheet.tags.get("Date").to_owned());
                Vec::new()
            }
            Action::Analysed => vec![Incident::Analysed],
        };
        // Only a forfeit can be taken back with the mode intact, and then move 1 is due.
        if self.sheet.is_in_tournament() {
            self.uncorrected = None;
        }
        let now = self.sheet.entries().len();
        self.plies_back = match action {
            Action::Undo { .. } | Action::UndoAny | Action::Edit(Edit::Undo) if now < count => {
                self.plies_back + 1
            }
            _ => self.plies_back.saturating_sub(usize::from(now > count)),
        };
        Ok(incidents)
    }

    fn edit(&mut self, edit: &Edit) -> Result<Vec<Incident>, EditError> {
        let is_new = self.sheet.is_untouched() && self.done.is_empty() && self.undone.is_empty();
        match edit {
            _ if edit.is_only_history() => self.make_for_good(edit),
            Edit::Tag { .. } | Edit::Start { .. } | Edit::Tournament { .. } if is_new => {
                self.make_for_good(edit)
            }
            Edit::Import { .. } => {
                let incidents = self.make_for_good(edit)?;
                (self.done, self.undone) = Default::default();
                self.is_set_aside = true;
                Ok(incidents)
            }
            // The commonest by far, so it does without a checkpoint.
            Edit::Move { .. } | Edit::Add { .. } if !self.sheet.is_final() => {
                let incidents = self.make_for_good(edit)?;
                let step = Step { change: Change::without_last(&self.sheet), ..Step::default() };
                self.push(Some(Scope::Board), step);
                Ok(incidents)
            }
            Edit::Undo | Edit::Redo => self.format_1_undo_or_redo(edit),
            _ => self.step(slice::from_ref(edit), false),
        }
    }

    fn make_for_good(&mut self, edit: &Edit) -> Result<Vec<Incident>, EditError> {
        let incident = Incident::of(&self.sheet, edit);
        self.sheet.apply(edit)?;
        Ok(Vec::from_iter(incident))
    }

    fn step(&mut self, edits: &[Edit], continues: bool) -> Result<Vec<Incident>, EditError> {
        let (step, incidents) = self.make(edits)?;
        let scope = Scope::of(edits, &step.change, &self.sheet);
        let is_date = |edit: &Edit| matches!(edit, Edit::Tag { name, .. } if name == "Date");
        self.is_date_typed |= scope == Some(Scope::Details) && edits.iter().any(is_date);
        if step.change.is_empty() {
            self.may_continue &= continues;
        } else if continues && self.may_continue && scope == Some(Scope::Details) {
            self.join_last(step);
        } else {
            self.push(scope, step);
        }
        Ok(incidents)
    }

    /// Makes the edits, and gives the step that takes them back.
    pub(super) fn make(&mut self, edits: &[Edit]) -> Result<(Step, Vec<Incident>), EditError> {
        let was_final = self.sheet.is_final();
        let (mut change, incidents) = checkpoint::make(&mut self.sheet, edits)?;
        let switches_mode = change.mode.is_some() && !was_final;
        let sheet = &self.sheet;
        if !was_final && sheet.is_final() && sheet.mode().is_tournament() && !sheet.is_untouched() {
            // The result brings the rules' verdicts, and nobody can unsee them.
            change.mode = Some(Mode::Lapsed);
        }
        let is_repair = edits.iter().any(|edit| matches!(edit, Edit::Repair { .. }));
        Ok((Step { change, switches_mode, is_repair }, incidents))
    }

    fn push(&mut self, scope: Option<Scope>, step: Step) {
        if scope == Some(Scope::Board) {
            self.is_set_aside &= self.uncorrected.is_some() && !step.switches_mode;
        }
        self.may_continue = scope == Some(Scope::Details);
        self.last_scope = scope;
        self.undone.clear(scope);
        self.done.push(scope, step);
    }

    /// Makes one step of the last and the next, both of which are of tags alone.
    fn join_last(&mut self, next: Step) {
        let Some((scope, mut last)) = self.done.pop_any() else {
            return self.push(Some(Scope::Details), next);
        };
        let tags = &mut self.sheet.tags;
        let names = last.change.tags.iter().chain(&next.change.tags).map(|tag| &*tag.name);
        let mut both = tags.placed(names);
        let newest = both.clone();
        for change in [next.change, last.change] {
            tags.exchange(&mut { change.tags });
        }
        tags.exchange(&mut both);
        // Typed and rubbed out again, it leaves nothing to take back.
        self.may_continue = both != newest;
        if self.may_continue {
            last.change = Change { tags: both, ..Change::default() };
            self.done.push(scope, last);
        }
    }

    /// Takes a scope's latest step off its list, fitted to what other scopes have done since.
    fn take_step(&mut self, is_done: bool, scope: Scope) -> Option<Step> {
        let index = match scope {
            Scope::Remark(Some(entry)) => Some(self.sheet.index_of(entry)?),
            _ => None,
        };
        self.done.forget_order();
        self.undone.forget_order();
        let steps = if is_done { &mut self.done } else { &mut self.undone };
        let mut step = steps.pop(scope)?;
        // A detail that was rubbed out and typed again has changed nothing but the order of the tags.
        while scope == Scope::Details && !self.sheet.tags.differs_from(&step.change.tags) {
            step = steps.pop(scope)?;
        }
        if let Some(index) = index {
            step.change.confine_to_remark(&self.sheet, index);
        } else if scope == Scope::Board {
            step.change.spare_remarks(&self.sheet);
            step.change.tags.retain(|tag| !self.is_date_typed || tag.name != "Date");
        }
        Some(step)
    }

    pub(super) fn undo(&mut self, scope: Option<Scope>, mut step: Step) -> Vec<Incident> {
        let was_open = self.phase() != Phase::Finished;
        let mut incidents = self.swap(scope, &mut step, Incident::RepairUndone);
        // A result has come back. Were the game finished by that, Redo would be out of reach.
        if was_open && self.phase() == Phase::Finished {
            self.uncorrected = Some(Box::new(self.sheet.clone()));
            incidents.push(Incident::Correcting(true));
        }
        self.undone.push(scope, step);
        incidents
    }

    pub(super) fn redo(&mut self, scope: Option<Scope>, mut step: Step) -> Vec<Incident> {
        let incidents = self.swap(scope, &mut step, Incident::RepairRedone);
        self.done.push(scope, step);
        incidents
    }

    fn swap(
        &mut self,
        scope: Option<Scope>,
        step: &mut Step,
        of_repair: Incident,
    ) -> Vec<Incident> {
        let incidents =
            if step.is_repair { vec![of_repair] } else { step.change.incidents(&self.sheet) };
        step.change.swap(&mut self.sheet);
        if scope == Some(Scope::Details) && step.change.tags.iter().any(|tag| tag.name == "Date") {
            self.is_date_typed =
                self.provisional_date.as_deref() != Some(self.sheet.tags.get("Date"));
        }
        (self.last_scope, self.may_continue) = (scope, false);
        incidents
    }

    fn unsign(&mut self, signer: Signer) -> Result<Vec<Incident>, EditError> {
        let index = self.sheet.signatures.iter().rposition(|last| last.signer == signer);
        self.sheet.signatures.remove(index.ok_or(EditError::NoSuchEntry)?);
        Ok(vec![Incident::SignatureRemoved(signer)])
    }
}
