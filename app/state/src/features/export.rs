//! Games on their way out.

use crate::shared::{
    Checked, Effect, Errand, Errands, Games, Prepared, Same, Setting, Settings, Via, Written,
};
use scoresheet_export::{Audience, Format};
use scoresheet_sheet::{Finding, Sheet, Signer};

/// With no prepared document, it offers the open game.
pub(crate) struct Model(pub(crate) Option<Same<Prepared>>);

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The open game in another form than PGN.
    Choose(Format),
    Send(Via),
    ToggleRemarks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub prepared: Option<Same<Prepared>>,
    pub has_result: bool,
    /// Of the open game, where the document has its signatures or leads to one that has.
    pub void_signers: Vec<Signer>,
    /// Whether the remarks go with it, if it has any.
    pub carries_remarks: Option<bool>,
    /// The open game's first, and whether PGN's moves break off there.
    pub fault: Option<(Finding, bool)>,
}

pub(crate) fn update(
    model: &Model,
    message: Message,
    sheet: &Sheet,
    settings: &Settings,
) -> Errands {
    let errand = match (message, &model.0) {
        (Message::ToggleRemarks, prepared) => {
            let set = match prepared {
                None => Effect::Set(Setting::WithholdsRemarks(!settings.withholds_remarks)),
                Some(prepared) if prepared.remarked.is_none() => return Vec::new(),
                Some(prepared) if prepared.format.audience() == Audience::Club => {
                    sheet.sharing_remarks(!prepared.carries_remarks).into()
                }
                Some(prepared) => Effect::Set(Setting::WithholdsRemarks(prepared.carries_remarks)),
            };
            let again = prepared
                .as_ref()
                .and_then(|it| Some(Errand::Prepare(it.remarked.clone()?, it.format)));
            return [set.into()].into_iter().chain(again).collect();
        }
        (Message::Choose(format), _) => Errand::Prepare(Games::Open, format),
        (Message::Send(via), Some(prepared)) => Errand::Send(prepared.clone(), via),
        (Message::Send(via), None) => Errand::SendOpenGame(Format::Pgn, via),
    };
    vec![Effect::Close.into(), errand]
}

pub(crate) fn view(model: &Model, game: &Written, checked: &Checked, settings: &Settings) -> View {
    let legal = game.replay.legal_plies();
    let mut faults = checked.findings.iter().filter(|finding| finding.kind.is_fault());
    let of_move = faults.clone().rfind(|it| it.ply == legal + 1).map(|it| (it.clone(), true));
    let fault = of_move.or_else(|| Some((faults.next()?.clone(), false)));
    // A document says how it was made, which is not how the next will be until that is ready.
    let carries_remarks = match &model.0 {
        Some(prepared) => prepared.remarked.as_ref().map(|_| prepared.carries_remarks),
        None => checked.sheet.has_remarks().then_some(!settings.withholds_remarks),
    };
    let has_signatures = model
        .0
        .as_ref()
        .is_none_or(|prepared| prepared.is_open_game && prepared.format != Format::Pgn);
    let void_signers = if has_signatures { checked.void_signers.clone() } else { Vec::new() };
    View {
        prepared: model.0.clone(),
        has_result: game.is_final,
        void_signers,
        carries_remarks,
        fault,
    }
}
