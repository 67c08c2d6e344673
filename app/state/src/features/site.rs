//! Which events go on the club's site.

use crate::shared::{
    Effect, Errand, Errands, Events, Games, Notice, Setting, Settings, StoredEvent,
};
use scoresheet_export::Format;
use scoresheet_library::GameId;
use std::collections::BTreeSet;

pub(crate) struct Model {
    chosen: BTreeSet<GameId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Toggle(GameId),
    Make,
}

/// Each event that has a round, with whether it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct View(pub Vec<(StoredEvent, bool)>);

/// The events of the last time stay chosen, so that publishing one does not take another off.
pub(crate) fn open(event: &StoredEvent, settings: &Settings) -> Model {
    Model { chosen: settings.site_events.iter().chain([&event.id]).cloned().collect() }
}

pub(crate) fn update(model: &mut Model, message: Message, events: &Events) -> Errands {
    match message {
        Message::Toggle(id) => {
            if !model.chosen.remove(&id) {
                model.chosen.insert(id);
            }
            Vec::new()
        }
        Message::Make => {
            let View(all) = view(model, events);
            let ids: Vec<GameId> = all
                .into_iter()
                .filter(|(_, is_chosen)| *is_chosen)
                .map(|(event, _)| event.id)
                .collect();
            if ids.is_empty() {
                return Vec::new();
            }
            let unreadable = events.unreadable.iter().filter(|(id, _)| model.chosen.contains(id));
            let notices = unreadable
                .map(|(id, reason)| Notice::Unreadable(id.clone(), reason.clone()).into());
            let remember = Effect::Set(Setting::SiteEvents(model.chosen.clone()));
            let make = Errand::Prepare(Games::Events(ids), Format::Site);
            [Effect::Close.into(), remember.into(), make].into_iter().chain(notices).collect()
        }
    }
}

pub(crate) fn view(model: &Model, events: &Events) -> View {
    let offered = events.all.iter().filter(|event| !event.is_binned && event.last_round() > 0);
    View(offered.map(|event| (event.clone(), model.chosen.contains(&event.id))).collect())
}
