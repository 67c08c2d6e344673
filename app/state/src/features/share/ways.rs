use crate::{
    context::{GameCx, Icon},
    shared::Via,
};
use scoresheet_words::say;

/// The ways in which a document can leave this device, each with its row's icon and label.
pub(crate) fn ways_out(
    can_copy: bool,
    cx: &GameCx,
) -> impl Iterator<Item = (Via, Icon, String)> + use<> {
    let words = cx.words();
    let ways = [
        cx.device.can_share.then(|| (Via::Share, Icon::Share, say!(words, "Send to another app"))),
        Some((Via::Save, Icon::Save, say!(words, "Save as a file"))),
        can_copy.then(|| (Via::Copy, Icon::Copy, say!(words, "Copy as text"))),
    ];
    ways.into_iter().flatten()
}
