//! The steps that Undo and Redo would take. Each screen has its own.

use super::{
    change::Change,
    remark::record_of,
    tags::{SHARED_REMARKS, TEXT_FAULTS},
};
use crate::{Edit, EntryId, Sheet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What one screen shows, and so what its Undo may take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// Moves, draw offers, clock readings and the result.
    Board,
    Details,
    /// The remark and the glyph of an entry, or with none the remark on the game.
    Remark(Option<EntryId>),
}

impl Scope {
    /// The scope of edits that have just been made. Signing has none.
    pub(super) fn of(edits: &[Edit], back: &Change, sheet: &Sheet) -> Option<Self> {
        let is_off_board = |edit: &Edit| {
            edit.is_remark()
                || matches!(edit, Edit::Tag { .. } | Edit::Sign { .. } | Edit::Annotate { .. })
        };
        let changes_record = back.cut.iter().any(|cut| {
            let mut pairs = cut.entries.iter().zip(&sheet.entries()[cut.at..]);
            pairs.any(|(old, new)| record_of(&old.annotations) != record_of(&new.annotations))
        });
        if changes_record || !edits.iter().all(is_off_board) {
            return Some(Self::Board);
        }
        let is_detail = |name: &str| ![TEXT_FAULTS, SHARED_REMARKS].contains(&name);
        match (&back.cut, &back.introduction, &back.tags[..]) {
            _ if back.signatures.is_some() => None,
            (None, None, tags) => {
                tags.iter().all(|tag| is_detail(&tag.name)).then_some(Self::Details)
            }
            (None, Some(_), []) => Some(Self::Remark(None)),
            (Some(cut), None, []) if cut.count == 1 => Some(Self::Remark(Some(cut.ids[0]))),
            _ => None,
        }
    }
}

/// One thing that the user did.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub(super) change: Change,
    /// Nobody may leave or enter a tournament game by Undo once it has had a move.
    pub(super) switches_mode: bool,
    pub(super) is_repair: bool,
}

/// The steps that are done, or those that are undone.
#[derive(Clone, Debug, Default)]
pub(super) struct Steps {
    by_scope: BTreeMap<Option<Scope>, Vec<Step>>,
    /// The scope of each, for format 2, which had one Undo over them all.
    order: Vec<Option<Scope>>,
}

impl Steps {
    pub(super) fn push(&mut self, scope: Option<Scope>, step: Step) {
        self.by_scope.entry(scope).or_default().push(step);
        self.order.push(scope);
    }

    pub(super) fn scopes(&self) -> impl Iterator<Item = Scope> {
        self.by_scope.keys().copied().flatten()
    }

    /// The latest comes last.
    pub(super) fn of(&self, scope: Scope) -> &[Step] {
        self.by_scope.get(&Some(scope)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn pop(&mut self, scope: Scope) -> Option<Step> {
        self.forget_order();
        self.by_scope.get_mut(&Some(scope))?.pop()
    }

    /// The latest of any scope.
    pub(super) fn pop_any(&mut self) -> Option<(Option<Scope>, Step)> {
        let scope = self.order.pop()?;
        Some((scope, self.by_scope.get_mut(&scope)?.pop()?))
    }

    pub(super) fn clear(&mut self, scope: Option<Scope>) {
        self.forget_order();
        self.by_scope.remove(&scope);
    }

    /// The sheet has changed out of order, so that [`Steps::pop_any`] would no longer fit it.
    pub(super) fn forget_order(&mut self) {
        self.order.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_scope.values().all(Vec::is_empty)
    }
}
