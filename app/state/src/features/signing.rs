//! The pad on which one signature is drawn.

use crate::shared::{Effect, Effects, Same, Written};
use scoresheet_sheet::{Action, Edit, Sheet, Signer, Stroke};

/// Far more than a signature has, and still a short line of the log.
const MOST_POINTS: usize = 4_000;

pub(crate) struct Model {
    signer: Signer,
    strokes: Vec<Stroke>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Draw {
        point: [u16; 2],
        begins_stroke: bool,
    },
    Clear,
    Sign,
    /// The signature that was given earlier.
    Remove,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// What is being signed for.
    pub game: Same<Written>,
    pub signer: Signer,
    pub strokes: Vec<Stroke>,
    pub has_signed: bool,
}

pub(crate) fn open(signer: Signer) -> Model {
    Model { signer, strokes: Vec::new() }
}

pub(crate) fn update(
    Model { signer, strokes }: &mut Model,
    message: Message,
    sheet: &Sheet,
) -> Effects {
    match message {
        Message::Draw { .. } if strokes.iter().map(Vec::len).sum::<usize>() >= MOST_POINTS => {}
        Message::Draw { point, begins_stroke: true } => strokes.push(vec![point]),
        Message::Draw { point, .. } => {
            if let Some(stroke) = strokes.last_mut().filter(|it| it.last() != Some(&point)) {
                stroke.push(point);
            }
        }
        Message::Remove => {
            let given = sheet.signatures().iter().filter(|signature| signature.signer == *signer);
            let removals = given.map(|_| Effect::Record(Action::Unsign { signer: *signer }));
            return [Effect::Close].into_iter().chain(removals).collect();
        }
        Message::Clear => strokes.clear(),
        Message::Sign if strokes.is_empty() => {}
        Message::Sign => {
            return vec![
                Effect::Close,
                Edit::Sign { signer: *signer, strokes: strokes.clone() }.into(),
            ];
        }
    }
    Vec::new()
}

pub(crate) fn view(model: &Model, game: &Same<Written>, sheet: &Sheet) -> View {
    let has_signed = sheet.signature_of(model.signer).is_some();
    View { game: game.clone(), has_signed, signer: model.signer, strokes: model.strokes.clone() }
}
