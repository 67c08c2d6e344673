//! The whole library, out and in.

use super::import::pick_files;
use crate::{
    context::{FullCx, Icon, List, ListScreen},
    features::share::documents,
    shared::{ByAddress, Games, MadeBackup, Notice, Route},
};
use chrono::DateTime;
use scoresheet_export::Format;
use scoresheet_library::tasks::{Index, Work};
use scoresheet_words::say;

pub(crate) struct Backup;

impl ListScreen<FullCx> for Backup {
    fn list(&self, cx: &FullCx) -> Option<List<FullCx>> {
        let words = cx.words();
        let mut list = List::<FullCx>::panel(say!(words, "All games"));
        let of_events = cx.unbacked_events().map(|events| {
            say!(
                words,
                "{n} event has changes with no backup."
                    | "{n} events have changes with no backup." % events.count
            )
        });
        list.sentences([state_of_games(cx), of_events]);
        list.icon_row(Icon::Save, say!(words, "Back up"))
            .hint(say!(words, "Your games, events and settings, in one file"))
            .leads_to(Route::BackUp);
        list.icon_row(Icon::Import, say!(words, "Restore a backup"))
            .hint(say!(words, "Adds its games, and removes none"))
            .on_tap(|cx| {
                cx.go(Route::Games);
                pick_files(cx);
            });
        list.icon_row(Icon::Bin, say!(words, "Bin")).leads_to(Route::Bin);
        Some(list)
    }
}

fn state_of_games(cx: &FullCx) -> Option<String> {
    let words = cx.words();
    let last = cx.settings().backed_up.and_then(DateTime::from_timestamp_millis);
    let day = last.map(|last| {
        words.date(&last.with_timezone(cx.now().offset()).format("%Y.%m.%d").to_string())
    });
    Some(match (day, cx.unbacked_games()) {
        (None, None) => return None,
        (None, Some(_)) => say!(words, "There is no backup yet."),
        // Formats 1 and 2 did not note what a backup holds.
        (Some(day), Some(_)) if cx.coverage.is_empty() => {
            say!(words, "The backup of {} may lack some games. Make a new one.", day)
        }
        (Some(day), None) => say!(words, "The backup of {} has every game.", day),
        (Some(day), Some(games)) => say!(
            words,
            "{n} game is new or changed since the backup of {}."
                | "{n} games are new or changed since the backup of {}." % games.count,
            day
        ),
    })
}

pub(crate) fn back_up(cx: &mut FullCx) {
    cx.go(Route::Games);
    documents::prepare(cx, Games::All, Format::Backup);
}

/// For a backup that is known to have been kept.
pub(crate) fn count(cx: &mut FullCx, backup: ByAddress<MadeBackup>) {
    let at = backup.at;
    let task = async move |work: &Work, index: &mut Index| {
        Ok(index.cover(work, backup.coverage.clone()).await?)
    };
    cx.run_task(None, task, move |cx, ()| {
        cx.tell(Notice::BackedUp);
        cx.change_settings(|settings| settings.backed_up = Some(at));
    });
}
