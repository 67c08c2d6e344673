//! Which one message is in view.

use crate::shared::{Effect, Effects, Notice, Route, Setting};
use scoresheet_library::{StoreError, Timestamp};
use scoresheet_sheet::Action;
use std::collections::VecDeque;

#[derive(Default)]
pub(crate) struct Model {
    brief: Option<Notice>,
    lasting: VecDeque<Notice>,
    /// Until the next change to the game, which would be at risk too.
    is_failure_dismissed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Dismiss,
    /// Does what the notice offers.
    Act,
    /// A brief one has been in view long enough.
    Expire,
}

impl Model {
    pub(crate) fn tell(&mut self, notice: Notice) {
        if notice.is_brief() {
            self.brief = Some(notice);
        } else if !self.lasting.contains(&notice) {
            self.lasting.push_back(notice);
        }
    }

    /// The user has gone on to something else.
    pub(crate) fn take_brief(&mut self) -> Option<Notice> {
        self.brief.take()
    }

    pub(crate) fn withdraw(&mut self, is_over: impl Fn(&Notice) -> bool) {
        self.lasting.retain(|notice| !is_over(notice));
    }

    pub(crate) fn note_change(&mut self) {
        (self.brief, self.is_failure_dismissed) = (None, false);
    }
}

pub(crate) fn update(
    model: &mut Model,
    message: Message,
    in_view: Option<Notice>,
    now: Timestamp,
) -> Effects {
    let Some(notice) = in_view.filter(|it| message != Message::Expire || it.is_brief()) else {
        return Vec::new();
    };
    model.brief = None;
    model.withdraw(|other| *other == notice);
    match (message, notice) {
        (Message::Act, Notice::IllegalMove(dragged) | Notice::WrongTurn(dragged)) => {
            vec![Route::Played(dragged).into()]
        }
        (Message::Act, Notice::InThePast) => vec![Route::Position(usize::MAX).into()],
        (Message::Act, Notice::Finished) => vec![Effect::Record(Action::Correcting { on: true })],
        (Message::Act, Notice::DraftKept(purpose)) => vec![Route::Arrange(purpose).into()],
        (Message::Act, Notice::TakenBack(_, Some(scope)) | Notice::PutBack(_, Some(scope))) => {
            vec![Effect::Record(Action::Redo { scope })]
        }
        (Message::Act, Notice::BackupUnconfirmed(backup)) => vec![Route::BackedUp(backup).into()],
        (Message::Act, Notice::InBrowserTab) => vec![Route::Install.into()],
        (Message::Act, Notice::Arrived(route)) => vec![route.into()],
        (Message::Act, Notice::NotSaved(_)) => vec![Route::Unsaved.into()],
        (Message::Act, Notice::Evictable) => vec![Route::Export.into()],
        (_, Notice::Evictable) => vec![Effect::Set(Setting::KnowsOfEviction)],
        (_, Notice::ScreenMaySleep) => vec![Effect::Set(Setting::KnowsOfSleep)],
        (Message::Act, Notice::BackupDue(_)) => vec![Route::BackUp.into()],
        (_, Notice::BackupDue(_)) => vec![Effect::Set(Setting::Reminded(now))],
        (_, notice) => {
            model.is_failure_dismissed |= matches!(notice, Notice::NotSaved(_));
            Vec::new()
        }
    }
}

/// An answer to a touch comes first, and is soon gone.
pub(crate) fn view(
    model: &Model,
    failure: Option<&StoreError>,
    reminder: Option<Notice>,
) -> Option<Notice> {
    let failure = failure.filter(|_| !model.is_failure_dismissed).cloned().map(Notice::NotSaved);
    let lasting = || model.lasting.front().cloned().or(reminder);
    model.brief.clone().or(failure).or_else(lasting)
}
