use crate::{
    Annotation, Board, Edit, EditError, Entry, EntryId, Kind, Mark, Mode, Points, Reason,
    Signature, Signer, Slot, Splice, Start, Tags, Transcript, Verdict,
    record::entries::Entries,
    record::tags::{AWARD, REASON, TEXT_FAULTS, TOURNAMENT_FROM},
    record::{limits::MAX_SIGNATURES, remark, signature::Signed},
    review::text_faults,
};
use std::hash::Hash;
use xxhash_rust::xxh3::Xxh3;

/// What was recorded of one game. It begins blank and changes by [`Sheet::apply`] alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub(super) tags: Tags,
    pub(super) start: Start,
    pub(super) mode: Mode,
    pub(super) introduction: Vec<Annotation>,
    pub(super) entries: Entries,
    pub(super) points: Option<Points>,
    pub(super) signatures: Vec<Signature>,
}

impl Sheet {
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The board before the first entry. It is unknown where the tags tell of a start position or
    /// a variant that the rules do not cover.
    pub fn first_board(&self) -> Board {
        match self.tags.start_problem() {
            None => Board::Valid(self.start.position),
            Some(_) => Board::Unknown(self.start.position.setup()),
        }
    }

    /// What stands before the first move.
    pub(crate) fn introduction(&self) -> &[Annotation] {
        &self.introduction
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries.all
    }

    /// The id of each entry, in the same order.
    pub fn entry_ids(&self) -> &[EntryId] {
        &self.entries.ids
    }

    pub(super) fn index_of(&self, id: EntryId) -> Option<usize> {
        let ids = self.entry_ids();
        // It is the id itself until an entry has been inserted or deleted.
        let likely = Some(id.0 as usize).filter(|&index| ids.get(index) == Some(&id));
        likely.or_else(|| ids.iter().position(|&other| other == id))
    }

    /// The cell of the entry at an index, from 0.
    pub fn slot_of(&self, index: usize) -> Slot {
        Slot::of(&self.start.position).after(index)
    }

    /// The result, if there is one.
    pub fn points(&self) -> Option<Points> {
        self.points
    }

    /// Whether some of its faults are those of the text that it was read from, such as a wrong move
    /// number. No move shows them, so they stay until [dismissed](Edit::dismiss_text_faults).
    pub fn has_text_faults(&self) -> bool {
        !self.tags.get(TEXT_FAULTS).is_empty()
    }

    pub fn reason(&self) -> Option<Reason> {
        Reason::named(self.tags.get(REASON))
    }

    /// Whether its result is that of a game which was not played.
    pub fn is_forfeit(&self) -> bool {
        self.points().is_some() && self.tags.get("Termination").eq_ignore_ascii_case("forfeit")
    }

    /// Whether the game has a result, or was closed as abandoned.
    pub fn is_final(&self) -> bool {
        self.points().is_some() || self.reason() == Some(Reason::Abandoned)
    }

    /// Whether nothing that depends on legality may be shown.
    pub fn is_in_tournament(&self) -> bool {
        self.mode.is_tournament() && !self.is_final()
    }

    /// Whether a tournament game is under way, so that neither it nor any other may be looked up.
    pub fn is_tournament_under_way(&self) -> bool {
        self.is_in_tournament() && !self.is_untouched()
    }

    /// Whether it has never had an entry.
    pub fn is_untouched(&self) -> bool {
        self.entries.ever == 0
    }

    /// Oldest first, those that no longer [hold](Signature::holds_for) too.
    pub fn signatures(&self) -> &[Signature] {
        &self.signatures
    }

    /// The last that somebody gave.
    pub fn signature_of(&self, signer: Signer) -> Option<&Signature> {
        self.signatures.iter().rfind(|signature| signature.signer == signer)
    }

    /// Those whose last signature no longer holds.
    pub fn void_signers(&self) -> Vec<Signer> {
        let is_void =
            |&signer: &Signer| self.signature_of(signer).is_some_and(|last| !last.holds_for(self));
        Signer::ALL.into_iter().filter(is_void).collect()
    }

