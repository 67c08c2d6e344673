//! The history that a signed sheet carries: all that happened on the board, and no text that is not
//! in the game's public form.

use super::{
    format_2,
    public::{OF_THE_RECORD, is_public},
    remark::record_of,
    tags::SHARED_REMARKS,
};
use crate::{
    Action, Edit, EditError, Entry, PublicSheet, Recording, Remarks, Scope, Sheet, Signer, Stroke,
};

/// Stands for what a detail said before it was changed.
const ERASED: &str = "…";

/// The actions that fold to the [public form](PublicSheet) of `sheet` and its signatures, from
/// those that fold to `sheet`. Each comes with its time.
pub fn public_history<Time: Copy>(
    actions: impl IntoIterator<Item = (Time, Action)>,
    sheet: &Sheet,
    remarks: Remarks,
) -> Result<Vec<(Time, Action)>, EditError> {
    let mut censor = Censor { last: sheet, private: Recording::default() };
    let mut public = Recording::default();
    let mut history = Vec::new();
    for (at, action) in actions {
        censor.private.apply(&action)?;
        let mut add = |public: &mut Recording, action: Option<Action>| {
            let Some(action) = action else { return Ok(()) };
            public.apply(&action)?;
            history.push((at, action));
            Ok(())
        };
        add(&mut public, censor.action(action))?;
        let signing = format_2::signing(censor.private.sheet(), public.sheet());
        add(&mut public, signing.and_then(|action| censor.action(action)))?;
        let details = censor.details(public.sheet());
        add(&mut public, details)?;
    }
    if let Some(&(at, _)) = history.last() {
        let remarks = remarks_of(&PublicSheet::of(sheet, remarks));
        history.extend(remarks.into_iter().map(|action| (at, action)));
    }
    Ok(history)
}

struct Censor<'a> {
    /// The sheet after the last action.
    last: &'a Sheet,
    /// The game as far as it has been gone through.
    private: Recording,
}

impl Censor<'_> {
    /// What the action that has just been applied did on the board.
    fn action(&self, action: Action) -> Option<Action> {
        let is_on_board = self.private.last_scope == Some(Scope::Board);
        match action {
            Action::Edit(edit) => {
                let edit = self.edit(edit, is_on_board)?;
                Some(if is_on_board { edit.into() } else { Action::Edit(edit) })
            }
            Action::Step { edits, .. } => {
                let edits = edits.into_iter().filter_map(|edit| self.edit(edit, is_on_board));
                Some(Vec::from_iter(edits)).filter(|edits| !edits.is_empty()).map(Action::from)
            }
            Action::Undo { .. } | Action::UndoAny => {
                is_on_board.then_some(Action::Undo { scope: Scope::Board })
            }
            Action::Redo { .. } | Action::RedoAny => {
                is_on_board.then_some(Action::Redo { scope: Scope::Board })
            }
            Action::Details { .. } => None,
            Action::Unsign { .. }
            | Action::Correcting { .. }
            | Action::Resume
            | Action::ProvisionalDate
            | Action::Analysed => Some(action),
        }
    }

    fn edit(&self, mut edit: Edit, is_on_board: bool) -> Option<Edit> {
        let strip = |entry: &mut Entry| entry.annotations = record_of(&entry.annotations);
        match &mut edit {
            Edit::Tag { .. } | Edit::Remark { .. } | Edit::Glyph { .. } => return None,
            Edit::Annotate { .. } if !is_on_board => return None,
            Edit::Annotate { annotations, .. } => *annotations = record_of(annotations),
            Edit::Add { entry } => strip(entry),
            Edit::Splice(splice) => splice.insert.iter_mut().for_each(strip),
            Edit::Repair { splices } => {
                splices.iter_mut().flat_map(|splice| &mut splice.insert).for_each(strip)
            }
            Edit::Sign { signer, strokes } => *strokes = self.strokes(*signer, strokes),
            Edit::Import { game } => {
                game.introduction = record_of(&game.introduction);
                game.entries.iter_mut().for_each(strip);
                game.tags.retain(|(name, _)| is_public(name));
                for (name, value) in &mut game.tags {
                    *value = self.value(name, value).to_owned();
                }
            }
            Edit::Move { .. }
            | Edit::Undo
            | Edit::Redo
            | Edit::Result { .. }
            | Edit::Start { .. }
            | Edit::Tournament { .. }
            | Edit::Left
            | Edit::Returned
            | Edit::ExportedBare
            | Edit::RepairOpened => {}
        }
        Some(edit)
    }

    /// A drawing that was replaced or removed stays behind.
    fn strokes(&self, signer: Signer, strokes: &[Stroke]) -> Vec<Stroke> {
        let last = self.last.signature_of(signer).map(|signature| &signature.strokes);
        last.filter(|last| *last == strokes).cloned().unwrap_or_default()
    }

    /// What brings the public tags up to date.
    fn details(&self, public: &Sheet) -> Option<Action> {
        let changed = PublicSheet::DETAILS.into_iter().chain(OF_THE_RECORD).filter_map(|name| {
            let value = self.value(name, self.private.sheet().tags().get(name));
            (value != public.tags().get(name)).then(|| (name.to_owned(), value.to_owned()))
        });
        let tags: Vec<_> = changed.collect();
        (!tags.is_empty()).then_some(Action::Details { tags })
    }

    /// A player's name stays on the other side too, so that swapped colours still void a signature.
    fn value<'a>(&self, name: &str, value: &'a str) -> &'a str {
        let tags = self.last.tags();
        let is_public = match name {
            "White" | "Black" => [tags.get("White"), tags.get("Black")].contains(&value),
            _ => OF_THE_RECORD.contains(&name) || value == tags.get(name),
        };
        if is_public || value.is_empty() { value } else { ERASED }
    }
}

/// The actions that write a public form's remarks, as they stand.
fn remarks_of(public: &PublicSheet) -> Vec<Action> {
    if !public.has_remarks() {
        return Vec::new();
    }
    let entries = public.entry_ids().iter().zip(public.entries());
    let of_moves = entries.filter(|(_, entry)| entry.has_remarks()).map(|(&id, entry)| {
        Edit::Annotate { entry: id, annotations: entry.annotations.clone() }.into()
    });
    let of_game = Edit::Remark { entry: None, text: public.remark() }.into();
    let consent = (SHARED_REMARKS.to_owned(), public.tags().get(SHARED_REMARKS).to_owned());
    of_moves.chain([of_game, Action::Details { tags: vec![consent] }]).collect()
}
