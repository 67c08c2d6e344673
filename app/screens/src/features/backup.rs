use crate::shared::{Link, Wording};
use scoresheet_state::features::backup::{Message, View};
use scoresheet_ui::BackupState;
use scoresheet_words::say;

pub(super) fn wire(state: &BackupState<'_>, link: &Link) {
    state.on_back_up(link.on(Message::BackUp));
    state.on_restore(link.on(Message::Restore));
}

pub(super) fn show(state: &BackupState<'_>, view: &View, Wording { words, .. }: Wording) {
    let status = match (
        view.last.map(|last| words.date(&last.format("%Y.%m.%d").to_string())),
        view.games,
    ) {
        (None, None) => String::new(),
        (None, Some(_)) => say!(words, "There is no backup yet."),
        (Some(day), Some(_)) if view.is_last_unknown => {
            say!(words, "The backup of {} may lack some games. Make a new one.", day)
        }
        (Some(day), None) => say!(words, "The backup of {} has every game.", day),
        (Some(day), Some(since)) => say!(
            words,
            "{n} game is new or changed since the backup of {}."
                | "{n} games are new or changed since the backup of {}." % since.count,
            day
        ),
    };
    let events = view.events.map(|it| {
        say!(
            words,
            "{n} event has changes with no backup."
                | "{n} events have changes with no backup." % it.count
        )
    });
    state.set_status(format!("{status} {}", events.unwrap_or_default()).trim().into());
}