    /// Whether an edit is recording on after a final result, which costs a tournament mark for good.
    pub(crate) fn is_reopened_by(&self, edit: &Edit) -> bool {
        self.is_final()
            && match edit {
                Edit::Move { .. } | Edit::Add { .. } => true,
                Edit::Redo => self.entries.redoes_entry(),
                Edit::Repair { splices } => {
                    splices.last().is_some_and(|Splice { at, remove, insert }| {
                        insert.len() > *remove && at.saturating_add(*remove) >= self.entries().len()
                    })
                }
                Edit::Splice(Splice { at, remove, insert }) => {
                    !insert.is_empty() && at.saturating_add(*remove) >= self.entries().len()
                }
                Edit::Result { points: None, reason } => *reason != Some(Reason::Abandoned),
                _ => false,
            }
    }

    /// The first move that was recorded in tournament mode, as `12...`, if the sheet has that mark.
    pub fn tournament_mark(&self) -> Option<String> {
        match self.mode {
            Mode::Tournament { from } => Some(from.to_string()),
            _ => Some(self.tags.get(TOURNAMENT_FROM).to_owned()).filter(|from| !from.is_empty()),
        }
    }

    /// The tags, with the one that stands for tournament mode.
    pub(crate) fn tag_list(&self) -> Vec<(String, String)> {
        let own = self
            .tags
            .iter()
            .filter(|&(name, _)| name != TOURNAMENT_FROM || !self.mode.is_tournament());
        let mut tags: Vec<_> = own.map(|(name, value)| (name.into(), value.into())).collect();
        if let Mode::Tournament { from } = self.mode {
            tags.push((TOURNAMENT_FROM.into(), from.to_string()));
        }
        tags
    }

    /// All that PGN can hold of this sheet.
    pub fn transcript(&self) -> Transcript {
        Transcript {
            tags: self.tag_list(),
            start: self.start,
            introduction: self.introduction.clone(),
            entries: self.entries().to_vec(),
            points: self.points,
        }
    }

