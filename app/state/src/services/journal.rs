use super::progress::Progress;
use crate::shared::{Moment, Preset, Settings};
use scoresheet_library::{Append, GameId, Log};
use scoresheet_sheet::{Action, Edit, EditError, Phase};

/// A game's log, and how much of it the store has.
pub(crate) struct Journal {
    pub(crate) id: GameId,
    pub(crate) log: Log,
    /// A game that the settings would give again is not stored until its first action.
    unstored: Option<Preset>,
    pub(super) progress: Progress,
}

impl Journal {
    pub(crate) fn stored(id: GameId, log: Log) -> Self {
        let length = log.bytes().len();
        Self { id, log, unstored: None, progress: Progress::stored(length) }
    }

    pub(crate) fn new(id: GameId, preset: Preset, now: Moment) -> Self {
        let log = first_lines(&preset, now, preset.is_chosen);
        Self {
            id,
            log,
            unstored: (!preset.is_chosen).then_some(preset),
            progress: Progress::default(),
        }
    }

    /// A game is dated by its first move or its result, not by when its board appeared.
    pub(crate) fn record(&mut self, now: Moment, action: Action) -> Result<(), EditError> {
        let edits = action.edits();
        let begins = !edits.iter().all(|edit| edit.is_preparation() || edit.is_only_history());
        if let Some(preset) = &self.unstored {
            self.log = first_lines(preset, now, !begins);
        }
        let is_misdated = begins
            && self.log.recording().is_date_provisional()
            && self.log.sheet().tags().get("Date") != date(now);
        let action = match is_misdated {
            true => [&[Edit::Tag { name: "Date".into(), value: date(now) }], edits].concat().into(),
            false => action,
        };
        self.log.record(now.timestamp_millis(), &action)?;
        self.unstored = None;
        Ok(())
    }

    /// Begins a game that is not stored yet again, and says whether its details are now others.
    pub(crate) fn renew(&mut self, preset: Preset, now: Moment) -> bool {
        let differs = self.unstored.as_ref().is_some_and(|old| old.tags != preset.tags);
        if differs {
            *self = Self::new(self.id.clone(), preset, now);
        }
        differs
    }

    /// Whether it is stored, though it holds nothing that a new game would not.
    pub(super) fn is_litter(&self, settings: &Settings) -> bool {
        let sheet = self.log.sheet();
        let mine =
            settings.my_side(sheet.tags()).map(|side| [side.to_string(), format!("{side}Elo")]);
        let is_given = |name: &str| match name {
            "Date" => self.log.recording().is_date_provisional(),
            _ => mine.iter().flatten().any(|own| own == name),
        };
        self.unstored.is_none()
            && self.log.recording().phase() == Phase::Ready
            && sheet.is_untouched()
            && sheet.start().is_standard()
            && sheet.tags().iter().all(|(name, _)| is_given(name))
            && !self.log.is_binned()
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.unstored.is_none()
    }

    pub(crate) fn is_durable(&self) -> bool {
        self.unstored.is_some() || self.progress.has_all(self.log.bytes().len())
    }

    /// Whether the store has answered for all of it, one way or the other.
    pub(crate) fn is_settled(&self) -> bool {
        self.is_durable() || self.progress.failure.is_some()
    }

    /// What the store lacks, and the log's length with it.
    pub(super) fn take_append(&mut self) -> Option<(Append, usize)> {
        let length = self.log.bytes().len();
        let at = self.unstored.is_none().then(|| self.progress.submit(length))??;
        Some((Append::of(self.id.clone(), self.log.bytes(), at), length))
    }

    /// Goes on from what another window has stored, unless both have changed the game.
    pub(super) fn join(&mut self, stored: Log) -> Option<()> {
        let length = Some(stored.bytes().len()).filter(|&length| !self.progress.has_all(length))?;
        self.log = self.log.joined_with(stored)?;
        self.progress = Progress::stored(length);
        Some(())
    }

    /// Both writers keep every move: theirs in the old game, and ours in a copy.
    pub(super) fn become_copy(&mut self, id: GameId) {
        (self.id, self.progress) = (id, Progress::default());
    }
}

/// As the Date tag has it.
fn date(now: Moment) -> String {
    now.format("%Y.%m.%d").to_string()
}

/// `waits` says that the game may begin on a later day.
fn first_lines(preset: &Preset, now: Moment, waits: bool) -> Log {
    let today = preset.is_today.then(|| ("Date".to_owned(), date(now)));
    let tags =
        today.into_iter().chain(preset.tags.iter().cloned()).filter(|(_, value)| !value.is_empty());
    let edits = tags
        .map(|(name, value)| Edit::Tag { name, value })
        .chain((!preset.start.is_standard()).then_some(Edit::Start { start: preset.start }))
        .chain(preset.is_tournament.then_some(Edit::Tournament { on: true }));
    let mut log = Log::new(now.timestamp_millis());
    for action in
        edits.map(Action::Edit).chain((waits && preset.is_today).then_some(Action::ProvisionalDate))
    {
        // A name from the settings may be past the limit, and is then left blank.
        let _ = log.record(now.timestamp_millis(), &action);
    }
    log
}
