//! What the last run left. No game but the open one is read.

use super::note::StoredValue;
use crate::shared::{AllDrafts, Notice, Settings};
use futures::FutureExt;
use scoresheet_export::Address;
use scoresheet_library::{GameId, Log, Note, Request, Store, StoreError, ask, tasks::Unreadable};
use std::rc::Rc;

pub(crate) struct LastRun {
    pub(crate) settings: StoredValue<Settings>,
    pub(crate) drafts: AllDrafts,
    pub(crate) game: Option<(GameId, Result<Log, Unreadable>)>,
    pub(crate) notice: Option<Notice>,
}

/// The store is asked at once, and works while the window is being made.
pub(crate) fn read_last_run(
    store: Rc<dyn Store>,
    own_address: Option<Address>,
) -> impl Future<Output = LastRun> {
    let [settings, drafts] = [Note::Settings, Note::Drafts].map(|note| read_note(&*store, note));
    async move {
        let bytes = match settings.await {
            Err(_) => read_note(&*store, Note::Settings).await,
            bytes => bytes,
        };
        let (settings, notice) = match understand(&*store, bytes).await {
            Ok((settings, notice)) => {
                (StoredValue::read(Settings { own_address, ..settings }), notice)
            }
            Err(error) => (StoredValue::default(), Some(Notice::SettingsUnreadable(error))),
        };
        let game = match settings.value.open_game.clone() {
            Some(id) => match read_game(&*store, id.clone()).await {
                Err(Unreadable::Store(_)) => Some((id.clone(), read_game(&*store, id).await)),
                log => Some((id, log)),
            },
            None => None,
        };
        let drafts = serde_json::from_slice(&drafts.await.unwrap_or_default()).unwrap_or_default();
        LastRun { settings, drafts, game, notice }
    }
}

pub(crate) fn read_game(
    store: &dyn Store,
    id: GameId,
) -> impl Future<Output = Result<Log, Unreadable>> + use<> {
    ask(|reply| store.submit(Request::Read(id, reply))).map(Unreadable::check)
}

fn read_note(
    store: &dyn Store,
    note: Note,
) -> impl Future<Output = Result<Vec<u8>, StoreError>> + use<> {
    ask(|reply| store.submit(Request::ReadNote(note, reply)))
}

/// Damaged settings are replaced only once a copy of them is safe.
async fn understand(
    store: &dyn Store,
    bytes: Result<Vec<u8>, StoreError>,
) -> Result<(Settings, Option<Notice>), StoreError> {
    let bytes = bytes?;
    match Settings::read(&bytes) {
        Ok(settings) => Ok((settings, None)),
        Err(_) if bytes.is_empty() => Ok((Settings::default(), None)),
        Err(_) => {
            ask(|reply| store.submit(Request::WriteNote(Note::DamagedSettings, bytes, reply)))
                .await?;
            Ok((Settings::default(), Some(Notice::SettingsDamaged)))
        }
    }
}
