//! The pad on which one signature is drawn.

use crate::{
    context::{FullCx, Screen},
    shared::{ByAddress, GameSnapshot},
};
use scoresheet_sheet::{Action, Edit, Signer, Stroke};

/// Far more than a signature has, and still a short line of the log.
const MOST_POINTS: usize = 4_000;

pub(crate) struct Signing {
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
    pub game: ByAddress<GameSnapshot>,
    pub signer: Signer,
    pub strokes: Vec<Stroke>,
    pub has_signed: bool,
}

impl Signing {
    pub(crate) fn new(signer: Signer) -> Self {
        Self { signer, strokes: Vec::new() }
    }
}

impl Screen<FullCx> for Signing {
    type Message = Message;
    type View = View;

    fn view(&self, cx: &FullCx) -> View {
        let has_signed = cx.verdicts().sheet.signature_of(self.signer).is_some();
        View {
            game: cx.game.clone(),
            has_signed,
            signer: self.signer,
            strokes: self.strokes.clone(),
        }
    }

    fn update(&mut self, message: Message, cx: &mut FullCx) {
        let signer = self.signer;
        let strokes = &mut self.strokes;
        match message {
            Message::Draw { .. } if strokes.iter().map(Vec::len).sum::<usize>() >= MOST_POINTS => {}
            Message::Draw { point, begins_stroke: true } => strokes.push(vec![point]),
            Message::Draw { point, .. } => {
                if let Some(stroke) =
                    strokes.last_mut().filter(|stroke| stroke.last() != Some(&point))
                {
                    stroke.push(point);
                }
            }
            Message::Clear => strokes.clear(),
            Message::Sign if strokes.is_empty() => {}
            Message::Sign => {
                cx.close();
                cx.record(Edit::Sign { signer, strokes: strokes.clone() });
            }
            Message::Remove => {
                cx.close();
                let signatures = cx.verdicts().sheet.signatures().iter();
                for _ in 0..signatures.filter(|signature| signature.signer == signer).count() {
                    cx.record(Action::Unsign { signer });
                }
            }
        }
    }
}