    /// Makes one change. It does not ask whether a move is legal.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), EditError> {
        let (is_reopened, count) = (self.is_reopened_by(edit), self.entries().len());
        match edit {
            Edit::Move { dragged } => self.entries.add(Mark::Dragged(*dragged).into())?,
            Edit::Add { entry } => self.entries.add(entry.clone())?,
            Edit::Splice(splice) => self.entries.splice(splice.clone())?,
            Edit::Repair { splices } => self.entries.repair(splices.clone())?,
            Edit::Undo => self.entries.undo()?,
            Edit::Redo => self.entries.redo()?,
            Edit::Annotate { entry, annotations } => {
                annotations.iter().try_for_each(Annotation::check)?;
                self.entry_mut(*entry)?.annotations.clone_from(annotations);
            }
            Edit::Remark { entry: None, text } => remark::write(&mut self.introduction, text)?,
            Edit::Remark { entry: Some(entry), text } => {
                remark::write(&mut self.entry_mut(*entry)?.annotations, text)?
            }
            Edit::Glyph { entry, glyph } => self.entry_mut(*entry)?.set_glyph(*glyph),
            Edit::Tag { name, value } => self.tags.set(name, value)?,
            Edit::Result { points, reason } => self.set_result(*points, *reason)?,
            Edit::Import { .. } if *self != Self::default() => return Err(EditError::NotBlank),
            Edit::Import { game } => *self = Self::try_from(Transcript::clone(game))?,
            Edit::Start { .. } if !self.is_untouched() => return Err(EditError::NotBlank),
            Edit::Start { start } => {
                self.start = *start;
                if let Mode::Tournament { from } = &mut self.mode {
                    *from = Slot::of(&start.position);
                }
            }
            Edit::Tournament { on } => self.switch_mode(*on)?,
            Edit::Sign { .. } if self.signatures.len() >= MAX_SIGNATURES => {
                return Err(EditError::TooManySignatures);
            }
            Edit::Sign { signer, strokes } => self.signatures.push(Signature {
                signer: *signer,
                strokes: strokes.clone(),
                signed: self.signed(),
            }),
            Edit::Left | Edit::Returned | Edit::ExportedBare | Edit::RepairOpened => {}
        }
        if matches!(edit, Edit::Splice(_) | Edit::Repair { .. }) && count != self.entries().len() {
            // The moves are counted anew, which is what these faults asked for.
            self.tags.set(TEXT_FAULTS, &text_faults::only(&self.tags, Kind::ResultConflict))?;
        }
        if is_reopened {
            // An imported game carries its mark as a tag.
            self.tags.set(TOURNAMENT_FROM, "")?;
            if self.mode.is_tournament() {
                self.mode = Mode::Lapsed;
            }
        }
        Ok(())
    }

    pub(crate) fn forget_entries(&mut self) {
        self.entries = Entries::default();
    }

    /// A move is the same whether it was dragged or written, so each is taken as the pieces moved.
    fn signed(&self) -> Signed {
        let mut board = self.first_board();
        let mut moves = Xxh3::new();
        for entry in self.entries() {
            let step = board.follow(entry);
            step.dragged.map_or_else(|| entry.mark.clone(), Mark::Dragged).hash(&mut moves);
            board = step.after;
        }
        let players = ["White", "Black"].map(|side| self.tags.get(side).to_owned());
        Signed {
            start: self.start,
            digest_of_moves: moves.digest128(),
            points: self.points,
            players,
        }
    }

    fn entry_mut(&mut self, id: EntryId) -> Result<&mut Entry, EditError> {
        let index = self.index_of(id).ok_or(EditError::NoSuchEntry)?;
        Ok(&mut self.entries.all[index])
    }

    fn set_result(
        &mut self,
        points: Option<Points>,
        reason: Option<Reason>,
    ) -> Result<(), EditError> {
        let award = points.filter(|it| it.is_award()).map(String::from).unwrap_or_default();
        self.tags.set_all(&[
            ("Termination", reason.map_or("", Reason::termination)),
            (REASON, reason.map_or("", Reason::name)),
            (AWARD, &award),
            (TEXT_FAULTS, &text_faults::without(&self.tags, Kind::ResultConflict)),
        ])?;
        self.points = points;
        Ok(())
    }

    fn switch_mode(&mut self, on: bool) -> Result<(), EditError> {
        self.mode = self.mode.switched(
            on,
            self.slot_of(self.entries().len()),
            self.is_untouched(),
            self.is_final(),
        )?;
        self.entries.forget_repairs();
        // A written move needs the rules to be followed, and from now on they are not asked.
        let mut board = self.first_board();
        for entry in &mut self.entries.all {
            let step = board.follow(entry);
            if let (Verdict::Legal(_), Some(dragged)) = (step.verdict, step.dragged) {
                entry.mark = Mark::Dragged(dragged);
            }
            board = step.after;
        }
        Ok(())
    }
}

impl Signature {
    /// Whether the moves, the colours and the result are still those that were signed.
    pub fn holds_for(&self, sheet: &Sheet) -> bool {
        self.signed.covers(&sheet.signed())
    }
}

impl TryFrom<Transcript> for Sheet {
    type Error = EditError;

    fn try_from(game: Transcript) -> Result<Self, EditError> {
        let Transcript { tags, start, introduction, entries, points } = game;
        introduction.iter().try_for_each(Annotation::check)?;
        let mut sheet =
            Self { start, introduction, tags: Tags::with_capacity(tags.len()), ..Self::default() };
        tags.into_iter().try_for_each(|(name, value)| sheet.tags.put(name, value))?;
        sheet.points = points.or_else(|| sheet.tags.award());
        sheet.entries = Entries::of(entries)?;
        Ok(sheet)
    }
}
