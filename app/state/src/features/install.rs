//! The way from a browser's tab on an iPhone to the app on its home screen, whose games are apart.

use crate::shared::{Effect, Errand, Errands, Events};
use scoresheet_event::Round;
use scoresheet_library::GameId;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    CopyPairings,
    RecordHere,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The round that the open game is a board of.
    pub round: Option<(GameId, Round)>,
}

pub(crate) fn update(view: View, message: Message) -> Errands {
    match message {
        Message::CopyPairings => {
            Vec::from_iter(view.round.map(|(id, round)| Errand::CopyRound(id, round)))
        }
        Message::RecordHere => vec![Effect::Close.into(), Errand::AcceptTab],
    }
}

pub(crate) fn view(game: &GameId, events: &Events) -> View {
    let round = events.all.iter().filter(|event| !event.is_binned).find_map(|event| {
        let (_, board) =
            event.boards().find(|(_, board)| board.recording.as_deref() == Some(game.as_str()))?;
        Some((event.id.clone(), board.round))
    });
    View { round }
}
