use crate::{App, Me, Notice};
use scoresheet_club::PaperSize;
use scoresheet_library::{Cause, GameId, Note, Request, StoreError};
use scoresheet_sheet::Language;
use serde::{Deserialize, Serialize};

/// What the app remembers beside the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub(crate) open_game: Option<GameId>,
    /// Black is at the bottom.
    pub flipped: bool,
    pub hide_dots: bool,
    /// New games are Silent.
    pub silent: bool,
    /// `None` until the user has said.
    pub me: Option<Me>,
    /// The letters that moves are shown and typed in.
    pub letters: Language,
    /// Pictures of the pieces are shown in place of the letters.
    pub figurines: bool,
    /// The club's copy of the web app, as it was typed.
    pub address: String,
    pub paper: PaperSize,
    /// A newer version's settings, kept for it.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

#[derive(Default)]
pub(crate) struct StoredSettings {
    pub(crate) current: Settings,
    /// What the store has or is being given, unless that failed.
    submitted: Option<Settings>,
    pub(crate) failure: Option<StoreError>,
}

impl App {
    pub fn settings(&self) -> &Settings {
        &self.settings.current
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.current);
        self.save_settings();
    }

    pub(crate) fn remember_open_game(&mut self) {
        let id = self.game_id().clone();
        self.change_settings(|settings| settings.open_game = Some(id));
    }

    pub(crate) fn read_settings(&mut self) {
        let reply = self.inbox.reply(|app, bytes: Result<Vec<u8>, StoreError>| {
            let settings = &mut app.settings;
            settings.submitted = Some(Settings::default());
            match bytes {
                // What cannot be read cannot be written either, so say so before the first move.
                Err(error) if error.cause == Cause::Denied => {
                    (settings.submitted, settings.failure) = (None, Some(error));
                }
                Err(error) => app.tell(Notice::SettingsUnreadable(error.to_string())),
                Ok(bytes) if bytes.is_empty() => {}
                Ok(bytes) => match serde_json::from_slice::<Settings>(&bytes) {
                    Ok(read) => (settings.submitted, settings.current) = (Some(read.clone()), read),
                    Err(error) => app.tell(Notice::SettingsUnreadable(error.to_string())),
                },
            }
            app.resume();
        });
        self.store.submit(Request::ReadNote(Note::Settings, reply));
    }

    pub(crate) fn save_settings(&mut self) {
        let settings = &mut self.settings;
        if !self.ready || settings.submitted.as_ref() == Some(&settings.current) {
            return;
        }
        settings.submitted = Some(settings.current.clone());
        let bytes = serde_json::to_vec_pretty(&settings.current).expect("settings are plain data");
        let reply = self.inbox.reply(|app, outcome: Result<(), StoreError>| {
            app.settings.failure = outcome.err();
            if app.settings.failure.is_some() {
                app.settings.submitted = None;
            }
        });
        self.store.submit(Request::WriteNote(Note::Settings, bytes, reply));
    }
}
